"""Queries for what happened in a channel between two of Discord's ids, which rise with time."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select, true, union
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries.edits import EditRow
from bot.db.schema import edits, journal, plays, sessions, speech, steps
from bot.story.queries.sessions import Session


class Span(NamedTuple):
    after: int = 0
    until: int | None = None
    """The last id in the span, or None if it has not ended."""

    def holds(self, id_: int) -> bool:
        return self.after < id_ and (self.until is None or id_ <= self.until)

    def within(self, other: "Span") -> "Span":
        ends = [end for end in (self.until, other.until) if end is not None]
        return Span(max(self.after, other.after), min(ends, default=None))

    def covers(self, column: ColumnElement[int]) -> ColumnElement[bool]:
        return (column > self.after) & (true() if self.until is None else column <= self.until)


async def session_at(conn: AsyncConnection, channel_id: int, id_: int) -> Session | None:
    """Return the session that was running in a channel when something got its id."""
    running = sessions.c.end_id.is_(None) | (sessions.c.end_id > id_)
    query = select(*sessions.c[Session._fields]).filter_by(channel_id=channel_id)
    row = (await conn.execute(query.where(sessions.c.id < id_, running))).first()
    return Session(*row) if row else None


async def scenes_of(conn: AsyncConnection, session: Session, kinds: Collection[str]) -> list[str]:
    """Return the scenes that may have been played in a session, in the order they were opened."""
    here = plays.c.channel_id == session.channel_id
    if session.channel_id == session.table_id:
        here |= plays.c.visibility == "public"
    query = select(plays.c.id).filter_by(guild_id=session.guild_id, table_id=session.table_id)
    query = query.where(
        here,
        plays.c.kind.in_(kinds),
        Span(0, session.end_id).covers(plays.c.interaction_id),
        ~plays.c.over | (plays.c.changed_at >= session.started_at),
    )
    return list(await conn.scalars(query.order_by(plays.c.interaction_id)))


async def last_step(conn: AsyncConnection, play_id: str) -> int | None:
    query = select(func.max(steps.c.interaction_id)).filter_by(play_id=play_id)
    last: int | None = await conn.scalar(query.where(~steps.c.undone))
    return last


async def took_part(conn: AsyncConnection, play_id: str) -> set[int]:
    """Return the users who have acted or spoken in a play."""
    found = union(
        select(steps.c.user_id).filter_by(play_id=play_id),
        select(speech.c.user_id).filter_by(play_id=play_id),
    )
    return set(filter(None, await conn.scalars(found)))


async def rolls(
    conn: AsyncConnection, table_id: int, channel_id: int, span: Span, scene_kinds: Collection[str]
) -> list[str]:
    """Return the rolls and calls that were begun in a channel."""
    query = select(plays.c.id).filter_by(table_id=table_id, channel_id=channel_id)
    query = query.where(plays.c.kind.not_in(scene_kinds), span.covers(plays.c.interaction_id))
    return list(await conn.scalars(query.order_by(plays.c.started_at, plays.c.interaction_id)))


async def changes(
    conn: AsyncConnection, table_id: int, channel_id: int, span: Span
) -> list[EditRow]:
    """Return the edits that were made in a channel outside any play, and not undone."""
    query = select(*edits.c[EditRow._fields]).where(span.covers(edits.c.interaction_id))
    query = query.filter_by(table_id=table_id, channel_id=channel_id, play_id=None, undone=False)
    rows = await conn.execute(query.order_by(edits.c.interaction_id, edits.c.subject))
    return [EditRow(*row) for row in rows]


async def notes(conn: AsyncConnection, journal_id: int, span: Span) -> dict[str, int]:
    """Return the entries that were added to a journal by hand, each with its interaction's id."""
    query = select(journal.c.id, journal.c.rank).filter_by(table_id=journal_id, play_id="")
    made = {row.id: int(row.rank[:20]) for row in await conn.execute(query)}
    return {id_: at for id_, at in made.items() if span.holds(at)}
