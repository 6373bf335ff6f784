"""Sorts a story into chapters and passages, for both of its files."""

from collections.abc import Iterable, Iterator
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
    def entries(self) -> Passage:
        return [entry for passage in self.passages for entry in passage]

    @property
    def facts(self) -> list[Fact]:
        return [entry for entry in self.entries if isinstance(entry, Fact)]


async def outline(
    pacer: Pacer, entries: Iterable[Event | Said], chronicle: Chronicle
) -> list[Chapter]:
    """By post, a round's scenes are played at once. Each is told whole, but never across speech."""
    chapters = [Chapter(None, [[]])]
    scenes: dict[str, Passage] = {}
    async for entry in pacer.each(_without_repeats(entries, chronicle)):
        passages = chapters[-1].passages
        if isinstance(entry, Said) or entry.topic == ASIDES:
            scenes = {topic: kept for topic, kept in scenes.items() if kept is passages[-1]}
        if isinstance(entry, Said):
            passages[-1].append(entry)
            continue
        said = entry.fact
        if said.kind in chronicle.chapters:
            chapters.append(Chapter(said, [[]]))
            scenes = {}
        elif said.kind in chronicle.scenes:
            scenes[entry.topic] = [said]
            passages.append(scenes[entry.topic])
        else:
            scenes.get(entry.topic, passages[-1]).append(said)
    return chapters


def _without_repeats(
    entries: Iterable[Event | Said], chronicle: Chronicle
) -> Iterator[Event | Said]:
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
