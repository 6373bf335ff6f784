"""What is kept outside a play and follows it, in the same write, forwards and through an undo."""

from collections.abc import Awaitable, Callable, Set

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.app import App
from bot.services.journal import writing
from bot.services.plays import filling
from bot.services.plays.loaded import LoadedPlay

Follower = Callable[
    [AsyncConnection, App, LoadedPlay | None, LoadedPlay | None], Awaitable[Set[str] | None]
]
"""Given a play before and after. There is none before it begins, or after it is wholly undone.

It may return other plays whose posts it has touched, for the outbox to be woken.
"""

FOLLOWERS: tuple[Follower, ...] = (filling.fill, writing.follow)


async def follow(
    conn: AsyncConnection, app: App, before: LoadedPlay | None, after: LoadedPlay | None
) -> tuple[str, ...]:
    touched: list[str] = []
    for follower in FOLLOWERS:
        touched += await follower(conn, app, before, after) or ()
    return tuple(touched)
