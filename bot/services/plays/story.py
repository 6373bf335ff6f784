"""All that has happened and been said in a conflict, as far as one reader may know it."""

from collections import deque
from dataclasses import dataclass

from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters import Stored
from bot.services.plays.loaded import LoadedPlay
from bot.storage import characters, codec, journal, speech, steps
from bot.storage.speech import Said, Speech
from bot.storage.steps import Record
from rules.core.character import Character
from rules.core.step import Event

_PAGE = 200
MOST_PASSERS_BY = 40


@dataclass(frozen=True, slots=True)
class Story:
    entries: list[Event | Said]
    characters: dict[str, Stored[Character]]
    """Those who are seated, and those who only spoke."""
    fates: dict[str, journal.Fate]
    """Of the promises that have since been settled, by their keys."""


async def read(app: App, loaded: LoadedPlay, actor: Actor | None = None) -> Story:
    """With no actor, what everyone may know."""
    held = loaded.held(actor) if actor else set()
    spoken = deque(await _speeches(app, loaded.id))
    speakers = dict.fromkeys(one.said.seat for one in spoken)
    others = [seat for seat in speakers if seat not in loaded.characters][:MOST_PASSERS_BY]
    async with app.db.read() as conn:
        records = await steps.records(conn, loaded.id)
        passers_by = await characters.get(conn, app.games.any_sheet, others)
        rows = await journal.of_play(conn, loaded.id)
    fates = {row.written.note.key: row.written.fate for row in rows if row.shelf == "settled"}
    entries: list[Event | Said] = []
    async for interaction_id, record in app.pacer.each(records):
        # The scene's title comes first, even if a post that was added is older.
        while entries and spoken and spoken[0].id < interaction_id:
            entries.append(spoken.popleft().said)
        events = codec.load(record, Record).events
        entries += [event for event in events if not event.only or held.intersection(event.only)]
    entries += [one.said for one in spoken]
    return Story(entries, passers_by | loaded.characters, fates)


async def _speeches(app: App, play_id: str) -> list[Speech]:
    found: list[Speech] = []
    while True:
        async with app.db.read() as conn:
            page = await speech.in_play(conn, play_id, found[-1].id if found else 0, _PAGE)
        found += page
        if len(page) < _PAGE:
            return found
