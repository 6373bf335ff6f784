"""The story as one page that needs nothing else: no script, and no request."""

import asyncio
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, cast

from bot.pictures import shrinking
from bot.pictures.dice import Faces
from bot.services.app import App
from bot.services.characters import portraits
from bot.services.plays.loaded import LoadedPlay
from bot.services.plays.story import Story
from bot.services.speech import Said
from bot.ui import manifest
from bot.ui.log import markup
from bot.ui.log.chronicle import Chronicle, lead, seats_in
from bot.ui.log.outline import Chapter
from bot.ui.log.voice import Voice
from rules.core.facts import Fact, Item, Who, fact
from rules.core.step import Event

if TYPE_CHECKING:
    from jinja2 import Template

_GOLDEN_ANGLE = 137
"""Degrees of hue, by which neighbours in the cast differ as much as they can."""


@dataclass(frozen=True, slots=True)
class Person:
    number: int
    name: str
    pronouns: str
    portrait: str
    """A data address, or nothing."""

    @property
    def hue(self) -> int:
        return self.number * _GOLDEN_ANGLE % 360

    @property
    def initials(self) -> str:
        if len(self.name) <= 2 and self.name.isupper():
            return self.name
        letters = [word[0] for word in self.name.split() if word[0].isalnum()] or [self.name[:1]]
        cased = len(letters) > 1 and letters[0].isupper()
        return letters[0] + letters[-1] if cased else letters[0]


@dataclass(slots=True)
class _Page:
    """What the template asks for as it goes, so that the work is done a little at a time."""

    voice: Voice
    chronicle: Chronicle
    faces: Faces
    portraits: Mapping[str, bytes]
    story: Story
    people: dict[str, Person] = field(default_factory=dict)
    dice: dict[str, str] = field(default_factory=dict)
    """Each face that has been shown, with its name in words."""

    def person(self, seat: str, name: Item | None = None) -> Person:
        said = self.voice.plain(name or Who(seat))
        if (key := seat or said) not in self.people:
            stored, image = self.story.characters.get(seat), self.portraits.get(seat)
            portrait = _address(shrinking.MEDIA_TYPE, image) if image else ""
            pronouns = stored.sheet.pronouns if stored else ""
            self.people[key] = Person(len(self.people), said, pronouns, portrait)
        return self.people[key]

    def lines(self, item: Item) -> Iterator[markup.Line]:
        return markup.lines(self.voice.markdown(item, self._draw))

    def entries(self, chapter: Chapter) -> Iterator[Fact | Said]:
        """The cast stands for those who arrive before the first chapter."""
        shown = {*self.chronicle.pictured, *(() if chapter.heading else self.chronicle.arrivals)}
        return (e for e in chapter.entries if isinstance(e, Said) or lead(e).kind not in shown)

    def speech(self, entry: Fact | Said) -> tuple[Person, list[markup.Span]] | None:
        if isinstance(entry, Said):
            speaker = self.person(entry.seat, self.voice.speaker(entry))
            return speaker, markup.spans(self.voice.speech(entry))
        if entry.kind in self.chronicle.speeches:
            who, words = cast(Who, entry.values["who"]), cast(Item, entry.values["words"])
            return self.person(who.seat), markup.spans(self.voice.markdown(words))
        return None

    def drawings(self) -> Iterator[tuple[str, str]]:
        shown = (face for face in self.faces if face.name in self.dice)
        return ((face.name, _address("image/png", face.png())) for face in shown)

    def _draw(self, said: Fact) -> str | None:
        if face := self.faces.of(said):
            self.dice.setdefault(face.name, self.voice.plain(said).strip("*`~"))
        return markup.die(face.name) if face else None


async def write(
    app: App,
    loaded: LoadedPlay,
    story: Story,
    chapters: Sequence[Chapter],
    chronicle: Chronicle,
    voice: Voice,
) -> str:
    faces = Faces(face for game in manifest.known(app) for face in game.faces)
    images = await portraits.images(app, story.characters.values())
    page = _Page(voice, chronicle, faces, images, story)
    notes = app.games.journals[loaded.row.kind](loaded.play.state)
    day = datetime.fromtimestamp(loaded.row.started_at, UTC)
    secret = any(isinstance(entry, Event) and entry.only for entry in story.entries)
    pieces = (await asyncio.to_thread(_template)).generate(
        page=page,
        say=voice.plain,
        language=voice.words.language,
        chronicle=chronicle,
        state=loaded.conflict_state,
        date=fact("page-date", year=str(day.year), month=day.month, day=day.day),
        cast=[page.person(seat) for seat in _company(chapters, chronicle, story)],
        cast_heading=fact("page-cast"),
        chapters=chapters,
        promises=[note for note in notes if note.kind == "promise"],
        fates={key: Fact(f"journal-fate-{fate}") for key, fate in story.fates.items()},
        promises_heading=fact("page-promises"),
        unfinished=None if loaded.row.over else fact("page-unfinished"),
        warning=fact("page-private") if secret else None,
    )
    return "".join([piece async for piece in app.pacer.each(pieces)])


def _company(chapters: Iterable[Chapter], chronicle: Chronicle, story: Story) -> Iterable[str]:
    """Those who came or spoke, with the players' characters first."""
    arrivals = (f for chapter in chapters for f in chapter.facts if f.kind in chronicle.arrivals)
    came = [seat for said in arrivals for seat in seats_in(said.values["who"])]
    spoke = [entry.seat for entry in story.entries if isinstance(entry, Said)]
    known = dict.fromkeys([*came, *filter(story.characters.__contains__, spoke)])
    npcs = {seat for seat, stored in story.characters.items() if stored.entry.npc}
    return sorted(known, key=npcs.__contains__)


def _address(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


@cache
def _template() -> "Template":
    # Most of a bot's life passes with no log, so Jinja2 is not loaded until the first.
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    return Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    ).get_template("page.html")
