"""Takes a user's words out of the journal, whose entries outlive the plays that say who typed."""

from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.app import App
from bot.services.plays.storing import NOBODY
from bot.services.privacy import paging
from bot.services.privacy.authorship import Shared, copies_in
from bot.services.privacy.redaction import Redaction, strings
from bot.storage import journal


async def redact(conn: AsyncConnection, play_id: str, redaction: Redaction) -> None:
    for row in await journal.of_play(conn, play_id):
        if (written := redaction.of(row.written)) != row.written:
            await journal.save(conn, row._replace(written=written))


async def note_authors(app: App, before: float) -> None:
    """Keep which words are whose, for the conflicts that are about to expire."""
    async with app.db.read() as conn:
        expiring = await journal.expiring(conn, app.games.conflicts, before)
    async for play in paging.whole(app, expiring, NOBODY):
        loaded, row = play.loaded, play.loaded.row
        async with app.db.read() as conn:
            quoted = strings([entry.written for entry in await journal.of_play(conn, row.id)])
        users = {row.user_id, *(step.user_id for step in play.steps)}
        users |= {stored.entry.owner_id for stored in loaded.characters.values()}
        words = {}
        async for user_id in app.pacer.each(filter(None, users)):
            theirs = Shared(loaded, play.steps, user_id)
            words[user_id] = quoted & theirs.redaction(copies_in(theirs)).words
        await app.db.write(
            partial(journal.keep_words, guild_id=row.guild_id or 0, play_id=row.id, words=words)
        )


async def copies(app: App, user_id: int) -> dict[str, set[str]]:
    """By character: the user's words in promises whose plays have gone."""
    found: dict[str, set[str]] = {}
    async with app.db.read() as conn:
        noted = await journal.words_of(conn, user_id)
    async for play_id, words in app.pacer.each(noted.items()):
        async with app.db.read() as conn:
            rows = await journal.of_play(conn, play_id)
        for row in rows:
            if row.written.note.kept_as and (quoted := words & strings(row.written)):
                found.setdefault(row.seat, set()).update(quoted)
    return found


async def take_words_back(app: App, user_id: int) -> None:
    """From the entries whose plays have gone. The rest are scrubbed with their plays."""
    async with app.db.read() as conn:
        noted = await journal.words_of(conn, user_id)
    async for play_id, words in app.pacer.each(noted.items()):
        await app.db.write(partial(redact, play_id=play_id, redaction=Redaction(words, user_id)))
