"""The one message of a table that shows its party, and keeping it current."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays.loaded import LoadedPlay, load
from bot.storage import codec, parties, plays, posts
from bot.storage.plays import PlayRow
from bot.storage.posts import Content, Post
from rules.core.engine import Play
from rules.core.screen import SCREEN, Screen

T = TypeVar("T")


async def post(app: App, actor: Actor) -> LoadedPlay:
    """Put the screen at the foot of this channel, and take down the table's last one."""

    async def work(conn: AsyncConnection) -> tuple[LoadedPlay, str | None]:
        table_id, now = actor.table.channel_id, app.clock()
        if old := await parties.screen_of(conn, table_id):
            await plays.save(conn, old, over=True, changed_at=now)
            # A story with nothing in it is deleted from the channel.
            shown = await posts.current(conn, old)
            await posts.revise(conn, [Post(p.id, p.position, "story", Content()) for p in shown])
        row = PlayRow(
            id=app.ids(),
            kind=SCREEN.kind,
            guild_id=actor.guild,
            table_id=table_id,
            channel_id=actor.channel_id,
            user_id=None,
            interaction_id=actor.interaction_id,
            language=actor.table_language,
            visibility="public",
            over=False,
            step=0,
            document=codec.dump(Play(Screen())),
            started_at=now,
            changed_at=now,
        )
        await plays.add(conn, row)
        await posts.add(conn, row.id, [Post(app.ids(), 0, "board", Content())])
        await parties.set_screen(conn, actor.guild, table_id, row.id)
        return await load(conn, app.games, row.id), old

    loaded, old = await app.db.write(work)
    for play_id in filter(None, (old, loaded.id)):
        app.wake(play_id)
    return loaded


async def redraw(app: App, guild_id: int) -> None:
    """For a change in who plays whom, which may reach any of a server's tables."""
    for play_id in await app.db.write(lambda conn: parties.touch_server(conn, guild_id)):
        app.wake(play_id)


async def changing(
    app: App,
    actor: Actor,
    work: Callable[[AsyncConnection], Awaitable[T]],
    shows: Callable[[T], bool] = lambda done: True,
) -> T:
    """Write something of this table's, and redraw its screen if that `shows` there."""

    async def whole(conn: AsyncConnection) -> tuple[T, set[str]]:
        done = await work(conn)
        return done, await parties.touch_table(conn, actor.table.channel_id) if shows(
            done
        ) else set()

    done, touched = await app.db.write(whole)
    for play_id in touched:
        app.wake(play_id)
    return done
