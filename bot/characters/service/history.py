"""The latest changes to sheets, for those who may read them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters import service as characters
from bot.characters.queries import characters as stored_characters
from bot.characters.queries import edits, places
from bot.characters.queries.edits import EditRow
from bot.characters.service.audiences import of_edit
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.audience import Audience
from rules.core.character import Character

__all__ = ["EditRow"]

SHOWN = 10
_PAGE = 100


class Logged(NamedTuple):
    entry: characters.Entry
    row: EditRow

    @property
    def audience(self) -> Audience:
        return of_edit(self.row, self.entry)


async def _named(conn: AsyncConnection, app: App, rows: Sequence[EditRow]) -> list[Logged]:
    ids = {row.character_id for row in rows if row.character_id}
    cast = await stored_characters.get(conn, app.games.any_sheet, ids)
    return [Logged(cast[r.character_id].entry, r) for r in rows if r.character_id in cast]


async def changes(app: App, actor: Actor, character: str | None) -> list[Logged]:
    """Returns the latest changes that the actor may read here: a character's, or the table's."""
    found: list[Logged] = []
    async with app.db.read() as conn:
        id_ = None
        if character:
            id_ = (await characters.resolve(conn, actor, Character, character, "see")).entry.id
        # However many are hidden, they must not crowd out the rest, which would give them away.
        for skipped in count(0, _PAGE):
            rows = await edits.page(conn, actor.table.channel_id, id_, skipped, _PAGE)
            found += [f for f in await _named(conn, app, rows) if f.audience.shown_to(actor)]
            if len(found) >= SHOWN or len(rows) < _PAGE:
                break
    # A gift's two rows are made at one moment, and their ids are random.
    found.sort(key=lambda logged: logged.entry.name)
    return sorted(found, key=lambda logged: logged.row.made, reverse=True)[:SHOWN]


async def to_announce(app: App, actor: Actor) -> list[Logged]:
    """Return this interaction's changes to others' PCs that the channel may hear of."""
    async with app.db.read() as conn:
        rows = await edits.made_by(conn, actor.interaction_id, actor.meddled)
        made = await _named(conn, app, [row for row in rows if not row.play_id])
    return [one for one in made if one.audience.told_aloud(actor)]


async def for_owners(app: App, actor: Actor) -> dict[int, list[Logged]]:
    """Return, by owner, this interaction's changes to PCs whose owners may not see them here."""
    news: dict[int, list[Logged]] = {}
    async with app.db.read() as conn:
        rows = await edits.made_by(conn, actor.interaction_id, actor.meddled)
        for made in await _named(conn, app, rows):
            if owner_id := made.entry.owner_id:
                owner = replace(actor, user_id=owner_id, roles=frozenset())
                if made.audience.shown_to(owner) and not await _is_there(conn, owner, made.entry):
                    news.setdefault(owner_id, []).append(made)
    return news


async def _is_there(conn: AsyncConnection, owner: Actor, entry: characters.Entry) -> bool:
    """Whether a PC's owner plays in this channel, and so reads what is posted in it."""
    scenes = await places.scenes(conn, entry.guild_id, entry.id)
    if any(scene.channel_id == owner.channel_id for scene in scenes):
        return True
    table_id = owner.table.channel_id
    parties = await places.parties(conn, entry.guild_id, entry.id)
    return not owner.in_private_thread and (
        any(party.table_id == table_id for party in parties)
        or await places.is_player_at(conn, owner.user_id, table_id)
    )
