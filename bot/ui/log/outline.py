"""Sorts a story into chapters and passages, for both of its files."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.services.pacing import Pacer
from bot.services.speech import Said
from bot.ui.log.chronicle import Chronicle, lead
from rules.core.engine import ASIDES
from rules.core.facts import Fact
from rules.core.step import Event

Passage = list[Fact | Said]


@dataclass(slots=True)
class Chapter:
    heading: Fact | None
    """None for what comes before the first."""
    passages: list[Passage] = field(default_factory=list)

    @property
    def facts(self) -> list[Fact]:
        return [entry for passage in self.passages for entry in passage if isinstance(entry, Fact)]


async def outline(
    pacer: Pacer, entries: Iterable[Event | Said], chronicle: Chronicle
) -> list[Chapter]:
    """By post, a round's scenes are played at once. Each is told whole, but never across speech."""
    chapters, reminded = [Chapter(None, [[]])], set()
    scenes: dict[str, Passage] = {}
    async for entry in pacer.each(entries):
        passages = chapters[-1].passages
        if isinstance(entry, Said) or entry.topic == ASIDES:
            scenes = {topic: kept for topic, kept in scenes.items() if kept is passages[-1]}
        if isinstance(entry, Said):
            passages[-1].append(entry)
            continue
        said = entry.fact
        if lead(said).kind in chronicle.reminders:
            if repr(said) in reminded:
                continue
            reminded.add(repr(said))
        if said.kind in chronicle.chapters:
            chapters.append(Chapter(said, [[]]))
            scenes = {}
        elif said.kind in chronicle.scenes:
            scenes[entry.topic] = [said]
            passages.append(scenes[entry.topic])
        else:
            scenes.get(entry.topic, passages[-1]).append(said)
    return chapters
