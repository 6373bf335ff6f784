"""Who is in a table's party: the PCs played there, with those that a GM adds or drops."""

from collections import Counter
from collections.abc import Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services import characters
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters import Entry, Stored
from bot.services.party.screens import changing
from bot.services.table import Table
from bot.storage import characters as stored_characters
from bot.storage import parties
from bot.storage.characters import game_of
from bot.storage.parties import Candidate
from rules.core import limits
from rules.core.character import Character
from rules.core.errors import IllegalError, StaleError
from rules.core.step import C

_MOST_OF_ONE_PLAYER = 3
"""A captain may have a dragon too. Whoever has more than a few has brought a whole cast."""


async def entries(conn: AsyncConnection, guild_id: int, table: Table) -> list[Entry]:
    """By name. A GM's PCs are pregens, and wait to be claimed, unless the GM plays them."""
    found = await parties.candidates(conn, guild_id, table.channel_id)
    owned = Counter(each.entry.owner_id for each in found)
    gms = {gm.target_id for gm in table.gms()}

    def belongs(each: Candidate) -> bool:
        owner = each.entry.owner_id
        second = not each.anywhere and owner not in gms and owned[owner] <= _MOST_OF_ONE_PLAYER
        return each.here or second if each.ruled is None else each.ruled

    return [each.entry for each in found if belongs(each)]


async def sheets(conn: AsyncConnection, game: type[C], listed: Sequence[Entry]) -> list[Stored[C]]:
    """Those of one game, in the order given."""
    ids = [entry.id for entry in listed if entry.game == game_of(game)]
    found = await stored_characters.get(conn, game, ids)
    return [found[id_] for id_ in ids]


async def of_game(app: App, actor: Actor, game: type[C]) -> list[Stored[C]]:
    """As many as the screen shows."""
    async with app.db.read() as conn:
        listed = await entries(conn, actor.guild, actor.table)
        return await sheets(conn, game, listed[: limits.PARTY])


async def inside_and_out(app: App, actor: Actor) -> tuple[list[Entry], list[Entry]]:
    """The party, and the server's other PCs with this table's first."""
    actor.require_gm()
    async with app.db.read() as conn:
        inside = await entries(conn, actor.guild, actor.table)
        others = await characters.visible(conn, actor, Character)
    out = [entry for entry in others if not entry.npc and entry not in inside]
    return inside, sorted(out, key=lambda entry: entry.channel_id != actor.table.channel_id)


async def rule(app: App, actor: Actor, names: Sequence[str], *, member: bool) -> list[Entry]:
    """Add these PCs, or drop them. Each is given by its id or its name."""

    async def work(conn: AsyncConnection) -> list[Entry]:
        pcs = [e for e in await characters.visible(conn, actor, Character) if not e.npc]
        named = list(dict.fromkeys(characters.pick(actor, pcs, name) for name in names))
        inside = await entries(conn, actor.guild, actor.table)
        moved = [entry for entry in named if (entry in inside) != member]
        if not moved:
            raise StaleError("error-party-unchanged", member=member)
        if member and len(inside) + len(moved) > limits.PARTY:
            raise IllegalError("error-party-size", limit=limits.PARTY)
        await parties.rule(conn, actor.table.channel_id, {entry.id: member for entry in moved})
        return moved

    actor.require_gm()
    return await changing(app, actor, work)
