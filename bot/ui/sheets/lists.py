"""The paged list of a server's PCs, or of the NPCs that a GM may see."""

from bot.services.app import App
from bot.services.characters import Stored, roster
from bot.ui.card import Card, mention
from bot.ui.manifest import views
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from bot.ui.sheets import parts
from bot.ui.sheets.showing import picker
from bot.ui.welcome import offers
from rules.core.character import Character
from rules.core.facts import Item, Text, fact, many


async def listing(reply: Reply, number: int = 1, *, npc: bool) -> Card:
    page = await roster.page(reply.app, reply.actor, number, npc=npc)
    if not page.characters:
        games = await offers.games_here(reply)
        making = offers.new_npcs(games) if npc else offers.new_character(games)
        return Card([fact("char-list-empty", npc=npc), *making, offers.importing()])
    which = "npc" if npc else "pc"
    return Card(
        [
            fact("char-list-title", npc=npc),
            *(
                _line(reply.app, stored, stored.entry.id in page.in_play)
                for stored in page.characters
            ),
            parts.page_note(page.number, page.count),
            picker(reply.app, page.characters),
            *parts.page_buttons(lambda n: turn.id(which, n), page.number, page.count),
        ]
    )


def _line(app: App, stored: Stored[Character], in_play: bool) -> Item:
    entry = stored.entry
    owner = mention(entry.owner_id) if entry.owner_id and not entry.npc else None
    name = fact("char-list-name", name=Text(entry.name))
    return fact(
        "char-list-line",
        who=many((name, fact("char-list-active") if in_play else owner), "dots"),
        summary=views(app, stored.sheet).summary(stored.sheet),
    )


@route("char-list", "update")
async def turn(reply: Reply, press: Press) -> None:
    which, number = press.arguments
    await reply.panel(await listing(reply, int(number), npc=which == "npc"))
