"""Makes the rolls that a typed line asks for."""

from dataclasses import replace
from typing import Any

from bot.characters import service as characters
from bot.core.actor import Actor
from bot.core.app import App
from bot.plays.service import series, typed_line
from bot.plays.service.actions import Stepped, Visibility
from bot.plays.service.shorthand import Request, Shorthand, Twist, UnclearError, split_note
from bot.plays.service.typed_line import Games, Line
from rules.core.character import Character
from rules.core.errors import IllegalError, RefusalError

_HIDDEN: dict[Twist, Visibility] = {"private": "private", "gm": "gm"}


async def read(app: App, actor: Actor, text: str, games: Games) -> Line:
    try:
        # Most lines name nobody and have no bare note, and those need no query.
        return typed_line.read(text, games, None)
    except RefusalError:
        entries = await characters.listed(app, actor, Character, "change") if actor.guild_id else []
    return typed_line.read(text, games, [entry.name_key for entry in entries])


async def roll(app: App, actor: Actor, asked: Line, text: str, twist: Twist) -> list[Stepped]:
    """Make the rolls that a line asks for.

    Both games have a Performance, so the line goes to the first that has a character for it.
    """
    *others, last = ((game, request) for game, request in asked.readings if game)
    for game, request in others:
        try:
            return await _repeat(app, actor, game, request, asked.times, text, twist)
        except IllegalError as refusal:
            if refusal.fact.kind not in ("error-no-character", "error-character-unknown"):
                raise
    return await _repeat(app, actor, *last, asked.times, text, twist)


async def _repeat(
    app: App,
    actor: Actor,
    game: Shorthand[Any],
    request: Request,
    times: int,
    text: str,
    twist: Twist,
) -> list[Stepped]:
    note, marked = request.note, split_note(text)[1]
    if note and game.spending and (twist == "spend" or not marked):
        spending = await game.spending(app, actor, request)
        if spending and twist != "spend":
            before, _, after = " ".join(text.split()).rpartition(note.text)
            retyped = f"{before.strip()}{after} # {note.text}"
            unclear = UnclearError("error-typed-spend", text=note)
            raise unclear.offering(retyped, likelier=[(retyped, "spend")])
        if twist == "spend" and not spending:
            raise IllegalError("error-resource-spent", resource=note)
        request = spending or request
    if times > 1 and game.choices and (words := await game.choices(app, actor, request)):
        raise UnclearError("error-typed-choose").offering(
            *(typed_line.adding(w, text) for w in words if not twist),
            likelier=[(typed_line.adding(w, text), twist) for w in words if twist],
        )
    actor = replace(actor, in_series=times > 1)
    seen = _HIDDEN.get(twist)
    return [await game.roll(app, series.again(actor, n), request, seen) for n in range(times)]
