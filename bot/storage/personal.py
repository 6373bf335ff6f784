"""Queries that find, and remove, the rows that concern one user."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Executable, RowMapping, delete, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import codec
from bot.storage.posts import Content
from bot.storage.settings import changing
from bot.storage.steps import Record
from bot.storage.tables import active, characters, drafts, plays, posts, seats, settings, steps


class WholeStep(NamedTuple):
    number: int
    interaction_id: int
    user_id: int | None
    undone: bool
    at: float
    record: Record


class Trace(NamedTuple):
    """A play that holds something of a user's."""

    id: str
    guild_id: int | None
    kind: str
    user_id: int | None


async def traces(
    conn: AsyncConnection, user_id: int, mentioning: Collection[str] = ()
) -> list[Trace]:
    owned = select(characters.c.id).where(characters.c.owner_id == user_id)
    ids = union(
        select(plays.c.id).where(plays.c.user_id == user_id),
        select(plays.c.id).where(plays.c.id.in_(mentioning)),
        select(steps.c.play_id).where(steps.c.user_id == user_id),
        select(seats.c.play_id).where(seats.c.user_id == user_id),
        select(seats.c.play_id).where(seats.c.seat.in_(owned)),
    )
    query = select(*(plays.c[name] for name in Trace._fields)).where(plays.c.id.in_(ids))
    query = query.order_by(plays.c.started_at, plays.c.interaction_id)
    return [Trace(*row) for row in await conn.execute(query)]


async def mentioning(conn: AsyncConnection, user_id: int) -> list[str]:
    """The plays whose notices name a user. It reads every post, so keep it out of writes."""
    query = select(posts.c.play_id).where(posts.c.content.contains(f'"{user_id}"'))
    return list(await conn.scalars(query.distinct()))


async def seating(conn: AsyncConnection, character_ids: Collection[str]) -> set[str]:
    return set(await conn.scalars(select(seats.c.play_id).where(seats.c.seat.in_(character_ids))))


async def character_ids(conn: AsyncConnection, user_id: int) -> list[str]:
    return list(await conn.scalars(select(characters.c.id).filter_by(owner_id=user_id)))


async def _rows(conn: AsyncConnection, query: Executable) -> list[RowMapping]:
    return list((await conn.execute(query)).mappings())


async def choices(conn: AsyncConnection, user_id: int) -> list[RowMapping]:
    return await _rows(conn, select(active).filter_by(user_id=user_id))


async def appointments(conn: AsyncConnection, user_id: int) -> list[RowMapping]:
    return await _rows(conn, select(settings).filter_by(target_id=user_id))


async def imports(conn: AsyncConnection, user_id: int) -> list[RowMapping]:
    return await _rows(conn, select(drafts).filter_by(user_id=user_id))


async def servers(conn: AsyncConnection, user_id: int) -> set[int]:
    """Where a user has anything apart from plays."""
    query = union(
        select(characters.c.guild_id).filter_by(owner_id=user_id),
        select(settings.c.guild_id).filter_by(target_id=user_id),
        select(drafts.c.guild_id).filter_by(user_id=user_id),
    )
    return set(await conn.scalars(query))


async def remove_rolls(
    conn: AsyncConnection, user_id: int, guild_id: int | None, kinds: Collection[str]
) -> None:
    query = delete(plays).filter_by(user_id=user_id, guild_id=guild_id)
    await conn.execute(query.where(plays.c.kind.in_(kinds)))


async def remove_belongings(conn: AsyncConnection, user_id: int, guild_id: int | None) -> None:
    """Active choices go with their characters."""
    await conn.execute(delete(characters).filter_by(owner_id=user_id, guild_id=guild_id))
    changing(conn, guild_id)
    await conn.execute(delete(settings).filter_by(target_id=user_id, guild_id=guild_id))
    await conn.execute(delete(drafts).filter_by(user_id=user_id, guild_id=guild_id))


async def unseat(conn: AsyncConnection, play_id: str, user_id: int) -> None:
    """Take a user's id out of a play, and the names of its deleted characters."""
    await conn.execute(delete(seats).filter_by(play_id=play_id, user_id=user_id))
    await conn.execute(update(plays).filter_by(id=play_id, user_id=user_id).values(user_id=None))
    theirs = update(steps).filter_by(play_id=play_id, user_id=user_id)
    await conn.execute(theirs.values(user_id=None))
    living = select(characters.c.id).where(characters.c.id == seats.c.seat).exists()
    await conn.execute(update(seats).where(seats.c.play_id == play_id, ~living).values(name=""))


async def steps_of(conn: AsyncConnection, play_id: str) -> list[WholeStep]:
    query = select(*(steps.c[name] for name in WholeStep._fields)).filter_by(play_id=play_id)
    rows = await conn.execute(query.order_by(steps.c.number))
    return [WholeStep._make((*row[:-1], codec.load(row.record, Record))) for row in rows]


async def rewrite_step(conn: AsyncConnection, play_id: str, number: int, record: Record) -> None:
    query = update(steps).filter_by(play_id=play_id, number=number)
    await conn.execute(query.values(record=codec.dump(record)))


async def snapshots(conn: AsyncConnection, play_id: str) -> list[str]:
    query = select(steps.c.snapshot).filter_by(play_id=play_id)
    return list(await conn.scalars(query.where(steps.c.snapshot.is_not(None))))


async def drop_snapshots(conn: AsyncConnection, play_id: str) -> None:
    query = update(steps).filter_by(play_id=play_id).where(steps.c.snapshot.is_not(None))
    await conn.execute(query.values(snapshot=None))


async def contents(conn: AsyncConnection, play_id: str) -> dict[str, Content]:
    rows = await conn.execute(select(posts.c.id, posts.c.content).filter_by(play_id=play_id))
    return {row.id: codec.load(row.content, Content) for row in rows}


async def rewrite_post(conn: AsyncConnection, post_id: str, content: Content) -> None:
    """Its message is left alone: editing an old one would reopen its thread."""
    await conn.execute(update(posts).filter_by(id=post_id).values(content=codec.dump(content)))
