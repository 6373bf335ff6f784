"""Who reaches what is prepared at a table, be it a scene or a page of notes."""

from collections.abc import Collection, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import replace
from typing import Any

from msgspec import Struct
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.adventures import queries
from bot.adventures.queries import Row
from bot.characters.service import ledger
from bot.characters.service.entries import Fields
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.games import Games, Prepared
from bot.db import codec
from bot.scenes.service.conflicts import require_may_start
from rules.core import limits
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Fact, Text, Words, fact
from rules.core.text import fold

NOTES = "notes"
"""The kind of preparation that a page of notes is."""


class Page(Struct, frozen=True):
    name: Words = ""
    rows: tuple[Words, ...] = ()
    """Each line is kept apart, since each may be another GM's."""

    @property
    def text(self) -> str:
        return "\n".join(self.rows)


def document_of(games: Games, row: Row) -> Any:
    """Return a row's `Page`, or its `Prepared` scene."""
    if row.kind == NOTES:
        return codec.load(row.document, Page)
    state_type = games.preparing[row.kind].game.state_type
    return codec.load(row.document, Prepared[state_type])  # type: ignore[valid-type]


async def fetch(conn: AsyncConnection, actor: Actor, id_: str) -> Row:
    """Return a preparation to its author and, if it is shared, to its table's named GMs."""
    await require_may_start(conn, actor, None)
    row = await queries.get(conn, id_)
    if row is None or row.guild_id != actor.guild:
        raise StaleError("error-prepare-gone")
    if row.user_id != actor.user_id and not (row.shared and actor.is_gm(row.channel_id)):
        raise StaleError("error-prepare-gone")
    return row


async def names(conn: AsyncConnection, actor: Actor, kind: str) -> dict[str, str]:
    """Return by id the names of what the actor reaches at this table."""
    await require_may_start(conn, actor, None)
    place = actor.guild, actor.table.channel_id
    return await queries.names(conn, *place, kind, actor.user_id, shared_too=actor.is_gm())


async def listed(app: App, actor: Actor, kind: str) -> dict[str, str]:
    async with app.db.read() as conn:
        return await names(conn, actor, kind)


def named(held: Mapping[str, str], name: str) -> str | None:
    return next((id_ for id_, other in held.items() if fold(other) == fold(name)), None)


async def require_free(conn: AsyncConnection, actor: Actor, kind: str, name: str, id_: str) -> None:
    others = {k: v for k, v in (await names(conn, actor, kind)).items() if k != id_}
    if named(others, name):
        raise IllegalError("error-prepare-name-taken", name=Text(name))


async def _require_room(conn: AsyncConnection, actor: Actor, row: Row) -> None:
    if len((await names(conn, actor, row.kind)).keys() - {row.id}) >= limits.PREPARED:
        raise IllegalError("error-prepare-too-many", limit=limits.PREPARED)
    await require_free(conn, actor, row.kind, row.name, row.id)


def _recorded(
    conn: AsyncConnection, app: App, actor: Actor, row: Row, joining: str | None = None
) -> AbstractAsyncContextManager[None]:
    """Record what becomes of a preparation, for those who reach it now."""
    keeper = KEEPER if actor.is_gm() and row.shared else replace(KEEPER, seen="maker")
    return ledger.recording(conn, app, actor, keeper, row.id, fact("why-prepared"), joining)


async def add(
    conn: AsyncConnection,
    app: App,
    actor: Actor,
    kind: str,
    name: str,
    document: object,
    replacing: str | None = None,
    joining: str | None = None,
) -> str:
    """Add a preparation, or put it in the place of the one that it is `replacing`."""
    place = actor.guild, actor.table.channel_id, actor.user_id
    row = Row(replacing or app.ids(), *place, kind, name, codec.dump(document), app.clock())
    await _require_room(conn, actor, row)
    old = await queries.get(conn, row.id)
    async with _recorded(conn, app, actor, old or row, joining):
        await queries.remove(conn, row.id)
        await queries.add(conn, row)
    return row.id


async def save(
    conn: AsyncConnection,
    app: App,
    actor: Actor,
    row: Row,
    name: str,
    document: object,
    typed: Collection[str],
) -> None:
    """Save a change. `typed` are the words that it adds, which `/privacy` must find again."""
    if fold(name) != fold(row.name):
        await require_free(conn, actor, row.kind, name, row.id)
    async with _recorded(conn, app, actor, row):
        if actor.user_id != row.user_id:
            await queries.note_words(conn, row.id, actor.user_id, list(filter(None, typed)))
        stored = codec.dump(document)
        await queries.save(conn, row.id, name=name, document=stored, changed_at=app.clock())


async def share(app: App, actor: Actor, id_: str) -> None:
    async def work(conn: AsyncConnection) -> None:
        row = await fetch(conn, actor, id_)
        await require_free(conn, actor, row.kind, row.name, id_)
        async with _recorded(conn, app, actor, row):
            await queries.save(conn, id_, shared=True)

    await app.db.write(work)


async def remove(app: App, actor: Actor, id_: str) -> None:
    async def work(conn: AsyncConnection) -> None:
        async with _recorded(conn, app, actor, await fetch(conn, actor, id_)):
            await queries.remove(conn, id_)

    await app.db.write(work)


async def _load(conn: AsyncConnection, id_: str) -> Fields:
    """Return a preparation as a single field, since half of one version fits no other."""
    row = await queries.get(conn, id_)
    return {"whole": codec.dump((row, await queries.words_in(conn, id_)))} if row else {}


def _stored(fields: Fields) -> tuple[Row, list[tuple[int, str]]]:
    return codec.load(fields["whole"], tuple[Row, list[tuple[int, str]]])


async def _restore(conn: AsyncConnection, _: App, actor: Actor, id_: str, fields: Fields) -> None:
    await queries.remove(conn, id_)
    if fields:
        row, written = _stored(fields)
        await _require_room(conn, actor, row)
        await queries.add(conn, row)
        for user_id, words in written:
            await queries.note_words(conn, id_, user_id, [words])


def _tell(before: Fields, after: Fields) -> Fact:
    what = "added" if not before["whole"] else "changed" if after["whole"] else "deleted"
    row, _ = _stored(after if after["whole"] else before)
    return fact("revert-prepared", name=Text(row.name), what=what)


KEEPER = ledger.Keeper("prepared", _load, _restore, _tell, seen="gms")
