"""Queries for what belongs to one user, and for what has been kept long enough."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from msgspec import json
from sqlalchemy import (
    Column,
    ColumnElement,
    RowMapping,
    Select,
    Table,
    bindparam,
    delete,
    exists,
    insert,
    or_,
    select,
    tuple_,
    union,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db import codec
from bot.db.schema import (
    active,
    characters,
    clocks,
    departures,
    drafts,
    edits,
    journal,
    journal_words,
    plays,
    posts,
    preparations,
    seats,
    session_members,
    sessions,
    settings,
    speech,
    steps,
)
from bot.db.settings import SERVER, changing
from bot.plays.queries.plays import PlayRow, Seat, Trace
from bot.plays.queries.steps import Record

PAGE = 10
"""How many of a user's own rows are read or deleted at once. Each may be large."""
_PLAYS = select(*plays.c[PlayRow._fields]).where(plays.c.id.in_(bindparam("ids")))
_SEATS = select(seats.c.play_id, *seats.c[Seat._fields])
BATCH = 200
CONFLICT_BATCH = 5
"""How many conflicts are deleted at once. Each takes hundreds of steps and posts with it."""
_OF_A_SERVER = (
    speech,
    plays,
    posts,
    preparations,
    characters,
    settings,
    drafts,
    clocks,
    edits,
    journal,
    journal_words,
    sessions,
)


class WholeStep(NamedTuple):
    number: int
    interaction_id: int
    user_id: int | None
    undone: bool
    at: float
    record: Record


class RawStep(NamedTuple):
    number: int
    interaction_id: int
    user_id: int | None
    undone: bool
    at: float
    record: str

    def read(self) -> WholeStep:
        return WholeStep._make((*self[:-1], codec.load(self.record, Record)))


class WholePlay(NamedTuple):
    row: PlayRow
    seats: list[Seat]
    steps: list[RawStep]


_TRACES = select(*plays.c[Trace._fields]).order_by(plays.c.started_at, plays.c.interaction_id)

_STEPS = select(steps.c.play_id, *steps.c[RawStep._fields]).order_by(*steps.primary_key)


def _owned(user_id: int) -> Select[str]:
    return select(characters.c.id).where(characters.c.owner_id == user_id)


def _taken_part(user_id: int) -> tuple[Select[str], ...]:
    return (
        select(plays.c.id).where(plays.c.user_id == user_id),
        select(steps.c.play_id).where(steps.c.user_id == user_id),
        select(seats.c.play_id).where(seats.c.user_id == user_id),
        select(seats.c.play_id).where(seats.c.seat.in_(_owned(user_id))),
    )


async def traces(conn: AsyncConnection, user_id: int, mentioning: Collection[str]) -> list[Trace]:
    ids = union(*_taken_part(user_id), select(plays.c.id).where(plays.c.id.in_(mentioning)))
    return [Trace(*row) for row in await conn.execute(_TRACES.where(plays.c.id.in_(ids)))]


async def mentioning(conn: AsyncConnection, user_id: int) -> list[str]:
    """Return the plays whose notices name a user. This reads every post: keep it out of writes."""
    query = select(posts.c.play_id).where(posts.c.content.contains(f'"{user_id}"'))
    return list(await conn.scalars(query.where(posts.c.play_id.is_not(None)).distinct()))


async def seating(conn: AsyncConnection, character_ids: Collection[str]) -> list[Trace]:
    ids = select(seats.c.play_id).where(seats.c.seat.in_(character_ids))
    return [Trace(*row) for row in await conn.execute(_TRACES.where(plays.c.id.in_(ids)))]


async def traces_of(conn: AsyncConnection, ids: Collection[str]) -> list[Trace]:
    return [Trace(*row) for row in await conn.execute(_TRACES.where(plays.c.id.in_(ids)))]


async def quoting(conn: AsyncConnection, character_id: str, words: str) -> list[str]:
    """Return a character's plays whose state or steps hold these words."""
    quoted = json.encode(words).decode()
    told = exists().where(
        steps.c.play_id == plays.c.id, steps.c.record.contains(quoted, autoescape=True)
    )
    query = select(plays.c.id).join(seats).where(seats.c.seat == character_id)
    return list(
        await conn.scalars(query.where(plays.c.document.contains(quoted, autoescape=True) | told))
    )


async def mark_erased(
    conn: AsyncConnection, user_id: int, kinds: Collection[str], now: float
) -> None:
    """Mark the sessions, and the scenes of these kinds, at each table where a user is known.

    Someone who only watches a scene may still have a webhook post there for them.
    """
    spoke = select(speech.c.play_id).filter_by(user_id=user_id)
    joined = select(session_members.c.session_id).filter_by(user_id=user_id)
    places = union(
        select(plays.c.table_id).where(plays.c.id.in_(union(spoke, *_taken_part(user_id)))),
        select(sessions.c.table_id).where(sessions.c.id.in_(joined)),
        select(characters.c.channel_id).filter_by(owner_id=user_id),
        select(active.c.channel_id).filter_by(user_id=user_id),
        select(speech.c.channel_id).filter_by(user_id=user_id),
        select(settings.c.channel_id).filter_by(target_id=user_id),
    )
    servers = select(settings.c.guild_id).filter_by(target_id=user_id, channel_id=SERVER)
    for table, stories in (plays, [plays.c.kind.in_(kinds)]), (sessions, []):
        known = table.c.table_id.in_(places) | table.c.guild_id.in_(servers)
        await conn.execute(update(table).where(known, *stories).values(erased_at=now))


