"""Queries for when a character rolled. Interaction ids rise with time, and never tie."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import codec
from bot.storage.plays import PlayRow
from bot.storage.steps import Record
from bot.storage.tables import plays, seats, steps


async def answers_that_rolled(conn: AsyncConnection, seat: str, since: PlayRow) -> dict[str, int]:
    """For each play, the last interaction since `since` began in which the seat threw dice."""
    query = (
        select(steps.c.play_id, steps.c.interaction_id, steps.c.record)
        .join(seats, seats.c.play_id == steps.c.play_id)
        .where(seats.c.seat == seat, steps.c.interaction_id > since.interaction_id, ~steps.c.undone)
        .order_by(steps.c.interaction_id)
    )
    found = ((row, codec.load(row.record, Record)) for row in await conn.execute(query))
    return {row.play_id: row.interaction_id for row, r in found if r.rolled and r.seat == seat}


async def begun_after(conn: AsyncConnection, seat: str, interaction_id: int) -> list[str]:
    query = select(plays.c.id).join(seats, seats.c.play_id == plays.c.id)
    later = query.where(seats.c.seat == seat, plays.c.interaction_id > interaction_id)
    return list(await conn.scalars(later))
