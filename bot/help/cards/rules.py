"""The cards of `/rules`: one term, or the list of them all."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import discord

from bot.characters.cards import offers
from bot.characters.service.games import here
from bot.chat import options
from bot.chat.card import Block, Card, Select
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.games import GameRules
from bot.help import service
from bot.help.service import Entry
from rules.core import limits
from rules.core.character import C
from rules.core.decisions import MENU_OPTIONS, Option
from rules.core.facts import Fact, Item, Text, fact


@dataclass(frozen=True, kw_only=True)
class WithRules(GameRules[C]):
    """The part of a game's manifest that `/rules` reads."""

    entries: Sequence[Entry]


def _of(games: Sequence[WithRules[C]]) -> list[Entry]:
    return [entry for game in games for entry in game.entries]


def _label(entry: Entry, among: Sequence[Entry]) -> Item:
    if all(other.game == entry.game for other in among):
        return entry.name
    return fact("rules-of-game", name=entry.name, game=Fact(f"first-game-{entry.game}"))


def _shown(reply: Reply, found: Sequence[Entry], above: Fact | None = None) -> Card:
    blocks: list[Block | None] = [above]
    for entry in found:
        blocks.append(fact("rules-title", name=_label(entry, found)))
        parts = entry.parts(reply.actor.table)
        blocks += [fact("rules-source", source=source, text=text) for source, text in parts]
    return Card([*blocks, fact("rules-reminder")])


def _menus(reply: Reply, game: WithRules[C], among: Sequence[Entry]) -> Iterator[Select]:
    listed = sorted(game.entries, key=lambda entry: reply.words.say(entry.name))
    for start in range(0, len(listed), MENU_OPTIONS):
        page = listed[start : start + MENU_OPTIONS]
        label = fact("rules-range", first=page[0].name, last=_label(page[-1], among))
        yield Select(pick.id(game.name, str(start)), label, [Option(e.id, e.name) for e in page])


async def card(reply: Reply, text: str) -> Card:
    """Return the entry that a word means, preferring the games that the channel plays."""
    games = await offers.games_here(reply, WithRules)
    played, every = _of(games), _of(reply.app.games.offered_as(WithRules))
    heading, typed = fact("rules-index"), Text(text[: limits.NAME])
    if text.strip():
        # Discord sends a suggestion's label, game and all, once the command has been edited.
        word = text.partition(" · ")[0]
        if found := service.exactly(word, played) or service.exactly(word, every):
            return _shown(reply, found)
        if found := service.resembling(word, played) or service.resembling(word, every):
            return _shown(reply, found[:1], fact("rules-nearest", text=typed))
        heading = fact("rules-unknown", text=typed)
    return Card([heading, *(menu for game in games for menu in _menus(reply, game, played))])


@route("rule", "private")
async def pick(reply: Reply, press: Press) -> None:
    await reply.private(await card(reply, press.chosen[0]))


@options.suggests
async def suggest(
    app: App, actor: Actor, _: discord.Interaction, typed: str
) -> options.Suggestions:
    offered, names = app.games.offered_as(WithRules), await here(app, actor)
    played = _of([game for game in offered if game.name in names] or offered)
    found = service.resembling(typed, played) or service.resembling(typed, _of(offered))
    return [(_label(entry, found), entry.id) for entry in found]
