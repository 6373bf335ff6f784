"""Finding and changing a table's prepared scenes, and bringing NPCs into them."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.adventures import queries
from bot.adventures.service import shelf
from bot.characters import service as characters
from bot.characters.queries import characters as stored_characters
from bot.characters.service import Entry
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.games import Parts, Prepared
from bot.plays.service import loaded as plays
from bot.scenes.service import conflicts
from rules.core import limits
from rules.core.decisions import MENU_OPTIONS, Field, read_form
from rules.core.errors import IllegalError, StaleError
from rules.core.game import ConflictState

MOST_EARLIER = 10
LINE = "line"
"""The key of the form's line on which a new NPC is typed."""


@dataclass(frozen=True, slots=True)
class Preparation:
    row: queries.Row
    parts: Parts[ConflictState]
    document: Prepared[ConflictState]
    known: dict[str, Entry]
    """The game's characters that the GM can see."""

    @property
    def id(self) -> str:
        return self.row.id

    @property
    def npcs(self) -> list[str]:
        """The NPCs that this GM can see. Any others stay in the document for those who can."""
        return [seat for seat in self.document.npcs if seat in self.known]

    @property
    def spare_npcs(self) -> list[str]:
        """The NPCs that were saved at this table, and are not in the scene."""
        here = (e.id for e in self.known.values() if e.npc and e.channel_id == self.row.channel_id)
        return [seat for seat in here if seat not in self.document.npcs]

    @property
    def words(self) -> set[str]:
        return {self.state.name, self.state.description, *self.parts.typed(self.state)}

    @property
    def kind(self) -> str:
        return self.parts.game.kind

    @property
    def state(self) -> ConflictState:
        return self.document.state

    @property
    def names(self) -> dict[str, str]:
        return {id_: entry.name for id_, entry in self.known.items()}

    def people(self, but: str) -> list[str]:
        """Return whom an NPC may deal with: this table's PCs, the NPCs, then anyone else."""
        pcs = [entry for entry in self.known.values() if not entry.npc]
        here = [entry.id for entry in pcs if entry.channel_id == self.row.channel_id]
        listed = dict.fromkeys((*here, *self.npcs, *self.spare_npcs, *(entry.id for entry in pcs)))
        return [seat for seat in listed if seat != but][: limits.GUESTS]

    def wish(self, seat: str) -> Sequence[Field]:
        """Return the lines of the form that gives an NPC an aim. A new NPC has no seat yet."""
        # One option of a form's menu is kept for "anyone".
        return self.parts.wish(self.state, seat, self.people(seat)[: MENU_OPTIONS - 1])

    def invite(self, ids: list[str]) -> None:
        npcs = (id_ for id_ in ids if id_ in self.known and self.known[id_].npc)
        self.document.npcs = list(dict.fromkeys((*self.document.npcs, *npcs)))
        self.require_room()

    def require_room(self, more: int = 0) -> None:
        if len(self.document.npcs) + more > limits.GUESTS:
            raise IllegalError("error-too-many-guests", limit=limits.GUESTS)

    def drop(self, seat: str) -> None:
        self.document.npcs = [other for other in self.document.npcs if other != seat]
        self.parts.forget(self.state, seat)


Change = Callable[[AsyncConnection, Preparation], Awaitable[None]]


async def load(conn: AsyncConnection, actor: Actor, id_: str) -> Preparation:
    row = await shelf.fetch(conn, actor, id_)
    parts = actor.games.preparing[row.kind]
    document: Prepared[ConflictState] = shelf.document_of(actor.games, row)
    entries = await characters.visible(conn, actor, actor.games.kinds[row.kind].sheet)
    found = Preparation(row, parts, document, {entry.id: entry for entry in entries})
    invited = await stored_characters.entries_by_id(conn, document.npcs)
    gms = {row.user_id, *(gm.target_id for gm in actor.table.gms(row.channel_id))}
    for seat in list(document.npcs):
        if seat not in invited or not invited[seat].npc:
            found.drop(seat)
        elif invited[seat].owner_id in gms:
            # A GM who brings an NPC from another table shows it to this one's GMs.
            found.known[seat] = invited[seat]
    return found


async def read(app: App, actor: Actor, id_: str) -> Preparation:
    async with app.db.read() as conn:
        return await load(conn, actor, id_)


