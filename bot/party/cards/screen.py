"""The party's screen, and the panel that adds and drops PCs."""

from collections.abc import Iterator, Sequence

from bot.characters.service import Entry, Stored
from bot.chat import layout
from bot.chat.card import NEW_ROW, Block, Button, Card, Divider, Form, Select
from bot.chat.layout import MOST_OPTIONS
from bot.chat.reply import Reply
from bot.chat.router import Press, link, route
from bot.core.app import App
from bot.party.cards.views import PartyViews, WithParty
from bot.party.service import calls, members, screens
from bot.plays.service.delivery import Due
from bot.plays.service.loaded import show_clock
from bot.scenes.cards import invitations
from rules.core import limits
from rules.core.character import C
from rules.core.decisions import Field, Option
from rules.core.facts import Fact, Item, Text, Who, fact, many

_PHONE_ROW = 3
"""A phone wraps a longer row of buttons, and leaves the second line half empty."""
_MOST_MOTIVES = 10
_NAME = Field("name", fact("sheet-field-name"), limit=limits.NAME)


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
    yield Button(motives.id(game), views.motives)


async def card(app: App, guild_id: int, table_id: int, *, unpinned: bool = False) -> Card:
    view = await screens.view(app, guild_id, table_id)
    parties = [
        (game, party)
        for game in app.games.known_as(WithParty)
        if (party := [stored for stored in view.members if isinstance(stored.sheet, game.sheet)])
    ]
    blocks: list[Block | None] = [fact("party-heading"), *map(show_clock, view.clocks)]
    for game, party in parties:
        blocks += [Divider(), fact("small", text=game.party.title)] if parties[1:] else []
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
    """Return the screen as a player sees it, since every button is the GM's."""
    kept = [b for b in screen.blocks if not isinstance(b, Button) and b is not NEW_ROW]
    return Card(kept, names=screen.names)


def _menu(way: str, label: Fact, entries: Sequence[Entry]) -> Select | None:
    options = [Option(entry.id, Text(entry.name)) for entry in entries[:MOST_OPTIONS]]
    return Select(rule.id(way), label, options, most=len(options)) if options else None


async def _panel(reply: Reply, news: Fact | None = None) -> Card:
    if not reply.actor.is_gm():
        leaving = _menu("drop", fact("party-leave"), await members.own(reply.app, reply.actor))
        if not (leaving or news):
            reply.actor.require_gm()
        return Card([news or fact("party-leave"), leaving])
    inside, out = await members.inside_and_out(reply.app, reply.actor)
    return Card(
        [
            fact("party-members-heading"),
            news,
            _menu("add", fact("party-add"), out),
            _menu("drop", fact("party-drop"), inside),
            Button(by_name.id(), fact("party-add-named")) if out[MOST_OPTIONS:] else None,
        ]
    )


@route("party-motives", "private")
async def motives(reply: Reply, press: Press) -> None:
    """List what drives each PC, in as many messages as that takes. Sheets are public."""
    game = reply.app.games.named(WithParty, press.arguments[0])
    pages: list[list[Block]] = [[fact("party-motives", title=game.party.motives)]]
    for stored in await members.of_game(reply.app, reply.actor, game.sheet):
        held = game.party.motives_of(stored.sheet) or [fact("party-no-motives")]
        for line in (fact("roll-who", who=Text(stored.entry.name)), *held[:_MOST_MOTIVES]):
            if not layout.fits([*pages[-1], line]):
                pages.append([])
            pages[-1].append(line)
        if more := len(held[_MOST_MOTIVES:]):
            pages[-1].append(fact("party-more", count=more))
    for page in pages:
        await reply.private(Card(page))


@route("party-members", "private")
async def show(reply: Reply, press: Press) -> None:
    await reply.private(await _panel(reply))


@route("party-name", "form")
async def by_name(reply: Reply, press: Press) -> None:
    await reply.form(Form(rule.id("add"), fact("party-add-named"), [_NAME]))


@route("party-rule", "update")
async def rule(reply: Reply, press: Press) -> None:
    member = press.arguments[0] == "add"
    names = press.chosen or [_NAME.read(press.fields.get(_NAME.key, ""))]
    moved, invited = await members.rule(reply.app, reply.actor, names, member=member)
    if moved:
        news = fact("party-ruled", member=member, names=many(Text(entry.name) for entry in moved))
    else:
        news = fact("invitation-sent", names=many(Text(entry.name) for entry in invited))
    await reply.panel(await _panel(reply, news))
    await invitations.invite(reply, invited, reply.actor.table.channel_id, accept.verb)


@route("party-yes", "update")
async def accept(reply: Reply, press: Press) -> None:
    entry = await invitations.invited(reply, press.arguments[0])
    await members.accept(reply.app, reply.actor, entry.id)
    await invitations.answered(reply, entry, accepted=True)


async def draw(app: App, due: Due) -> Card:
    """Return a party's pinned"""
    place = due.post.subject.guild_id, screens.table_of(due.post)
    return await card(app, *place, unpinned=due.post.content.unpinned)
