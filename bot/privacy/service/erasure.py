"""Erases a user in many short writes, and leaves everyone else's games playable."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Collection, Set
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.adventures import queries as preparations
from bot.adventures.service import shelf
from bot.characters.queries import characters, edits
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.table import Table
from bot.db import codec, meta, settings
from bot.party import queries as party_queries
from bot.party.service.clocks import note_author
from bot.plays.queries import clocks, plays, posts, quotes
from bot.plays.queries import steps as stored_steps
from bot.plays.queries.plays import Trace
from bot.plays.queries.posts import Content
from bot.plays.service import actions
from bot.plays.service.loaded import LoadedPlay, load
from bot.plays.service.placement import Thread
from bot.privacy import queries
from bot.privacy.queries import RawStep
from bot.privacy.service import authorship
from bot.privacy.service.authorship import Copies, Shared, copies_in
from bot.privacy.service.holdings import HOLDINGS, Holding
from bot.privacy.service.redaction import Redaction
from bot.scenes.service.owners import remove_character
from rules.core.decisions import ASIDES, GM
from rules.core.errors import RefusalError
from rules.core.facts import Text, fact
from rules.core.play import Remove
from rules.core.step import Step

_ERASING = "erasing/"


@dataclass
class _Rewriter:
    """Rewrites each document once, so that the slow part can be done before the write."""

    redaction: Redaction
    gone: Collection[str]
    records: dict[RawStep, str | None] = field(default_factory=dict)
    contents: dict[str, str | None] = field(default_factory=dict)

    def record(self, step: RawStep) -> str | None:
        """Return the step's redacted record, or None if it needs no change."""
        if step not in self.records:
            old, of = step.read().record, self.redaction.of
            new = replace(
                old,
                events=tuple(replace(event, fact=of(event.fact)) for event in old.events),
                changes=tuple(of(c) for c in old.changes if c.seat not in self.gone),
                typed=() if step.user_id and step.user_id == self.redaction.user_id else old.typed,
            )
            self.records[step] = None if new == old else codec.dump(new)
        return self.records[step]

    def content(self, stored: str) -> str | None:
        if stored not in self.contents:
            old = codec.load(stored, Content)
            new = replace(old, lines=self.redaction.of(old.lines))
            self.contents[stored] = None if new == old else codec.dump(new)
        return self.contents[stored]


async def scrub(
    app: App, play: Shared, plan: Callable[[Shared], Redaction], *, unseat: bool
) -> None:
    """Take a user's words out of a play.

    Without `unseat` the user had no part in the play, which is left alone unless it quotes them.
    """
    play_id, rewriter = play.loaded.id, _Rewriter(plan(play), play.seats if unseat else ())
    if not await _rehearse(app, play.loaded, rewriter) and not unseat:
        return

    async def work(conn: AsyncConnection) -> None:
        loaded = await load(conn, app.games, play_id, lock=True)
        steps = await queries.steps_of(conn, play_id)
        if loaded.row.step != play.loaded.row.step:
            # What others have typed since must be spared too.
            rewriter.redaction = plan(Shared(loaded, [s.read() for s in steps], play.user_id))
        state = rewriter.redaction.of(loaded.play.state)
        await plays.save(conn, play_id, document=codec.dump(replace(loaded.play, state=state)))
        records = {step.number: new for step in steps if (new := rewriter.record(step))}
        await stored_steps.rewrite_steps(conn, play_id, records)
        told = (await queries.contents(conn, play_id)).items()
        await queries.rewrite_posts(conn, {i: new for i, c in told if (new := rewriter.content(c))})
        await authorship.redact_journal(conn, play_id, rewriter.redaction)
        await queries.drop_snapshots(conn, play_id)
        if unseat:
            await queries.unseat(conn, play_id, play.user_id)
        if not (loaded.is_conflict and loaded.row.over):
            await ask_afresh(conn, app, loaded)

    await app.db.write(work)


async def _rehearse(app: App, loaded: LoadedPlay, rewriter: _Rewriter) -> bool:
    """Returns whether there is anything to take out."""
    async with app.db.read() as conn:
        steps = await queries.steps_of(conn, loaded.id)
        contents = await queries.contents(conn, loaded.id)
        snapshots = await queries.snapshots(conn, loaded.id)
    each, of = app.pacer.each, rewriter.redaction.of
    rewritten = [rewriter.record(step) async for step in each(steps)]
    rewritten += [rewriter.content(content) async for content in each(contents.values())]
    if any(rewritten) or of(loaded.play.state) != loaded.play.state:
        return True
    states = each(loaded.decode(snapshot).state for snapshot in snapshots)
    return any([of(state) != state async for state in states])


