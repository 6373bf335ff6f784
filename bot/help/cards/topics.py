"""The help cards. Each game's manifest brings its topics, whose titles are `topic-<key>`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bot.adventures.cards.file import sample_button
from bot.adventures.document import WithAdventures
from bot.characters.cards import offers
from bot.characters.service import roster
from bot.chat.card import Block, Button, Card, Divider, Select
from bot.chat.reply import Reply
from bot.chat.router import Press, link, route
from bot.party.cards.views import WithParty
from bot.tables import cards as tables_cards
from bot.tables import service as tables
from bot.tables.service import Scope
from rules.core.character import C, Character
from rules.core.decisions import Option
from rules.core.facts import Fact, fact

START = "start"

_BLANK_CAST = Button(link("import-template"), fact("import-template"))


@dataclass(frozen=True, kw_only=True)
class WithHelp(WithParty[C], WithAdventures[C]):
    """The part of a game's manifest that explains it."""

    help: Mapping[str, Fact]
    """Each topic's page. Where two games have a topic, the one that the channel plays speaks."""


def pages(games: Iterable[WithHelp[Character]]) -> dict[str, Fact]:
    found: dict[str, Fact] = {}
    for game in games:
        for topic, page in game.help.items():
            found.setdefault(topic, page)
    return found | {
        "story": fact("topic-story-page"),
        "journal": fact("topic-journal-page"),
        "privacy": fact("topic-privacy-page"),
    }


def title(topic: str) -> Fact:
    return Fact(f"topic-{topic}")


async def help_card(reply: Reply, topic: str, chosen: str = "") -> Card:
    """Return a topic's card for the `chosen` game, or else for those that the channel plays."""
    games = (
        [reply.app.games.named(WithHelp, chosen)]
        if chosen
        else await offers.games_here(reply, WithHelp)
    )
    listed = pages(games)
    # The command offers every game's topics, and an old card may list those of a hidden one.
    page = listed.get(topic) or pages(reply.app.games.known_as(WithHelp))[topic]
    others = [Option(other, title(other)) for other in listed if other != topic]
    menu = Select(turn.id(chosen), fact("topic-pick"), others)
    if topic == START:
        # Once the channel has shown its game, the others are only clutter.
        rest = [
            g
            for g in (reply.app.games.offered_as(WithHelp) if chosen else games)
            if g is not games[0]
        ]
        switches = [Button(turn.id(game.name, START), game.party.title) for game in rest]
        steps = await _first_steps(reply, games[0], page)
        return Card([*steps, Divider(), menu, *switches, fact("topic-unofficial")])
    heading = fact("topic-title", title=title(topic))
    return Card([heading, page, _BLANK_CAST if topic in ("sheets", "l5r") else None, menu])


async def _first_steps(reply: Reply, game: WithHelp[Character], page: Fact) -> list[Block | None]:
    """Return a player's first commands, then a GM's, with the buttons that the reader needs."""
    actor = reply.actor
    own = await roster.of_player(reply.app, actor, actor.user_id) if actor.guild_id else []
    blocks: list[Block | None] = [fact("topic-title", title=game.party.title), page]
    if actor.guild_id and not any(isinstance(stored.sheet, game.sheet) for stored in own):
        blocks += offers.new_character([game])
    blocks += [Divider(), Fact(f"topic-gms-{game.name}"), offers.become_gm(reply, game.name)]
    if actor.may_lead:
        blocks += [
            sample_button(game),
            *offers.new_scene(reply, [game]),
            offers.importing(),
            _BLANK_CAST,
        ]
    if actor.guild_id and tables.may_set(actor, Scope.CHANNEL):
        blocks.append(Button(tables_cards.show.id(), fact("topic-setup")))
    return blocks


@route("topic", "update")
async def turn(reply: Reply, press: Press) -> None:
    """Show another topic or game. The arguments are `game?:topic?`, and a menu brings the topic."""
    game, topic = ("", *press.arguments, *press.chosen)[-2:]
    await reply.panel(await help_card(reply, topic, game))


@route("help-become-gm", "update")
async def become_gm(reply: Reply, press: Press) -> None:
    game = press.arguments[0] and reply.app.games.named(WithHelp, press.arguments[0]).name
    news = await tables_cards.name_self_gm(reply)
    await reply.panel(await help_card(reply, START, game))
    await reply.public(news)
