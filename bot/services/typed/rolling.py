"""Makes the rolls that a typed line asks for."""

from dataclasses import replace
from typing import Any

from bot.services import characters
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays.stepping import Stepped
from bot.services.typed import line
from bot.services.typed.readings import Games, Line
from bot.services.typed.shorthand import Request, Shorthand, UnclearError
from rules.core.character import Character
from rules.core.errors import IllegalError, RefusalError


async def read(app: App, actor: Actor, text: str, games: Games) -> Line:
    try:
        # Most lines name nobody and have no bare note, and those need no query.
        return line.read(text, games, None)
    except RefusalError:
        entries = await characters.listed(app, actor, Character, "change") if actor.guild_id else []
    return line.read(text, games, [entry.name_key for entry in entries])


async def roll(app: App, actor: Actor, asked: Line, text: str) -> list[Stepped]:
    """Both games have a Performance, so it goes to the first that has a character for it."""
    *others, last = ((game, request) for game, request in asked.readings if game)
    for game, request in others:
        try:
            return await _repeat(app, actor, game, request, asked.times, text)
        except IllegalError as refusal:
            if refusal.fact.kind not in ("error-no-character", "error-character-unknown"):
                raise
    return await _repeat(app, actor, *last, asked.times, text)


async def _repeat(
    app: App, actor: Actor, game: Shorthand[Any], request: Request, times: int, text: str
) -> list[Stepped]:
    if times > 1 and game.choices and (words := await game.choices(app, actor, request)):
        raise UnclearError("error-typed-choose").offering(*(line.adding(w, text) for w in words))
    return [await game.roll(app, _again(actor, n), request) for n in range(times)]


def _again(actor: Actor, number: int) -> Actor:
    """An interaction begins only one play, so each repeat gets an id that Discord never gives."""
    return (
        replace(actor, interaction_id=-(actor.interaction_id ^ number << 58)) if number else actor
    )