async def ask_afresh(conn: AsyncConnection, app: App, before: LoadedPlay) -> None:
    """Ask a play's questions again, since a key may come from wording that has just changed."""
    now = await load(conn, app.games, before.id)
    keys = [question.key for question in now.game.questions(now.play.state, Step(now.sheets))]
    if not now.play.ids.keys() >= {*keys}:
        now.play = replace(now.play, ids={key: now.play.ids.get(key) or app.ids() for key in keys})
        await plays.save(conn, now.id, document=codec.dump(now.play))
    if now.is_conflict:
        thread = Thread(now, await posts.current(conn, now.id), app.ids, undoable=False)
        thread.ask(before.decisions, quiet=())
        for post in thread.posts:
            thread.touch(post if post.live else None)
        await thread.save(conn)


async def erase(app: App, user_id: int) -> None:
    """Erase a user. The request is stored until done, so that it outlasts a crash or a failure."""
    key = f"{_ERASING}{user_id}"
    await app.db.write(lambda conn: meta.put(conn, key, str(app.clock())))
    await _erase(app, user_id)
    await app.db.write(lambda conn: meta.remove(conn, key))


async def finish(app: App, begun_before: float) -> None:
    """Carry on with the erasures that were cut short."""
    async with app.db.read() as conn:
        unfinished = await meta.under(conn, _ERASING)
    for user_id, begun in unfinished.items():
        if float(begun) <= begun_before:
            await erase(app, int(user_id))


async def _erase(app: App, user_id: int) -> None:
    """Erase a user's data. What shows where their words went goes last, so a rerun can finish."""
    async with app.pacer.searching, app.db.read() as conn:
        traces = await queries.traces(conn, user_id, await queries.mentioning(conn, user_id))
        servers = await party_queries.servers_of(conn, user_id)
    kinds, now = app.games.conflicts, app.clock()
    await app.db.write(partial(queries.mark_erased, user_id=user_id, kinds=kinds, now=now))
    rolls = {t: None for t in traces if t.user_id == user_id and t.kind in app.games.solos}
    async for ids in app.pacer.each(authorship.pages(app, list(rolls))):
        await app.db.write(partial(plays.remove_plays, ids=ids))
    shared = [trace for trace in traces if trace not in rolls]
    async for play in authorship.shared_plays(
        app, [t for t in shared if t.kind in app.games.conflicts], user_id
    ):
        if _running(play.loaded):
            await _withdraw(app, play.loaded, user_id)
    running = await _take_words_back(app, shared, user_id)
    running += await _redact_quotes(app, user_id)
    await authorship.redact_lone_entries(app, user_id)
    await _redact_preparations(app, user_id)
    await app.db.write(partial(edits.forget_quoting, user_id=user_id))
    await app.db.write(partial(queries.drop_news, user_id=user_id))
    async with app.db.read() as conn:
        seated = await plays.seated_of(conn, user_id, app.games.solos)
    async for id_ in app.pacer.each(seated):
        await app.db.write(partial(remove_character, app=app, character_id=id_))
    for holding in HOLDINGS:
        while await app.db.write(partial(_give_up, holding=holding, user_id=user_id)):
            pass
    for play_id in dict.fromkeys(running):
        await app.db.write(partial(_redraw, app=app, play_id=play_id))
    for guild_id in servers:
        await app.db.write(partial(posts.touch_server, guild_id=guild_id))


async def _redact_quotes(app: App, user_id: int) -> list[str]:
    """Take a user's clocks and gifts out of anyone's plays. Return the running ones among those."""
    async with app.db.read() as conn:
        named = await clocks.named_by(conn, user_id)
    async for clock in app.pacer.each(named):
        await app.db.write(partial(note_author, app=app, clock=clock))
    async with app.db.read() as conn:
        names = await quotes.of(conn, user_id)
        showing = await queries.traces_of(conn, list(names))
    running = []
    async for play in authorship.shared_plays(app, showing, user_id):
        await scrub(app, play, lambda one: Redaction(names[one.loaded.id]), unseat=False)
        if _running(play.loaded):
            running.append(play.loaded.id)
    return running


async def _redact_preparations(app: App, user_id: int) -> None:
    """Take a user's words out of what other GMs prepared. Their own preparations go whole."""

    async def redact(conn: AsyncConnection, id_: str, words: Set[str]) -> None:
        if row := await preparations.get(conn, id_):
            of = Redaction(words).of
            document = codec.dump(of(shelf.document_of(app.games, row)))
            await preparations.save(conn, id_, name=of(Text(row.name)).text, document=document)

    async with app.db.read() as conn:
        written = await preparations.words_of(conn, user_id)
    async for id_, words in app.pacer.each(written.items()):
        await app.db.write(partial(redact, id_=id_, words=words))


