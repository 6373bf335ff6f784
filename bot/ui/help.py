"""The help cards. Each game's manifest brings its topics, whose titles are `topic-<key>`."""

from collections.abc import Iterable

from bot.services import settings
from bot.services.characters import roster
from bot.services.settings import Scope
from bot.ui import manifest, table
from bot.ui.card import Block, Button, Card, Divider, Select
from bot.ui.manifest import Manifest
from bot.ui.respond import Reply
from bot.ui.router import Press, link, route
from bot.ui.welcome import offers
from rules.core.character import Character
from rules.core.decisions import Option
from rules.core.facts import Fact, fact

START = "start"

_BLANK_CAST = Button(link("import-template"), fact("import-template"))


def pages(games: Iterable[Manifest[Character]]) -> dict[str, Fact]:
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
    """For the game that the reader has `chosen`, or else for those that the channel plays."""
    games = [offers.named(reply, chosen)] if chosen else await offers.games_here(reply)
    listed = pages(games)
    # The command offers every game's topics, and an old card may list those of a hidden one.
    page = listed.get(topic) or pages(manifest.known(reply.app))[topic]
    others = [Option(other, title(other)) for other in listed if other != topic]
    menu = Select(turn.id(chosen), fact("topic-pick"), others)
    if topic == START:
        # Once the channel has shown its game, the others are only clutter.
        rest = [g for g in (manifest.offered(reply.app) if chosen else games) if g is not games[0]]
        switches = [Button(turn.id(game.name, START), game.party.title) for game in rest]
        steps = await _first_steps(reply, games[0], page)
        return Card([*steps, Divider(), menu, *switches, fact("topic-unofficial")])
    heading = fact("topic-title", title=title(topic))
    return Card([heading, page, _BLANK_CAST if topic in ("sheets", "l5r") else None, menu])


async def _first_steps(reply: Reply, game: Manifest[Character], page: Fact) -> list[Block | None]:
    """A player's few commands, then a GM's, each with the buttons that this reader still needs."""
    actor = reply.actor
    own = await roster.of_player(reply.app, actor, actor.user_id) if actor.guild_id else []
    blocks: list[Block | None] = [fact("topic-title", title=game.party.title), page]
    if actor.guild_id and not any(isinstance(stored.sheet, game.sheet) for stored in own):
        blocks += offers.new_character([game])
    blocks += [Divider(), Fact(f"topic-gms-{game.name}"), offers.become_gm(reply, game.name)]
    if actor.may_lead:
        blocks += [*offers.new_scene(reply, [game]), offers.importing(), _BLANK_CAST]
    if actor.guild_id and settings.may_set(actor, Scope.CHANNEL):
        blocks.append(Button(table.show.id(), fact("topic-setup")))
    return blocks


@route("topic", "update")
async def turn(reply: Reply, press: Press) -> None:
    """`game?:topic?`. A menu brings the topic."""
    game, topic = ("", *press.arguments, *press.chosen)[-2:]
    await reply.panel(await help_card(reply, topic, game))


@route("help-become-gm", "update")
async def become_gm(reply: Reply, press: Press) -> None:
    game = press.arguments[0] and offers.named(reply, press.arguments[0]).name
    news = await table.name_self_gm(reply)
    await reply.panel(await help_card(reply, START, game))
    await reply.public(news)
