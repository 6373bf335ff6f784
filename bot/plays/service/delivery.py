"""The outbox's bookkeeping: what Discord has yet to be given."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.app import App
from bot.core.signals import Signal
from bot.plays.queries import plays, posts
from bot.plays.queries.posts import PINNED, Post
from bot.plays.service.loaded import LoadedPlay, load
from bot.plays.service.placement import Thread
from rules.core.decisions import ASIDES
from rules.core.facts import fact

__all__ = ["PINNED", "Post"]

TOLD = Signal[[AsyncConnection, Post, int]]()
"""Sent with news that Discord has been given, and the id of its message."""


@dataclass(frozen=True, slots=True)
class Due:
    """A post to draw, and its play as it stood at the same moment, if it has one."""

    post: Post
    play: LoadedPlay | None = None

    @property
    def loaded(self) -> LoadedPlay:
        assert self.play
        return self.play

    @property
    def language(self) -> str:
        return self.play.row.language if self.play else self.post.content.language


async def pending(
    app: App, subject: str, choose: Callable[[list[Post]], list[Post]]
) -> tuple[LoadedPlay | None, list[Post]]:
    """Return those of a subject's unsent posts that are chosen, and their play if they have one."""
    async with app.db.read() as conn:
        chosen = choose(await posts.unsent(conn, subject))
        play_id = next(filter(None, (post.subject.play_id for post in chosen)), None)
        return await load(conn, app.games, play_id) if play_id else None, chosen


async def listen_again(app: App, served: Callable[[int], bool]) -> None:
    """Watch the talk in the scenes that were running before this start-up."""
    async with app.db.read() as conn:
        scenes = await posts.running_scenes(conn, app.games.conflicts)
    for channel_id, guild_id in scenes:
        if served(guild_id):
            app.chat.watch(channel_id, app.clock(), missed=True)


async def backlog(app: App) -> list[tuple[str, int]]:
    async with app.db.read() as conn:
        return await posts.backlog(conn)


async def sent(app: App, post: Post, message_id: int | None) -> bool:
    """Record a post's message, and return whether that shows the post as it now stands."""

    async def work(conn: AsyncConnection) -> bool:
        current = await posts.mark_sent(conn, post, message_id)
        if current and message_id and post.kind == "news":
            await posts.forget(conn, post)
            await TOLD.send(app.listeners, conn, post, message_id)
        return current

    return await app.db.write(work)


async def is_recorded(app: App, message_id: int) -> bool:
    async with app.db.read() as conn:
        return await posts.has_message(conn, message_id)


async def deleted(app: App, post: Post) -> None:
    await app.db.write(lambda conn: posts.drop(conn, post))


async def renew(app: App, post: Post) -> Post | None:
    """Return the post under a new nonce, with no message; None if someone else has renewed it."""
    fresh = replace(post, id=app.ids(), message_id=None)
    return fresh if await app.db.write(lambda conn: posts.renew(conn, post, fresh.id)) else None


async def lost(app: App, message_ids: Collection[int]) -> None:
    """Bring back any board or prompt among messages that someone has deleted.

    A party's screen stays away, since deleting it is how a table takes it down.
    """
    async with app.db.read() as conn:
        showing = [p for p in await posts.showing(conn, message_ids) if p.live and p.kind != "card"]

    async def work(conn: AsyncConnection) -> None:
        for post in showing:
            if post.kind == "screen":
                await posts.forget(conn, post)
            elif (row := await plays.get(conn, post.subject.key, lock=True)) and not row.over:
                await posts.renew(conn, post, app.ids())

    if showing:
        await app.db.write(work)


async def running_in(app: App, channel_id: int) -> LoadedPlay | None:
    async with app.db.read() as conn:
        row = await plays.in_channel(conn, channel_id, app.games.conflicts)
        return await load(conn, app.games, row.id) if row and not row.over else None


async def say_unpinned(app: App, pinned: Post) -> None:
    """Tell a conflict once, in its story, that its board cannot be pinned.

    A screen says so itself.
    """

    async def work(conn: AsyncConnection) -> None:
        key, play_id = pinned.subject.key, pinned.subject.play_id
        loaded = await load(conn, app.games, play_id, lock=True) if play_id else None
        untold = [p for p in await posts.current(conn, key) if p.kind in PINNED]
        untold = [post for post in untold if not post.content.unpinned]
        for post in untold:
            post.content.unpinned = True
        await posts.revise(conn, untold)
        if loaded and untold:
            thread = await Thread.load(conn, loaded, app.ids, undoable=False)
            thread.tell(ASIDES, fact("play-unpinned", kind=loaded.row.kind))
            await thread.save(conn)

    await app.db.write(work)
