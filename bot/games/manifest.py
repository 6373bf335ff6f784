"""What a game gives the bot. Each package in `bot.games` declares one manifest."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from bot.adventures.adventure import Clock
from bot.characters.cards.views import WithSheets
from bot.chat.bot import Bot
from bot.chat.faces import WithFaces
from bot.chat.router import Route
from bot.core.games import Games
from bot.help.cards.rules import WithRules
from bot.help.cards.topics import WithHelp
from bot.i18n.catalog import Words
from bot.plays.service.shorthand import WithShorthand
from bot.story.cards.entries import WithPromises
from bot.story.cards.outline import WithChronicles
from bot.story.cards.sessions import WithRecaps
from bot.story.cards.wind_up import WithWindUp
from bot.tables.cards import WithSettings
from rules.core.character import C
from rules.core.game import Conflict, S

Setup = Callable[[Bot], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Demo(Generic[S, C]):
    """A conflict that the demo can open."""

    game: Conflict[S, C]
    state: S
    cast: Sequence[C]
    """The characters. Each PC gets a player of its own, and the GM has the NPCs."""
    prepare: Callable[[S, Sequence[str]], None] = lambda *_: None
    """Finishes the state, given the seats of the cast."""
    clocks: Sequence[Clock] = ()
    ended: bool = False
    """Whether the conflict is over, so that the demo opens on the party's screen."""


@dataclass(frozen=True, kw_only=True)
class Manifest(
    WithHelp[C],
    WithRules[C],
    WithChronicles[C],
    WithPromises[C],
    WithRecaps[C],
    WithWindUp[C],
    WithSettings[C],
    WithShorthand[C],
    WithSheets[C],
    WithFaces[C],
):
    """The parts that the features declare, and what the client and the demo need."""

    cogs: Sequence[Setup]
    """The cogs' setups. They run after the shared cogs, so they can add to a shared group."""
    routes: Sequence[Route]

    demos: Mapping[str, Callable[[Words, Games], Demo[Any, C]]]
