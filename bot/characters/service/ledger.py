"""The record of changes: what, by whom and why. It serves /history and /undo."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Protocol

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import edits
from bot.characters.queries.characters import Entry, Stored
from bot.characters.queries.edits import Edit, EditRow, Seen
from bot.characters.service import entries
from bot.characters.service.entries import Fields
from bot.core import memory
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.signals import Registry
from bot.db import codec
from rules.core.character import Character
from rules.core.facts import Fact, Text, fact, many
from rules.core.readings import Counts, differences

MOST_TOLD = 12
"""The most differences that are recorded in words for one sheet.

An import may change everything.
"""
IMPORTED = fact("why-imported")


class PlayAtStep(Protocol):
    """What the ledger records of the play whose latest step made a change."""

    @property
    def id(self) -> str: ...

    @property
    def kind(self) -> str: ...

    @property
    def step(self) -> int: ...

    @property
    def table_id(self) -> int: ...

    @property
    def channel_id(self) -> int: ...


def sheet_line(name: str, what: Iterable[Fact]) -> Fact:
    return fact("edit-line", name=Text(name), what=many(what, "dots"))


@dataclass(frozen=True)
class Keeper:
    """Lets an undo read and write one kind of subject that is no sheet, such as a clock."""

    kind: str
    load: Callable[[AsyncConnection, str], Awaitable[Fields]]
    """Reads a subject's fields. A subject that has gone has none."""
    save: Callable[[AsyncConnection, App, Actor, str, Fields], Awaitable[None]]
    tell: Callable[[Fields, Fields], Fact]
    """Says what a change did, from the fields before and after it."""
    counts: Counts = field(default_factory=dict)
    seen: Seen = "all"

    def subject(self, id_: str) -> str:
        return f"{self.kind}:{id_}"


KEEPERS = Registry[Keeper]()


async def record(
    conn: AsyncConnection,
    app: App,
    actor: Actor,
    changed: Iterable[Stored[Character]],
    before: Mapping[str, Character],
    why: Fact,
    play: PlayAtStep | None = None,
    seen: Seen = "all",
    *,
    joining: str | None = None,
) -> None:
    """Record sheets as one edit, or as more of the edit that it is `joining`.

    If it is the latest step of a `play`, it is undone with that step.
    """
    made = [stored for stored in changed if stored.sheet != before[stored.entry.id]]
    if not made:
        return
    id_, rows = edits.of_step(play.id, play.step) if play else joining or app.ids(), []
    for stored in made:
        entry, old, new = stored.entry, before[stored.entry.id], stored.sheet
        what = differences(app.games.of(new).readings, old, new)[:MOST_TOLD]
        edit = Edit(why, what, tuple(entries.between(entry.id, old, new)))
        rows.append(_row(app, actor, id_, entry.id, entry, edit, seen, play))
    await edits.add(conn, rows)
    if not play:
        await memory.note_receipt(conn, app, actor)


async def record_kept(
    conn: AsyncConnection,
    app: App,
    actor: Actor,
    keeper: Keeper,
    id_: str,
    before: Fields,
    why: Fact,
    entry: Entry | None = None,
    joining: str | None = None,
) -> None:
    """Record what has just become of a keeper's subject. With an `entry`, it is in the history."""
    subject, after = keeper.subject(id_), await keeper.load(conn, id_)
    if made := tuple(entries.between(subject, before, after)):
        edit = Edit(why, (keeper.tell(before, after),) if entry else (), made)
        row = _row(app, actor, joining or app.ids(), subject, entry, edit, keeper.seen)
        await edits.add(conn, [row])
        await memory.note_receipt(conn, app, actor)


async def record_imported(
    conn: AsyncConnection,
    app: App,
    actor: Actor,
    keeper: Keeper,
    made: Iterable[Entry],
    fields: Fields,
    joining: str,
) -> None:
    """Record a new subject for each character. One statement serves, since a cast may be large."""
    rows = []
    for entry in made:
        subject = keeper.subject(entry.id)
        changes = tuple(entries.between(subject, {}, fields))
        edit = Edit(IMPORTED, (keeper.tell({}, fields),), changes)
        rows.append(_row(app, actor, joining, subject, entry, edit, keeper.seen))
    await edits.add(conn, rows)


@asynccontextmanager
async def recording(
    conn: AsyncConnection,
    app: App,
    actor: Actor,
    keeper: Keeper,
    id_: str,
    why: Fact,
    importing: str | None = None,
) -> AsyncIterator[None]:
    """Record what becomes of a keeper's subject inside, as an edit or as part of an import's."""
    before = await keeper.load(conn, id_)
    yield
    why = IMPORTED if importing else why
    await record_kept(conn, app, actor, keeper, id_, before, why, joining=importing)


def _maker(actor: Actor, entry: Entry) -> int | None:
    """Return the user that an edit is put down to, if anyone.

    A row is in its maker's export, so a player's step that marks an NPC is put down to nobody. So
    is a step that follows from something done outside its play.
    """
    hidden = entry.npc and entry.owner_id != actor.user_id and not actor.is_gm(entry.channel_id)
    return None if hidden or actor.user_id < 0 else actor.user_id


def _row(
    app: App,
    actor: Actor,
    id_: str,
    subject: str,
    entry: Entry | None,
    edit: Edit,
    seen: Seen,
    play: PlayAtStep | None = None,
) -> EditRow:
    # A scene's guests follow its thread.
    in_scene = play and play.kind in app.games.conflicts
    if entry and not (in_scene or entry.npc or entry.owner_id == actor.user_id):
        actor.meddled.add(entry.id)
    return EditRow(
        id=id_,
        subject=subject,
        character_id=entry.id if entry else None,
        guild_id=None if entry else actor.guild,
        table_id=play.table_id if play else actor.table.channel_id,
        channel_id=play.channel_id if play else actor.channel_id,
        user_id=_maker(actor, entry) if entry else actor.user_id,
        interaction_id=actor.interaction_id,
        play_id=play.id if play else None,
        undone=False,
        at=app.clock(),
        document=codec.dump(edit),
        seen=seen,
    )
