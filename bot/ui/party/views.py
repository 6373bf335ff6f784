"""What a game gives the party's screen."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from bot.services.party.calls import Crew, Request
from bot.services.table import Table
from bot.ui.respond import Reply
from rules.core.decisions import Field
from rules.core.facts import Fact, Item
from rules.core.step import C, Step

Values = Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Change(Generic[C]):
    """Something that a GM does to several PCs at once."""

    label: Fact
    fields: Sequence[Field]
    """Four at most: the form's first line asks for whom."""
    apply: Callable[[Step[C], str, Values, Table], None]
    """Changes one seat's sheet, and tells of it."""


@dataclass(frozen=True, slots=True)
class PartyViews(Generic[C]):
    title: Fact
    """The game's name, for a party of several games."""
    row: Callable[[Item, C], Item]
    """A PC at a glance, given their name."""
    crew: Crew[C]
    changes: Mapping[str, Change[C]]
    call_fields: Sequence[Field]
    """Two at most, beside the call's note, its clock and from whom."""
    call: Callable[[Reply, Values, Request], Awaitable[None]]
