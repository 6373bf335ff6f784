"""A player's private list of what is left to do when a session ends."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from bot.characters import service as characters
from bot.characters.cards import parts
from bot.characters.service import Id, Stored
from bot.chat.card import Beside, Button, Card, Divider
from bot.chat.reply import Reply
from bot.chat.router import Press, link, route
from bot.core.games import GameRules
from bot.party.service import members
from bot.story.cards.journal import adding
from bot.story.service import journal
from bot.undo.cards.history import standing_alone
from rules.core import limits
from rules.core.character import C, Character
from rules.core.facts import fact

WAY = "wind-up"
"""Stands for the way of paging in a place in the journal, to lead back to the wind-up."""
PAGE = 7
_WORDS_LISTED = 100


@dataclass(frozen=True, kw_only=True)
class WithWindUp(GameRules[C]):
    """The part of a game's manifest that ends a session."""

    loose_ends: Callable[[Stored[C]], Iterable[Beside]]
    """What a PC's player may do at the end. Each button's route then shows `panel` again."""


async def _loose_ends(reply: Reply) -> list[Beside]:
    app, actor = reply.app, reply.actor
    own = await members.own(app, actor)
    found: list[Beside] = []
    for entry in own:
        stored = await characters.find(app, actor, Character, Id(entry.id), "see")
        found += app.games.named(WithWindUp, entry.game).loose_ends(stored)
    page = await journal.promises_of(app, actor, [entry.id for entry in own], limits.ENTRIES)
    for row in page.rows:
        settle = Button(link("entry", row.id, "", 1, WAY), fact("journal-settle", open=True))
        found.append(Beside(standing_alone(row.text, page.names, None), settle))
    return [Beside(standing_alone(one.text, {}, _WORDS_LISTED), one.button) for one in found]


async def panel(reply: Reply, wanted: int = 1) -> Card:
    ends = await _loose_ends(reply)
    count = max(1, -(-len(ends) // PAGE))
    number = min(wanted, count)
    return Card(
        [
            fact("wind-up-heading"),
            None if ends else fact("wind-up-nothing"),
            *ends[(number - 1) * PAGE : number * PAGE],
            parts.page_note(number, count),
            *parts.page_buttons(show.id, number, count),
            Divider(),
            fact("wind-up-recovery", gm=reply.actor.is_gm()),
            *adding("", str(number), WAY),
        ]
    )


@route("wind-up", "update")
async def show(reply: Reply, press: Press) -> None:
    await reply.panel(await panel(reply, int(press.arguments[0])))
