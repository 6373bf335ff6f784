"""Who is in a table's party: the PCs played there, with those that a GM adds or drops."""

from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters import service as characters
from bot.characters.queries import characters as stored_characters
from bot.characters.queries import places
from bot.characters.queries.places import Candidate
from bot.characters.service import Entry, Stored
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.games import game_of
from bot.core.table import Table
from bot.party import queries
from bot.plays.queries import posts
from rules.core import limits
from rules.core.character import C, Character
from rules.core.errors import IllegalError, StaleError

T = TypeVar("T")
_MOST_OF_ONE_PLAYER = 3
"""A captain may have a dragon too. Whoever has more than a few has brought a whole cast."""


async def changing(
    app: App,
    actor: Actor,
    work: Callable[[AsyncConnection], Awaitable[T]],
    shows: Callable[[T], bool] = lambda done: True,
) -> T:
    """Run a write, and redraw the table's screen if `shows` says that the result is on it."""

    async def whole(conn: AsyncConnection) -> T:
        done = await work(conn)
        if shows(done):
            await posts.touch_table(conn, actor.table.channel_id)
        return done

    return await app.db.write(whole)


async def entries(conn: AsyncConnection, guild_id: int, table: Table) -> list[Entry]:
    """Return the party, sorted by name.

    A GM's PCs are pregens that wait to be claimed, so they are left out unless the GM plays them.
    """
    found = await places.candidates(conn, guild_id, table.channel_id)
    owned = Counter(each.entry.owner_id for each in found)
    gms = {gm.target_id for gm in table.gms()}

    def belongs(each: Candidate) -> bool:
        owner = each.entry.owner_id
        second = not each.anywhere and owner not in gms and owned[owner] <= _MOST_OF_ONE_PLAYER
        return each.here or second if each.ruled is None else each.ruled

    return [each.entry for each in found if belongs(each)]


async def sheets(conn: AsyncConnection, game: type[C], listed: Sequence[Entry]) -> list[Stored[C]]:
    """Return the sheets of the listed characters who are of one game, in the order given."""
    ids = [entry.id for entry in listed if entry.game == game_of(game)]
    found = await stored_characters.get(conn, game, ids)
    return [found[id_] for id_ in ids]


async def of_game(app: App, actor: Actor, game: type[C]) -> list[Stored[C]]:
    """Return the party's members of one game, among those that the screen has room for."""
    async with app.db.read() as conn:
        listed = await entries(conn, actor.guild, actor.table)
        return await sheets(conn, game, listed[: limits.PARTY])


async def inside_and_out(app: App, actor: Actor) -> tuple[list[Entry], list[Entry]]:
    """Return the party, and the server's other PCs with this table's first."""
    actor.require_gm()
    async with app.db.read() as conn:
        inside = await entries(conn, actor.guild, actor.table)
        others = await characters.visible(conn, actor, Character)
    out = [entry for entry in others if not entry.npc and entry not in inside]
    return inside, sorted(out, key=lambda entry: entry.channel_id != actor.table.channel_id)


async def own(app: App, actor: Actor) -> list[Entry]:
    """Returns the actor's PCs in this table's party."""
    async with app.db.read() as conn:
        inside = await entries(conn, actor.guild, actor.table)
    return [entry for entry in inside if entry.owner_id == actor.user_id]


async def rule(
    app: App, actor: Actor, names: Sequence[str], *, member: bool
) -> tuple[list[Entry], list[Entry]]:
    """Add these PCs, or drop them. Each is given by its id or its name.

    Returns those that were moved, and those that only their owners can add.
    """

    async def work(conn: AsyncConnection) -> tuple[list[Entry], list[Entry]]:
        pcs = [e for e in await characters.visible(conn, actor, Character) if not e.npc]
        named = list(dict.fromkeys(characters.pick(actor, pcs, name) for name in names))
        if member or any(entry.owner_id != actor.user_id for entry in named):
            actor.require_gm()
        movable = await _movable(conn, actor, named, member=member)
        invited = await characters.to_invite(conn, actor, movable) if member else []
        if moved := [entry for entry in movable if entry not in invited]:
            await queries.rule(conn, actor.table.channel_id, {e.id: member for e in moved})
        return moved, invited

    return await changing(app, actor, work)


async def accept(app: App, actor: Actor, id_: str) -> None:
    """Put the actor's own PC in the party that has invited it."""
    await _move_own(app, actor, id_, member=True)


async def leave(app: App, actor: Actor, id_: str, table_id: int) -> None:
    """Take the actor's own PC out of any table's party."""
    there = replace(actor, table=replace(actor.table, channel_id=table_id))
    await _move_own(app, there, id_, member=False)


async def _move_own(app: App, actor: Actor, id_: str, *, member: bool) -> None:
    async def work(conn: AsyncConnection) -> None:
        entry = (await characters.fetch(conn, actor, Character, id_)).entry
        characters.require_owner(actor, entry)
        await _movable(conn, actor, [entry], member=member)
        await queries.rule(conn, actor.table.channel_id, {entry.id: member})

    await changing(app, actor, work)


async def _movable(
    conn: AsyncConnection, actor: Actor, named: Sequence[Entry], *, member: bool
) -> list[Entry]:
    inside = await entries(conn, actor.guild, actor.table)
    movable = [entry for entry in named if (entry in inside) != member]
    if not movable:
        raise StaleError("error-party-unchanged", member=member)
    if member and len(inside) + len(movable) > limits.PARTY:
        raise IllegalError("error-party-size", limit=limits.PARTY)
    return movable
