"""The outbox's bookkeeping: what Discord has yet to be given."""

from collections.abc import Callable, Collection

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.app import App
from bot.services.plays.loaded import LoadedPlay, load
from bot.services.plays.posting import Thread
from bot.storage import parties, plays, posts
from bot.storage.posts import Content, Post
from rules.core.engine import ASIDES
from rules.core.facts import fact
from rules.core.screen import SCREEN

__all__ = ["Post"]


async def pending(
    app: App, play_id: str, choose: Callable[[list[Post]], list[Post]]
) -> tuple[LoadedPlay, list[Post]] | None:
    """Those of its unsent posts that are chosen. The play is only loaded if there are any."""
    async with app.db.read() as conn:
        chosen = choose(await posts.unsent(conn, play_id))
        return (await load(conn, app.games, play_id), chosen) if chosen else None


async def listen_again(app: App, served: Callable[[int], bool]) -> None:
    """At start-up, for the scenes that were running."""
    async with app.db.read() as conn:
        scenes = await posts.running_scenes(conn, app.games.conflicts)
    for channel_id, guild_id in scenes:
        if served(guild_id):
            app.chat.watch(channel_id, app.clock(), missed=True)


async def backlog(app: App) -> list[tuple[str, int]]:
    async with app.db.read() as conn:
        return await posts.plays_with_unsent(conn)


async def sent(app: App, post: Post, message_id: int | None) -> None:
    await app.db.write(lambda conn: posts.mark_sent(conn, post, message_id))


async def is_recorded(app: App, message_id: int) -> bool:
    async with app.db.read() as conn:
        return await posts.has_message(conn, message_id)


async def deleted(app: App, post: Post) -> None:
    await app.db.write(lambda conn: posts.drop(conn, post))


async def renew(app: App, post: Post) -> Post | None:
    """The post under a new nonce, with no message; None if someone else has renewed it."""
    fresh = replace(post, id=app.ids(), message_id=None)
    return fresh if await app.db.write(lambda conn: posts.renew(conn, post.id, fresh.id)) else None


async def lost(app: App, message_ids: Collection[int]) -> None:
    """Someone deleted these messages. Any board or prompt among them comes back.

    A party's screen stays away, since deleting it is how a table takes it down.
    """
    async with app.db.read() as conn:
        showing = await posts.showing(conn, message_ids)

    async def work(conn: AsyncConnection) -> set[str]:
        woken = set()
        for play_id, post_id in sorted(showing):
            row = await plays.get(conn, play_id, lock=True)
            if row and row.kind == SCREEN.kind:
                await parties.remove_screen(conn, play_id)
            elif row and not row.over and await posts.renew(conn, post_id, app.ids()):
                woken.add(play_id)
        return woken

    for play_id in await app.db.write(work) if showing else ():
        app.wake(play_id)


async def running_in(app: App, channel_id: int) -> LoadedPlay | None:
    async with app.db.read() as conn:
        row = await plays.in_channel(conn, channel_id, app.games.conflicts)
        return await load(conn, app.games, row.id) if row and not row.over else None


async def say_unpinned(app: App, play_id: str) -> None:
    """Once for each conflict. A party's screen says it itself."""

    async def work(conn: AsyncConnection) -> None:
        loaded = await load(conn, app.games, play_id, lock=True)
        thread = await Thread.load(conn, loaded, app.ids, undoable=False)
        if thread.board and not thread.board.content.unpinned:
            thread.board.content.unpinned = True
            thread.touch(thread.board)
            if loaded.is_conflict:
                thread.tell(ASIDES, fact("play-unpinned", kind=loaded.row.kind))
            await thread.save(conn)

    await app.db.write(work)


async def remember_card(app: App, play_id: str, message_id: int) -> None:
    """Note a roll's public card, so that an answer given in private can update it."""

    async def work(conn: AsyncConnection) -> None:
        if await plays.get(conn, play_id, lock=True) and not await posts.current(conn, play_id):
            await posts.add(conn, play_id, [Post(app.ids(), 0, "card", Content(), message_id)])

    await app.db.write(work)


async def redraw_card(app: App, play_id: str) -> None:
    async def work(conn: AsyncConnection) -> None:
        await posts.revise(conn, await posts.current(conn, play_id))

    await app.db.write(work)
    app.wake(play_id)