async def find(app: App, actor: Actor, kind: str, name: str) -> Preparation | None:
    async with app.db.read() as conn:
        id_ = shelf.named(await shelf.names(conn, actor, kind), name)
        return await load(conn, actor, id_) if id_ else None


async def find_or_add(app: App, actor: Actor, kind: str, name: str) -> Preparation:
    async def work(conn: AsyncConnection) -> Preparation:
        blank = Prepared(actor.games.preparing[kind].game.state_type(name=name))
        id_ = shelf.named(await shelf.names(conn, actor, kind), name)
        return await load(conn, actor, id_ or await shelf.add(conn, app, actor, kind, name, blank))

    return await app.db.write(work)


async def change(app: App, actor: Actor, id_: str, how: Change) -> Preparation:
    async def work(conn: AsyncConnection) -> Preparation:
        found = await load(conn, actor, id_)
        before = found.words
        await how(conn, found)
        name, typed = found.state.name, found.words - before
        await shelf.save(conn, app, actor, found.row, name, found.document, typed)
        return found

    return await app.db.write(work)


async def edit(app: App, actor: Actor, id_: str, how: Callable[[Preparation], None]) -> Preparation:
    """Make a change to a preparation that needs nothing more from the database."""

    async def changing(_: AsyncConnection, found: Preparation) -> None:
        how(found)

    return await change(app, actor, id_, changing)


async def _invite_new(conn: AsyncConnection, actor: Actor, to: Preparation, ids: list[str]) -> None:
    entries = await characters.visible(conn, actor, actor.games.kinds[to.kind].sheet)
    to.known.update({entry.id: entry for entry in entries})
    to.invite(ids)


async def _type_in(
    conn: AsyncConnection, app: App, actor: Actor, to: Preparation, text: str
) -> list[str]:
    ids = await conflicts.typed_npcs(conn, app, actor, actor.games.kinds[to.kind], text)
    await _invite_new(conn, actor, to, ids)
    return ids


async def add_typed(app: App, actor: Actor, id_: str, text: str) -> Preparation:
    async def how(conn: AsyncConnection, found: Preparation) -> None:
        await _type_in(conn, app, actor, found, text)

    return await change(app, actor, id_, how)


async def add_wish(
    app: App, actor: Actor, id_: str, seat: str, edited: Mapping[str, str]
) -> Preparation:
    """Invite an NPC with an aim. With no seat, the form's first line types the NPC."""

    async def how(conn: AsyncConnection, found: Preparation) -> None:
        seats = [seat] if seat else await _type_in(conn, app, actor, found, edited.get(LINE, ""))
        found.invite(seats)
        for each in seats:
            if each not in found.npcs:
                raise StaleError("error-character-gone")
            # The NPC is left among the people, so that its kind can say why that cannot be.
            lines = found.parts.wish(found.state, each, list(found.known))
            found.parts.set_wish(found.state, each, read_form(lines, edited))

    return await change(app, actor, id_, how)


async def require_room(
    conn: AsyncConnection, actor: Actor, id_: str, saved: Sequence[str], new: int
) -> None:
    """Refuse unless a preparation can take these saved NPCs, and so many new ones."""
    found = await load(conn, actor, id_)
    found.require_room(new + len({*saved} - {*found.document.npcs}))


async def add_saved(app: App, actor: Actor, id_: str, npcs: Sequence[str]) -> Preparation:
    return await edit(app, actor, id_, lambda found: found.invite(list(npcs)))


async def add_earlier(app: App, actor: Actor, id_: str, play_id: str) -> Preparation:
    async def how(conn: AsyncConnection, found: Preparation) -> None:
        async with plays.opened(conn, actor, play_id) as loaded:
            loaded.require_gm(actor)
            found.invite(list(loaded.guests))

    return await change(app, actor, id_, how)


async def earlier(app: App, actor: Actor, found: Preparation) -> dict[str, str]:
    """Return the names of the latest conflicts here that the actor ran with NPCs, by id."""
    async with app.db.read() as conn:
        ids = await queries.earlier(
            conn, actor.guild, found.row.channel_id, found.kind, MOST_EARLIER
        )
        held = [await plays.load(conn, app.games, id_) for id_ in ids]
    return {
        play.id: play.conflict_state.name
        for play in held
        if play.is_gm(actor) and not all(map(play.is_player, play.guests))
    }