async def _give_up(conn: AsyncConnection, holding: Holding, user_id: int) -> int:
    """Erase some of a holding's rows, and return how many."""
    if holding.blanked is None:
        return await queries.remove_held(conn, holding.owner, user_id)
    return await queries.blank_held(conn, holding.owner, user_id, holding.blanked)


async def _take_words_back(app: App, shared: list[Trace], user_id: int) -> list[str]:
    """Redact a user's words from plays and sheets. Return the running conflicts among those."""
    copies: defaultdict[str, set[str]] = defaultdict(set)
    copies |= await authorship.copies_in_journal(app, user_id)
    async with app.db.read() as conn:
        for seat, given in (await edits.written_by(conn, user_id)).items():
            copies[seat] |= given
    sources = set()
    async for play in authorship.shared_plays(app, shared, user_id):
        for seat, words in copies_in(play).items():
            copies[seat] |= words
            sources.add(play.loaded.id)
    for seat, words in copies.items():
        await app.db.write(partial(_redact_sheet, app=app, id_=seat, words=words))
    # Another player may since have used those words, such as a promise invoked on a roll.
    theirs = {trace.id for trace in shared}
    async with app.db.read() as conn:
        later = [t for t in await queries.seating(conn, list(copies)) if t.id not in theirs]
    running = []
    ordered = sorted([*later, *shared], key=lambda trace: trace.id in sources)
    async for play in authorship.shared_plays(app, ordered, user_id):
        took_part = play.loaded.id in theirs
        plan = partial(Shared.redaction if took_part else _quoted, copies=copies)
        await scrub(app, play, plan, unseat=took_part)
        if _running(play.loaded):
            running.append(play.loaded.id)
    return running


def _quoted(play: Shared, copies: Copies) -> Redaction:
    return Redaction(set().union(*(copies.get(seat, ()) for seat in play.loaded.sheets)))


async def _redact_sheet(conn: AsyncConnection, app: App, id_: str, words: Set[str]) -> None:
    for stored in (await characters.get(conn, app.games.any_sheet, [id_], lock=True)).values():
        sheet = Redaction(words).of(stored.sheet)
        await characters.save(conn, id_, replace(sheet, name=stored.sheet.name))
    # The record of that sheet's changes quotes the words too, and outlives a PC.
    await edits.forget(conn, id_)


async def _redraw(conn: AsyncConnection, app: App, play_id: str) -> None:
    if _running(loaded := await load(conn, app.games, play_id, lock=True)):
        await ask_afresh(conn, app, loaded)


def _running(loaded: LoadedPlay) -> bool:
    return loaded.is_conflict and not loaded.row.over


async def _withdraw(app: App, loaded: LoadedPlay, user_id: int) -> None:
    """Remove a user's guests by the game's rules, and hand a scene that they led to a co-GM."""
    who = app, loaded.id, user_id
    async for seat, stored in app.pacer.each(loaded.characters.items()):
        if stored.entry.owner_id == user_id:
            await app.db.write(partial(_remove_guest, *who, seat))
    await app.db.write(partial(_hand_over, *who))


async def _remove_guest(
    app: App, play_id: str, user_id: int, seat: str, conn: AsyncConnection
) -> None:
    loaded = await load(conn, app.games, play_id, lock=True)
    row = loaded.row
    if row.over or seat not in loaded.guests:
        return
    table = Table(row.table_id, await settings.of_guild(conn, row.guild_id or 0))
    # No interaction has a negative id.
    number = -1 - secrets.randbits(62)
    where = row.guild_id, row.channel_id, table
    actor = Actor(user_id, number, *where, app.games, server_language=row.language)
    # A guest whom the rules will not let go stays as a blank sheet, for the GM to skip.
    with suppress(RefusalError):
        await actions.step(conn, app, actor, loaded, Remove(seat))


async def _hand_over(app: App, play_id: str, user_id: int, conn: AsyncConnection) -> None:
    loaded = await load(conn, app.games, play_id, lock=True)
    row = loaded.row
    if loaded.leader == user_id:
        thread = await Thread.load(conn, loaded, app.ids, undoable=False)
        heir = next((s for s in loaded.seats if s.seat == GM and s.user_id != user_id), None)
        if heir:
            await plays.remove_seat(conn, row.id, heir)
            await plays.save(conn, row.id, user_id=heir.user_id)
            user = fact("mention-user", id=str(heir.user_id))
            thread.tell(ASIDES, fact("play-handed-over", user=user))
        else:
            thread.tell(ASIDES, fact("privacy-leaderless"))
        await thread.save(conn)
