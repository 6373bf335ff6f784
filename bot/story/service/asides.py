"""The play that goes on outside a scene's steps: rolls, calls, marks, clocks and notes."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import characters, edits
from bot.characters.queries.edits import EditRow
from bot.characters.service import ledger
from bot.characters.service.audiences import of_edit
from bot.characters.service.entries import Fields
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.audience import Audience
from bot.i18n.catalog import Names
from bot.party.service import clocks
from bot.plays.queries import plays
from bot.plays.service import solos
from bot.plays.service.loaded import Clock, LoadedPlay, calling, load, show_clock
from bot.story.queries import journal, spans
from bot.story.queries.spans import Span
from bot.story.service import journal as promises
from bot.story.service.stretches import Stretch
from rules.core.facts import Fact, Item, Text, fact
from rules.core.step import Step


@dataclass(frozen=True, slots=True)
class Aside:
    """What one card told the table. Each has names of its own, as two rolls may share a seat."""

    lines: Sequence[Item]
    names: Names = field(default_factory=dict)
    secret: bool = False


Placed = tuple[int, Aside]


def _shown(audience: Audience, actor: Actor | None) -> bool:
    return audience.admits(actor) if actor else not audience.hidden


async def of(app: App, stretch: Stretch, span: Span, actor: Actor | None) -> list[Placed]:
    """Return what the actor, or else everyone, may know of a stretch within a span."""
    span = stretch.span.within(span)
    rolls: list[str] = []
    changes: list[EditRow] = []
    async with app.db.read() as conn:
        for channel_id, stay in stretch.stays():
            place = stretch.table_id, channel_id, stay.within(span)
            rolls += await spans.rolls(conn, *place, app.games.conflicts)
            changes += await spans.changes(conn, *place)
        journal_id = stretch.channel_id if stretch.secluded else stretch.table_id
        notes = {} if stretch.scene else await spans.notes(conn, journal_id, span)
    found: list[Placed] = []
    async for play_id in app.pacer.each(rolls):
        async with app.db.read() as conn:
            # An undo may have taken the roll away since it was listed.
            loaded = (
                await load(conn, app.games, play_id) if await plays.get(conn, play_id) else None
            )
        if loaded and _shown(loaded.audience, actor) and (aside := _roll(loaded, actor)):
            found.append((loaded.row.interaction_id, aside))
    async for row in app.pacer.each(changes):
        async with app.db.read() as conn:
            if aside := await _change(conn, row, actor):
                found.append((row.interaction_id, aside))
    async for id_, at in app.pacer.each(notes.items()):
        async with app.db.read() as conn:
            if entry := await journal.get(conn, id_):
                names = (await promises.with_cast(conn, [entry])).names
                found.append((at, Aside([fact("log-noted"), entry.text], names)))
    return found


def _roll(loaded: LoadedPlay, actor: Actor | None) -> Aside | None:
    if not loaded.is_call and not solos.summary(loaded):
        return None
    told = list(_told(loaded, loaded.held(actor) if actor else ()))
    return Aside(told, loaded.names, loaded.audience.hidden or told != list(_told(loaded, ())))


def _told(loaded: LoadedPlay, held: Collection[str]) -> Iterator[Item]:
    """Yield all that a roll's or a call's card tells these seats."""
    if not loaded.is_call:
        yield from loaded.board(held).sections
        yield from (e.fact for e in loaded.events if e.reaches(held))
        return
    game, state = calling(loaded)
    yield game.heading(state, held)
    for seat in game.rolls(state):
        seen = game.sees(state, seat, held)
        yield game.row(state, Step(loaded.sheets), seat, held)
        yield from (e.fact for e in loaded.events if e.topic == seat and (seen or not e.only))
    if clock := loaded.clock_for(()):
        yield fact("log-clock-filled", name=Text(clock.name), hits=game.filled(state))


async def _change(conn: AsyncConnection, row: EditRow, actor: Actor | None) -> Aside | None:
    kind, _, id_ = row.subject.partition(":")
    if kind == clocks.KEEPER.kind:
        before, after = await _as_it_was(conn, row, await clocks.KEEPER.load(conn, id_))
        return _clock(row, before, after, actor)
    if kind == promises.KEEPER.kind:
        audience, told = of_edit(row, None), _settling(row, await promises.KEEPER.load(conn, id_))
    else:
        entry = (await characters.entries_by_id(conn, [row.subject])).get(row.subject)
        name = entry.name if entry else row.edit.name
        # A GM's work on an NPC's sheet is preparation, and no part of anyone's story.
        if not name or (entry and entry.npc) or not row.edit.what:
            return None
        line = ledger.sheet_line(name, row.edit.what)
        audience, told = of_edit(row, entry), fact("log-change", line=line, why=row.edit.why)
    return Aside([told], secret=audience.hidden) if told and _shown(audience, actor) else None


def _settling(row: EditRow, now: Fields) -> Fact | None:
    """Return what became of a promise, in its present words, if that is what an edit changed."""
    for change in row.edit.changes:
        if change.path == ("fate",) and change.before and change.after and now.get("fate"):
            line = promises.KEEPER.tell(now | {"fate": change.before}, now | {"fate": change.after})
            return fact("log-promise", line=line)
    return None


async def _as_it_was(conn: AsyncConnection, row: EditRow, now: Fields) -> tuple[Fields, Fields]:
    """Return a subject's fields before and after an edit, by going back through the later ones."""
    before = after = now
    for later in reversed(await edits.since(conn, row.subject, row.at)):
        changes = later.edit.changes
        after = before | {change.path[0]: change.after for change in changes}
        before = after | {change.path[0]: change.before for change in changes}
        if later.id == row.id:
            break
    return before, after


def _clock(row: EditRow, before: Fields, after: Fields, actor: Actor | None) -> Aside | None:
    """Return a clock as it stood once it had been set or ticked."""
    if not after.get("id") or before["hits"] == after["hits"]:
        return None
    clock = Clock(**after)
    if clock.hidden and not _shown(of_edit(row, None), actor):
        return None
    return Aside([show_clock(clock)], secret=clock.hidden)
