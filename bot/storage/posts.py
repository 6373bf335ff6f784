"""Queries for the outbox: a conflict's messages as they should be, and whether Discord has them."""

from collections.abc import Collection, Iterable
from typing import Any, Literal

from msgspec import Struct, field
from sqlalchemy import Executable, Row, bindparam, case, delete, func, insert, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import codec, parties
from bot.storage.tables import plays, posts, seats
from rules.core.facts import Fact

PostKind = Literal["board", "story", "log", "card"]

IN_SIGHT = 3
"""How many cards at the foot of a thread count as being on the screen."""


class Line(Struct, frozen=True, array_like=True):
    step: int
    fact: Fact


class Content(Struct, omit_defaults=True):
    topic: str = ""
    lines: list[Line] = field(default_factory=list)
    decisions: list[str] = field(default_factory=list)
    """The ids of the open decisions that it prompts for."""
    pings: list[str] = field(default_factory=list)
    """The seats to ping when it is first sent."""
    nudged_at: float = 0
    """When it was made, if it was made only to ping."""
    unpinned: bool = False
    """On a board: the table has been told that it cannot be pinned."""


class Post(Struct):
    id: str
    """Also the message's nonce."""
    position: int
    kind: PostKind
    content: Content
    message_id: int | None = None
    unsent: int = 0

    @property
    def live(self) -> bool:
        """Whether it shows the present, and so changes with the play."""
        return self.kind in ("board", "card") or bool(self.content.decisions)


def _post(row: Row[*tuple[Any, ...]]) -> Post:
    content = codec.load(row.content, Content)
    return Post(row.id, row.position, row.kind, content, row.message_id, row.unsent)


# Building a statement costs more than running it, so those of every tap are built once.
_IN_PLAY = posts.c.play_id == bindparam("play")
_POSTS = select(posts).where(_IN_PLAY).order_by(posts.c.position)
_LAST = select(func.max(posts.c.position)).where(_IN_PLAY).scalar_subquery()
_CURRENT = _POSTS.where(or_(posts.c.live, posts.c.position > _LAST - IN_SIGHT))
_UNSENT = _POSTS.where(posts.c.unsent > 0)
_ADD = insert(posts)


async def _found(conn: AsyncConnection, play_id: str, query: Executable) -> list[Post]:
    return [_post(row) for row in await conn.execute(query, {"play": play_id})]


async def current(conn: AsyncConnection, play_id: str) -> list[Post]:
    """The live posts and the last few, in order."""
    return await _found(conn, play_id, _CURRENT)


async def at(conn: AsyncConnection, play_id: str, positions: Collection[int]) -> list[Post]:
    return await _found(conn, play_id, _POSTS.where(posts.c.position.in_(positions)))


async def unsent(conn: AsyncConnection, play_id: str) -> list[Post]:
    return await _found(conn, play_id, _UNSENT)


async def plays_with_unsent(conn: AsyncConnection) -> list[tuple[str, int]]:
    """Each as its id and its server's, or 0 outside one."""
    waiting = select(posts.c.play_id).where(posts.c.unsent > 0)
    query = select(plays.c.id, plays.c.guild_id).where(plays.c.id.in_(waiting))
    return [(row.id, row.guild_id or 0) for row in await conn.execute(query)]


async def running_scenes(conn: AsyncConnection, kinds: Collection[str]) -> list[tuple[int, int]]:
    """Each as its channel's id and its server's, with the one played most lately last."""
    query = select(plays.c.channel_id, plays.c.guild_id).order_by(plays.c.changed_at)
    rows = await conn.execute(query.where(plays.c.kind.in_(kinds), ~plays.c.over))
    return [(row.channel_id, row.guild_id) for row in rows]


async def add(conn: AsyncConnection, play_id: str, new: Iterable[Post]) -> None:
    rows = [
        {"id": p.id, "play_id": play_id, "position": p.position, "kind": p.kind}
        | {"content": codec.dump(p.content), "live": p.live}
        | {"message_id": p.message_id, "unsent": int(p.message_id is None)}
        for p in new
    ]
    if rows:
        await conn.execute(_ADD, rows)


_REVISE = update(posts).where(posts.c.id == bindparam("post")).values(unsent=posts.c.unsent + 1)


async def revise(conn: AsyncConnection, changed: Iterable[Post]) -> None:
    rows = [
        {"post": p.id, "kind": p.kind, "content": codec.dump(p.content), "live": p.live}
        for p in changed
    ]
    if rows:
        await conn.execute(_REVISE, rows)


_TOUCH_CARD = update(posts).where(_IN_PLAY).values(unsent=posts.c.unsent + 1).returning(posts)


async def touch_card(conn: AsyncConnection, play_id: str) -> Post | None:
    """Mark a roll's public card as unsent, if it is known."""
    return next(iter(await _found(conn, play_id, _TOUCH_CARD)), None)


async def touch_showing(conn: AsyncConnection, character_id: str) -> set[str]:
    """Mark the live posts of a character's running plays and screens as unsent; return those."""
    running = select(seats.c.play_id).where(seats.c.seat == character_id, seats.c.guest)
    query = update(posts).where(posts.c.play_id.in_(running), posts.c.live)
    touched = await conn.scalars(query.values(unsent=posts.c.unsent + 1).returning(posts.c.play_id))
    return {*touched, *await parties.touch_showing(conn, character_id)}


# If another process has sent it too, either may have been last, so it is drawn once more.
_LEFT = case((posts.c.unsent < bindparam("sent"), 1), else_=posts.c.unsent - bindparam("sent"))
_MARK_SENT = update(posts).where(posts.c.id == bindparam("post")).values(unsent=_LEFT)


async def mark_sent(conn: AsyncConnection, post: Post, message_id: int | None) -> None:
    """Changes made since `post` was read stay unsent."""
    await conn.execute(_MARK_SENT, {"post": post.id, "sent": post.unsent, "message_id": message_id})


async def drop(conn: AsyncConnection, post: Post) -> None:
    """Forget a post, unless it has changed since it was read."""
    await conn.execute(delete(posts).where(posts.c.id == post.id, posts.c.unsent == post.unsent))


async def showing(conn: AsyncConnection, message_ids: Collection[int]) -> list[tuple[str, str]]:
    """The live posts that these messages show, each as its play's id and its own."""
    query = select(posts.c.play_id, posts.c.id).where(posts.c.message_id.in_(message_ids))
    query = query.where(posts.c.live, posts.c.kind != "card")
    return [(row.play_id, row.id) for row in await conn.execute(query)]


async def has_message(conn: AsyncConnection, message_id: int) -> bool:
    return await conn.scalar(select(posts.c.id).filter_by(message_id=message_id)) is not None


async def renew(conn: AsyncConnection, post_id: str, new_id: str) -> bool:
    """Have a post sent afresh, under a new nonce. False if it is gone."""
    unsent = case((posts.c.unsent == 0, 1), else_=posts.c.unsent)
    query = update(posts).where(posts.c.id == post_id)
    return bool(
        (await conn.execute(query.values(id=new_id, message_id=None, unsent=unsent))).rowcount
    )


async def forget_all(conn: AsyncConnection, play_id: str) -> None:
    await conn.execute(delete(posts).where(posts.c.play_id == play_id))
