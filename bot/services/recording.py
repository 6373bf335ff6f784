"""The record of changes to sheets: what, by whom and why. It serves /history and /undo."""

from collections.abc import Iterable, Mapping

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays import sheet_changes
from bot.storage import codec, edits
from bot.storage.characters import Entry, Stored
from bot.storage.edits import Edit, EditRow
from bot.storage.plays import PlayRow
from rules.core.character import Character
from rules.core.facts import Fact, fact
from rules.core.readings import differences

MOST_TOLD = 12
"""Of the differences in one sheet. An import may change everything."""


async def record(
    conn: AsyncConnection,
    app: App,
    actor: Actor,
    changed: Iterable[Stored[Character]],
    before: Mapping[str, Character],
    why: Fact,
    play: PlayRow | None = None,
) -> None:
    """As one edit. If it is the latest step of a `play`, it is undone with that step."""
    made = {}
    for stored in changed:
        seat, old, new = stored.entry.id, before[stored.entry.id], stored.sheet
        if old != new:
            what = differences(app.games.of(new).readings, old, new)[:MOST_TOLD]
            changes = () if play else tuple(sheet_changes.between(seat, old, new))
            made[stored.entry] = Edit(why, what, changes)
    if made:
        await _add(conn, app, actor, made, play)


async def remark(conn: AsyncConnection, app: App, actor: Actor, entry: Entry, what: Fact) -> None:
    """A change to something that is kept beside the sheet. It cannot be undone."""
    await _add(conn, app, actor, {entry: Edit(fact("why-edited"), (what,))}, None)


def _maker(actor: Actor, entry: Entry) -> int | None:
    """A row is in its maker's export, so a player's step that marks an NPC is put down to nobody.

    So is a step that follows from something done outside its play.
    """
    hidden = entry.npc and entry.owner_id != actor.user_id and not actor.is_gm(entry.channel_id)
    return None if hidden or actor.user_id < 0 else actor.user_id


async def _add(
    conn: AsyncConnection, app: App, actor: Actor, made: Mapping[Entry, Edit], play: PlayRow | None
) -> None:
    shared = EditRow(
        id=edits.of_step(play.id, play.step) if play else app.ids(),
        character_id="",
        table_id=play.table_id if play else actor.table.channel_id,
        channel_id=play.channel_id if play else actor.channel_id,
        user_id=None,
        interaction_id=actor.interaction_id,
        play_id=play.id if play else None,
        undone=False,
        at=app.clock(),
        document="",
    )
    rows = (
        shared._replace(character_id=e.id, user_id=_maker(actor, e), document=codec.dump(edit))
        for e, edit in made.items()
    )
    await edits.add(conn, rows)
    if play is None or play.visibility in ("private", "gm"):
        actor.meddled.update(e.id for e in made if not e.npc and e.owner_id != actor.user_id)
