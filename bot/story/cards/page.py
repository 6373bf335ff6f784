"""The story as one page that needs nothing else: no script, and no request."""

import asyncio
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from bot.characters.service import portraits
from bot.chat.faces import Faces, WithFaces
from bot.core.app import App
from bot.story.cards import markup
from bot.story.cards.draft import Draft, Section
from bot.story.cards.outline import PLAIN, Chapter, Chronicle, lead, seats_in
from bot.story.service.speech import Said
from bot.story.service.story import Aside, Session
from rules.core.facts import Fact, Item, Who, fact, lines
from rules.core.game import Note

if TYPE_CHECKING:
    from jinja2 import Template

_GOLDEN_ANGLE = 137
"""The degrees of hue by which neighbours in the cast differ as much as they can."""


@dataclass(frozen=True, slots=True)
class Person:
    number: int
    name: str
    pronouns: str
    portrait: str
    """The portrait as a data address, or an empty string."""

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
class _Gallery:
    """The people and dice that the page has shown so far. Each picture is in the file once."""

    faces: Faces
    portraits: Mapping[str, bytes]
    people: dict[tuple[str, str, bool], Person] = field(default_factory=dict)
    dice: dict[str, str] = field(default_factory=dict)
    """Each face that has been shown, with its name in words."""

    def drawings(self) -> Iterator[tuple[str, str]]:
        shown = (face for face in self.faces if face.name in self.dice)
        return ((face.name, _address("image/png", face.png())) for face in shown)


@dataclass(slots=True)
class _Leaf:
    """What the template asks of a section as it goes, so that work is done a little at a time."""

    section: Section
    gallery: _Gallery
    promises: list[Note]

    def person(self, seat: str, name: Item | None = None) -> Person:
        cast, people = self.section.strand.cast, self.gallery.people
        said, stored = self.section.voice.plain(name or Who(seat)), cast.recognised.get(seat)
        # Under another name, an NPC must not be known by its looks.
        if stored and stored.entry.npc and stored.entry.name != said:
            stored = None
        portrayed = any(one is stored for one in cast.portrayed)
        if (key := (seat, said, portrayed)) not in people:
            image = self.gallery.portraits.get(seat) if portrayed else None
            portrait = _address(portraits.MEDIA_TYPE, image) if image else ""
            pronouns = stored.sheet.pronouns if stored else ""
            people[key] = Person(len(people), said, pronouns, portrait)
        return people[key]

    def company(self, *, npcs: bool = True) -> list[Person]:
        """Return those who came or spoke, with the players' characters first."""
        section, characters = self.section, self.section.strand.cast.characters
        came = [(seat, None) for seat in self._present()]
        spoken = (e for e in section.strand.entries if isinstance(e, Said) and e.seat in characters)
        known = dict.fromkeys([*came, *((e.seat, section.voice.speaker(e)) for e in spoken)])
        extras = {seat for seat, stored in characters.items() if stored.entry.npc}
        extras.update(self._arrived_as_npcs())
        shown = (one for one in known if npcs or one[0] not in extras)
        ordered = sorted(shown, key=lambda one: one[0] in extras)
        return list(dict.fromkeys(self.person(*one) for one in ordered))

    def _arrived_as_npcs(self) -> Iterator[str]:
        """Yield the seats that were announced as NPCs, since a deleted one has no sheet to ask."""
        section = self.section
        for said in (lead(said) for chapter in section.chapters for said in chapter.facts):
            if said.kind in section.chronicle.arrivals and said.values.get("npc") == "yes":
                yield from seats_in(said.values.get("who"))

    def _present(self) -> Iterator[str]:
        """Yield those who arrive, and any guest who is told of but came before this log began."""
        section, scene = self.section, self.section.strand.scene
        earlier = scene.guests if scene and not section.strand.opens else ()
        for said in (said for chapter in section.chapters for said in chapter.facts):
            arrives = said.kind in section.chronicle.arrivals
            yield from (
                s for s in seats_in(lead(said).values.get("who")) if arrives or s in earlier
            )

    def lines(self, entry: Item | Aside) -> Iterator[markup.Line]:
        voice = self.section.voice
        if isinstance(entry, Aside):
            voice, entry = voice.of(entry), lines(*entry.lines)
        return markup.lines(voice.markdown(entry, self._draw), signposts=True)

    def entries(self, chapter: Chapter) -> Iterator[Fact | Said | Aside]:
        """Yield the entries to show. The cast list stands for arrivals before chapter one."""
        chronicle = self.section.chronicle
        shown = {*chronicle.pictured, *(() if chapter.heading else chronicle.arrivals)}
        return (e for e in chapter.entries if not isinstance(e, Fact) or lead(e).kind not in shown)

    def speech(self, entry: Fact | Said | Aside) -> tuple[Person, Iterable[markup.Line]] | None:
        said = self.section.speech(entry)
        return (self.person(said[0], said[1]), markup.lines(said[2])) if said else None

    def fate(self, promise: Note) -> Fact | None:
        fate = self.section.strand.fates.get(promise.key)
        return Fact(f"journal-fate-{fate}") if fate else None

    def _draw(self, said: Fact) -> str | None:
        if face := self.gallery.faces.of(said):
            self.gallery.dice.setdefault(face.name, self.section.voice.plain(said).strip("*`~"))
        return markup.die(face.name) if face else None


@dataclass(frozen=True, slots=True)
class _Cover:
    """What the page shows before the story."""

    chronicle: Chronicle
    warnings: list[Fact]
    cast: list[Person]
    description: str = ""
    summary: str = ""


def _cover(draft: Draft, leaves: Sequence[_Leaf]) -> _Cover:
    source = draft.story.source
    warnings = [*([fact("page-private")] if draft.secret else []), *draft.story.lacks]
    if not isinstance(source, Session):
        chronicle, description = leaves[0].section.chronicle, source.conflict_state.description
        return _Cover(chronicle, warnings, leaves[0].company(), description)
    # Each scene shows its own NPCs.
    cast = [
        person for leaf in leaves for person in leaf.company(npcs=not leaf.section.strand.scene)
    ]
    chronicle = replace(PLAIN, label=fact("page-session"))
    return _Cover(chronicle, warnings, list(dict.fromkeys(cast)), summary=source.summary)


def _promises(app: App, section: Section) -> list[Note]:
    scene = section.strand.scene
    notes_of = app.games.journals.get(scene.row.kind) if scene else None
    notes = notes_of(scene.play.state) if scene and notes_of else ()
    return [note for note in notes if note.kind == "promise"]


async def write(app: App, draft: Draft) -> Iterator[str]:
    """Return the page in pieces, each of which is made only when it is asked for."""
    faces = Faces(face for game in app.games.known_as(WithFaces) for face in game.faces)
    portrayed = {one.entry.id: one for s in draft.sections for one in s.strand.cast.portrayed}
    gallery = _Gallery(faces, await portraits.images(app, portrayed.values()))
    leaves = [_Leaf(section, gallery, _promises(app, section)) for section in draft.sections]
    source = draft.story.source
    over = source.end_id if isinstance(source, Session) else source.row.over
    return (await asyncio.to_thread(_template)).generate(
        draft=draft,
        cover=_cover(draft, leaves),
        gallery=gallery,
        leaves=leaves,
        say=draft.voice.plain,
        is_aside=lambda entry: isinstance(entry, Aside),
        unfinished=not over or draft.story.rest,
        words={
            "cast": fact("page-cast"),
            "promises": fact("page-promises"),
            "unfinished": fact("page-unfinished"),
        },
    )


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
