"""What a game gives the bot. Each package in `bot.games` declares one manifest."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from bot.i18n.catalog import Words
from bot.imports.importer import Importer
from bot.pictures.dice import Face
from bot.services.app import App
from bot.services.characters import Stored
from bot.services.games import GameRules
from bot.services.journal.reading import JournalRow
from bot.services.table import Table
from bot.services.typed.shorthand import Shorthand
from bot.ui.bot import Bot
from bot.ui.card import Block, Button, Card
from bot.ui.log.chronicle import Chronicle
from bot.ui.party.views import PartyViews
from bot.ui.router import Route
from bot.ui.sheets.forms import SheetForm
from bot.ui.sheets.parts import Section
from bot.ui.welcome.first_form import FirstForm
from rules.core.character import Character
from rules.core.facts import Fact, Item
from rules.core.game import Conflict, S
from rules.core.step import C

Setup = Callable[[Bot], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class SheetViews(Generic[C]):
    card: Callable[[Stored[C], int, bool], Card]
    """Given a page from 1, and whether to offer the buttons that change the sheet."""
    summary: Callable[[C], Item]
    """One short line, for lists."""
    editor: Callable[[Stored[C]], Card]
    forms: Mapping[str, SheetForm[C]]
    """By the name in the editor's `sheet-form` buttons."""
    preview: Callable[[C], Iterable[Section]]
    """What an import read, name first."""
    first_form: FirstForm[C]


@dataclass(frozen=True, slots=True)
class Demo(Generic[S, C]):
    """A conflict that the demo can open."""

    game: Conflict[S, C]
    state: S
    cast: Sequence[C]
    """Each PC gets a player of its own, and the GM has the NPCs."""
    prepare: Callable[[S, Sequence[str]], None] = lambda *_: None
    """Finishes the state, given the seats of the cast."""
    afterwards: Sequence[tuple[str, int, bool]] | None = None
    """If given, the conflict has ended and the party's screen has these clocks.

    Each is a name, a size, and whether it is hidden.
    """


@dataclass(frozen=True, kw_only=True)
class Manifest(GameRules[C]):
    views: SheetViews[C]
    party: PartyViews[C]
    importer: Importer[C]
    shorthand: Shorthand[Any]
    cogs: Sequence[Setup]
    """They run after the shared cogs, so they can add subcommands to a shared group."""
    routes: Sequence[Route]
    help: Mapping[str, Fact]
    """Each topic's page. Where two games have a topic, the one that the channel plays speaks."""
    faces: Sequence[Face]
    """Its drawn dice."""
    chronicles: Mapping[str, Chronicle]
    """By kind of conflict, how its log is laid out."""
    demos: Mapping[str, Callable[[Words], Demo[Any, C]]]
    on_setup_card: Callable[[Table], tuple[Item, Button]] | None = None
    """A line about the game's own settings, and the button that changes them."""
    on_broken_promise: Callable[[Stored[C], JournalRow], Iterable[Block]] | None = None
    """What the player who made a promise is asked when it is marked broken."""


def known(app: App) -> list[Manifest[Character]]:
    return [game for game in app.games.known if isinstance(game, Manifest)]


def offered(app: App) -> list[Manifest[Character]]:
    return [game for game in app.games.offered if isinstance(game, Manifest)]


def views(app: App, sheet: Character) -> SheetViews[Character]:
    return next(game.views for game in known(app) if isinstance(sheet, game.sheet))
