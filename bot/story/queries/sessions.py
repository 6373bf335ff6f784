"""Queries for sessions. A session is a span of its channel's story, and holds none of it."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Executable, delete, insert, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.schema import plays, session_members, sessions, speech, steps

LOG_DAYS = 365
"""How long after its end a session's log is offered, and all that it is made of is kept."""


class Session(NamedTuple):
    id: int
    """The interaction that opened the session. Discord's ids rise with time."""
    guild_id: int
    table_id: int
    channel_id: int
    """The channel or thread where the session was opened."""
    secluded: bool
    """Whether that is a private thread."""
    reads_posts: bool
    """Whether the opening card said that the log would read ordinary posts."""
    name: str
    opened_by: int | None
    started_at: float
    end_id: int | None = None
    """The interaction that ended the session."""
    ended_at: float | None = None
    summary: str = ""
    summarised_by: int | None = None
    pauses: str = ""
    """When the table had no word of being read, as `id-id` between spaces.

    One runs from the opening to its card, and one from each end to its undo.
    """
    erased_at: float | None = None

    @property
    def journal_id(self) -> int:
        """The channel or private thread whose journal lists the session."""
        return self.channel_id if self.secluded else self.table_id

    def reads(self, message_id: int) -> bool:
        """Return whether a post was made while the table had been told that it would be read."""
        paused = (map(int, pause.split("-")) for pause in self.pauses.split())
        within = self.id < message_id and (self.end_id is None or message_id < self.end_id)
        return self.reads_posts and within and not any(a < message_id < b for a, b in paused)

    def paused(self, start: int, end: int) -> "Session":
        return self._replace(pauses=f"{self.pauses} {start}-{end}".strip())

    def offers_log(self, now: float) -> bool:
        return self.ended_at is None or self.ended_at >= now - LOG_DAYS * 86_400


_ROWS = select(*sessions.c[Session._fields])


async def _rows(conn: AsyncConnection, query: Executable) -> list[Session]:
    return [Session(*row) for row in await conn.execute(query)]


async def add(conn: AsyncConnection, session: Session) -> None:
    await conn.execute(insert(sessions).values(session._asdict()))


async def save(conn: AsyncConnection, session: Session) -> None:
    await conn.execute(update(sessions).filter_by(id=session.id).values(session._asdict()))


async def remove(conn: AsyncConnection, id_: int) -> None:
    await conn.execute(delete(sessions).filter_by(id=id_))


async def get(conn: AsyncConnection, id_: int) -> Session | None:
    return next(iter(await _rows(conn, _ROWS.where(sessions.c.id == id_))), None)


async def latest(conn: AsyncConnection, channel_id: int) -> Session | None:
    """Return the last session that was opened in a channel or thread."""
    query = _ROWS.filter_by(channel_id=channel_id).order_by(sessions.c.id.desc()).limit(1)
    return next(iter(await _rows(conn, query)), None)


def _listed_in(journal_id: int) -> ColumnElement[bool]:
    open_to_all = (sessions.c.table_id == journal_id) & ~sessions.c.secluded
    return open_to_all | (sessions.c.channel_id == journal_id)


async def page(
    conn: AsyncConnection, journal_id: int, most: int, past: str = "", *, older: bool = True
) -> list[Session]:
    """Return a journal's sessions beyond the id `past`, nearest first."""
    query, id_ = _ROWS.where(_listed_in(journal_id)), sessions.c.id
    if past:
        query = query.where(id_ < int(past) if older else id_ > int(past))
    return await _rows(conn, query.order_by(id_.desc() if older else id_).limit(most))


async def last_summarised(conn: AsyncConnection, journal_id: int) -> Session | None:
    query = _ROWS.where(_listed_in(journal_id), sessions.c.summary != "")
    return next(iter(await _rows(conn, query.order_by(sessions.c.id.desc()).limit(1))), None)


async def move(conn: AsyncConnection, old: int, new: int) -> None:
    """Move a private thread's sessions to another, where nobody was told that posts are read."""
    query = update(sessions).filter_by(channel_id=old, secluded=True)
    await conn.execute(query.values(channel_id=new, reads_posts=False))


async def enrol(conn: AsyncConnection, session: Session, user_ids: Collection[int]) -> None:
    """Add users to those whose ordinary posts the session's log keeps."""
    if new := set(user_ids) - await _enrolled(conn, session.id):
        rows = [{"session_id": session.id, "user_id": user_id} for user_id in new]
        await conn.execute(insert(session_members), rows)


async def _enrolled(conn: AsyncConnection, id_: int) -> set[int]:
    return set(await conn.scalars(select(session_members.c.user_id).filter_by(session_id=id_)))


async def members(conn: AsyncConnection, session: Session) -> set[int]:
    """Return whose ordinary posts the log keeps. Until the end, playing makes someone a member."""
    enrolled = await _enrolled(conn, session.id)
    if session.end_id:
        return enrolled
    here = plays.c.channel_id == session.channel_id
    if session.channel_id == session.table_id:
        here |= (plays.c.table_id == session.table_id) & (plays.c.visibility == "public")
    played = plays.c.guild_id == session.guild_id, here, plays.c.changed_at >= session.started_at
    found = union(
        select(plays.c.user_id).where(*played, plays.c.interaction_id > session.id),
        select(steps.c.user_id).join(plays).where(*played, steps.c.interaction_id > session.id),
        select(speech.c.user_id).where(
            speech.c.channel_id == session.channel_id, speech.c.id > session.id
        ),
    )
    return enrolled | {user_id for user_id in await conn.scalars(found) if user_id and user_id > 0}
