"""What a deleted character leaves in the story, marked so that erasing a user still finds it."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import characters, edits
from bot.characters.queries.edits import Edit
from bot.core.app import App
from bot.plays.queries import quotes
from bot.privacy import queries


async def keep(conn: AsyncConnection, app: App, character_id: str) -> None:
    """Keep a PC's public changes for the logs, and note who wrote the gifts that plays quote."""
    (entry,) = (await characters.entries_by_id(conn, [character_id])).values()
    authors = await edits.authors(conn, entry.id)
    for words, user_id in authors.items():
        for play_id in await queries.quoting(conn, entry.id, words):
            await quotes.add(conn, entry.guild_id, play_id, user_id, {words})
    quoted = tuple(filter(None, {entry.owner_id, *authors.values()}))
    for row in () if entry.npc else await edits.since(conn, entry.id, 0):
        if row.seen == "all" and not row.play_id:
            told = Edit(row.edit.why, row.edit.what, name=entry.name, quoted=quoted)
            await edits.detach(conn, row, entry.guild_id, told)
