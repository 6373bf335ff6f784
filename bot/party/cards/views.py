"""What a game gives the party's screen."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from bot.chat.reply import Reply
from bot.core.games import GameRules
from bot.core.table import Table
from bot.party.service.calls import Crew, Request
from rules.core.character import C
from rules.core.decisions import Field
from rules.core.facts import Fact, Item
from rules.core.step import Step

Values = Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Change(Generic[C]):
    """Something that a GM does to several PCs at once."""

    label: Fact
    fields: Sequence[Field]
    """The form's fields: four at most, since its first line asks for whom."""
    apply: Callable[[Step[C], str, Values, Table], None]
    """Changes one seat's sheet, and tells of it."""


@dataclass(frozen=True, slots=True)
class PartyViews(Generic[C]):
    title: Fact
    """The game's name, for a party of several games."""
    row: Callable[[Item, C], Item]
    """Shows a PC at a glance, given their name and sheet."""
    motives: Fact
    """What the game calls the things that drive a PC."""
    motives_of: Callable[[C], Sequence[Item]]
    crew: Crew[C]
    changes: Mapping[str, Change[C]]
    call_fields: Sequence[Field]
    """The game's fields in a call's form: two at most, beside the note, the clock and who."""
    call: Callable[[Reply, Values, Request], Awaitable[None]]


@dataclass(frozen=True, kw_only=True)
class WithParty(GameRules[C]):
    """The part of a game's manifest that the party's screen uses."""

    party: PartyViews[C]
