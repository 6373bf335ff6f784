"""A play as it stands, with its characters, and who holds which seat."""

from collections.abc import (
    AsyncIterator,
    Collection,
    Iterable,
    Iterator,
    Sequence,
)
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import cast

from msgspec import Struct
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import characters
from bot.characters.queries.characters import Stored
from bot.characters.queries.edits import Seen
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.audience import Audience
from bot.core.games import Games, Kind
from bot.db import codec
from bot.plays.queries import clocks, plays, steps
from bot.plays.queries.clocks import Clock
from bot.plays.queries.plays import CHARACTER, PlayRow, Seat
from bot.plays.queries.posts import Post
from rules.core import engine
from rules.core.call import Calling, CallState
from rules.core.character import Character
from rules.core.decisions import GM, Decision
from rules.core.errors import IllegalError, RefusalError, StaleError
from rules.core.facts import Fact, Text, fact
from rules.core.game import Board, ClockedState, Conflict, ConflictState, Dial, Game, Solo
from rules.core.play import Play
from rules.core.step import Event

ROLLER = "roller"
"""The seat of someone who rolls without a sheet."""
_ROLL_EFFECTS: dict[str, Seen] = {"private": "maker", "gm": "gms"}
_CALL_EFFECTS: dict[str, Seen] = {"private": "owner", "gm": "gms"}

__all__ = ["Clock"]


