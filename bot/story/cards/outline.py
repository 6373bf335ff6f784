"""Sorts a story into chapters and passages, with what its game tells of each, for a log."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from bot.core.app import App, Pacer
from bot.core.games import GameRules
from bot.story.service.speech import Said
from bot.story.service.story import Aside, Entry
from rules.core.character import C
from rules.core.decisions import ASIDES
from rules.core.facts import Fact, Item, Many, Value, Who, fact
from rules.core.step import Event

Passage = list[Fact | Said | Aside]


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
    """How a game's scenes are laid out in a log.

    The strings name kinds of fact. Those are permanent, so a chronicle reads old scenes too.
    """

    label: Fact
    colors: tuple[str, str]
    """The colors of the title's ground and of the floor in the pictures."""
    floor: Literal["bare", "parquet", "mats"] = "bare"
    chapters: Collection[str]
    """The headings that each begin a part of the story."""
    scenes: Collection[str] = ()
    """The headings whose topic is kept together, though others were played at the same time."""
    arrivals: Collection[str]
    """The facts that put their `who` in the cast."""
    speeches: Collection[str] = ()
    """The facts whose `who` says their `words`, which the page shows like any speech."""
    pictured: Collection[str]
    """The facts that the page's title and promises already show."""
    hints: Collection[str] = ()
    """The facts that tell of buttons, which a log does not have."""
    reminders: Collection[str] = ()
    """The facts that state a rule, which a log gives only once."""
    echoes: Mapping[str, str] = field(default_factory=dict)
    """What the table is told in place of a secret, and that secret. Nobody needs both."""
    picture: Callable[[Sequence[Fact]], Picture]
    """Draws a chapter from those of its facts that the reader may know."""


def seats_in(value: Value | None) -> Iterator[str]:
    if isinstance(value, Who):
        yield value.seat
    elif isinstance(value, Many):
        for item in value.items:
            yield from seats_in(item)


def lead(said: Fact) -> Fact:
    """Return the fact that a line is about, from inside any facts that only lay it out."""
    inner = said.values.get("lines") or said.values.get("text")
    first = inner.items[0] if isinstance(inner, Many) and inner.items else inner
    return lead(first) if len(said.values) == 1 and isinstance(first, Fact) else said


@dataclass(slots=True)
class Chapter:
    heading: Fact | None
    """The chapter's heading, or None for what comes before the first heading."""
    passages: list[Passage] = field(default_factory=list)

    @property
    def entries(self) -> Passage:
        return [entry for passage in self.passages for entry in passage]

    @property
    def facts(self) -> list[Fact]:
        return [entry for entry in self.entries if isinstance(entry, Fact)]


async def outline(pacer: Pacer, entries: Iterable[Entry], chronicle: Chronicle) -> list[Chapter]:
    """Sort a story's entries into chapters and passages.

    In play by post, a round's scenes are played at once. Each is gathered into one passage, but
    never across speech: after that it goes on under its heading again.
    """
    chapters = [Chapter(None, [[]])]
    scenes: dict[str, Passage] = {}
    headings: dict[str, Fact] = {}
    async for entry in pacer.each(_without_repeats(entries, chronicle)):
        passages = chapters[-1].passages
        if not isinstance(entry, Event) or entry.topic == ASIDES:
            scenes = {topic: kept for topic, kept in scenes.items() if kept is passages[-1]}
        if not isinstance(entry, Event):
            passages[-1].append(entry)
            continue
        said = entry.fact
        if said.kind in chronicle.chapters:
            chapters.append(Chapter(said, [[]]))
            scenes, headings = {}, {}
        elif said.kind in chronicle.scenes:
            scenes[entry.topic], headings[entry.topic] = [said], said
            passages.append(scenes[entry.topic])
        elif entry.topic in headings and entry.topic not in scenes:
            scenes[entry.topic] = [headings[entry.topic], said]
            passages.append(scenes[entry.topic])
        else:
            scenes.get(entry.topic, passages[-1]).append(said)
    return chapters


def _without_repeats(entries: Iterable[Entry], chronicle: Chronicle) -> Iterator[Entry]:
    reminded: list[Fact] = []
    previous = ""
    for entry in entries:
        if isinstance(entry, Event):
            kind = lead(entry.fact).kind
            echo, previous = chronicle.echoes.get(kind) == previous, kind
            if echo or kind in chronicle.hints or entry.fact in reminded:
                continue
            reminded += [entry.fact] if kind in chronicle.reminders else []
        yield entry


@dataclass(frozen=True, kw_only=True)
class WithChronicles(GameRules[C]):
    """The part of a game's manifest that lays out its logs."""

    chronicles: Mapping[str, Chronicle] = field(default_factory=dict)
    """By kind of conflict, how its log is laid out."""


PLAIN = Chronicle(
    label=fact("more-log"),
    colors=("#2b3340", "#e3e0d8"),
    floor="parquet",
    chapters=(),
    arrivals=(),
    pictured=(),
    picture=lambda _: Picture(fact("page-cast")),
)


def chronicle_of(app: App, kind: str) -> Chronicle:
    """Return how a kind of scene's log is laid out: in one chapter, unless its game says more."""
    games = app.games.known_as(WithChronicles)
    return next((game.chronicles[kind] for game in games if kind in game.chronicles), PLAIN)
