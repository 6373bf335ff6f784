"""The buttons that lead on from an empty table, for the games that its channel plays."""

from collections.abc import Sequence

from bot.characters.service.games import here
from bot.chat.card import Button
from bot.chat.reply import Reply
from bot.chat.router import link
from bot.core.games import G, GameRules
from rules.core.character import Character
from rules.core.facts import Fact, fact

Games = Sequence[GameRules[Character]]


async def games_here(reply: Reply, part: type[G]) -> list[G]:
    """Return the games that a channel plays, or every game on offer until it has shown which."""
    offered = reply.app.games.offered_as(part)
    names = await here(reply.app, reply.actor) if offered[1:] else set()
    return [game for game in offered if game.name in names] or offered


def _labelled(label: Fact, game: GameRules[Character], games: Games) -> Fact:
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
    kinds = [parts.game.kind for game in games for parts in game.scenes]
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
