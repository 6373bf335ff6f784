"""Erases a user in many short writes, and leaves everyone else's games playable."""

import secrets
from collections import defaultdict
from collections.abc import Set
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays import stepping
from bot.services.plays.loaded import LoadedPlay, load
from bot.services.plays.posting import Thread
from bot.services.privacy import journals, paging
from bot.services.privacy.authorship import Copies, Shared, copies_in
from bot.services.privacy.holdings import HOLDINGS
from bot.services.privacy.redaction import Redaction
from bot.services.privacy.scrubbing import ask_afresh, scrub
from bot.services.table import Table
from bot.storage import characters, edits, parties, personal, settings
from bot.storage import plays as stored_plays
from bot.storage.personal import Trace
from rules.core.actions import Remove
from rules.core.decisions import GM
from rules.core.engine import ASIDES
from rules.core.errors import RefusalError
from rules.core.facts import fact


async def erase(app: App, user_id: int) -> list[tuple[str, int | None]]:
    """Returns the conflicts and screens that now have posts to send, each with its server.

    Whatever shows where their words went is erased last, so after a failure, asking again does
    the rest.
    """
    async with app.db.read() as conn:
        traces = await personal.traces(conn, user_id, await personal.mentioning(conn, user_id))
        servers = await parties.servers_of(conn, user_id)
    rolls = {t: None for t in traces if t.user_id == user_id and t.kind in app.games.solos}
    async for ids in app.pacer.each(paging.pages(app, list(rolls))):
        await app.db.write(partial(personal.remove_plays, ids=ids))
    shared = [trace for trace in traces if trace not in rolls]
    waking: dict[str, int | None] = {}
    async for play in paging.whole(
        app, [t for t in shared if t.kind in app.games.conflicts], user_id
    ):
        if _running(play.loaded):
            waking |= await _withdraw(app, play.loaded, user_id)
    running = await _take_words_back(app, shared, user_id)
    await journals.take_words_back(app, user_id)
    for holding in HOLDINGS:
        remove = partial(personal.remove_held, owner=holding.owner, user_id=user_id)
        while await app.db.write(remove):
            pass
    for play_id in running:
        await app.db.write(partial(_redraw, app=app, play_id=play_id))
    for guild_id in servers:
        touched = await app.db.write(partial(parties.touch_server, guild_id=guild_id))
        waking |= dict.fromkeys(touched, guild_id)
    return list((waking | running).items())


async def _take_words_back(app: App, shared: list[Trace], user_id: int) -> dict[str, int | None]:
    """Returns the running conflicts that they may have been in, each with its server."""
    copies: defaultdict[str, set[str]] = defaultdict(set)
    copies |= await journals.copies(app, user_id)
    sources = set()
    async for play in paging.whole(app, shared, user_id):
        for seat, words in copies_in(play).items():
            copies[seat] |= words
            sources.add(play.loaded.id)
    for seat, words in copies.items():
        await app.db.write(partial(_redact_sheet, app=app, id_=seat, words=words))
    # Another player may since have used those words, such as a promise invoked on a roll.
    theirs = {trace.id for trace in shared}
    async with app.db.read() as conn:
        later = [t for t in await personal.seating(conn, list(copies)) if t.id not in theirs]
    running = {}
    ordered = sorted([*later, *shared], key=lambda trace: trace.id in sources)
    async for play in paging.whole(app, ordered, user_id):
        took_part = play.loaded.id in theirs
        plan = partial(Shared.redaction if took_part else _quoted, copies=copies)
        await scrub(app, play, plan, unseat=took_part)
        if _running(play.loaded):
            running[play.loaded.id] = play.loaded.row.guild_id
    return running


def _quoted(play: Shared, copies: Copies) -> Redaction:
    return Redaction(set().union(*(copies.get(seat, ()) for seat in play.loaded.characters)))


async def _redact_sheet(conn: AsyncConnection, app: App, id_: str, words: Set[str]) -> None:
    for stored in (await characters.get(conn, app.games.any_sheet, [id_], lock=True)).values():
        sheet = Redaction(words).of(stored.sheet)
        await characters.save(conn, id_, replace(sheet, name=stored.sheet.name))
        # The record of that sheet's changes quotes the words too.
        await edits.forget(conn, id_)


async def _redraw(conn: AsyncConnection, app: App, play_id: str) -> None:
    if _running(loaded := await load(conn, app.games, play_id, lock=True)):
        await ask_afresh(conn, app, loaded)


def _running(loaded: LoadedPlay) -> bool:
    return loaded.is_conflict and not loaded.row.over


async def _withdraw(app: App, loaded: LoadedPlay, user_id: int) -> dict[str, int | None]:
    """Their guests leave by the game's own rules, and a co-GM takes over a scene that they led."""
    waking, who = {loaded.id}, (app, loaded.id, user_id)
    async for seat, stored in app.pacer.each(loaded.characters.items()):
        if stored.entry.owner_id == user_id:
            waking |= await app.db.write(partial(_remove_guest, *who, seat))
    await app.db.write(partial(_hand_over, *who))
    return dict.fromkeys(waking, loaded.row.guild_id)


async def _remove_guest(
    app: App, play_id: str, user_id: int, seat: str, conn: AsyncConnection
) -> set[str]:
    loaded = await load(conn, app.games, play_id, lock=True)
    row = loaded.row
    if row.over or seat not in loaded.guests:
        return set()
    table = Table(row.table_id, await settings.of_guild(conn, row.guild_id or 0))
    # No interaction has a negative id.
    number = -1 - secrets.randbits(62)
    where = row.guild_id, row.channel_id, table
    actor = Actor(user_id, number, *where, app.games, server_language=row.language)
    # A guest whom the rules will not let go stays as a blank sheet, for the GM to skip.
    with suppress(RefusalError):
        return set((await stepping.step(conn, app, actor, loaded, Remove(seat))).redraw)
    return set()


async def _hand_over(app: App, play_id: str, user_id: int, conn: AsyncConnection) -> None:
    loaded = await load(conn, app.games, play_id, lock=True)
    row = loaded.row
    if loaded.leader == user_id:
        thread = await Thread.load(conn, loaded, app.ids, undoable=False)
        heir = next((s for s in loaded.seats if s.seat == GM and s.user_id != user_id), None)
        if heir:
            await stored_plays.remove_seat(conn, row.id, heir)
            await stored_plays.save(conn, row.id, user_id=heir.user_id)
            user = fact("mention-user", id=str(heir.user_id))
            thread.tell(ASIDES, fact("play-handed-over", user=user))
        else:
            thread.tell(ASIDES, fact("privacy-leaderless", kind=row.kind))
        await thread.save(conn)
