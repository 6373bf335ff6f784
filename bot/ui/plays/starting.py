"""Where a conflict is played: a new thread where one can be made, and otherwise right here."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Final, TypeVar

import discord

from bot.i18n.catalog import words
from bot.services.plays import conflicts, threads
from bot.services.plays.loaded import read
from bot.ui import layout, permissions, pinging
from bot.ui.card import Block, Card
from bot.ui.plays import guests
from bot.ui.plays.failures import report_failure
from bot.ui.plays.retries import passing
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Text, fact
from rules.core.game import Conflict, ConflictState
from rules.core.step import C

State = TypeVar("State", bound=ConflictState)

WEEK: Final = 10080
"""Minutes of quiet before Discord archives a thread: the most that it allows."""
THREAD_EXISTS = 160004


def _require_room(reply: Reply, parent: discord.TextChannel | None) -> None:
    permissions.require_to_host(reply.interaction, new_thread=parent is not None)
    if parent is None and getattr(reply.interaction.channel, "locked", False):
        raise IllegalError("error-thread-locked")


async def _make_thread(parent: discord.TextChannel, name: str, starter: int | None) -> int:
    """A message has only one thread, under its own id, so asking for that twice makes one."""
    kinds = discord.ChannelType
    for last_try in (starter is None, True):
        try:
            thread = await parent.create_thread(
                name=name,
                message=discord.Object(starter) if starter else None,
                type=kinds.news_thread if parent.is_news() else kinds.public_thread,
                auto_archive_duration=WEEK,
            )
        except discord.HTTPException as error:
            if starter and error.code == THREAD_EXISTS:
                return starter
            if last_try or not passing(error):
                code = str(error.code or error.status)
                raise IllegalError("error-no-thread", code=code) from error
        else:
            break
    return thread.id


@asynccontextmanager
async def _new_thread(
    reply: Reply, state: ConflictState, parent: discord.TextChannel, notice_id: int | None
) -> AsyncIterator[int]:
    """A thread under the notice that announces it. If nothing comes of it, both are put away."""
    notice = parent.get_partial_message(notice_id) if notice_id else None
    starter = notice_id if reply.interaction.app_permissions.read_message_history else None
    thread_id = None
    try:
        thread_id = await _make_thread(parent, state.name, starter)
        yield thread_id
    except Exception:
        if thread_id:
            # Deleting it would need Manage Threads.
            with suppress(discord.HTTPException):
                await reply.interaction.client.http.edit_channel(thread_id, archived=True)
        if notice:
            with suppress(discord.HTTPException):
                await notice.delete()
        raise
    if notice:
        opened = Card([_opened(state, thread_id)])
        with suppress(discord.HTTPException):
            await notice.edit(**pinging.edit(opened, words(reply.actor.table_language)))


async def _announce(reply: Reply, state: ConflictState, parent: discord.TextChannel) -> int | None:
    """Through the channel, because the press may have come from the old thread."""
    card = layout.message(Card([_opening(state)]), words(reply.actor.table_language))
    with suppress(discord.HTTPException):
        return (await parent.send(**card)).id
    return None


async def start(
    reply: Reply,
    game: Conflict[State, C],
    state: State,
    npcs: Sequence[str] = (),
    typed: Sequence[str] = (),
) -> None:
    app, actor, channel = reply.app, reply.actor, reply.interaction.channel
    parent = channel if isinstance(channel, discord.TextChannel) else None
    await conflicts.check_start(app, actor, None if parent else actor.channel_id)
    _require_room(reply, parent)
    if parent is None:
        stepped = await conflicts.start(app, actor, game, state, actor.channel_id, npcs, typed)
    elif notice := await reply.public(_opening(state)):
        async with _new_thread(reply, state, parent, notice) as channel_id:
            stepped = await conflicts.start(app, actor, game, state, channel_id, npcs, typed)
    else:
        # Its user has been told that it failed, so let that be true.
        return reply.missed.clear()
    blocks: list[Block] = [] if parent else [fact("starting-here")]
    if not stepped.loaded.guests:
        blocks += await guests.npc_offer(reply, stepped.loaded)
    if blocks:
        await reply.private(Card(blocks))
    return await report_failure(reply, stepped.loaded)


@route("move", "private")
async def move(reply: Reply, press: Press) -> None:
    """Carry on after a thread was locked or deleted."""
    app, actor, play_id, old = reply.app, reply.actor, press.arguments[0], int(press.arguments[1])
    loaded = await read(app, actor, play_id)
    threads.require_may_move(loaded, actor, old)
    channel = reply.interaction.channel
    home = (
        channel.parent
        if channel and channel.id == old and isinstance(channel, discord.Thread)
        else channel
    )
    parent = home if isinstance(home, discord.TextChannel) else None
    if parent is None and actor.channel_id == old:
        raise IllegalError("error-move-where", kind=loaded.row.kind)
    _require_room(reply, parent)
    state, channel_id = loaded.conflict_state, actor.channel_id
    if parent is None:
        await threads.move(app, actor, play_id, old, channel_id)
    else:
        notice = await _announce(reply, state, parent)
        async with _new_thread(reply, state, parent, notice) as channel_id:
            await threads.move(app, actor, play_id, old, channel_id)
    await reply.panel(_opened(state, channel_id))


def _opening(state: ConflictState) -> Fact:
    return fact("starting-opening", name=Text(state.name))


def _opened(state: ConflictState, channel_id: int) -> Fact:
    place = fact("mention-channel", id=str(channel_id))
    return fact("starting-opened", name=Text(state.name), place=place)
