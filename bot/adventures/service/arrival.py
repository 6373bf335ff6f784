"""An adventure from its preview to its table, where all of it arrives in one write or none does."""

import hashlib
from dataclasses import dataclass

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.adventures.adventure import Adventure
from bot.adventures.service import shelf
from bot.characters import service as characters
from bot.characters.queries import characters as stored_characters
from bot.characters.queries import places
from bot.characters.service import Changed, Entry, Stored, ledger, newcomers, portraits
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.games import game_of
from bot.core.table import Table
from bot.db import codec, settings
from bot.imports import queries as drafts
from bot.party.service import clocks as clock_service
from bot.party.service import members
from bot.plays.queries import clocks, posts
from bot.plays.queries.clocks import Clock
from bot.plays.service.news import Teller
from bot.tables import service as tables
from rules.core.character import Character
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Text
from rules.core.text import fold


@dataclass(frozen=True, slots=True)
class Namesakes:
    """What the table already has under an adventure's names."""

    cast: dict[str, Entry]
    played: set[str]
    """The names of those in `cast` who are someone's PC, and so are never replaced."""
    prepared: dict[tuple[str, str], str]
    """The id of each scene or page, by its kind and name."""
    clocks: dict[str, Clock]
    house_rules: list[str]
    """The rules that the table has set the other way."""

    @property
    def replaceable(self) -> list[str]:
        """The names of what a load could replace."""
        cast = sorted(self.cast.keys() - self.played)
        return [*(name for _, name in self.prepared), *self.house_rules, *self.clocks, *cast]

    @property
    def stamp(self) -> str:
        """A digest of what a preview asks about, so that leave to replace covers nothing newer."""
        return hashlib.blake2s("\n".join(self.replaceable).encode(), digest_size=4).hexdigest()


@dataclass(frozen=True, slots=True)
class Arrival:
    unclaimed: list[Stored[Character]]
    prepared: dict[tuple[str, str], str]
    """The id of each scene or page, by its kind and name."""
    house_rules: dict[str, bool]
    """The rules that were set."""


async def keep_draft(
    app: App, actor: Actor, adventure: Adventure[Character]
) -> tuple[str, Namesakes]:
    """Keep an adventure until it is loaded. Return its id, and what it would meet here."""
    actor.require_gm()
    id_, document = app.ids(), codec.dump(adventure)

    async def work(conn: AsyncConnection) -> Namesakes:
        await drafts.add(conn, id_, actor.guild, actor.user_id, document, app.clock())
        return await _namesakes(conn, actor, adventure)

    return id_, await app.db.write(work)


async def discard_draft(app: App, actor: Actor, id_: str) -> None:
    await app.db.write(lambda conn: _take_draft(conn, actor, id_))


async def _take_draft(conn: AsyncConnection, actor: Actor, id_: str) -> str:
    document = await drafts.take(conn, id_, actor.guild, actor.user_id)
    if document is None:
        raise StaleError("error-import-gone", kept=drafts.KEPT)
    return document


def _shelved(adventure: Adventure[Character]) -> list[tuple[str, str]]:
    scenes = ((scene.kind, scene.name) for scene in adventure.scenes)
    return [*scenes, *((shelf.NOTES, name) for name in adventure.notes)]


async def _namesakes(
    conn: AsyncConnection, actor: Actor, adventure: Adventure[Character]
) -> Namesakes:
    table = Table(actor.table.channel_id, await settings.of_guild(conn, actor.guild))
    cast = await _cast_here(conn, actor, adventure)
    gms = {None, actor.user_id, *(gm.target_id for gm in table.gms())}
    in_parties = {place.character_id for place in await places.parties(conn, actor.guild)}
    pcs = {name: entry for name, entry in cast.items() if not entry.npc}
    played = {name for name, e in pcs.items() if e.owner_id not in gms or e.id in in_parties}
    wanted = _shelved(adventure)
    held = {kind: await shelf.names(conn, actor, kind) for kind in dict(wanted)}
    prepared = {(k, name): id_ for k, name in wanted if (id_ := shelf.named(held[k], name))}
    running = {fold(c.name): c for c in await clocks.clocks_at(conn, actor.guild, table.channel_id)}
    ticking = {c.name: running[fold(c.name)] for c in adventure.clocks if fold(c.name) in running}
    ruled = table.values()
    contrary = [
        name
        for name, on in adventure.house_rules.items()
        if ruled.get(actor.games.house_rules[name]) == _switch(not on)
    ]
    return Namesakes(cast, played, prepared, ticking, contrary)


async def _cast_here(
    conn: AsyncConnection, actor: Actor, adventure: Adventure[Character]
) -> dict[str, Entry]:
    """Return by name the characters of this table, and the actor's own, whom the file names."""
    wanted = {fold(sheet.name): sheet for sheet in adventure.sheets}
    party = await members.entries(conn, actor.guild, actor.table)
    entries = await stored_characters.entries_named(conn, actor.guild, list(wanted))

    def is_here(entry: Entry) -> bool:
        return entry in party or entry.channel_id == actor.table.channel_id

    found = {}
    # The last of a name wins, so this table's comes after the actor's own from elsewhere.
    for entry in sorted(entries, key=lambda e: (is_here(e), e.owner_id == actor.user_id)):
        sheet, own = wanted[entry.name_key], entry.owner_id == actor.user_id
        alike = (entry.game, entry.npc) == (game_of(sheet), sheet.npc)
        if alike and (own or is_here(entry)):
            found[sheet.name] = entry
        elif own:
            raise IllegalError("error-adventure-unlike", name=Text(entry.name))
    return found


