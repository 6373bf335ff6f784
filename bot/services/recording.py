"""The record of changes to sheets: what, by whom and why. It serves /history and /undo."""

from collections.abc import Iterable, Mapping

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays import sheet_changes
from bot.storage import codec, edits
from bot.storage.characters import Stored
from bot.storage.edits import Edit, EditRow
from bot.storage.plays import PlayRow
from rules.core.character import Character
from rules.core.facts import Fact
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
    id_ = edits.of_step(play.id, play.step) if play else app.ids()
    place = (play.table_id, play.channel_id) if play else (actor.table.channel_id, actor.channel_id)
    # A step that follows from something done outside its play has no user.
    by = actor.user_id if actor.user_id > 0 else None, actor.interaction_id
    rows = []
    for stored in changed:
        seat, old, new = stored.entry.id, before[stored.entry.id], stored.sheet
        if old == new:
            continue
        what = differences(app.games.of(new).readings, old, new)[:MOST_TOLD]
        changes = () if play else tuple(sheet_changes.between(seat, old, new))
        document = codec.dump(Edit(why, what, changes))
        made = play.id if play else None, False, app.clock(), document
        rows.append(EditRow._make((id_, seat, *place, *by, *made)))
        hidden = play is None or play.visibility in ("private", "gm")
        if hidden and not stored.entry.npc and stored.entry.owner_id != actor.user_id:
            actor.meddled.add(seat)
    await edits.add(conn, rows)
