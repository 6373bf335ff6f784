"""Closes what an old card still offers, once its character has rolled again.

It is judged at the press, so that a roll costs no search for the one before it.
"""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.app import App
from bot.services.plays.loaded import LoadedPlay, load
from bot.storage import recency
from rules.core.decisions import Decision
from rules.core.errors import StaleError
from rules.core.facts import Who
from rules.core.game import Solo


async def require_open(
    conn: AsyncConnection, app: App, loaded: LoadedPlay, decision: Decision, control: str
) -> None:
    lapses = isinstance(loaded.game, Solo) and loaded.game.lapses(control) and not decision.owed
    if lapses and await _rolled_since(conn, app, loaded, decision.seat):
        raise StaleError("error-rolled-since", who=Who(decision.seat))


async def _rolled_since(conn: AsyncConnection, app: App, loaded: LoadedPlay, seat: str) -> bool:
    answers = await recency.answers_that_rolled(conn, seat, loaded.row)
    rolled = answers.get(loaded.id, loaded.row.interaction_id)
    if any(interaction > rolled for interaction in answers.values()):
        return True
    # A command can roll at once, and then no answer records it.
    for play_id in await recency.begun_after(conn, seat, rolled):
        later = await load(conn, app.games, play_id)
        if isinstance(later.game, Solo) and seat in later.game.rollers(later.play.state):
            return True
    return False
