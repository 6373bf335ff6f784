"""Finding and changing a GM's preparations."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services import characters
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters import Entry
from bot.services.plays.conflicts import require_may_start
from bot.services.preparing.parts import Parts, Prepared
from bot.storage import codec, preparations
from rules.core import limits
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Text
from rules.core.game import ConflictState
from rules.core.text import fold

MOST_KEPT = 25
"""For one GM, at one table, of one kind."""


@dataclass(frozen=True, slots=True)
class Preparation:
    id: str
    parts: Parts[ConflictState]
    document: Prepared[ConflictState]
    known: dict[str, Entry]
    """The game's characters that the GM can see."""
    table_id: int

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
        """Whom an NPC may have business with: this table's PCs, its NPCs, then other PCs."""
        pcs = [entry for entry in self.known.values() if not entry.npc]
        here = [entry.id for entry in pcs if entry.channel_id == self.table_id]
        listed = dict.fromkeys((*here, *self.document.npcs, *(entry.id for entry in pcs)))
        return [seat for seat in listed if seat != but][: limits.GUESTS]

    def invite(self, ids: list[str]) -> None:
        npcs = (id_ for id_ in ids if id_ in self.known and self.known[id_].npc)
        self.document.npcs = list(dict.fromkeys((*self.document.npcs, *npcs)))
        if len(self.document.npcs) > limits.GUESTS:
            raise IllegalError("error-too-many-guests", limit=limits.GUESTS)

    def drop(self, seat: str) -> None:
        self.document.npcs = [other for other in self.document.npcs if other != seat]
        self.parts.forget(self.state, seat)


Change = Callable[[AsyncConnection, Preparation], Awaitable[None]]


async def _load(conn: AsyncConnection, actor: Actor, id_: str) -> Preparation:
    await require_may_start(conn, actor, None)
    row = await preparations.get(conn, id_, actor.user_id)
    if row is None or row.guild_id != actor.guild:
        raise StaleError("error-prepare-gone")
    parts = actor.games.preparing[row.kind]
    document = codec.load(row.document, Prepared[parts.game.state_type])  # type: ignore[name-defined]
    entries = await characters.visible(conn, actor, actor.games.kinds[row.kind].sheet)
    found = Preparation(id_, parts, document, {e.id: e for e in entries}, row.channel_id)
    # An NPC may have been deleted or given to a player since.
    for seat in list(document.npcs):
        if seat not in found.known or not found.known[seat].npc:
            found.drop(seat)
    return found


async def _own(conn: AsyncConnection, actor: Actor, kind: str) -> dict[str, str]:
    await require_may_start(conn, actor, None)
    return await preparations.names(conn, actor.user_id, actor.table.channel_id, kind)


def _named(own: dict[str, str], name: str) -> str | None:
    return next((id_ for id_, other in own.items() if fold(other) == fold(name)), None)


async def listed(app: App, actor: Actor, kind: str) -> dict[str, str]:
    """The names of the actor's preparations at this table, by id."""
    async with app.db.read() as conn:
        return await _own(conn, actor, kind)


async def read(app: App, actor: Actor, id_: str) -> Preparation:
    async with app.db.read() as conn:
        return await _load(conn, actor, id_)


async def find(app: App, actor: Actor, kind: str, name: str) -> Preparation | None:
    async with app.db.read() as conn:
        id_ = _named(await _own(conn, actor, kind), name)
        return await _load(conn, actor, id_) if id_ else None


async def find_or_add(app: App, actor: Actor, kind: str, name: str) -> Preparation:
    async def work(conn: AsyncConnection) -> Preparation:
        own = await _own(conn, actor, kind)
        if id_ := _named(own, name):
            return await _load(conn, actor, id_)
        if len(own) >= MOST_KEPT:
            raise IllegalError("error-prepare-too-many", limit=MOST_KEPT)
        document = codec.dump(Prepared(actor.games.preparing[kind].game.state_type(name=name)))
        place = actor.guild, actor.table.channel_id, actor.user_id
        row = preparations.Row(app.ids(), *place, kind, name, document, app.clock())
        await preparations.add(conn, row)
        return await _load(conn, actor, row.id)

    return await app.db.write(work)


async def change(app: App, actor: Actor, id_: str, how: Change) -> Preparation:
    async def work(conn: AsyncConnection) -> Preparation:
        found = await _load(conn, actor, id_)
        await how(conn, found)
        name = found.state.name
        if _named(await _own(conn, actor, found.kind), name) not in (None, id_):
            raise IllegalError("error-prepare-name-taken", name=Text(name))
        await preparations.save(conn, id_, name, codec.dump(found.document), app.clock())
        return found

    return await app.db.write(work)


async def edit(app: App, actor: Actor, id_: str, how: Callable[[Preparation], None]) -> Preparation:
    """A change that needs nothing more from the database."""

    async def changing(_: AsyncConnection, found: Preparation) -> None:
        how(found)

    return await change(app, actor, id_, changing)


async def remove(app: App, actor: Actor, id_: str) -> None:
    await app.db.write(lambda conn: preparations.remove(conn, id_, actor.user_id))
