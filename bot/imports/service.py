"""An import from its preview to its saving, beside or over the characters that are already here."""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct, json
from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import characters
from bot.characters.service import Changed, Entry, Stored, newcomers, portraits, record
from bot.characters.service.changes import adopt, require_room
from bot.characters.service.ledger import IMPORTED
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.games import game_of
from bot.db import codec
from bot.imports import queries
from bot.imports.readers.cells import Record
from bot.imports.readers.npcs import renamed
from bot.plays.queries import posts
from bot.plays.service.news import Teller
from rules.core.character import C, Character
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Fact, Text
from rules.core.text import fold

T = TypeVar("T")
ONE_WRITE = 2**18
"""The bytes of sheets in one write, which everyone's rolls wait for. Most casts are far smaller."""
Clash = Literal["refuse", "update", "replace", "rename"]
"""What to do about a name that is already here."""
Updater = Callable[[Record, Character], Character]
RoomCheck = Callable[[AsyncConnection, Actor, str, Sequence[str], int], Awaitable[None]]
"""Refuses unless the target with this id can take these saved NPCs, and so many new ones."""
_UPDATE_COST = 4
"""An update also compares and records, so a write holds this many times fewer."""


class Target(Struct, frozen=True):
    """What an import's NPCs are for, such as a prepared scene."""

    key: str
    id: str
    game: str


class PendingImport(Struct, Generic[C], frozen=True, omit_defaults=True):
    sheets: tuple[C, ...] = ()
    left_out: tuple[str, ...] = ()
    typed: str = ""
    """Pasted lines, kept so that they can be corrected."""
    encoding: str = ""
    faults: tuple[Fact, ...] = ()
    unused: tuple[Fact, ...] = ()
    records: tuple[Record, ...] = ()
    """What the file says, from which `sheets` and `faults` follow."""
    target: Target | None = None
    portraits: tuple[tuple[str, bytes], ...] = ()
    """The portraits, each with its character's name."""
    parts: int = 0
    """How many further rows hold the rest of its sheets, records and portraits."""

    @property
    def taken(self) -> list[Record]:
        """The record of each sheet, in order."""
        return [record for record in self.records if not record.offered]


_SPREAD = ("sheets", "records", "unused", "portraits")


def batched(weighed: Iterable[tuple[T, int]]) -> Iterator[list[T]]:
    """Yield as many items at a time as suit one write. There is always a first batch."""
    batch: list[T] = []
    room = ONE_WRITE
    for item, weight in weighed:
        if batch and weight > room:
            yield batch
            batch, room = [], ONE_WRITE
        batch.append(item)
        room -= weight
    yield batch


async def keep_draft(app: App, actor: Actor, pending: PendingImport[Character]) -> str:
    first, more = pending, []
    for key in _SPREAD:
        items = app.pacer.each(getattr(pending, key))
        some, *rest = batched([(item, len(json.encode(item))) async for item in items])
        more += [replace(PendingImport[Character](), **{key: batch}) for batch in rest]
        first = replace(first, parts=len(more), **{key: some})
    id_ = app.ids()
    async for number, part in app.pacer.each(enumerate([first, *more])):
        await _add_part(app, actor, f"{id_}/{number}" if number else id_, codec.dump(part))
    await _remove_orphans(app, actor)
    return id_


async def read_draft(app: App, actor: Actor, id_: str) -> PendingImport[Character]:
    async def part(key: str) -> PendingImport[Character]:
        async with app.db.read() as conn:
            document = _require_draft(await queries.get(conn, key, actor.guild, actor.user_id))
        return codec.load(document, PendingImport[app.games.any_sheet])  # type: ignore[name-defined]

    whole = await part(id_)
    async for number in app.pacer.each(range(1, whole.parts + 1)):
        more = await part(f"{id_}/{number}")
        whole = replace(whole, **{key: getattr(whole, key) + getattr(more, key) for key in _SPREAD})
    return whole


async def discard_draft(app: App, actor: Actor, id_: str) -> PendingImport[Character]:
    pending = await read_draft(app, actor, id_)
    _require_draft(await _remove_part(app, actor, id_))
    await _remove_orphans(app, actor)
    return pending