async def whole_plays(conn: AsyncConnection, ids: Sequence[str]) -> list[WholePlay]:
    rows = await conn.execute(_PLAYS, {"ids": ids})
    found = {row.id: WholePlay(PlayRow(*row), [], []) for row in rows}
    for play_id, *seat in await conn.execute(_SEATS.where(seats.c.play_id.in_(ids))):
        found[play_id].seats.append(Seat(*seat))
    for play_id, *step in await conn.execute(_STEPS.where(steps.c.play_id.in_(ids))):
        found[play_id].steps.append(RawStep(*step))
    return [found[id_] for id_ in ids if id_ in found]


async def held(
    conn: AsyncConnection, owner: Column[int], user_id: int, after: RowMapping | None
) -> Sequence[RowMapping]:
    """Return the next page of the rows that have the user's id in this column."""
    key = owner.table.primary_key.columns
    query = select(owner.table).where(owner == user_id).order_by(*key).limit(PAGE)
    if after:
        query = query.where(tuple_(*key) > tuple(after[column.name] for column in key))
    return (await conn.execute(query)).mappings().all()


async def remove_held(conn: AsyncConnection, owner: Column[int], user_id: int) -> int:
    """Delete a page of the rows that have the user's id in this column. Return how many went."""
    table, key = owner.table, owner.table.primary_key.columns
    page = select(*key).where(owner == user_id).limit(PAGE)
    removed = (
        await conn.execute(delete(table).where(tuple_(*key).in_(page)).returning(*key))
    ).all()
    if table is settings:
        for row in removed:
            changing(conn, row.guild_id)
    return len(removed)


async def blank_held(
    conn: AsyncConnection, owner: Column[int], user_id: int, words: Column[str]
) -> int:
    """Take the user's id and words out of a batch of rows that stay. Return how many changed."""
    table, key = owner.table, owner.table.primary_key.columns
    batch = select(*key).where(owner == user_id).limit(BATCH)
    query = update(table).where(tuple_(*key).in_(batch)).values({owner: None, words: ""})
    return (await conn.execute(query)).rowcount


async def unseat(conn: AsyncConnection, play_id: str, user_id: int) -> None:
    """Take a user's id out of a play, and the names of their characters and of deleted ones."""
    await conn.execute(delete(seats).filter_by(play_id=play_id, user_id=user_id))
    await conn.execute(update(plays).filter_by(id=play_id, user_id=user_id).values(user_id=None))
    theirs = update(steps).filter_by(play_id=play_id, user_id=user_id)
    await conn.execute(theirs.values(user_id=None))
    living = select(characters.c.id).where(characters.c.id == seats.c.seat).exists()
    gone = ~living | seats.c.seat.in_(_owned(user_id))
    await conn.execute(update(seats).where(seats.c.play_id == play_id, gone).values(name=""))


async def steps_of(conn: AsyncConnection, play_id: str) -> list[RawStep]:
    rows = await conn.execute(_STEPS.where(steps.c.play_id == play_id))
    return [RawStep(*row[1:]) for row in rows]


async def snapshots(conn: AsyncConnection, play_id: str) -> list[str]:
    query = select(steps.c.snapshot).filter_by(play_id=play_id)
    return list(await conn.scalars(query.where(steps.c.snapshot.is_not(None))))


async def drop_snapshots(conn: AsyncConnection, play_id: str) -> None:
    query = update(steps).filter_by(play_id=play_id).where(steps.c.snapshot.is_not(None))
    await conn.execute(query.values(snapshot=None))


async def contents(conn: AsyncConnection, play_id: str) -> dict[str, str]:
    rows = await conn.execute(select(posts.c.id, posts.c.content).filter_by(play_id=play_id))
    return {row.id: row.content for row in rows}


async def rewrite_posts(conn: AsyncConnection, contents: Mapping[str, str]) -> None:
    """Rewrite stored posts, but not their messages: editing an old one would reopen its thread."""
    if rows := [{"post": id_, "content": content} for id_, content in contents.items()]:
        await conn.execute(update(posts).where(posts.c.id == bindparam("post")), rows)


async def drop_news(conn: AsyncConnection, user_id: int) -> None:
    """Delete the unsent news that tells of a user's doings, or mentions them."""
    waiting = posts.c.unsent > 0, posts.c.kind == "news"
    await conn.execute(delete(posts).where(*waiting, posts.c.content.contains(str(user_id))))


async def _delete_batch(
    conn: AsyncConnection, table: Table, most: int, *conditions: ColumnElement[bool]
) -> int:
    key = table.primary_key.columns
    batch = select(*key).where(*conditions).limit(most)
    return (await conn.execute(delete(table).where(tuple_(*key).in_(batch)))).rowcount


