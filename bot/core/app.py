"""What every service needs from the outside world, and the pacer that long jobs share."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeVar

from bot.core.games import Games
from bot.core.history import History, NoHistory
from bot.core.signals import Listener
from bot.core.talk import Chat
from bot.db.database import Database
from rules.core.dice import Dice

T = TypeVar("T")
TURN_SECONDS = 0.001
REST_SECONDS = 0.001
"""The length of one rest. Merely yielding would leave SQLite's threads waiting for the GIL."""
LONGEST_REST = 0.015
"""The limit on a rest for each turn taken, since a job must end on a bot that is always busy."""
MOST_TURNS = 8
"""One item may take several turns. Beyond this many, the job was waiting and not working."""
Place = Literal["open", "private", "gone"]
_ID_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"


class Pacer:
    """Makes long jobs rest. They share one, so that many take no more of the loop than one does."""

    def __init__(self, busy: Callable[[], bool]) -> None:
        self.searching = asyncio.Lock()
        """Held during a search of a whole table. Several at once would take every core."""
        self._busy = busy
        self._resting = asyncio.Lock()
        self._rested_at = 0.0

    async def each(self, items: Iterable[T]) -> AsyncIterator[T]:
        """Yield the items, with a rest between two whenever a turn is up.

        Never use it in a write.
        """
        for item in items:
            if (worked := time.perf_counter() - self._rested_at) > TURN_SECONDS:
                await self._rest(LONGEST_REST * min(worked / TURN_SECONDS, MOST_TURNS))
            yield item

    async def _rest(self, longest: float) -> None:
        # A write goes round the loop many times, and would wait for a turn on each of them.
        async with self._resting:
            until = time.perf_counter() + longest
            while time.perf_counter() < until:
                # The demo and the tests run the loop's timers on a simulated clock.
                await asyncio.to_thread(time.sleep, REST_SECONDS)
                if not self._busy():
                    break
            self._rested_at = time.perf_counter()


class FairDice:
    def roll(self, sides: int) -> int:
        return secrets.randbelow(sides) + 1


def random_id() -> str:
    """Return an id of ten characters, about 59 bits.

    A counter would rewind with a restored backup.
    """
    number = secrets.randbits(128)
    base = len(_ID_LETTERS)
    return "".join(_ID_LETTERS[number // base**place % base] for place in range(10))


async def _unknown(thread_id: int) -> Place | None:
    return None


@dataclass
class App:
    db: Database
    dice: Dice = field(default_factory=FairDice)
    ids: Callable[[], str] = random_id
    clock: Callable[[], float] = time.time
    games: Games = field(default_factory=Games)
    listeners: Sequence[Listener] = ()
    """The signals' listeners. If no games or listeners are given, the client supplies them all."""
    chat: Chat = field(default_factory=Chat)
    history: History = field(default_factory=NoHistory)
    look_up: Callable[[int], Awaitable[Place | None]] = _unknown
    """Asks whether a thread can be read by all in its channel. None if Discord will not say."""

    @cached_property
    def pacer(self) -> Pacer:
        return Pacer(lambda: self.db.writing)
