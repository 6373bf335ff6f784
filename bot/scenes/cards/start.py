"""Where a conflict is played: a new thread where one can be made, and otherwise right here."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Final, TypeVar

import discord

from bot.chat import layout, permissions, pings
from bot.chat.card import Block, Card, mention
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from bot.i18n.catalog import words
from bot.plays.cards.outcome import report_failure
from bot.plays.cards.sender import passing
from bot.plays.service.loaded import LoadedPlay, read
from bot.scenes.cards import guests
from bot.scenes.service import conflicts, threads
from rules.core.character import C
from rules.core.decisions import GM
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Text, fact, many
from rules.core.game import Conflict, ConflictState

State = TypeVar("State", bound=ConflictState)

WEEK: Final = 10080
"""Minutes of quiet before Discord archives a thread: the most that it allows."""
THREAD_EXISTS = 160004


def _require_room(reply: Reply, parent: discord.TextChannel | None) -> None:
    permissions.require_to_host(reply.interaction, new_thread=parent is not None)
    if parent is None and getattr(reply.interaction.channel, "locked", False):
        raise IllegalError("error-thread-locked")


async def make_thread(
    parent: discord.TextChannel, name: str, starter: int | None, private: bool
) -> int:
    """Make a scene's thread, and return its id.

    A message has only one thread, under its own id, so asking for that twice makes one.
    """
    kinds = discord.ChannelType
    public = kinds.news_thread if parent.is_news() else kinds.public_thread
    for last_try in (starter is None, True):
        try:
            thread = await parent.create_thread(
                name=name,
                message=discord.Object(starter) if starter else None,
                type=kinds.private_thread if private else public,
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
    """Yield a new thread under the notice that announces it. If the block fails, put both away."""
    notice = parent.get_partial_message(notice_id) if notice_id else None
    starter = notice_id if reply.interaction.app_permissions.read_message_history else None
    thread_id = None
    try:
        thread_id = await make_thread(parent, state.name, starter, state.secluded)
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
            await notice.edit(**pings.edit(opened, words(reply.actor.table_language)))


async def _announce(reply: Reply, state: ConflictState, parent: discord.TextChannel) -> int | None:
    """Announce a scene through the channel, because the press may have come from the old thread."""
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
        # Discord has already shown the user a failure, so start no scene.
        return reply.missed.clear()
    if players := await conflicts.to_ping(app, actor, stepped.loaded):
        place = fact("mention-channel", id=str(stepped.loaded.row.channel_id))
        called = fact("starting-party", users=many(map(mention, players), "space"), place=place)
        await reply.public(Card([called], pings=players))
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
    channel, state = reply.interaction.channel, loaded.conflict_state
    # A thread that is too public to move into is passed over for its channel, like the old one.
    unfit = actor.channel_id == old or (state.secluded and not actor.in_private_thread)
    home = channel.parent if unfit and isinstance(channel, discord.Thread) else channel
    if not isinstance(home, discord.TextChannel):
        if unfit:
            raise IllegalError("error-move-where", kind=loaded.row.kind)
        _require_room(reply, None)
        channel_id = actor.channel_id
        await threads.move(app, actor, play_id, old, channel_id, private=actor.in_private_thread)
    elif state.secluded:
        if not reply.interaction.app_permissions.create_private_threads:
            raise IllegalError("error-no-private-thread", kind=loaded.row.kind)
        permissions.require_to_host(reply.interaction, new_thread=True, private=True)
        async with _new_thread(reply, state, home, None) as channel_id:
            await _let_in(reply, loaded, channel_id)
            await threads.move(app, actor, play_id, old, channel_id, private=True)
    else:
        _require_room(reply, home)
        notice = await _announce(reply, state, home)
        async with _new_thread(reply, state, home, notice) as channel_id:
            await threads.move(app, actor, play_id, old, channel_id, private=False)
    await reply.panel(_opened(state, channel_id))


async def _let_in(reply: Reply, loaded: LoadedPlay, thread_id: int) -> None:
    """Add a scene's GMs and players to its new private thread."""
    co_gms = (seat.user_id for seat in loaded.seats if seat.seat == GM)
    for user_id in dict.fromkeys([*loaded.users([GM, *loaded.guests]), *co_gms]):
        # One who has left the server must not keep the rest out.
        with suppress(discord.NotFound, discord.Forbidden):
            await reply.interaction.client.http.add_user_to_thread(thread_id, user_id)


def _opening(state: ConflictState) -> Fact:
    return fact("starting-opening", name=Text(state.name))


def _opened(state: ConflictState, channel_id: int) -> Fact:
    place = fact("mention-channel", id=str(channel_id))
    return fact("starting-opened", name=Text(state.name), place=place)
