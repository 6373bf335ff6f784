"""Keeps the journal in step with each conflict, through play and through an undo."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.app import App
from bot.services.plays.loaded import LoadedPlay, load
from bot.storage import journal, meta, plays, steps
from bot.storage.journal import JournalRow, Shelf, Written
from rules.core.facts import Fact, Many, Value, Who, lines
from rules.core.journal import RECAP, Note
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
    """Most steps change nothing in the journal, and cost it no query."""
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
    """The recap of a scene that has just ended is among its `events`."""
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
    table_id = play.channel_id if play.visibility == plays.IN_THREAD else play.table_id
    place = play.guild_id, table_id, play.id, _SHELVES[note.kind], rank
    return JournalRow(app.ids(), *place, note.seat, " ".join(names), written)


def _names(loaded: LoadedPlay, note: Note) -> dict[str, str]:
    seats = {note.seat, *_seats(note.text), *(loaded.guests if note.kind == _SCENE else ())}
    return {seat: sheet.name for seat, sheet in loaded.sheets.items() if seat in seats}


def _seats(value: Value) -> Iterator[str]:
    if isinstance(value, Who):
        yield value.seat
    elif isinstance(value, Fact | Many):
        for inner in value.items if isinstance(value, Many) else value.values.values():
            yield from _seats(inner)


async def catch_up(app: App, table_id: int | None = None) -> None:
    """Enter the scenes from before there was a journal: every table's, once, or one's for now."""
    async with app.db.read() as conn:
        if await meta.get(conn, _CAUGHT_UP):
            return
        ids = await journal.conflicts(conn, app.games.conflicts, table_id)
    async for play_id in app.pacer.each(ids):
        async with app.db.read() as conn:
            row, events = await plays.get(conn, play_id), await steps.events(conn, play_id)
        # Format 1 did not record whether a scene's thread was private.
        if row and row.channel_id != row.table_id and not await app.is_open(row.channel_id):
            await app.db.write(partial(plays.save, play_id=play_id, visibility=plays.IN_THREAD))
        await app.db.write(partial(_enter, app=app, play_id=play_id, events=events))
    if table_id is None:
        await app.db.write(lambda conn: meta.put(conn, _CAUGHT_UP, "yes"))


async def _enter(conn: AsyncConnection, app: App, play_id: str, events: Sequence[Event]) -> None:
    if await plays.get(conn, play_id, lock=True):
        await sync(conn, app, await load(conn, app.games, play_id), events)
