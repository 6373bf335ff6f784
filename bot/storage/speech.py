"""Queries for what characters have said, and for the posts that were added to a log."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec import Struct
from sqlalchemy import RowMapping, delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import codec
from bot.storage.tables import speech
from rules.core.marks import Key, Words


class Said(Struct, frozen=True, omit_defaults=True):
    text: Words
    seat: Key = ""
    """A character or the GM. It is empty for a post under its author's own name."""
    name: Words = ""
    """The speaker's name at the time."""
    messages: tuple[int, ...] = ()
    """The cards that show it, or the post itself."""


class Speech(NamedTuple):
    id: int
    """Of the interaction or the post. Discord's ids rise with time, so it places it in a story."""
    guild_id: int
    channel_id: int
    user_id: int
    play_id: str | None
    at: float
    said: Said


def from_row(row: RowMapping) -> Speech:
    columns = (row[name] for name in Speech._fields[:-1])
    return Speech._make((*columns, codec.load(row["document"], Said)))


async def get(conn: AsyncConnection, id_: int) -> Speech | None:
    row = (await conn.execute(select(speech).filter_by(id=id_))).mappings().first()
    return from_row(row) if row else None


async def put(conn: AsyncConnection, spoken: Speech) -> None:
    row = spoken._asdict()
    said = row.pop("said")
    row |= {"document": codec.dump(said), "message_id": next(iter(said.messages), None)}
    await remove(conn, [spoken.id])
    await conn.execute(insert(speech), row | {"length": len(said.text)})


async def remove(conn: AsyncConnection, ids: Collection[int]) -> None:
    await conn.execute(delete(speech).where(speech.c.id.in_(ids)))


async def showing(conn: AsyncConnection, message_ids: Collection[int]) -> list[int]:
    query = select(speech.c.id).where(speech.c.message_id.in_(message_ids))
    return list(await conn.scalars(query))


async def size(conn: AsyncConnection, play_id: str, *, without: int) -> tuple[int, int]:
    """How many speeches a scene holds, and how many characters."""
    query = select(func.count(), func.coalesce(func.sum(speech.c.length), 0))
    found = await conn.execute(query.where(speech.c.play_id == play_id, speech.c.id != without))
    count, length = found.one()
    return count, length


async def in_play(conn: AsyncConnection, play_id: str, after: int, most: int) -> list[Speech]:
    query = select(speech).where(speech.c.play_id == play_id, speech.c.id > after)
    rows = await conn.execute(query.order_by(speech.c.id).limit(most))
    return list(map(from_row, rows.mappings()))
