"""Works out which words are one user's, in a play, on sheets and in the journal."""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property, partial

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import characters, edits
from bot.characters.queries.edits import Change
from bot.core.app import App
from bot.db import codec
from bot.party.service import clocks as clock_service
from bot.plays.queries import clocks, quotes
from bot.plays.queries.plays import CHARACTER, PlayRow, Trace
from bot.plays.service.loaded import LoadedPlay, calling
from bot.plays.service.outcomes import NOBODY
from bot.privacy import queries
from bot.privacy.queries import WholeStep
from bot.privacy.service.redaction import Redaction, filed_under, strings
from bot.story.queries import journal
from bot.story.service.entries import parts_of
from rules.core import limits
from rules.core.facts import Text, lines
from rules.core.game import ClockedState

Copies = Mapping[str, Set[str]]
"""The user's words that play has put on somebody else's sheet, by character."""
PAGE = 50


@dataclass(frozen=True)
class Shared:
    """A play that the user shares with others."""

    loaded: LoadedPlay
    steps: list[WholeStep]
    user_id: int

    @cached_property
    def seats(self) -> set[str]:
        """The user's characters, and deleted ones that they played."""
        cast = self.loaded.characters
        played = {step.record.seat for step in self.steps if step.user_id == self.user_id}
        return {
            s.seat
            for s in self.loaded.seats
            if s.user_id == CHARACTER
            and (
                cast[s.seat].entry.owner_id == self.user_id if s.seat in cast else s.seat in played
            )
        }

    @cached_property
    def changes(self) -> list[Change]:
        return [change for step in self.steps for change in step.record.changes]

    @property
    def started_it(self) -> bool:
        row = self.loaded.row
        starters = (s.user_id for s in self.steps if s.interaction_id == row.interaction_id)
        return next(starters, row.user_id) == self.user_id

    @property
    def title(self) -> set[str]:
        """The words typed to start the play. A resource named after a ball has them cut short."""
        if self.loaded.is_call:
            game, call = calling(self.loaded)
            stakes = parts_of(lines(game.stakes(call)))
            return strings([call.note, [part for part in stakes if isinstance(part, Text)]])
        if not self.loaded.is_conflict:
            return strings(getattr(self.loaded.play.state, "note", None))
        state = self.loaded.conflict_state
        dials = state.quoted if isinstance(state, ClockedState) else []
        return strings([state.name, state.name[: limits.NAME], state.description, dials])

    @property
    def names(self) -> set[str]:
        """The names of the user's characters, now and when they joined."""
        own, sheets = self.seats, self.loaded.sheets
        joined = [seat.name for seat in self.loaded.seats if seat.seat in own]
        return strings([joined, [sheets[seat].name for seat in own]])

    def typed(self, *, theirs: bool) -> set[str]:
        steps = (step for step in self.steps if (step.user_id == self.user_id) is theirs)
        said = {text for step in steps for text in step.record.typed if text}
        return said | self.title if self.started_it is theirs else said

    def on_sheets(self, seats: Set[str]) -> set[str]:
        sheets, changes = self.loaded.sheets, [c for c in self.changes if c.seat in seats]
        return strings([[sheets[seat] for seat in seats], [(c.before, c.after) for c in changes]])

    def redaction(self, copies: Copies) -> Redaction:
        """Return the redaction of the user's words, sparing any that someone else wrote too."""
        own, cast = self.seats, self.loaded.characters.keys()
        spared = self.typed(theirs=False)
        for seat in cast - own:
            spared |= self.on_sheets({seat}) - copies.get(seat, set())
        words = self.typed(theirs=True) | self.names | self.on_sheets(own)
        words |= strings(list(filed_under(self.loaded.play.state, own)))
        words = words.union(*(copies.get(seat, ()) for seat in self.loaded.sheets))
        return Redaction(words - spared - self.loaded.sheets.keys(), self.user_id, spared)


def copies_in(play: Shared) -> Copies:
    copies: defaultdict[str, set[str]] = defaultdict(set)
    others, names = play.loaded.sheets.keys() - play.seats, play.names
    written = play.typed(theirs=True) | names
    for change in (c for c in play.changes if c.seat in others):
        copies[change.seat] |= written & (strings(change.after) - strings(change.before))
    for seat in others - play.loaded.deleted:
        copies[seat] |= names & strings(play.loaded.characters[seat].sheet)
    return {seat: words for seat, words in copies.items() if words}


