"""A play as it stands, with its characters, and who holds which seat."""

from collections.abc import AsyncIterator, Collection, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from msgspec import Struct
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.actor import Actor
from bot.services.app import App
from bot.services.games import Games, Kind
from bot.services.plays import derived
from bot.storage import characters, clocks, codec, plays, steps
from bot.storage.characters import Stored
from bot.storage.clocks import Clock
from bot.storage.plays import CHARACTER, PlayRow, Seat
from rules.core import engine
from rules.core.call import CallState
from rules.core.character import Character
from rules.core.decisions import GM, Decision
from rules.core.engine import Play
from rules.core.errors import IllegalError, RefusalError, StaleError
from rules.core.facts import Fact, fact
from rules.core.game import Board, Conflict, ConflictState, Game
from rules.core.screen import SCREEN
from rules.core.step import Event

ROLLER = "roller"
"""The seat of someone who rolls without a sheet."""


@dataclass
class LoadedPlay:
    kind: Kind
    row: PlayRow
    play: Play[Struct]
    seats: list[Seat]
    characters: dict[str, Stored[Character]]
    events: list[Event] = field(default_factory=list)
    """All of them for a play on one card. A conflict's are in its posts."""
    clock: Clock | None = None
    """The one that a call fills."""

    @property
    def id(self) -> str:
        return self.row.id

    @property
    def game(self) -> Game[Struct, Character]:
        return self.kind.game

    @property
    def is_conflict(self) -> bool:
        return isinstance(self.game, Conflict)

    @property
    def is_call(self) -> bool:
        return isinstance(self.play.state, CallState)

    @property
    def is_screen(self) -> bool:
        return self.row.kind == SCREEN.kind

    @property
    def conflict(self) -> Conflict[Struct, Character]:
        if not isinstance(self.game, Conflict):
            raise StaleError("error-unknown-button")
        return self.game

    @property
    def conflict_state(self) -> ConflictState:
        if not isinstance(self.play.state, ConflictState):
            raise StaleError("error-unknown-button")
        return self.play.state

    @property
    def leader(self) -> int | None:
        return self.row.user_id if self.is_conflict else None

    @property
    def guests(self) -> Collection[str]:
        return self.conflict.guests(self.play.state)

    @property
    def sheets(self) -> dict[str, Character]:
        """A deleted character gets a blank sheet, so that its plays still open."""
        return {
            s.seat: self.characters[s.seat].sheet
            if s.seat in self.characters
            else self.kind.sheet(name=s.name)
            for s in self.seats
            if s.user_id == CHARACTER
        }

    @property
    def names(self) -> dict[str, str | Fact]:
        held = {
            s.seat: fact("mention-user", id=str(s.user_id))
            for s in self.seats
            if s.user_id != CHARACTER and s.seat != GM
        }
        return {**held, **{seat: sheet.name for seat, sheet in self.sheets.items()}}

    @contextmanager
    def naming(self) -> Iterator[None]:
        """A refusal raised inside learns the seats' names."""
        try:
            yield
        except RefusalError as refusal:
            refusal.names = self.names
            raise

    @cached_property
    def decisions(self) -> tuple[Decision, ...]:
        known = self._derived()
        if known.decisions is None:
            known.decisions = engine.decisions(self.game, self.play, known.sheets)
        return known.decisions

    def asks(self, decisions: tuple[Decision, ...]) -> None:
        """Take the decisions that a step has just derived for this state and these sheets."""
        self.decisions = self._derived().decisions = decisions

    def _derived(self) -> derived.Derived:
        if self.is_conflict:
            return derived.of(self.id, self.play, self.sheets)
        return derived.Derived(self.play, self.sheets)

    @property
    def owing(self) -> list[str]:
        return list(dict.fromkeys(d.seat for d in self.decisions if d.owed))

    def decision(self, decision_id: str) -> Decision:
        for decision in self.decisions:
            if decision.id == decision_id:
                return decision
        raise StaleError("error-stale")

    def decode(self, snapshot: str) -> Play[Struct]:
        """Read one of its earlier states."""
        return codec.load(snapshot, self.kind.document)

    def board(self, seats: Collection[str] = ()) -> Board:
        if seats:
            return engine.board(self.game, self.play, self.sheets, seats)
        known = self._derived()
        known.board = known.board or engine.board(self.game, self.play, known.sheets)
        return known.board

    def is_gm(self, actor: Actor) -> bool:
        named = any(s.seat == GM and s.user_id == actor.user_id for s in self.seats)
        return named or actor.user_id == self.leader or actor.is_gm(self.row.table_id)

    def require_gm(self, actor: Actor) -> None:
        if self.is_gm(actor):
            return
        if self.leader is None and not actor.table.gms(self.row.table_id):
            raise IllegalError("error-no-gm-named")
        raise IllegalError("error-gm-only")

    def held(self, actor: Actor) -> set[str]:
        """The seats that are the actor's own. A GM's are the GM's and the NPCs'."""
        gm = self.is_gm(actor)
        held = {seat.seat for seat in self.seats if seat.user_id == actor.user_id}
        for seat, stored in self.characters.items():
            # In a conflict an NPC is the GM's alone, so handing over hands over its secrets.
            owns = stored.entry.owner_id == actor.user_id
            if (gm or (owns and not self.is_conflict)) if stored.entry.npc else owns:
                held.add(seat)
        return held | {GM} if gm else held

    def is_player(self, seat: str) -> bool:
        return seat in self.characters and not self.characters[seat].entry.npc

    def users(self, seats: Iterable[str]) -> list[int]:
        """Whom to ping for these seats: a PC's owner, and the leader for the rest."""
        found = (
            (self.characters[seat].entry.owner_id if self.is_player(seat) else None) or self.leader
            for seat in seats
        )
        return list(dict.fromkeys(filter(None, found)))

    def seat(self, stored: Stored[Character]) -> list[Seat]:
        """Make room for a character. Returns its seat's row, if that is new."""
        self.characters[stored.entry.id] = stored
        if any(seat.seat == stored.entry.id for seat in self.seats):
            return []
        self.seats.append(Seat(stored.entry.id, name=stored.entry.name))
        return self.seats[-1:]


async def load(
    conn: AsyncConnection, games: Games, play_id: str, *, lock: bool = False
) -> LoadedPlay:
    """Every writer locks the play before its characters, so that two cannot deadlock."""
    row = await plays.get(conn, play_id, lock=lock)
    if row is None:
        raise StaleError("error-play-gone")
    seats = await plays.seats_of(conn, play_id)
    kind, seated = games.kinds[row.kind], [s.seat for s in seats if s.user_id == CHARACTER]
    cast = await characters.get(conn, kind.sheet, seated, lock=lock)
    loaded = LoadedPlay(kind, row, codec.load(row.document, kind.document), seats, cast)
    if not loaded.is_conflict and row.step:
        loaded.events = await steps.events(conn, play_id)
    if isinstance(state := loaded.play.state, CallState) and state.clock:
        loaded.clock = await clocks.get(conn, state.clock)
    return loaded


@asynccontextmanager
async def opened(
    conn: AsyncConnection, actor: Actor, play_id: str, *, lock: bool = False
) -> AsyncIterator[LoadedPlay]:
    """Load a play for someone in its server."""
    loaded = await load(conn, actor.games, play_id, lock=lock)
    if loaded.row.guild_id not in (None, actor.guild_id):
        raise StaleError("error-play-gone")
    with loaded.naming():
        yield loaded


async def read(app: App, actor: Actor, play_id: str) -> LoadedPlay:
    async with app.db.read() as conn, opened(conn, actor, play_id) as loaded:
        return loaded
