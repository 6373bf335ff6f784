"""Queries for the outbox: public messages as they should be, and whether Discord has them.

Each query that leaves a post unsent notes its subject, and the commit then wakes the outbox.
"""

from collections.abc import Collection, Iterable
from typing import Any, Literal, NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace
from sqlalchemy import (
    ColumnElement,
    Executable,
    Row,
    String,
    bindparam,
    case,
    cast,
    delete,
    func,
    insert,
    or_,
    select,
    union,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db import codec
from bot.db.database import STIRRED
from bot.db.schema import active, characters, party, plays, posts, seats
from bot.plays.queries.plays import PlayRow
from rules.core.facts import Fact

PostKind = Literal["board", "story", "log", "card", "series", "screen", "speech", "notice", "news"]
"""A card is a roll's or a call's, and a series sums up several rolls.

A notice is a message's last words; with none, it is deleted. News is a card that is stored whole.
"""

SCREEN = "screen/"
"""With a table's id after it, the key of that table's screen."""
PINNED = ("board", "screen")

IN_SIGHT = 3
"""How many cards at the foot of a thread count as being on the screen."""


class Line(Struct, frozen=True, array_like=True):
    step: int
    fact: Fact


class Content(Struct, omit_defaults=True):
    topic: str = ""
    lines: list[Line] = field(default_factory=list)
    heading: Line | None = None
    """The heading that the topic had on its earlier card."""
    decisions: list[str] = field(default_factory=list)
    """The ids of the open decisions that the post prompts for."""
    pings: list[str] = field(default_factory=list)
    """The seats to ping when the post is first sent."""
    nudged_at: float = 0
    """When the post was made, if it was made only to ping."""
    unpinned: bool = False
    """On a board: the table has been told that it cannot be pinned."""
    offers: list[str] = field(default_factory=list)
    """On a card: the seats whose next roll closes something that it offers."""
    rolls: list[str] = field(default_factory=list)
    """On a series: its plays, with any that have been undone."""
    language: str = ""
    """The language of a post that has no play to give it one."""
    names: dict[str, str | Fact] = field(default_factory=dict)
    """On a notice: the seats' names, since its play has gone."""
    no_files: bool = False
    """On speech: the bot may not attach a portrait there."""
    left: list[tuple[int, int]] = field(default_factory=list)
    """On word of a move: each thread that the scene has left, and the interaction that moved it."""
    card: str = ""
    """On news: the card's document."""
    user_id: int | None = None
    """On news: whose doing it tells of."""


class Subject(NamedTuple):
    """What a run of posts is about, where they go, and which row's deletion takes them along."""

    key: str
    guild_id: int
    channel_id: int
    play_id: str | None = None
    speech_id: int | None = None


def of_play(row: PlayRow) -> Subject:
    return Subject(row.id, row.guild_id or 0, row.channel_id, row.id)


class Post(Struct):
    id: str
    """The post's id is also its message's nonce."""
    subject: Subject
    position: int
    kind: PostKind
    content: Content
    message_id: int | None = None
    unsent: int = 0

    @property
    def live(self) -> bool:
        """Return whether the post shows the present, and so changes with the play."""
        return self.kind in PINNED or bool(self.content.decisions or self.content.offers)


def _post(row: Row[*tuple[Any, ...]]) -> Post:
    content = codec.load(row.content, Content)
    subject = Subject(row.subject, row.guild_id, row.channel_id, row.play_id, row.speech_id)
    return Post(row.id, subject, row.position, row.kind, content, row.message_id, row.unsent)


def _stir(conn: AsyncConnection, key: str, guild_id: int) -> None:
    conn.info.setdefault(STIRRED, {})[key] = guild_id


# Building a statement costs more than running it, so those of every tap are built once.
_OF_SUBJECT = posts.c.subject == bindparam("key")
_POSTS = select(posts).where(_OF_SUBJECT).order_by(posts.c.position)
_LAST = select(func.max(posts.c.position)).where(_OF_SUBJECT).scalar_subquery()
_CURRENT = _POSTS.where(or_(posts.c.live, posts.c.position > _LAST - IN_SIGHT))
_UNSENT = _POSTS.where(posts.c.unsent > 0)
_ADD = insert(posts)


async def _found(conn: AsyncConnection, key: str, query: Executable) -> list[Post]:
    return [_post(row) for row in await conn.execute(query, {"key": key})]


async def of(conn: AsyncConnection, key: str) -> list[Post]:
    return await _found(conn, key, _POSTS)


async def current(conn: AsyncConnection, key: str) -> list[Post]:
    """Return the live posts and the last few, in order."""
    return await _found(conn, key, _CURRENT)


async def at(conn: AsyncConnection, key: str, positions: Collection[int]) -> list[Post]:
    return await _found(conn, key, _POSTS.where(posts.c.position.in_(positions)))


async def opening(conn: AsyncConnection, play_id: str) -> list[Post]:
    """Return the first posts in a scene's thread: the board, word of a move, and the notice."""
    return await at(conn, play_id, range(3))


async def unsent(conn: AsyncConnection, key: str) -> list[Post]:
    return await _found(conn, key, _UNSENT)


async def backlog(conn: AsyncConnection) -> list[tuple[str, int]]:
    """Return the subjects that have unsent posts, each as its key and its server's id."""
    query = select(posts.c.subject, posts.c.guild_id).where(posts.c.unsent > 0).distinct()
    return [(row.subject, row.guild_id) for row in await conn.execute(query)]


_CARDS = select(posts).join(seats, seats.c.play_id == posts.c.play_id)
_CARDS = _CARDS.where(seats.c.seat == bindparam("key"), posts.c.kind == "card")
_OFFERING = _CARDS.where(posts.c.live)


async def offering(conn: AsyncConnection, seat: str) -> list[Post]:
    """Return the cards that seat a character and still offer something to someone."""
    return await _found(conn, seat, _OFFERING)


async def last_card(conn: AsyncConnection, seat: str, but: str) -> list[Post]:
    """Return the card, if any, of a character's latest play other than this one."""
    query = _CARDS.join(plays, plays.c.id == posts.c.play_id).where(plays.c.id != but)
    return await _found(conn, seat, query.order_by(plays.c.interaction_id.desc()).limit(1))


async def running_scenes(conn: AsyncConnection, kinds: Collection[str]) -> list[tuple[int, int]]:
    """Return each running scene's channel id and server id, with the latest played last."""
    query = select(plays.c.channel_id, plays.c.guild_id).order_by(plays.c.changed_at)
    rows = await conn.execute(query.where(plays.c.kind.in_(kinds), ~plays.c.over))
    return [(row.channel_id, row.guild_id) for row in rows]


def _change(conn: AsyncConnection, post: Post) -> dict[str, Any]:
    """Count one more change to a post, and return the columns that may have changed."""
    _stir(conn, post.subject.key, post.subject.guild_id)
    post.unsent += 1
    owners = {"play_id": post.subject.play_id, "speech_id": post.subject.speech_id}
    return owners | {"kind": post.kind, "content": codec.dump(post.content), "live": post.live}


async def add(conn: AsyncConnection, new: Iterable[Post]) -> None:
    rows = [
        _change(conn, p)
        | {"id": p.id, "subject": p.subject.key, "position": p.position, "unsent": 1}
        | {"guild_id": p.subject.guild_id, "channel_id": p.subject.channel_id}
        for p in new
    ]
    if rows:
        await conn.execute(_ADD, rows)


_TOUCH = update(posts).values(unsent=posts.c.unsent + 1)
_REVISE = _TOUCH.where(posts.c.id == bindparam("post"))


async def revise(conn: AsyncConnection, changed: Iterable[Post]) -> None:
    if rows := [_change(conn, post) | {"post": post.id} for post in changed]:
        await conn.execute(_REVISE, rows)


async def retire(conn: AsyncConnection, old: Iterable[Post], last: Content | None = None) -> None:
    """Turn posts into notices, which outlive their subject, and say `last` or are deleted."""
    notices = [replace(post, kind="notice", content=last or Content()) for post in old]
    for notice in notices:
        notice.subject = notice.subject._replace(play_id=None, speech_id=None)
    await revise(conn, notices)


async def _touch(conn: AsyncConnection, query: Executable, **parameters: object) -> set[str]:
    """Run a query that marks posts unsent, and return the plays that they belong to."""
    rows = (await conn.execute(query, parameters)).all()
    for row in rows:
        _stir(conn, row.subject, row.guild_id)
    return {row.play_id for row in rows if row.play_id}


_TOUCH_LIVE = _TOUCH.where(posts.c.live).returning(*posts.c["subject", "guild_id", "play_id"])


async def touch_table(conn: AsyncConnection, table_id: int) -> None:
    """Redraw a table's screen."""
    await _touch(conn, _TOUCH_LIVE.where(posts.c.subject == f"{SCREEN}{table_id}"))


async def touch_server(conn: AsyncConnection, guild_id: int) -> None:
    """Redraw each of a server's screens."""
    await _touch(conn, _TOUCH_LIVE.filter_by(guild_id=guild_id, kind="screen"))


async def touch_cards(
    conn: AsyncConnection, play_ids: Collection[str], kind: PostKind = "card"
) -> None:
    """Redraw the cards of these rolls or calls, or the posts of another kind."""
    query = _TOUCH.where(posts.c.subject.in_(play_ids), posts.c.kind == kind)
    await _touch(conn, query.returning(*posts.c["subject", "guild_id", "play_id"]))


def _screen_of(tables: ColumnElement[int]) -> ColumnElement[str]:
    return SCREEN + cast(tables, String)


_CHARACTER = bindparam("character", type_=String)
_ITS_SUBJECTS = union(
    select(seats.c.play_id).where(seats.c.seat == _CHARACTER, seats.c.guest),
    select(_screen_of(characters.c.channel_id)).where(
        characters.c.id == _CHARACTER, ~characters.c.npc
    ),
    select(_screen_of(active.c.channel_id)).where(active.c.character_id == _CHARACTER),
    select(_screen_of(party.c.channel_id)).where(party.c.character_id == _CHARACTER),
)
_SHOWING = _TOUCH_LIVE.where(posts.c.subject.in_(_ITS_SUBJECTS))


async def touch_showing(conn: AsyncConnection, character_id: str) -> set[str]:
    """Redraw the screens and the running conflicts that show a character. Returns the conflicts."""
    return await _touch(conn, _SHOWING, character=character_id)


# If another process has sent it too, either may have been last, so it is drawn once more.
_LEFT = case((posts.c.unsent < bindparam("sent"), 1), else_=posts.c.unsent - bindparam("sent"))
_MARK_SENT = update(posts).where(posts.c.id == bindparam("post")).values(unsent=_LEFT)
_MARK_SENT = _MARK_SENT.returning(posts.c.unsent)


async def mark_sent(conn: AsyncConnection, post: Post, message_id: int | None) -> bool:
    """Record that Discord has a post. Changes made since `post` was read stay unsent."""
    values = {"post": post.id, "sent": post.unsent, "message_id": message_id}
    return bool(await conn.scalar(_MARK_SENT, values) == 0)


async def drop(conn: AsyncConnection, post: Post) -> None:
    """Forget a post, unless it has changed since it was read."""
    await conn.execute(delete(posts).where(posts.c.id == post.id, posts.c.unsent == post.unsent))


async def showing(conn: AsyncConnection, message_ids: Collection[int]) -> list[Post]:
    query = select(posts).where(posts.c.message_id.in_(message_ids)).order_by(posts.c.subject)
    return [_post(row) for row in await conn.execute(query)]


async def has_message(conn: AsyncConnection, message_id: int) -> bool:
    return await conn.scalar(select(posts.c.id).filter_by(message_id=message_id)) is not None


async def renew(conn: AsyncConnection, post: Post, new_id: str) -> bool:
    """Have a post sent afresh, under a new nonce. Return False if it is gone."""
    unsent = case((posts.c.unsent == 0, 1), else_=posts.c.unsent)
    _stir(conn, post.subject.key, post.subject.guild_id)
    query = update(posts).where(posts.c.id == post.id)
    return bool(
        (await conn.execute(query.values(id=new_id, message_id=None, unsent=unsent))).rowcount
    )


async def forget_all(conn: AsyncConnection, key: str) -> None:
    await conn.execute(delete(posts).filter_by(subject=key))


async def forget(conn: AsyncConnection, post: Post) -> None:
    await conn.execute(delete(posts).filter_by(id=post.id))
