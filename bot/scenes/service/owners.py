"""What a PC's owner decides in a play: whether it is there, who has it next, and its deletion."""

from dataclasses import replace

from msgspec import Struct
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import characters
from bot.characters.service import lookup
from bot.core.actor import Actor
from bot.core.app import App
from bot.db import codec
from bot.plays.queries import plays, posts
from bot.plays.service.loaded import LoadedPlay, load
from bot.plays.service.outcomes import nobody, store
from rules.core import engine
from rules.core.errors import IllegalError
from rules.core.facts import Who, fact
from rules.core.play import HandOn, Play
from rules.core.step import Event

_REDRAWN = 25
"""How many of a character's finished rolls are redrawn. An older one holds nobody up."""


async def require_may_bring_back(
    conn: AsyncConnection, actor: Actor, loaded: LoadedPlay, then: Play[Struct], by: int | None
) -> None:
    """Refuse to undo a step `by` an owner who left, unless the actor could simply add their PC."""
    back = set(loaded.conflict.guests(then.state)) - set(loaded.guests)
    entries = (stored.entry for seat, stored in loaded.characters.items() if seat in back)
    left = [entry for entry in entries if by and entry.owner_id == by]
    if refused := await lookup.to_invite(conn, actor, left):
        raise IllegalError("error-owner-left", who=Who(refused[0].id))


async def hand_on(conn: AsyncConnection, app: App, character_id: str) -> None:
    """Clear the character's private choices, and tell the tables where it is a guest."""
    for play_id in await plays.seating(conn, character_id, app.games.conflicts):
        loaded = await load(conn, app.games, play_id, lock=True)
        action = HandOn(character_id)
        outcome = engine.act(loaded.game, loaded.play, action, loaded.sheets, app.dice, app.ids)
        if outcome.events:
            actor = await nobody(conn, app, loaded)
            await store(conn, app, actor, loaded, outcome, "apart")
        else:
            # An undo can still bring back a guest who has left, or a scene that has ended.
            await plays.save(conn, play_id, document=codec.dump(outcome.play))


async def remove_character(conn: AsyncConnection, app: App, character_id: str) -> None:
    """Delete a character, and move on the open rolls that it was in."""
    open_rolls = []
    for play_id in await plays.open_or_latest(conn, character_id, app.games.solos, _REDRAWN):
        loaded = await load(conn, app.games, play_id, lock=True)
        if not loaded.row.over or character_id in loaded.owing:
            open_rolls.append(play_id)
    await characters.remove(conn, character_id)
    told = Event(character_id, fact("roll-deleted", who=Who(character_id)))
    for play_id in open_rolls:
        loaded = await load(conn, app.games, play_id)
        outcome = engine.refresh(loaded.game, loaded.play, loaded.sheets, app.dice, app.ids)
        outcome = replace(outcome, events=(told, *outcome.events))
        shown = await posts.of(conn, play_id)
        await store(conn, app, await nobody(conn, app, loaded), loaded, outcome, "minor")
        if not shown:
            # Nobody pressed anything, so a roll that has no card gets none.
            await posts.forget_all(conn, play_id)