def _in_a_session(
    channel_id: ColumnElement[int], first: Column[float], last: Column[float], logged: float
) -> ColumnElement[bool]:
    """Whether a span of time in a channel meets a session there that has not ended by `logged`."""
    end = sessions.c.ended_at
    lasting = end.is_(None) | ((end >= logged) & (end >= first))
    there = sessions.c.channel_id == channel_id
    return exists().where(there, sessions.c.started_at <= last, lasting)


def _in_a_log(
    table: Table, first: Column[float], last: Column[float], logged: float
) -> ColumnElement[bool]:
    """Whether a row is in the log of a session, in the row's own channel or in its table's."""
    places = (table.c[name] for name in ("channel_id", "table_id") if name in table.c)
    return or_(*(_in_a_session(place, first, last, logged) for place in places))


def _beside_a_scene(conflicts: Collection[str]) -> ColumnElement[bool]:
    """Whether a roll was made in a scene's thread while it ran, and so is in that scene's log."""
    scene = plays.alias("scene")
    there = scene.c.channel_id == plays.c.channel_id, scene.c.kind.in_(conflicts)
    lasting = ~scene.c.over | (scene.c.changed_at >= plays.c.started_at)
    return exists().where(*there, scene.c.started_at <= plays.c.started_at, lasting)


async def old_rolls(
    conn: AsyncConnection,
    kinds: Collection[str],
    conflicts: Collection[str],
    before: float,
    logged: float,
) -> int:
    old = plays.c.kind.in_(kinds), plays.c.changed_at < before
    needed = _in_a_log(plays, plays.c.started_at, plays.c.changed_at, logged)
    return await _delete_batch(conn, plays, BATCH, *old, ~needed, ~_beside_a_scene(conflicts))


async def ended_conflicts(
    conn: AsyncConnection, kinds: Collection[str], before: float, logged: float
) -> int:
    old = plays.c.kind.in_(kinds), plays.c.changed_at < before
    needed = _in_a_log(plays, plays.c.started_at, plays.c.changed_at, logged)
    return await _delete_batch(conn, plays, CONFLICT_BATCH, *old, plays.c.over, ~needed)


async def old_members(conn: AsyncConnection, logged: float) -> int:
    """Delete a batch of the members of sessions whose logs are no longer offered."""
    ended = select(sessions.c.id).where(sessions.c.ended_at < logged)
    return await _delete_batch(
        conn, session_members, BATCH, session_members.c.session_id.in_(ended)
    )


async def old_imports(conn: AsyncConnection, before: float) -> int:
    return await _delete_batch(conn, drafts, BATCH, drafts.c.at < before)


async def old_edits(conn: AsyncConnection, before: float, logged: float) -> int:
    # Of a character, a log reads only what befell the sheet. An import's record that outlived a
    # later change would let an undo delete the character as unused.
    told = edits.c.character_id.is_(None) | (edits.c.subject == edits.c.character_id)
    needed = told & _in_a_log(edits, edits.c.at, edits.c.at, logged)
    return await _delete_batch(conn, edits, BATCH, edits.c.at < before, ~needed)


async def old_preparations(conn: AsyncConnection, before: float) -> int:
    return await _delete_batch(conn, preparations, BATCH, preparations.c.changed_at < before)


async def old_speech(conn: AsyncConnection, before: float, logged: float) -> int:
    """Delete a batch of old speech outside scenes. What was said in a scene goes with it."""
    old = speech.c.play_id.is_(None), speech.c.at < before
    needed = _in_a_log(speech, speech.c.at, speech.c.at, logged)
    return await _delete_batch(conn, speech, BATCH, *old, ~needed)


async def servers(conn: AsyncConnection) -> set[int]:
    """Return every server that has anything stored."""
    found = await conn.scalars(union(*(select(t.c.guild_id).distinct() for t in _OF_A_SERVER)))
    return set(filter(None, found))


async def departed(conn: AsyncConnection) -> dict[int, float]:
    return {row.guild_id: row.at for row in await conn.execute(select(departures))}


async def set_departure(conn: AsyncConnection, guild_id: int, at: float | None) -> None:
    await conn.execute(delete(departures).filter_by(guild_id=guild_id))
    if at is not None:
        await conn.execute(insert(departures).values(guild_id=guild_id, at=at))


async def of_departed(
    conn: AsyncConnection, guild_id: int, conflicts: Collection[str], before: float
) -> int:
    """Delete a batch of a departed server's rows, after checking that it has not come back."""
    since = await conn.scalar(select(departures.c.at).filter_by(guild_id=guild_id))
    if since is None or since >= before:
        return 0
    heavy = plays.c.guild_id == guild_id, plays.c.kind.in_(conflicts)
    if count := await _delete_batch(conn, plays, CONFLICT_BATCH, *heavy):
        return count
    changing(conn, guild_id)
    for table in _OF_A_SERVER:
        if count := await _delete_batch(conn, table, BATCH, table.c.guild_id == guild_id):
            return count
    await set_departure(conn, guild_id, None)
    return 0
