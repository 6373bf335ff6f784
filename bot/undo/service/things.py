"""A thing that can be undone, and what the sheets and clocks would be without it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec import convert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import edits
from bot.characters.queries.characters import Stored
from bot.characters.queries.edits import Change, EditRow, Moment
from bot.characters.service import audiences, entries
from bot.characters.service.entries import Fields
from bot.characters.service.ledger import KEEPERS, Keeper, sheet_line
from bot.core.actor import Actor
from bot.core.app import App
from bot.plays.queries.steps import StepRow
from bot.plays.service.loaded import LoadedPlay
from bot.plays.service.outcomes import Stepped
from rules.core.character import Character
from rules.core.facts import Fact, Item, fact
from rules.core.readings import differences


def keeper_of(app: App, subject: str) -> tuple[Keeper | None, str]:
    """Return a subject's keeper and id. A subject that is not a sheet is named `kind:id`."""
    kind, _, id_ = subject.rpartition(":")
    return next((k for k in KEEPERS.entries(app.listeners) if k.kind == kind), None), id_


@dataclass(frozen=True, slots=True)
class Part:
    """One change that a thing made, with the edit that records it."""

    edit_id: str
    made: Moment
    change: Change


def parts_of(play_id: str, steps: Iterable[StepRow]) -> list[Part]:
    return [
        Part(edits.of_step(play_id, step.number), step.made, change)
        for step in steps
        for change in step.record.changes
    ]


@dataclass(kw_only=True)
class Thing(ABC):
    key: str
    """The edit or play, a dot, and what tells this from its other things, now or later."""
    made: Moment
    user_id: int | None
    label: Item
    """One plain line that names the thing."""
    details: Sequence[Item] = ()
    warning: Item | None = None
    """What the undo will not put back as it was."""
    parts: Sequence[Part] = ()
    loaded: LoadedPlay | None = None
    cast: Mapping[str, Stored[Character]]
    names: Mapping[str, str | Fact] = field(default_factory=dict)
    notice: Item | None = None
    """What the channel is told has been undone, if it may hear of it."""
    refusal: str | None = None
    """Why this actor can no longer undo it."""
    passable: bool = False
    """Whether the actor may undo the rest, where a later change stands in the way of a part."""

    @abstractmethod
    async def take_back(
        self, conn: AsyncConnection, app: App, actor: Actor, sheets: dict[str, Character]
    ) -> Stepped | None:
        """Save these sheets, and put back whatever else is this kind of thing's own."""


@dataclass(frozen=True, slots=True)
class Obstacle:
    """A later change that stands in the way."""

    line: Item
    row: EditRow | None
    """The later edit, or None if the actor may not read it here or its record has gone."""


@dataclass
class Reversal:
    """What undoing a thing would do."""

    thing: Thing
    sheets: dict[str, Character] = field(default_factory=dict)
    kept: dict[str, Fields] = field(default_factory=dict)
    """The clocks, portraits and promises, by subject."""
    told: list[Item] = field(default_factory=list)
    aloud: list[Item] = field(default_factory=list)
    """The lines about PCs' sheets."""
    obstacles: list[Obstacle] = field(default_factory=list)


async def reverse(conn: AsyncConnection, app: App, actor: Actor, thing: Thing) -> Reversal:
    reversal = Reversal(thing)
    for subject in dict.fromkeys(part.change.seat for part in thing.parts):
        (keeper, id_), stored = keeper_of(app, subject), thing.cast.get(subject)
        if keeper:
            now, counts = await keeper.load(conn, id_), keeper.counts
        elif stored:
            rules = actor.games.of(stored.sheet)
            now, counts = entries.fields_of(stored.sheet), rules.counts(actor.table.values)
        else:
            continue
        parts = [part for part in thing.parts if part.change.seat == subject]
        since = await edits.since(conn, subject, parts[0].made.at)
        others = [row for row in since if row.id not in {part.edit_id for part in parts}]
        then, causes = entries.fields_of(now), []
        for part in reversed(parts):
            causes += entries.revert(then, part.change, _later(others, part.made), counts)

        cause = causes[0] if causes else None
        if keeper:
            reversal.kept[subject] = then
            if causes:
                reversal.obstacles.append(await _kept_obstacle(conn, app, actor, cause))
        elif stored:
            _reverse_sheet(reversal, actor, stored, convert(then, type(stored.sheet)))
            if causes:
                reversal.obstacles.append(_obstacle(actor, stored, cause))
    return reversal


async def kept_line(conn: AsyncConnection, app: App, row: EditRow) -> Item | None:
    """Returns what a row did to a keeper's subject, or None if that has gone."""
    keeper, id_ = keeper_of(app, row.subject)
    assert keeper
    now, made = await keeper.load(conn, id_), row.edit.changes
    before = {change.path[0]: change.before for change in reversed(made)}
    after = {change.path[0]: change.after for change in made}
    if not now and any(value is not None for value in after.values()):
        return None
    return keeper.tell(now | before, now | after)


async def _kept_obstacle(
    conn: AsyncConnection, app: App, actor: Actor, row: EditRow | None
) -> Obstacle:
    line = None
    if row and not row.character_id and audiences.of_edit(row, None).shown_to(actor):
        line = await kept_line(conn, app, row)
    return Obstacle(line or fact("revert-changed"), row)


def _later(rows: Iterable[EditRow], made: Moment) -> Iterator[tuple[EditRow, Change]]:
    return ((row, change) for row in rows if row.made > made for change in row.edit.changes)


def _reverse_sheet(
    reversal: Reversal, actor: Actor, stored: Stored[Character], sheet: Character
) -> None:
    entry, now = stored.entry, stored.sheet
    if sheet == now:
        return
    reversal.sheets[entry.id] = sheet
    line = sheet_line(now.name, differences(actor.games.of(now).readings, now, sheet))
    if not entry.npc:
        reversal.aloud.append(line)
    if not entry.npc or audiences.of_secrets(entry).admits(actor):
        reversal.told.append(line)


def _obstacle(actor: Actor, stored: Stored[Character], row: EditRow | None) -> Obstacle:
    if row and audiences.of_edit(row, stored.entry).shown_to(actor):
        return Obstacle(sheet_line(stored.sheet.name, row.edit.what), row)
    return Obstacle(sheet_line(stored.sheet.name, [fact("revert-changed")]), None)
