"""Looks after a conflict's thread without playing: reposts, nudges, its GMs, a move, an upgrade."""

import math
from collections.abc import Awaitable, Callable
from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import edits
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.history import POSTS_READ
from bot.core.signals import Signal
from bot.plays.queries import plays, posts
from bot.plays.queries.plays import Seat
from bot.plays.service.loaded import LoadedPlay, load, opened
from bot.plays.service.outcomes import refresh
from bot.plays.service.placement import Thread
from bot.plays.service.reminders import NUDGE_MINUTES
from bot.scenes.service.conflicts import own_guests, require_free
from rules.core.decisions import ASIDES, GM
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import fact
from rules.core.game import Pace

Work = Callable[[AsyncConnection, Thread], Awaitable[None]]

SECLUDED_MOVED = Signal[[AsyncConnection, int, int]]()
"""Given the private thread that a scene has left, and the one that it has moved to."""


async def _tend(app: App, actor: Actor, play_id: str, work: Work) -> LoadedPlay:
    async def transaction(conn: AsyncConnection) -> LoadedPlay:
        async with opened(conn, actor, play_id, lock=True) as loaded:
            if not loaded.is_conflict:
                raise StaleError("error-unknown-button")
            written = app.chat.last_message(loaded.row.channel_id)
            thread = await Thread.load(conn, loaded, app.ids, undoable=False, written=written)
            await work(conn, thread)
            await thread.save(conn)
            return loaded

    return await app.db.write(transaction)


async def repost(app: App, actor: Actor, play_id: str) -> LoadedPlay:
    async def work(conn: AsyncConnection, thread: Thread) -> None:
        thread.new_board()
        thread.bring_down()

    return await _tend(app, actor, play_id, work)


async def remind(app: App, actor: Actor, play_id: str) -> LoadedPlay:
    """Nudge the others who owe an answer. Anyone in the scene may, and only a GM need not wait."""

    async def work(conn: AsyncConnection, thread: Thread) -> None:
        loaded, now = thread.loaded, app.clock()
        gm, pace = loaded.is_gm(actor), loaded.conflict_state.pace
        if not (gm or own_guests(actor, loaded)):
            raise IllegalError("error-not-playing")
        own = () if gm else loaded.held(actor)
        awaited = [d for d in loaded.decisions if d.owed and d.seat not in own]
        if not awaited:
            raise IllegalError("error-nobody-owes")
        last = max((post.content.nudged_at for post in thread.posts), default=0)
        if not gm and (left := NUDGE_MINUTES[pace] - (now - last) / 60) > 0:
            raise IllegalError("error-just-nudged", minutes=math.ceil(left))
        thread.ping(awaited, now)
        if pace is Pace.LIVE:
            await plays.save(conn, play_id, remind_at=None, reminded=1)

    return await _tend(app, actor, play_id, work)


async def name_gm(
    app: App, actor: Actor, play_id: str, user_id: int, *, hand_over: bool, remove: bool
) -> LoadedPlay:
    """Add or remove a co-GM, or hand the scene over.

    Someone with Manage Server may do so too, since the leader may have left.
    """

    async def work(conn: AsyncConnection, thread: Thread) -> None:
        loaded, seat = thread.loaded, Seat(GM, user_id)
        if not actor.manages_server:
            loaded.require_gm(actor)
        user = fact("mention-user", id=str(user_id))
        if user_id == loaded.leader:
            raise IllegalError("error-already-leads", user=user)
        if remove and seat not in loaded.seats:
            raise IllegalError("error-not-co-gm", user=user)
        await plays.remove_seat(conn, play_id, seat)
        if remove:
            thread.tell(ASIDES, fact("play-co-gm-removed", user=user))
        elif hand_over:
            await plays.save(conn, play_id, user_id=user_id)
            thread.tell(ASIDES, fact("play-handed-over", user=user))
            theirs = (d for d in loaded.decisions if d.owed and not loaded.is_player(d.seat))
            thread.ping(theirs, app.clock())
        else:
            await plays.add_seats(conn, play_id, [seat])
            thread.tell(ASIDES, fact("play-co-gm", user=user))
        thread.touch(thread.board)

    return await _tend(app, actor, play_id, work)


async def move(
    app: App, actor: Actor, play_id: str, old: int, new: int, *, private: bool
) -> LoadedPlay:
    """Carry on in another thread, with whatever the old one never got to tell.

    A private thread's journal goes with its scene.
    """

    async def work(conn: AsyncConnection, thread: Thread) -> None:
        require_may_move(thread.loaded, actor, old)
        if thread.loaded.row.secluded and not private:
            raise IllegalError("error-move-private")
        await require_free(conn, actor, new)
        untold = await posts.unsent(conn, play_id)
        left = [one for post in await posts.opening(conn, play_id) for one in post.content.left]
        await posts.forget_all(conn, play_id)
        visibility = plays.IN_THREAD if private else "public"
        await plays.save(conn, play_id, channel_id=new, visibility=visibility)
        await edits.move(conn, thread.loaded.row.table_id, play_id, new)
        if thread.loaded.row.secluded:
            await SECLUDED_MOVED.send(app.listeners, conn, old, new)
        thread.loaded.row = thread.loaded.row._replace(channel_id=new)
        thread.posts.clear()
        thread.new_board()
        thread.tell(ASIDES, fact("play-moved"))
        thread.posts[-1].content.left = [*left, (old, actor.interaction_id)]
        if app.history.readable():
            thread.tell(POSTS_READ, fact("log-reads-posts"))
        for post in (post for post in untold if post.content.topic != POSTS_READ):
            for line in post.content.lines:
                thread.tell(post.content.topic, line.fact, post.kind)
        thread.ask((), quiet=())

    return await _tend(app, actor, play_id, work)


def require_may_move(loaded: LoadedPlay, actor: Actor, old: int) -> None:
    if not actor.manages_server:
        loaded.require_gm(actor)
    if loaded.row.channel_id != old:
        raise StaleError(
            "error-moved", place=fact("mention-channel", id=str(loaded.row.channel_id))
        )


async def resume(app: App, served: Callable[[int], bool]) -> None:
    """Advance each upgraded scene once, and post its open prompts afresh."""
    async with app.db.read() as conn:
        waiting = await plays.upgraded(conn)
    for play_id, guild_id in waiting:
        if served(guild_id):
            await app.db.write(partial(_resume, app, play_id))


async def _resume(app: App, play_id: str, conn: AsyncConnection) -> None:
    if not await plays.take_upgraded(conn, play_id):
        return
    await refresh(conn, app, [play_id])
    loaded = await load(conn, app.games, play_id)
    thread = await Thread.load(conn, loaded, app.ids, undoable=False)
    # The old prompts may lie under topics that today's rules no longer use.
    for post in thread.posts:
        if post.live:
            post.content.decisions = []
            thread.touch(post)
    thread.bring_down()
    await thread.save(conn)
