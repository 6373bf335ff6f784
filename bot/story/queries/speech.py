"""Queries for what characters have said, and for the posts that were added to a log."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec import Struct
from sqlalchemy import ColumnElement, RowMapping, delete, insert, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db import codec
from bot.db.schema import posts, speech
from bot.story.queries.spans import Span
from rules.core.facts import Key, Words


class Said(Struct, frozen=True, omit_defaults=True):
    text: Words
    seat: Key = ""
    """The seat of a character or the GM, or empty for a post under its author's own name."""
    name: Words = ""
    """The speaker's name at the time."""


class Speech(NamedTuple):
    id: int
    """The interaction's or post's id. Discord's ids rise with time, so they order a story."""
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
    row["document"] = codec.dump(said)
    if not (await conn.execute(update(speech).filter_by(id=spoken.id), row)).rowcount:
        await conn.execute(insert(speech), row)


async def remove(conn: AsyncConnection, ids: Collection[int]) -> None:
    await conn.execute(delete(speech).where(speech.c.id.in_(ids)))


async def showing(conn: AsyncConnection, message_ids: Collection[int]) -> list[int]:
    """Return the ids of the speeches that these messages are, or that they begin."""
    begun = select(posts.c.speech_id).where(posts.c.message_id.in_(message_ids))
    ids = union(
        begun.filter_by(position=0), select(speech.c.id).where(speech.c.id.in_(message_ids))
    )
    query = select(speech.c.id).where(speech.c.id.in_(ids))
    return list(await conn.scalars(query))


class Stored(NamedTuple):
    speech: Speech
    added: bool
    """Whether the speech is a post that was added to a log, and not a `/say`."""
    message_id: int | None
    """The message that shows the speech, once there is one."""


async def _stored(conn: AsyncConnection, most: int, *where: ColumnElement[bool]) -> list[Stored]:
    first_card = (posts.c.speech_id == speech.c.id) & (posts.c.position == 0)
    query = select(speech, posts.c.kind, posts.c.message_id).outerjoin(posts, first_card)
    rows = await conn.execute(query.where(*where).order_by(speech.c.id).limit(most))
    return [
        Stored(from_row(row), not row["kind"], row["message_id"] if row["kind"] else row["id"])
        for row in rows.mappings()
    ]


async def in_play(conn: AsyncConnection, play_id: str, after: int, most: int) -> list[Stored]:
    return await _stored(conn, most, speech.c.play_id == play_id, speech.c.id > after)


async def in_channel(
    conn: AsyncConnection, guild_id: int, channel_id: int, span: Span, most: int
) -> list[Stored]:
    here = speech.c.guild_id == guild_id, speech.c.channel_id == channel_id
    return await _stored(conn, most, *here, span.covers(speech.c.id))
