"""An import between its preview and its saving. It outlasts a restart."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from msgspec import Struct, json
from msgspec.structs import replace

from bot.imports.cells import Doubt
from bot.services.actor import Actor
from bot.services.app import App
from bot.storage import codec, pending_imports
from rules.core.character import Character
from rules.core.errors import StaleError
from rules.core.facts import Fact
from rules.core.step import C

T = TypeVar("T")

ONE_WRITE = 2**18
"""Bytes of sheets. Everyone's rolls wait while a write runs. An ordinary cast is far smaller."""


class PendingImport(Struct, Generic[C], frozen=True, omit_defaults=True):
    sheets: tuple[C, ...] = ()
    left_out: tuple[str, ...] = ()
    typed: str = ""
    """Pasted lines, kept so that they can be corrected."""
    encoding: str = ""
    faults: tuple[Fact, ...] = ()
    doubt: Doubt | None = None
    otherwise: tuple[C, ...] = ()
    """The sheets, if the doubt is settled the other way."""
    portrait: bytes = b""
    parts: int = 0
    """How many further rows hold the rest of its sheets."""


def batched(weighed: Iterable[tuple[T, int]]) -> Iterator[list[T]]:
    """As much at a time as suits one write. There is always a first batch."""
    batch: list[T] = []
    room = ONE_WRITE
    for item, weight in weighed:
        if batch and weight > room:
            yield batch
            batch, room = [], ONE_WRITE
        batch.append(item)
        room -= weight
    yield batch


async def keep(app: App, actor: Actor, pending: PendingImport[Character]) -> str:
    sheets, otherwise = [
        list(batched([(sheet, len(json.encode(sheet))) async for sheet in app.pacer.each(some)]))
        for some in (pending.sheets, pending.otherwise)
    ]
    more = [PendingImport(sheets=tuple(some)) for some in sheets[1:]]
    more += [PendingImport(otherwise=tuple(some)) for some in otherwise[1:]]
    first = replace(pending, sheets=sheets[0], otherwise=otherwise[0], parts=len(more))
    id_ = app.ids()
    async for number, part in app.pacer.each(enumerate([first, *more])):
        await _add(app, actor, f"{id_}/{number}" if number else id_, codec.dump(part))
    await sweep(app, actor)
    return id_


async def read(app: App, actor: Actor, id_: str) -> PendingImport[Character]:
    async def part(key: str) -> PendingImport[Character]:
        async with app.db.read() as conn:
            document = present(await pending_imports.get(conn, key, actor.guild, actor.user_id))
        return codec.load(document, PendingImport[app.games.any_sheet])  # type: ignore[name-defined]

    whole = await part(id_)
    async for number in app.pacer.each(range(1, whole.parts + 1)):
        more = await part(f"{id_}/{number}")
        whole = replace(
            whole, sheets=whole.sheets + more.sheets, otherwise=whole.otherwise + more.otherwise
        )
    return whole


async def discard(app: App, actor: Actor, id_: str) -> PendingImport[Character]:
    pending = await read(app, actor, id_)
    present(await _remove(app, actor, id_))
    await sweep(app, actor)
    return pending


async def sweep(app: App, actor: Actor) -> None:
    async with app.db.read() as conn:
        orphans = await pending_imports.orphans(conn, actor.guild, actor.user_id)
    async for id_ in app.pacer.each(orphans):
        await _remove(app, actor, id_)


def present(document: str | None) -> str:
    if document is None:
        raise StaleError("error-import-gone", kept=pending_imports.KEPT)
    return document


async def _add(app: App, actor: Actor, id_: str, document: str) -> None:
    owner = actor.guild, actor.user_id
    await app.db.write(lambda conn: pending_imports.add(conn, id_, *owner, document, app.clock()))


async def _remove(app: App, actor: Actor, id_: str) -> str | None:
    owner = actor.guild, actor.user_id
    return await app.db.write(lambda conn: pending_imports.take(conn, id_, *owner))
