"""What /undo means here and now: a roll, an edit, or a scene's last step."""

from dataclasses import dataclass

from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays.loaded import LoadedPlay, load
from bot.services.reverting import edits, rolls
from bot.services.reverting.edits import UndoableEdit
from bot.services.reverting.rolls import UndoableRoll
from bot.storage import plays, steps


@dataclass(frozen=True, slots=True)
class Offer:
    latest: UndoableRoll | UndoableEdit | None
    scene: LoadedPlay | None
    """The one that is played here. With nothing later than its last step, that is what goes."""


def _made(found: UndoableRoll | UndoableEdit) -> int:
    return found.interaction_id if isinstance(found, UndoableRoll) else found.row.interaction_id


async def offer(app: App, actor: Actor) -> Offer:
    async with app.db.read() as conn:
        both = await rolls.latest(conn, actor), await edits.latest(conn, actor)
        latest = max((found for found in both if found), key=_made, default=None)
        row = await plays.in_channel(conn, actor.channel_id, app.games.conflicts)
        if row is None:
            return Offer(latest, None)
        scene = await load(conn, app.games, row.id)
        # Ids grow with time. A player's own roll is not hidden by what others have done since.
        by = None if scene.is_gm(actor) else actor.user_id
        stepped = await steps.last_undoable(conn, row.id, by) or row.interaction_id
    if row.over and not scene.is_gm(actor):
        return Offer(latest, None)
    if latest and _made(latest) > stepped:
        return Offer(latest, None if row.over else scene)
    return Offer(None, scene)
