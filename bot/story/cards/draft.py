"""One part of a log, sorted and named, from which its page, Markdown and script are made."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from bot.core.app import App
from bot.i18n.catalog import Words
from bot.story.cards.outline import Chapter, Chronicle, chronicle_of, outline
from bot.story.cards.voice import Voice, date, mentions
from bot.story.service.speech import Said
from bot.story.service.story import Aside, Session, Story, Strand
from rules.core.facts import Fact, Item, Text, Who, fact
from rules.core.step import Event


@dataclass(frozen=True, slots=True)
class Section:
    strand: Strand
    chronicle: Chronicle
    chapters: list[Chapter]
    voice: Voice

    def speech(self, entry: Fact | Said | Aside) -> tuple[str, Item, str] | None:
        """Return the seat, the name and the Markdown of an entry that somebody says."""
        if isinstance(entry, Said):
            return entry.seat, self.voice.speaker(entry), self.voice.speech(entry)
        if isinstance(entry, Fact) and entry.kind in self.chronicle.speeches:
            who, words = cast(Who, entry.values["who"]), cast(Item, entry.values["words"])
            return who.seat, who, self.voice.markdown(words)
        return None


@dataclass(frozen=True, slots=True)
class Draft:
    story: Story
    part: int
    voice: Voice
    sections: list[Section]

    @property
    def session(self) -> Session | None:
        source = self.story.source
        return source if isinstance(source, Session) else None

    @property
    def date(self) -> Fact:
        source = self.story.source
        return date(source.started_at if isinstance(source, Session) else source.row.started_at)

    @property
    def title(self) -> Item:
        source = self.story.source
        name = source.name if isinstance(source, Session) else source.conflict_state.name
        return Text(name) if name else fact("page-session-of", date=self.date)

    @property
    def part_label(self) -> Fact | None:
        return fact("log-part", part=self.part) if self.part > 1 or self.story.rest else None

    @property
    def secret(self) -> bool:
        entries = (entry for section in self.sections for entry in section.strand.entries)
        return any(
            (isinstance(entry, Event) and entry.only) or (isinstance(entry, Aside) and entry.secret)
            for entry in entries
        )


def _names(strand: Strand) -> dict[str, str | Fact]:
    # An NPC who only spoke goes by the name that the table saw.
    spoken = (entry for entry in strand.entries if isinstance(entry, Said))
    names = {said.seat: said.name for said in spoken if said.seat in strand.cast.characters}
    if strand.scene:
        return {**names, **strand.scene.names}
    # Between scenes, an NPC who spoke under two names may not be known to be one person.
    return {
        seat: name for seat, name in names.items() if not strand.cast.characters[seat].entry.npc
    }


def _texts(story: Story, words: Words) -> Iterator[str]:
    for strand in story.strands:
        names = _names(strand)
        for entry in strand.entries:
            if isinstance(entry, Aside):
                yield from (words.say(line, entry.names) for line in entry.lines)
            else:
                yield entry.text if isinstance(entry, Said) else words.say(entry.fact, names)


async def mentioned_in(app: App, story: Story, words: Words) -> dict[str, str]:
    """Return the names behind a story's mentions, by their codes."""
    codes = [code async for text in app.pacer.each(_texts(story, words)) for code in mentions(text)]
    place = story.source if isinstance(story.source, Session) else story.source.row
    return await app.history.names(place.guild_id or 0, place.table_id, dict.fromkeys(codes))


async def draft(app: App, story: Story, part: int, voice: Voice) -> Draft:
    sections = []
    for strand in story.strands:
        chronicle = chronicle_of(app, strand.scene.row.kind if strand.scene else "")
        chapters = await outline(app.pacer, strand.entries, chronicle)
        named = Voice(voice.words, _names(strand), voice.mentioned)
        sections.append(Section(strand, chronicle, chapters, named))
    return Draft(story, part, voice, sections)