def pages(app: App, traces: Sequence[Trace]) -> Iterator[list[str]]:
    """Yield the plays' ids in order, a page at a time. A conflict weighs as much as a page."""
    page: list[str] = []
    for trace in traces:
        page.append(trace.id)
        if len(page) == PAGE or trace.kind in app.games.conflicts:
            yield page
            page = []
    if page:
        yield page


async def shared_plays(app: App, traces: Sequence[Trace], user_id: int) -> AsyncIterator[Shared]:
    """Yield each play with all its steps, unless it has been deleted meanwhile."""
    async for ids in app.pacer.each(pages(app, traces)):
        async with app.db.read() as conn:
            stored = await queries.whole_plays(conn, ids)
            seated = {s.seat for play in stored for s in play.seats if s.user_id == CHARACTER}
            cast = await characters.get(conn, app.games.any_sheet, seated)
        async for row, seats, rows in app.pacer.each(stored):
            kind, steps = app.games.kinds[row.kind], [s.read() async for s in app.pacer.each(rows)]
            own = {seat.seat: cast[seat.seat] for seat in seats if seat.seat in cast}
            loaded = LoadedPlay(kind, row, codec.load(row.document, kind.document), seats, own)
            yield Shared(loaded, steps, user_id)


async def redact_journal(conn: AsyncConnection, play_id: str, redaction: Redaction) -> None:
    for row in await journal.of_play(conn, play_id):
        if (written := redaction.of(row.written)) != row.written:
            await journal.save(conn, row._replace(written=written))


async def note_authors(app: App, before: float) -> None:
    """Keep which words are whose, for the conflicts that are about to expire."""
    async with app.db.read() as conn:
        expiring = await journal.expiring(conn, app.games.conflicts, before)
    async for play in shared_plays(app, expiring, NOBODY):
        loaded, row = play.loaded, play.loaded.row
        async with app.db.read() as conn:
            quoted = strings([entry.written for entry in await journal.of_play(conn, row.id)])
        users = {row.user_id, *(step.user_id for step in play.steps)}
        users |= {stored.entry.owner_id for stored in loaded.characters.values()}
        words, copies = {}, {}
        async for user_id in app.pacer.each(filter(None, users)):
            theirs = Shared(loaded, play.steps, user_id)
            copies[user_id] = copies_in(theirs)
            words[user_id] = quoted & theirs.redaction(copies[user_id]).words
        await app.db.write(partial(_keep_copies, copies=copies))
        await app.db.write(partial(_keep_words, app=app, row=row, words=words))


async def _keep_copies(conn: AsyncConnection, copies: Mapping[int, Copies]) -> None:
    for user_id, theirs in copies.items():
        for entry in (await characters.entries_by_id(conn, theirs)).values():
            for words in theirs[entry.id]:
                await edits.note_author(conn, entry, words, user_id)


async def _keep_words(
    conn: AsyncConnection, app: App, row: PlayRow, words: Mapping[int, Set[str]]
) -> None:
    assert row.guild_id
    for user_id in filter(words.get, words):
        await quotes.add(conn, row.guild_id, row.id, user_id, words[user_id])
    for clock in await clocks.clocks_at(conn, row.guild_id, row.table_id):
        await clock_service.note_author(conn, app, clock)


async def copies_in_journal(app: App, user_id: int) -> dict[str, set[str]]:
    """Return, by character, the user's words in promises whose plays have gone."""
    found: dict[str, set[str]] = {}
    async with app.db.read() as conn:
        noted = await quotes.of(conn, user_id)
    async for play_id, words in app.pacer.each(noted.items()):
        async with app.db.read() as conn:
            rows = await journal.of_play(conn, play_id)
        for row in rows:
            if row.written.note.kept_as and (quoted := words & strings(row.written)):
                found.setdefault(row.seat, set()).update(quoted)
    return found


async def redact_lone_entries(app: App, user_id: int) -> None:
    """Redact the journal entries whose plays have gone. The rest are scrubbed with their plays."""
    async with app.db.read() as conn:
        noted = await quotes.of(conn, user_id)
    async for play_id, words in app.pacer.each(noted.items()):
        await app.db.write(
            partial(redact_journal, play_id=play_id, redaction=Redaction(words, user_id))
        )
