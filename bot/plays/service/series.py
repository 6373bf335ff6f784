"""Keeps the one public message of several typed rolls in step with each of them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.actor import Actor
from bot.core.app import App
from bot.plays.queries import plays, posts
from bot.plays.queries.plays import PlayRow
from bot.plays.queries.posts import Content, Line, Post
from bot.plays.service.loaded import LoadedPlay, load
from rules.core.errors import StaleError
from rules.core.facts import fact

_SHARED_BITS = 58
"""The low bits of an interaction's id, which all the rolls of its series have in common."""


def again(actor: Actor, number: int) -> Actor:
    """An interaction begins only one play, so each repeat gets an id that Discord never gives."""
    repeat = -(actor.interaction_id ^ number << _SHARED_BITS)
    return replace(actor, interaction_id=repeat) if number else actor


def _key(row: PlayRow) -> str:
    return f"series/{abs(row.interaction_id) % 2**_SHARED_BITS}"


async def add(app: App, rolls: Sequence[LoadedPlay]) -> Post:
    """Store the post of public rolls. Its play is one of them, and takes it along on expiring."""
    first = rolls[0].row

    async def work(conn: AsyncConnection) -> Post:
        subject = posts.of_play(first)._replace(key=_key(first))
        post = Post(app.ids(), subject, 0, "series", Content(rolls=[roll.id for roll in rolls]))
        await posts.add(conn, [post])
        return post

    return await app.db.write(work)


async def rolls_of(app: App, post: Post) -> list[LoadedPlay | None]:
    """Return a series' rolls in order, with None for each that has been undone."""
    found: dict[str, LoadedPlay] = {}
    async with app.db.read() as conn:
        for play_id in post.content.rolls:
            with suppress(StaleError):
                found[play_id] = await load(conn, app.games, play_id)
    return [found.get(play_id) for play_id in post.content.rolls]


async def follow(
    conn: AsyncConnection, app: App, before: LoadedPlay | None, after: LoadedPlay | None
) -> None:
    """Redraw the series that a roll is in, or strike it once its last roll is undone."""
    if before is None or before.is_conflict or before.is_call:
        return
    for post in await posts.of(conn, _key(before.row)):
        rolls = [id_ for id_ in post.content.rolls if after or id_ != before.id]
        if left := [id_ for id_ in rolls if await plays.get(conn, id_)]:
            post.subject = post.subject._replace(play_id=left[0])
            await posts.revise(conn, [post])
        else:
            said = fact("typed-all-undone", times=len(post.content.rolls))
            last = Content(lines=[Line(0, said)], language=before.row.language)
            await posts.retire(conn, [post], last)
