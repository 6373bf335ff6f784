"""The buttons that lead on from an empty table, for the games that its channel plays."""

from collections.abc import Sequence

from bot.services import played
from bot.ui import manifest
from bot.ui.card import Button
from bot.ui.manifest import Manifest
from bot.ui.respond import Reply
from bot.ui.router import link
from rules.core.character import Character
from rules.core.facts import Fact, fact

Games = Sequence[Manifest[Character]]


async def games_here(reply: Reply) -> Games:
    """Every game on offer, until the channel has shown which it plays."""
    offered = manifest.offered(reply.app)
    names = await played.here(reply.app, reply.actor) if offered[1:] else set()
    return [game for game in offered if game.name in names] or offered


def named(reply: Reply, name: str) -> Manifest[Character]:
    return {game.name: game for game in manifest.known(reply.app)}[name]


def _labelled(label: Fact, game: Manifest[Character], games: Games) -> Fact:
    name = Fact(f"first-game-{game.name}")
    return fact("first-for-game", label=label, game=name) if games[1:] else label


def new_character(games: Games, joining: str = "") -> list[Button]:
    label = fact("first-character")
    return [
        Button(
            link("first-character", game.name, joining), _labelled(label, game, games), "primary"
        )
        for game in games
    ]


def new_npcs(games: Games) -> list[Button]:
    label = fact("npcs-type")
    return [
        Button(link("first-npcs", game.name), _labelled(label, game, games), "primary")
        for game in games
    ]


def new_scene(reply: Reply, games: Games) -> list[Button]:
    kinds = [parts.game.kind for game in games for parts in game.preparing]
    return [
        Button(link("first-scene", kind), Fact(f"first-scene-{kind}"))
        for kind in kinds
        if reply.actor.may_lead
    ]


def importing() -> Button:
    return Button(link("first-import"), fact("first-import"))


def become_gm(reply: Reply, game: str = "") -> Button | None:
    if not reply.actor.manages_server or reply.actor.table.gms():
        return None
    return Button(link("help-become-gm", game), fact("table-become-gm"), "primary")
