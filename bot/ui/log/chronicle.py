"""What a game tells the log about one kind of conflict."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from rules.core.facts import Fact, Item, Many, Value, Who


@dataclass(slots=True)
class Figure:
    """Someone in a picture, with what they tried and how it went."""

    seat: str
    aim: Item | None = None
    result: Item | None = None


@dataclass(slots=True)
class Tie:
    one: Figure
    others: list[Figure]
    bond: Literal["together", "toward", "broken"] = "together"
    label: Item | None = None


@dataclass(slots=True)
class Picture:
    """A round at a glance."""

    apart_label: Item
    ties: list[Tie] = field(default_factory=list)
    apart: list[Figure] = field(default_factory=list)


@dataclass(frozen=True, slots=True, kw_only=True)
class Chronicle:
    """Its strings name kinds of fact, which are permanent, so it reads old scenes too."""

    label: Fact
    colors: tuple[str, str]
    """Of the title's ground, and of the floor in its pictures."""
    floor: Literal["parquet", "mats"]
    chapters: Collection[str]
    """The headings that each begin a part of the story."""
    scenes: Collection[str] = ()
    """The headings whose topic is kept together, though others were played at the same time."""
    arrivals: Collection[str]
    """They put their `who` in the cast."""
    speeches: Collection[str] = ()
    """Their `who` says their `words`, which the page shows like any speech."""
    pictured: Collection[str]
    """What the page's title and promises already show."""
    hints: Collection[str] = ()
    """They tell of buttons, which a log does not have."""
    reminders: Collection[str] = ()
    """Rules, which a log gives once."""
    echoes: Mapping[str, str] = field(default_factory=dict)
    """What the table is told in place of a secret, and that secret. Nobody needs both."""
    picture: Callable[[Sequence[Fact]], Picture]
    """Given a chapter's facts, as far as the reader may know them."""


def seats_in(value: Value | None) -> Iterator[str]:
    if isinstance(value, Who):
        yield value.seat
    elif isinstance(value, Many):
        for item in value.items:
            yield from seats_in(item)


def lead(said: Fact) -> Fact:
    """The fact that a line is about, inside any that only lay it out."""
    inner = said.values.get("lines") or said.values.get("text")
    first = inner.items[0] if isinstance(inner, Many) and inner.items else inner
    return lead(first) if len(said.values) == 1 and isinstance(first, Fact) else said
