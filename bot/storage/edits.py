"""Queries for the record of changes to sheets. One edit has a row for each sheet in it."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from msgspec import Struct
from sqlalchemy import ColumnElement, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import codec
from bot.storage.steps import Change
from bot.storage.tables import edits
from rules.core.facts import Fact


class Edit(Struct, frozen=True, omit_defaults=True):
    why: Fact
    what: tuple[Fact, ...]
    changes: tuple[Change, ...] = ()
    """Empty for a play's, which is undone with its step."""


class EditRow(NamedTuple):
    id: str
    character_id: str
    table_id: int
    channel_id: int
    user_id: int | None
    interaction_id: int
    play_id: str | None
    undone: bool
    at: float
    document: str

    @property
    def edit(self) -> Edit:
        return codec.load(self.document, Edit)


_ADD = insert(edits)
_ROWS = select(*edits.c[EditRow._fields])
_NEWEST = _ROWS.order_by(edits.c.at.desc(), edits.c.interaction_id.desc(), edits.c.character_id)


async def add(conn: AsyncConnection, rows: Iterable[EditRow]) -> None:
    if values := [row._asdict() for row in rows]:
        await conn.execute(_ADD, values)


async def _newest(
    conn: AsyncConnection, most: int | None, *conditions: ColumnElement[bool]
) -> list[EditRow]:
    return [EditRow(*row) for row in await conn.execute(_NEWEST.where(*conditions).limit(most))]


async def get(conn: AsyncConnection, id_: str) -> list[EditRow]:
    return await _newest(conn, None, edits.c.id == id_)


async def at_table(conn: AsyncConnection, table_id: int, most: int) -> list[EditRow]:
    return await _newest(conn, most, edits.c.table_id == table_id)


async def of_character(conn: AsyncConnection, character_id: str, most: int) -> list[EditRow]:
    return await _newest(conn, most, edits.c.character_id == character_id)


async def standing(
    conn: AsyncConnection, table_id: int, channel_id: int, user_id: int | None, most: int
) -> list[str]:
    """The ids of a channel's latest edits outside plays that are not undone: a user's, or all."""
    here = edits.c.table_id == table_id, edits.c.channel_id == channel_id
    whose = [edits.c.user_id == user_id] if user_id else []
    rows = await _newest(conn, most, *here, *whose, ~edits.c.undone, edits.c.play_id.is_(None))
    return list(dict.fromkeys(row.id for row in rows))


async def made_by(
    conn: AsyncConnection, interaction_id: int, character_ids: Collection[str]
) -> list[EditRow]:
    made = edits.c.interaction_id == interaction_id
    return await _newest(conn, None, made, edits.c.character_id.in_(character_ids))


async def mark_undone(conn: AsyncConnection, ids: Collection[str]) -> None:
    await conn.execute(update(edits).where(edits.c.id.in_(ids)).values(undone=True))


async def forget(conn: AsyncConnection, character_id: str) -> None:
    await conn.execute(delete(edits).filter_by(character_id=character_id))


def of_step(play_id: str, number: int) -> str:
    """The id of the edit that a play's step made."""
    return f"{play_id}/{number}"
