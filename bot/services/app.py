"""What every service needs from the outside world."""

import secrets
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import cached_property

from bot.services.chat import Chat
from bot.services.games import Games
from bot.services.pacing import Pacer
from bot.services.rates import Rates
from bot.storage.database import Database
from rules.core.dice import Dice

_ID_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"


class FairDice:
    def roll(self, sides: int) -> int:
        return secrets.randbelow(sides) + 1


def random_id() -> str:
    """Ten characters, about 59 bits. Never a counter: those rewind with a restored backup."""
    number = secrets.randbits(128)
    base = len(_ID_LETTERS)
    return "".join(_ID_LETTERS[number // base**place % base] for place in range(10))


async def _unknown(thread_id: int) -> bool:
    return False


@dataclass
class App:
    db: Database
    dice: Dice = field(default_factory=FairDice)
    ids: Callable[[], str] = random_id
    clock: Callable[[], float] = time.time
    games: Games = field(default_factory=Games)
    """If none are given, the client hands it every game."""
    chat: Chat = field(default_factory=Chat)
    rates: Rates = field(default_factory=Rates)
    offering: dict[str, tuple[str, int]] = field(default_factory=dict)
    """For each character, the play and the message of a card that their next roll outdates."""
    wake: Callable[[str], None] = lambda play_id: None
    """Told that a play has unsent posts. Until a client sets it, they wait for the sweep."""
    is_open: Callable[[int], Awaitable[bool]] = _unknown
    """Asks whether a thread can be read by everyone in its channel."""

    @cached_property
    def pacer(self) -> Pacer:
        return Pacer(lambda: self.db.writing)
