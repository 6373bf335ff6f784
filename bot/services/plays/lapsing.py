"""Closes what an old card still offers, once its character has rolled again.

It is judged at the press, so that a roll costs no search for the one before it. The cards to
redraw are only remembered until a restart.
"""

from collections.abc import Iterator

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.app import App
from bot.services.plays import delivery
from bot.services.plays.loaded import LoadedPlay, load
from bot.storage import recency
from rules.core.decisions import Decision
from rules.core.errors import StaleError
from rules.core.facts import Who
from rules.core.game import Solo

MOST_CARDS = 2000


def _lapses(loaded: LoadedPlay, decision: Decision, control: str) -> bool:
    return isinstance(loaded.game, Solo) and loaded.game.lapses(control) and not decision.owed


def _offers(loaded: LoadedPlay) -> Iterator[Decision]:
    asked = loaded.decisions if isinstance(loaded.game, Solo) else ()
    return (d for d in asked if any(_lapses(loaded, d, c.key) for c in d.ask.controls))


async def require_open(
    conn: AsyncConnection, app: App, loaded: LoadedPlay, decision: Decision, control: str
) -> None:
    if _lapses(loaded, decision, control) and await _rolled_since(conn, app, loaded, decision.seat):
        raise StaleError("error-rolled-since", who=Who(decision.seat))


async def withdraw(conn: AsyncConnection, app: App, loaded: LoadedPlay) -> None:
    """Leave what has closed out of a play that is about to be drawn."""
    for offer in list(_offers(loaded)):
        if await _rolled_since(conn, app, loaded, offer.seat):
            kept = tuple(c for c in offer.ask.controls if not _lapses(loaded, offer, c.key))
            rest = replace(offer, ask=replace(offer.ask, controls=kept))
            asked = (d for d in loaded.decisions if kept or d is not offer)
            loaded.decisions = tuple(rest if d is offer else d for d in asked)


async def as_it_stands(app: App, loaded: LoadedPlay) -> LoadedPlay:
    async with app.db.read() as conn:
        await withdraw(conn, app, loaded)
    return loaded


def remember(app: App, loaded: LoadedPlay, message_id: int | None) -> None:
    if message_id and loaded.row.guild_id:
        app.offering |= {offer.seat: (loaded.id, message_id) for offer in _offers(loaded)}
        while len(app.offering) > MOST_CARDS:
            del app.offering[next(iter(app.offering))]


async def close_earlier(app: App, loaded: LoadedPlay, before: LoadedPlay | None) -> None:
    """Redraw the last card of each character whose dice have just fallen."""
    if not isinstance(game := loaded.game, Solo):
        return
    earlier = game.rollers(before.play.state) if before else ()
    for seat in set(game.rollers(loaded.play.state)).difference(earlier):
        if (card := app.offering.pop(seat, None)) and card[0] != loaded.id:
            await delivery.remember_card(app, *card)
            await delivery.redraw_card(app, card[0])


async def _rolled_since(conn: AsyncConnection, app: App, loaded: LoadedPlay, seat: str) -> bool:
    answers = await recency.answers_that_rolled(conn, seat, loaded.row)
    rolled = answers.get(loaded.id, loaded.row.interaction_id)
    if any(interaction > rolled for interaction in answers.values()):
        return True
    # A command can roll at once, and then no answer records it.
    for play_id in await recency.begun_after(conn, seat, rolled):
        later = await load(conn, app.games, play_id)
        if isinstance(later.game, Solo) and seat in later.game.rollers(later.play.state):
            return True
    return False
