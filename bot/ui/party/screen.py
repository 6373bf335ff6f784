"""The party's screen: each PC at a glance, by crew, and the clocks that are shown."""

from collections.abc import Iterator, Sequence

from bot.services.app import App
from bot.services.characters import Stored
from bot.services.party import calls, viewing
from bot.ui import manifest
from bot.ui.card import NEW_ROW, Block, Button, Card, Divider
from bot.ui.party.views import PartyViews
from bot.ui.plays.call_cards import show_clock
from bot.ui.router import link
from rules.core import limits
from rules.core.facts import Item, Text, Who, fact
from rules.core.step import C

_PHONE_ROW = 3
"""A phone wraps a longer row of buttons, and leaves the second line half empty."""


def _rows(views: PartyViews[C], party: Sequence[Stored[C]]) -> Iterator[Item]:
    crews = calls.crews(party, views.crew)
    for key in sorted(crews, key=lambda key: (not key, key)):
        if key:
            yield fact("party-crew", name=Text(views.crew(crews[key][0].sheet)))
        elif len(crews) > 1:
            yield fact("party-no-crew")
        yield from (views.row(Who(stored.entry.id), stored.sheet) for stored in crews[key])


def _buttons(game: str, views: PartyViews[C]) -> Iterator[Block]:
    yield Button(link("party-call", game), fact("party-call"), "primary")
    for number, (key, change) in enumerate(views.changes.items(), 1):
        if number == _PHONE_ROW:
            yield NEW_ROW
        yield Button(link("party-change", game, key), change.label)


async def card(app: App, guild_id: int, table_id: int, *, unpinned: bool = False) -> Card:
    view = await viewing.view(app, guild_id, table_id)
    parties = [
        (game, party)
        for game in manifest.known(app)
        if (party := [stored for stored in view.members if isinstance(stored.sheet, game.sheet)])
    ]
    blocks: list[Block | None] = [fact("party-heading"), *map(show_clock, view.clocks)]
    for game, party in parties:
        blocks += [Divider(), fact("small", text=game.party.title) if parties[1:] else None]
        blocks += [*_rows(game.party, party), *_buttons(game.name, game.party)]
    if not parties:
        first = Button(link("first-character", "", ""), fact("first-character"), "primary")
        blocks += [fact("party-empty"), first]
    blocks += [
        Button(link("clocks"), fact("party-clocks")),
        Button(link("party-members"), fact("party-members")),
        fact("party-unshown", count=view.unshown, limit=limits.PARTY) if view.unshown else None,
        fact("party-unpinned") if unpinned else None,
    ]
    return Card(blocks, names={stored.entry.id: stored.sheet.name for stored in view.members})


def without_buttons(screen: Card) -> Card:
    """For a player, since every button is the GM's."""
    kept = [b for b in screen.blocks if not isinstance(b, Button) and b is not NEW_ROW]
    return Card(kept, names=screen.names)
