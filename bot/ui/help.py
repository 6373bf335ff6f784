"""The help cards. Each game's manifest brings its topics, whose titles are `topic-<key>`."""

from collections.abc import Iterable

from bot.ui import manifest, table
from bot.ui.card import Button, Card, Select
from bot.ui.manifest import Manifest
from bot.ui.respond import Reply
from bot.ui.router import Press, link, route
from rules.core.character import Character
from rules.core.decisions import Option, Tone
from rules.core.facts import Fact, fact

START = "start"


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


def help_card(reply: Reply, topic: str) -> Card:
    actor, games = reply.actor, manifest.offered(reply.app)
    offered = pages(games)
    # An old card may still list a topic of a game that is now hidden.
    page = offered.get(topic) or pages(manifest.known(reply.app))[topic]
    setup = None
    if topic == START and actor.guild_id:
        tone: Tone = "plain" if actor.table.gms() else "primary"
        setup = Button(table.show.id(), fact("topic-setup"), tone)
    cast = Button(link("import-template"), fact("import-template"))
    others = [Option(other, title(other)) for other in offered if other != topic]
    return Card(
        [
            fact("topic-title", title=title(topic)),
            page,
            fact("topic-unofficial", several=len(games) > 1) if topic == START else None,
            setup,
            cast if topic in (START, "sheets", "gm", "l5r") else None,
            Select(turn.id(), fact("topic-pick"), others),
        ]
    )


@route("topic", "update")
async def turn(reply: Reply, press: Press) -> None:
    await reply.panel(help_card(reply, press.chosen[0]))