async def _remove_orphans(app: App, actor: Actor) -> None:
    async with app.db.read() as conn:
        orphans = await queries.orphans(conn, actor.guild, actor.user_id)
    async for id_ in app.pacer.each(orphans):
        await _remove_part(app, actor, id_)


def _require_draft(document: str | None) -> str:
    if document is None:
        raise StaleError("error-import-gone", kept=queries.KEPT)
    return document


async def _add_part(app: App, actor: Actor, id_: str, document: str) -> None:
    owner = actor.guild, actor.user_id
    await app.db.write(lambda conn: queries.add(conn, id_, *owner, document, app.clock()))


async def _remove_part(app: App, actor: Actor, id_: str) -> str | None:
    owner = actor.guild, actor.user_id
    return await app.db.write(lambda conn: queries.take(conn, id_, *owner))


class _Job(NamedTuple):
    record: Record
    sheet: Character
    entry: Entry | None
    """The character that the sheet corrects."""
    portrait: bytes


class Namesakes(NamedTuple):
    """The characters already here who have an import's names, by folded name."""

    ours: dict[str, Entry]
    """The importer's own characters, and those of the tables where they are a GM."""
    theirs: dict[str, Entry]
    """Other players' characters, which a cast would otherwise double."""


async def like_namesakes(app: App, actor: Actor, records: Sequence[Record]) -> list[Record]:
    """Where a record does not say its game or whether it is an NPC, follow its saved namesake."""
    async with app.db.read() as conn:
        entries = await _entries(conn, actor, [record.name for record in records])
    ours = [e for e in entries if e.owner_id == actor.user_id or actor.is_gm(e.channel_id)]
    saved, found = {entry.name_key: entry for entry in ours}, list(records)
    for n, one in enumerate(records):
        if (entry := saved.get(fold(one.name))) and (one.any_game or one.game == entry.game):
            npc = entry.npc if one.npc is None else one.npc
            found[n] = replace(one, game=entry.game, any_game=False, npc=npc)
    return found


async def compare(
    app: App, actor: Actor, pending: PendingImport[Character]
) -> tuple[Namesakes, dict[str, Character]]:
    """Return an import's namesakes, and by folded name the sheets that it could update."""
    async with app.db.read() as conn:
        found = await _namesakes(conn, actor, pending.sheets)
        ids = [entry.id for entry in found.ours.values()]
        held = await characters.get(conn, app.games.any_sheet, ids)
    return found, {stored.entry.name_key: stored.sheet for stored in held.values()}


async def save(
    app: App,
    actor: Actor,
    id_: str,
    clash: Clash,
    update: Updater,
    tell: Teller[list[Stored[Character]]],
    *,
    play: bool,
    room: RoomCheck | None = None,
) -> list[Stored[Character]]:
    """Save an import. With `play`, a lone PC of the actor's is then theirs to play.

    The first write refuses all of the import or none. Only a very large one needs more writes.
    """
    pending, edit_id = await read_draft(app, actor, id_), app.ids()
    async with app.db.read() as conn:
        namesakes = await _namesakes(conn, actor, pending.sheets)
        held = await queries.sizes(conn, [entry.id for entry in namesakes.ours.values()])
    sizes = {sheet.name: len(json.encode(sheet)) async for sheet in app.pacer.each(pending.sheets)}

    def weighed(job: _Job) -> tuple[_Job, int]:
        size = sizes.get(job.sheet.name) or max(sizes.values())
        size = _UPDATE_COST * (size + held.get(job.entry.id, 0)) if job.entry else size
        return job, size + len(job.portrait)

    async def begin(conn: AsyncConnection) -> tuple[list[Stored[Character]], list[list[_Job]]]:
        _require_draft(await queries.take(conn, id_, actor.guild, actor.user_id))
        jobs = await _plan(conn, actor, pending, clash)
        if room and pending.target:
            npcs = [job.entry for job in jobs if job.sheet.npc]
            known = [entry.id for entry in npcs if entry]
            await room(conn, actor, pending.target.id, known, len(npcs) - len(known))
        first, *rest = batched(map(weighed, jobs))
        saved = await write(first, conn)
        lone = saved[0].entry if len(saved) == 1 and not rest else None
        if play and lone and not lone.npc and lone.owner_id == actor.user_id:
            await adopt(conn, actor, lone)
        if not rest:
            await tell(conn, saved)
        return saved, rest

    async def go_on(jobs: list[_Job], conn: AsyncConnection) -> list[Stored[Character]]:
        so_far = [*saved, *await write(jobs, conn)]
        if jobs is rest[-1]:
            await tell(conn, so_far)
        return so_far

    async def write(jobs: list[_Job], conn: AsyncConnection) -> list[Stored[Character]]:
        wanted = {job.entry.id: job for job in jobs if job.entry}
        changed = []
        for old in (await characters.get(conn, app.games.any_sheet, wanted, lock=True)).values():
            # One that a player has claimed since the preview is never overwritten whole.
            whole = clash == "replace" and old.entry.owner_id == actor.user_id
            job = wanted[old.entry.id]
            sheet = replace(job.sheet, gm_notes=job.sheet.gm_notes or old.sheet.gm_notes)
            sheet = sheet if whole else update(job.record, old.sheet)
            changed.append(Changed(old.entry, _pictured(sheet, job), old.sheet))
            if job.portrait:
                await portraits.swap(conn, app, actor, old.entry, job.portrait, IMPORTED, edit_id)
        changed = await record(conn, app, actor, changed, IMPORTED, edit_id)
        new = [(_pictured(job.sheet, job), job.portrait) for job in jobs if not job.entry]
        added = await newcomers.add(conn, app, actor, new, edit_id)
        await posts.touch_server(conn, actor.guild)
        return [*changed, *added]

    saved, rest = await app.db.write(begin)
    async for jobs in app.pacer.each(rest):
        saved = await app.db.write(partial(go_on, jobs))
    await _remove_orphans(app, actor)
    return saved


