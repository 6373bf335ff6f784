"""Looks after a conflict's thread without playing: reposts, nudges, its GMs, a move."""

import math
from collections.abc import Awaitable, Callable

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services import rates
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays.conflicts import require_free
from bot.services.plays.loaded import LoadedPlay, opened, read
from bot.services.plays.pings import NUDGE_MINUTES
from bot.services.plays.posting import Thread
from bot.storage import plays, posts
from bot.storage.plays import Seat
from rules.core.decisions import GM
from rules.core.engine import ASIDES
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import fact
from rules.core.game import Pace

Work = Callable[[AsyncConnection, Thread], Awaitable[None]]


async def _tend(app: App, actor: Actor, play_id: str, work: Work) -> LoadedPlay:
    async def transaction(conn: AsyncConnection) -> LoadedPlay:
        async with opened(conn, actor, play_id, lock=True) as loaded:
            written = app.chat.last_message(loaded.row.channel_id)
            thread = await Thread.load(conn, loaded, app.ids, undoable=False, written=written)
            await work(conn, thread)
            await thread.save(conn)
            return loaded

    loaded = await app.db.write(transaction)
    app.wake(play_id)
    return loaded


async def repost(app: App, actor: Actor, play_id: str) -> LoadedPlay:
    if not (await read(app, actor, play_id)).held(actor):
        app.rates.spend(rates.ONLOOKING, actor.user_id, app.clock())

    async def work(conn: AsyncConnection, thread: Thread) -> None:
        thread.new_board()
        thread.bring_down()

    return await _tend(app, actor, play_id, work)


async def remind(app: App, actor: Actor, play_id: str) -> LoadedPlay:
    """Anyone may nudge the others who owe an answer. Only a GM need not wait between nudges."""

    async def work(conn: AsyncConnection, thread: Thread) -> None:
        loaded, now = thread.loaded, app.clock()
        gm, pace = loaded.is_gm(actor), loaded.conflict_state.pace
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
    """Manage Server may do it too, since the leader may have left."""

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


async def move(app: App, actor: Actor, play_id: str, old: int, new: int) -> LoadedPlay:
    """Carry on in another thread, with whatever the old one never got to tell."""

    async def work(conn: AsyncConnection, thread: Thread) -> None:
        require_may_move(thread.loaded, actor, old)
        await require_free(conn, actor, new)
        untold = await posts.unsent(conn, play_id)
        await posts.forget_all(conn, play_id)
        await plays.save(conn, play_id, channel_id=new)
        thread.posts.clear()
        thread.new_board()
        thread.tell(ASIDES, fact("play-moved", kind=thread.loaded.row.kind))
        for post in untold:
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
