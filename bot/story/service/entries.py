"""Keeps the journal in step with each conflict, through play and through an undo."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.app import App, Place
from bot.db import meta
from bot.plays.queries import plays, steps
from bot.plays.queries.plays import PlayRow
from bot.plays.service.loaded import LoadedPlay, load
from bot.story.queries import journal, sessions
from bot.story.queries.journal import JournalRow, Shelf, Written
from rules.core.facts import Fact, Many, Value, Who, lines
from rules.core.game import RECAP, Note
from rules.core.step import Event

_CAUGHT_UP = "journal-caught-up"
_SCENE = "scene"
_SHELVES: dict[str, Shelf] = {"promise": "promises", "answer": "answers", _SCENE: "scenes"}


def _notes(app: App, loaded: LoadedPlay) -> list[Note]:
    notes = app.games.journals.get(loaded.row.kind)
    return list(notes(loaded.play.state)) if notes else []


async def follow(
    conn: AsyncConnection, app: App, before: LoadedPlay | None, after: LoadedPlay | None
) -> None:
    """Update the journal after a step. Most steps change nothing in it, and cost no query."""
    if not (after and after.is_conflict):
        return
    was = (before.row.over, _notes(app, before)) if before else (False, [])
    if was != (after.row.over, _notes(app, after)):
        # A scene that is ended before it begins is no part of the story.
        begun = not (before and before.conflict.gathering(before.play.state))
        await sync(conn, app, after, after.events if begun else ())


async def sync(
    conn: AsyncConnection, app: App, loaded: LoadedPlay, events: Sequence[Event] = ()
) -> None:
    """Make a scene's entries match its state. One that has just ended has its recap in `events`."""
    stored = {row.written.note.key: row for row in await journal.of_play(conn, loaded.id)}
    notes = {note.key: note for note in _notes(app, loaded)}
    if loaded.row.over and _SCENE in stored:
        notes[_SCENE] = stored[_SCENE].written.note
    elif loaded.row.over and (recap := [e.fact for e in events if e.topic == RECAP and not e.only]):
        notes[_SCENE] = Note("scene", _SCENE, lines(*recap))
    # Someone who leaves takes what they learned out of the state, but they still know it.
    present = {"", *loaded.guests}
    gone = [row.id for key, row in stored.items() if key not in notes and row.seat in present]
    await journal.remove(conn, gone)
    last = max((int(row.rank[-4:]) for row in stored.values()), default=0)
    new = [note for key, note in notes.items() if key not in stored]
    await journal.add(conn, [_row(app, loaded, note, n) for n, note in enumerate(new, last + 1)])
    for key, row in stored.items():
        if key in notes and notes[key] != row.written.note:
            written = replace(row.written, note=notes[key], names=_names(loaded, notes[key]))
            await journal.save(conn, row._replace(written=written, cast=" ".join(written.names)))


def _row(app: App, loaded: LoadedPlay, note: Note, number: int) -> JournalRow:
    play, names = loaded.row, _names(loaded, note)
    assert play.guild_id
    written = Written(
        note, names, loaded.conflict_state.name, play.channel_id, int(play.changed_at)
    )
    # Discord's ids grow with time, so this puts scenes in the order in which they were opened.
    rank = f"{play.interaction_id:020}{number:04}"
    table_id = play.channel_id if play.secluded else play.table_id
    place = play.guild_id, table_id, play.id, _SHELVES[note.kind], rank
    return JournalRow(app.ids(), *place, note.seat, " ".join(names), written)


def _names(loaded: LoadedPlay, note: Note) -> dict[str, str]:
    named = (part.seat for part in parts_of(note.text) if isinstance(part, Who))
    seats = {note.seat, *named, *(loaded.guests if note.kind == _SCENE else ())}
    return {seat: name for seat, name in loaded.heard.items() if seat in seats}


def parts_of(value: Value) -> Iterator[Value]:
    """Yield a value, and every value inside it."""
    yield value
    if isinstance(value, Fact | Many):
        for inner in value.items if isinstance(value, Many) else value.values.values():
            yield from parts_of(inner)


async def catch_up(app: App, table_id: int | None = None) -> None:
    """Enter the scenes from before there was a journal: every table's, once, or one's for now.

    A scene whose thread may be private is kept to that thread, and asked about again each time.
    """
    async with app.db.read() as conn:
        done = await meta.get(conn, _CAUGHT_UP)
        ids = [] if done else await journal.conflicts(conn, app.games.conflicts, table_id)
        unsure = await plays.unsure(conn, app.games.conflicts, table_id)
    async for row in app.pacer.each(unsure):
        if place := await app.look_up(row.channel_id):
            await app.db.write(partial(_place, row=row, place=place))
    async for play_id in app.pacer.each(ids):
        async with app.db.read() as conn:
            events = await steps.events(conn, play_id)
        await app.db.write(partial(_enter, app=app, play_id=play_id, events=events))
    if table_id is None and not done:
        await app.db.write(lambda conn: meta.put(conn, _CAUGHT_UP, "yes"))


async def _place(conn: AsyncConnection, row: PlayRow, place: Place) -> None:
    now = await plays.get(conn, row.id, lock=True)
    if now is None or now.visibility != plays.UNSURE:
        return
    # Ids rise with time. A thread that is newer than its scene was the bot's, and those were open.
    is_open = place == "open" or (place == "gone" and row.channel_id > row.interaction_id)
    await plays.save(conn, row.id, visibility="public" if is_open else plays.IN_THREAD)
    if is_open:
        await journal.move(conn, row.channel_id, row.table_id, row.id)


async def _enter(conn: AsyncConnection, app: App, play_id: str, events: Sequence[Event]) -> None:
    if await plays.get(conn, play_id, lock=True):
        await sync(conn, app, await load(conn, app.games, play_id), events)


async def follow_move(conn: AsyncConnection, old: int, new: int) -> None:
    """Take a private thread's journal along to the thread that its scene has moved to."""
    await journal.move(conn, old, new)
    await sessions.move(conn, old, new)
