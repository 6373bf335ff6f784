"""The one message of a table that shows its party, and what it shows."""

from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.service import Stored
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.table import Table
from bot.db import settings
from bot.party.service import members
from bot.plays.queries import clocks, posts
from bot.plays.queries.clocks import Clock
from bot.plays.queries.posts import SCREEN, Content, Post, Subject
from rules.core import limits
from rules.core.character import Character


def table_of(screen: Post) -> int:
    return int(screen.subject.key.removeprefix(SCREEN))


async def post(app: App, actor: Actor) -> str:
    """Put the screen at the foot of this channel in place of the last. Returns its subject."""
    subject = Subject(f"{SCREEN}{actor.table.channel_id}", actor.guild, actor.channel_id)

    async def work(conn: AsyncConnection) -> None:
        old = await posts.of(conn, subject.key)
        position = old[-1].position + 1 if old else 0
        # The table cannot see a screen in a private thread, so it keeps its own.
        replaced = [p for p in old if p.subject == subject or not actor.in_private_thread]
        await posts.retire(conn, replaced)
        content = Content(language=actor.table_language)
        await posts.add(conn, [Post(app.ids(), subject, position, "screen", content)])

    await app.db.write(work)
    return subject.key


@dataclass(frozen=True, slots=True)
class View:
    members: list[Stored[Character]]
    unshown: int
    """How many members are past the limit, and so are not shown."""
    clocks: list[Clock]


async def view(app: App, guild_id: int, table_id: int) -> View:
    async with app.db.read() as conn:
        table = Table(table_id, await settings.of_guild(conn, guild_id))
        listed = await members.entries(conn, guild_id, table)
        shown: list[Stored[Character]] = []
        for game in app.games.known:
            shown += await members.sheets(conn, game.sheet, listed[: limits.PARTY])
        public = [c for c in await clocks.clocks_at(conn, guild_id, table_id) if not c.hidden]
    return View(shown, len(listed) - len(shown), public)


async def redraw_server(conn: AsyncConnection, guild_id: int) -> None:
    """Redraw each of a server's screens."""
    await posts.touch_server(conn, guild_id)
