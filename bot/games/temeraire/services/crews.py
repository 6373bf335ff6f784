"""The dragons whose crew a person could join."""

from bot.services import characters
from bot.services.actor import Actor
from bot.services.app import App
from bot.storage import characters as stored_characters
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Kind

_SEARCHED = 200


async def dragons(app: App, actor: Actor) -> list[str]:
    """The names that the actor may see, this table's first."""
    async with app.db.read() as conn:
        entries = await characters.visible(conn, actor, Sheet)
        entries.sort(key=lambda entry: entry.channel_id != actor.table.channel_id)
        ids = [entry.id for entry in entries[:_SEARCHED]]
        found = await stored_characters.get(conn, Sheet, ids)
    sheets = (found[id_].sheet for id_ in ids if id_ in found)
    return [sheet.name for sheet in sheets if sheet.kind is Kind.DRAGON]
