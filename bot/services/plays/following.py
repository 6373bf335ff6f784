"""What is kept outside a play and follows it, in the same write, forwards and through an undo."""

from collections.abc import Awaitable, Callable

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.app import App
from bot.services.plays.loaded import LoadedPlay

Follower = Callable[[AsyncConnection, App, LoadedPlay | None, LoadedPlay | None], Awaitable[None]]
"""Given a play before and after. There is none before it begins, or after it is wholly undone."""

FOLLOWERS: tuple[Follower, ...] = ()


async def follow(
    conn: AsyncConnection, app: App, before: LoadedPlay | None, after: LoadedPlay | None
) -> None:
    for follower in FOLLOWERS:
        await follower(conn, app, before, after)