@dataclass
class LoadedPlay:
    kind: Kind
    row: PlayRow
    play: Play[Struct]
    seats: list[Seat]
    characters: dict[str, Stored[Character]]
    events: list[Event] = field(default_factory=list)
    """Every event of a play on one card. A conflict's are in its posts."""
    clock: Clock | None = None
    """The clock that a call fills."""
    card: Post | None = None
    """A roll's or a call's public card, as the write that has just changed it left it."""
    offered: bool = True
    """Whether another card may still offer one of its characters something."""

    def __post_init__(self) -> None:
        if isinstance(self.play.state, ConflictState):
            self.play.state.secluded = self.row.secluded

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
    def audience(self) -> Audience:
        """Return who may see the play's card.

        A call's card is public even where its rolls are not.
        """
        row = self.row
        everyone = Audience(row.table_id, row.channel_id)
        drafting = isinstance(self.game, Solo) and self.game.drafting(self.play.state)
        if row.visibility == "private" or (drafting and row.visibility != "public"):
            return everyone.only(row.user_id)
        return everyone.only(gms=True) if row.visibility == "gm" else everyone

    @property
    def effects_seen(self) -> Seen:
        """Return who may read of what the play does to sheets."""
        if isinstance(state := self.play.state, CallState):
            return _CALL_EFFECTS.get(state.seen, "all")
        return _ROLL_EFFECTS.get(self.row.visibility, "all")

    @property
    def leader(self) -> int | None:
        return self.row.user_id if self.is_conflict else None

    @property
    def guests(self) -> Collection[str]:
        return self.conflict.guests(self.play.state)

    @property
    def sheets(self) -> dict[str, Character]:
        """Return the sheets by seat.

        A deleted character gets a blank one, so that its plays still open.
        """
        return {
            s.seat: self.characters[s.seat].sheet
            if s.seat in self.characters
            else self.kind.sheet(name=s.name)
            for s in self.seats
            if s.user_id == CHARACTER
        }

    @property
    def deleted(self) -> set[str]:
        """Return the seats whose characters no longer exist."""
        return {s.seat for s in self.seats if s.user_id == CHARACTER} - self.characters.keys()

    @property
    def names(self) -> dict[str, str | Fact]:
        held = {
            s.seat: fact("mention-user", id=str(s.user_id))
            for s in self.seats
            if s.user_id != CHARACTER and s.seat != GM
        }
        return {**held, **self.heard}

    @property
    def heard(self) -> dict[str, str]:
        """Return the characters' names as the table last heard them.

        An NPC who has left may since have got a name that is a secret.
        """
        names = {seat: sheet.name for seat, sheet in self.sheets.items()}
        npcs = {seat for seat, stored in self.characters.items() if stored.entry.npc}
        return names | {s.seat: s.name for s in self.seats if s.seat in npcs and not s.guest}

    @contextmanager
    def naming(self) -> Iterator[None]:
        """Give the seats' names to any refusal that is raised inside."""
        try:
            yield
        except RefusalError as refusal:
            refusal.names = self.names
            raise

    @cached_property
    def decisions(self) -> tuple[Decision, ...]:
        return self._answerable(engine.decisions(self.game, self.play, self.sheets))

    def asks(self, decisions: tuple[Decision, ...]) -> None:
        """Take the decisions that a step has just derived for this state and these sheets."""
        self.decisions = self._answerable(decisions)

    def _answerable(self, decisions: tuple[Decision, ...]) -> tuple[Decision, ...]:
        """Leave out a deleted character's part in a roll. In a scene, the GM skips them."""
        deleted = () if self.is_conflict else self.deleted
        return tuple(decision for decision in decisions if decision.seat not in deleted)

    @property
    def owing(self) -> list[str]:
        return list(dict.fromkeys(d.seat for d in self.decisions if d.owed))

    def decision(self, decision_id: str) -> Decision:
        for decision in self.decisions:
            if decision.id == decision_id:
                return decision
        raise StaleError("error-stale")

    def decode(self, snapshot: str) -> Play[Struct]:
        """Read one of the play's earlier states."""
        then, now = codec.load(snapshot, self.kind.document), self.play.state
        if isinstance(then.state, ClockedState) and isinstance(now, ClockedState):
            then.state.see(now.clocks)
        return then

    def board(self, seats: Collection[str] = ()) -> Board:
        return engine.board(self.game, self.play, self.sheets, seats)

    def clock_for(self, held: Collection[str]) -> Clock | None:
        """Return a call's clock, if whoever holds these seats may know of it."""
        return self.clock if self.clock and (GM in held or not self.clock.hidden) else None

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
        """Return the seats that are the actor's own. A GM's are the GM's and the NPCs'."""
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
        """Return whom to ping for these seats: a PC's owner, and the leader for the rest."""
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
    """Load a play with its seats and characters.

    Every writer locks the play before its characters, so that two cannot deadlock.
    """
    row = await plays.get(conn, play_id, lock=lock)
    if row is None:
        raise StaleError("error-play-gone")
    kind = games.kinds[row.kind]
    seats, cast = await plays.seated(conn, play_id, kind.sheet)
    if lock:
        await characters.lock_all(conn, cast)
    loaded = LoadedPlay(kind, row, codec.load(row.document, kind.document), seats, cast)
    # On every load, so that it also holds for a state that an undo has brought back.
    if isinstance(loaded.game, Solo) and loaded.deleted:
        loaded.game.forget(loaded.play.state, loaded.deleted)
    if not loaded.is_conflict and row.step:
        loaded.events = await steps.events(conn, play_id)
    if isinstance(state := loaded.play.state, CallState) and state.clock:
        loaded.clock = await clocks.get_clock(conn, state.clock)
    if isinstance(state, ClockedState) and row.guild_id and not row.over:
        held = await clocks.clocks_at(conn, row.guild_id, row.table_id)
        shown = (clock for clock in held if not clock.hidden)
        state.see({c.id: Dial(c.name, c.size, c.hits - state.filled.get(c.id, 0)) for c in shown})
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


async def seat_characters(conn: AsyncConnection, loaded: LoadedPlay, ids: Sequence[str]) -> None:
    for stored in (await characters.get(conn, loaded.kind.sheet, ids, lock=True)).values():
        await plays.add_seats(conn, loaded.id, loaded.seat(stored))


def calling(loaded: LoadedPlay) -> tuple[Calling[CallState, Struct, Character], CallState]:
    if not isinstance(loaded.play.state, CallState):
        raise StaleError("error-unknown-button")
    return cast(Calling[CallState, Struct, Character], loaded.game), loaded.play.state


def show_clock(clock: Clock) -> Fact:
    boxes = "■" * clock.filled + "□" * (clock.size - clock.filled)
    name, filled, size = Text(clock.name), clock.filled, clock.size
    return fact("clock-row", hidden=clock.hidden, name=name, boxes=boxes, filled=filled, size=size)