async def _plan(
    conn: AsyncConnection, actor: Actor, pending: PendingImport[Character], clash: Clash
) -> list[_Job]:
    sheets, pictures = pending.sheets, dict(pending.portraits)
    ours, theirs = await _namesakes(conn, actor, sheets)
    own = await characters.entries_of(conn, actor.guild, actor.user_id)
    taken = {*(entry.name_key for entry in own), *(fold(sheet.name) for sheet in sheets)}
    jobs: list[_Job] = []
    for said, sheet in zip(pending.taken, sheets, strict=True):
        key, picture = fold(sheet.name), pictures.get(sheet.name, b"")
        if key not in ours and key not in theirs:
            jobs.append(_Job(said, sheet, None, picture))
        elif clash == "rename":
            jobs.append(_Job(said, renamed(sheet, taken, " ({})", 2), None, picture))
        elif clash == "refuse":
            raise IllegalError("error-name-taken", name=Text(sheet.name))
        elif entry := ours.get(key):
            # A running conflict relies on its guests staying what they are.
            if (entry.game, entry.npc) != (game_of(sheet), sheet.npc):
                raise IllegalError("error-import-unlike", name=Text(sheet.name))
            jobs.append(_Job(said, sheet, entry, picture))
    await require_room(
        conn, actor.guild, actor.user_id, [job.sheet for job in jobs if not job.entry]
    )
    return jobs


async def _entries(conn: AsyncConnection, actor: Actor, names: Sequence[str]) -> list[Entry]:
    """Return the namesakes so that the last of a name wins: the actor's, or else this table's."""
    entries = await characters.entries_named(conn, actor.guild, list(map(fold, names)))
    table = actor.table.channel_id
    return sorted(entries, key=lambda e: (e.owner_id == actor.user_id, e.channel_id == table))


async def _namesakes(conn: AsyncConnection, actor: Actor, sheets: Sequence[Character]) -> Namesakes:
    wanted, table = {fold(sheet.name): sheet for sheet in sheets}, actor.table.channel_id
    entries = await _entries(conn, actor, list(wanted))
    found = Namesakes({}, {})
    for entry in entries:
        sheet = wanted[entry.name_key]
        alike = (entry.game, entry.npc) == (game_of(sheet), sheet.npc)
        if entry.owner_id == actor.user_id or (alike and actor.is_gm(entry.channel_id)):
            found.ours[entry.name_key] = entry
        elif alike and not entry.npc and entry.channel_id == table and len(sheets) > 1:
            found.theirs[entry.name_key] = entry
    return found


def _pictured(sheet: Character, job: _Job) -> Character:
    """Clear the portrait's address if the job has an upload, since the address would win."""
    return replace(sheet, portrait="") if job.portrait else sheet
