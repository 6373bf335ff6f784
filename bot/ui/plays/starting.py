"""Where a conflict is played: a new thread where one can be made, and otherwise right here."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Final, TypeVar

import discord

from bot.services.plays import conflicts, threads
from bot.services.plays.loaded import read
from bot.ui import permissions
from bot.ui.plays.failures import report_failure
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Text, fact
from rules.core.game import Conflict, ConflictState
from rules.core.step import C

State = TypeVar("State", bound=ConflictState)

WEEK: Final = 10080
"""Minutes of quiet before Discord archives a thread: the most that it allows."""


@asynccontextmanager
async def _place(reply: Reply, name: str, parent: discord.TextChannel | None) -> AsyncIterator[int]:
    """A thread that nothing came of is deleted again."""
    permissions.require_to_host(reply.interaction, new_thread=parent is not None)
    if parent is None:
        if getattr(reply.interaction.channel, "locked", False):
            raise IllegalError("error-thread-locked")
        yield reply.actor.channel_id
        return
    kind = (
        discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
    )
    try:
        thread = await parent.create_thread(name=name, type=kind, auto_archive_duration=WEEK)
    except discord.HTTPException as error:
        raise IllegalError("error-no-thread", code=str(error.code or error.status)) from error
    try:
        yield thread.id
    except Exception:
        with suppress(discord.HTTPException):
            await thread.delete()
        raise


async def start(reply: Reply, game: Conflict[State, C], state: State) -> None:
    app, actor, channel = reply.app, reply.actor, reply.interaction.channel
    parent = channel if isinstance(channel, discord.TextChannel) else None
    await conflicts.check_start(app, actor, None if parent else actor.channel_id)
    async with _place(reply, state.name, parent) as channel_id:
        stepped = await conflicts.start(app, actor, game, state, channel_id)
    if parent:
        await reply.public(_opened(state, channel_id))
    else:
        await reply.private(fact("starting-here"))
    await report_failure(reply, stepped.loaded)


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
    async with _place(reply, loaded.conflict_state.name, parent) as channel_id:
        await threads.move(app, actor, play_id, old, channel_id)
    await reply.panel(_opened(loaded.conflict_state, channel_id))


def _opened(state: ConflictState, channel_id: int) -> Fact:
    place = fact("mention-channel", id=str(channel_id))
    return fact("starting-opened", name=Text(state.name), place=place)
