"""Keeps a clock in step with the hits of the call that fills it."""

from typing import cast

from msgspec import Struct
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.app import App
from bot.services.plays.loaded import LoadedPlay
from bot.storage import clocks, parties
from rules.core.call import Calling, CallState
from rules.core.character import Character
from rules.core.errors import StaleError


def calling(loaded: LoadedPlay) -> tuple[Calling[CallState, Struct, Character], CallState]:
    if not isinstance(loaded.play.state, CallState):
        raise StaleError("error-unknown-button")
    return cast(Calling[CallState, Struct, Character], loaded.game), loaded.play.state


def _hits(loaded: LoadedPlay | None) -> int:
    if loaded is None:
        return 0
    game, state = calling(loaded)
    return game.filled(state)


async def fill(
    conn: AsyncConnection, app: App, before: LoadedPlay | None, after: LoadedPlay | None
) -> set[str]:
    """Returns the screens to redraw.

    The clock moves by the difference, so it follows an invocation, a ruling and an undo alike.
    """
    if before is None or (old := before.clock) is None:
        return set()
    clock = old._replace(hits=max(0, old.hits + _hits(after) - _hits(before)))
    if after:
        after.clock = clock
    if clock != old:
        await clocks.save(conn, clock)
    # Even an edit that changed nothing would tell the table that a hidden clock had moved.
    unseen = clock.hidden or old.filled == clock.filled
    return set() if unseen else await parties.touch_table(conn, clock.channel_id)