def _switch(on: bool) -> str:
    return "on" if on else "off"


async def load(app: App, actor: Actor, id_: str, replacing: str, tell: Teller[Arrival]) -> Arrival:
    """Load a draft. What is here already stays, unless `replacing` is the stamp of just that."""
    actor.require_gm()

    async def work(conn: AsyncConnection) -> Arrival:
        shape = Adventure[app.games.any_sheet]  # type: ignore[name-defined]
        adventure = codec.load(await _take_draft(conn, actor, id_), shape)
        here = await _namesakes(conn, actor, adventure)
        if replacing and replacing != here.stamp:
            raise StaleError("error-adventure-changed")
        job = _Job(conn, app, actor, adventure, here, bool(replacing), app.ids())
        cast = await job.cast()
        prepared = await job.prepared({name: stored.entry.id for name, stored in cast.items()})
        await job.clocks()
        await posts.touch_server(conn, actor.guild)
        unclaimed = [s for name, s in cast.items() if not (s.entry.npc or name in here.played)]
        arrived = Arrival(unclaimed, prepared, await job.house_rules())
        await tell(conn, arrived)
        return arrived

    return await app.db.write(work)


@dataclass(frozen=True, slots=True)
class _Job:
    conn: AsyncConnection
    app: App
    actor: Actor
    adventure: Adventure[Character]
    here: Namesakes
    replacing: bool
    edit_id: str
    """The whole load is one edit, and so is undone as one."""

    async def cast(self) -> dict[str, Stored[Character]]:
        """Save the characters, and return them by their names in the file."""
        conn, app, actor, pictures = self.conn, self.app, self.actor, self.adventure.portraits
        # An address would win over the upload.
        sheets = {
            sheet.name: replace(sheet, portrait="") if sheet.name in pictures else sheet
            for sheet in self.adventure.sheets
        }
        ids = [entry.id for entry in self.here.cast.values()]
        found = await stored_characters.get(conn, app.games.any_sheet, ids, lock=True)
        cast = {name: found[entry.id] for name, entry in self.here.cast.items()}
        if self.replacing:
            names = [name for name in cast if name not in self.here.played]
            changed = [Changed(cast[n].entry, sheets[n], cast[n].sheet) for n in names]
            why, edit_id = ledger.IMPORTED, self.edit_id
            saved = await characters.record(conn, app, actor, changed, why, edit_id)
            cast |= zip(names, saved, strict=True)
            for name in pictures.keys() & names:
                entry = cast[name].entry
                await portraits.swap(conn, app, actor, entry, pictures[name], why, edit_id)
        new = [(sheets[name], pictures.get(name, b"")) for name in sheets if name not in cast]
        for stored in await newcomers.add(conn, app, actor, new, self.edit_id):
            cast[stored.sheet.name] = stored
        return {name: cast[name] for name in sheets}

    async def prepared(self, seats: dict[str, str]) -> dict[tuple[str, str], str]:
        kinds, adventure = self.app.games.preparing, self.adventure
        documents: list[object] = [s.prepared(kinds[s.kind], seats) for s in adventure.scenes]
        documents += [shelf.Page(k, tuple(v.splitlines())) for k, v in adventure.notes.items()]
        ids = {}
        for key, document in zip(_shelved(adventure), documents, strict=True):
            old = self.here.prepared.get(key)
            if old and not self.replacing:
                ids[key] = old
                continue
            who = self.conn, self.app, self.actor
            ids[key] = await shelf.add(*who, *key, document, old, self.edit_id)
        return ids

    async def clocks(self) -> None:
        conn, app, actor = self.conn, self.app, self.actor
        now, table_id = app.clock(), actor.table.channel_id
        for number, clock in enumerate(self.adventure.clocks):
            old = self.here.clocks.get(clock.name)
            face = clock.name, clock.size, clock.filled, clock.hidden
            # Clocks are listed by age, so a moment apart keeps the file's order.
            new = Clock(app.ids(), actor.guild, table_id, actor.user_id, *face, now + number / 1000)
            if old is None:
                await clock_service.put_new(conn, app, actor, new, self.edit_id)
            elif self.replacing:
                same = new._replace(id=old.id, made_at=old.made_at)
                await clock_service.put_changed(conn, app, actor, old, same, self.edit_id)

    async def house_rules(self) -> dict[str, bool]:
        actor, known = self.actor, self.app.games.house_rules
        kept, ruled = () if self.replacing else self.here.house_rules, actor.table.values()
        changed = {
            name: on
            for name, on in self.adventure.house_rules.items()
            if name not in kept and ruled.get(known[name]) != _switch(on)
        }
        async with tables.recorded(self.conn, self.app, actor, self.edit_id):
            for name, on in changed.items():
                setting = settings.Setting(actor.table.channel_id, known[name], value=_switch(on))
                await settings.put(self.conn, actor.guild, setting)
        return changed
