"""The GM's notes on an adventure: pages that are kept beside its prepared scenes."""

from collections.abc import Mapping

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.adventures.adventure import PAGE
from bot.adventures.service import shelf
from bot.adventures.service.shelf import NOTES, Page
from bot.core.actor import Actor
from bot.core.app import App
from bot.db import codec
from rules.core import limits
from rules.core.facts import fact
from rules.core.text import tidy


async def load(conn: AsyncConnection, actor: Actor, id_: str) -> Page:
    return codec.load((await shelf.fetch(conn, actor, id_)).document, Page)


async def read(app: App, actor: Actor, id_: str) -> Page:
    async with app.db.read() as conn:
        return await load(conn, actor, id_)


def _edited(old: Page, edited: Mapping[str, str]) -> Page:
    name = tidy(edited.get("name", old.name), fact("notes-name"), limits.NAME)
    text = tidy(edited.get("text", old.text), fact("notes-text"), PAGE, lines=True)
    return Page(name, tuple(text.splitlines()))


async def write(app: App, actor: Actor, id_: str, edited: Mapping[str, str]) -> str:
    """Change a page by a form's edited lines, and return its id. With no id, add one."""

    async def work(conn: AsyncConnection) -> str:
        if not id_:
            page = _edited(Page(), edited)
            return await shelf.add(conn, app, actor, NOTES, page.name, page)
        row = await shelf.fetch(conn, actor, id_)
        page = _edited(old := codec.load(row.document, Page), edited)
        typed = {page.name, *page.rows} - {old.name, *old.rows}
        await shelf.save(conn, app, actor, row, page.name, page, typed)
        return id_

    return await app.db.write(work)
