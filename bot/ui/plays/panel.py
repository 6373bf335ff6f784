"""A person's private panel in a conflict."""

from collections.abc import Sequence

from bot.services.actor import Actor
from bot.services.plays.loaded import LoadedPlay
from bot.ui.card import Card, Select
from bot.ui.plays import prompts
from bot.ui.plays.prompts import Blocks
from bot.ui.router import link
from rules.core.decisions import GM, Decision, Option
from rules.core.facts import Who, fact
from rules.core.step import Event

MOST_TOLD = 16


def panel_card(
    loaded: LoadedPlay,
    actor: Actor,
    topic: str,
    anchor: str = "",
    *,
    seat: str = "",
    events: Sequence[Event] = (),
) -> Card | None:
    """The actor's decisions in a topic; or, for a GM, all that `seat` is asked.

    None when there is nothing to show.
    """
    held = loaded.held(actor)
    if seat:
        loaded.require_gm(actor)
        asked = [d for d in loaded.decisions if d.seat == seat and not d.on_board]
    else:
        asked = [d for d in loaded.decisions if d.topic == topic and d.seat in held]
    told = secrets_told(loaded, actor, events)
    if not asked:
        return Card(told, names=loaded.names) if told else None
    others = None if seat else stand_in_menu(loaded, actor, _in_topic(loaded, topic))
    drawn = [(decision, prompts.private(loaded, decision, held, "for")) for decision in asked]
    page = prompts.paged(loaded, drawn, anchor, [*told, others], seat)
    return Card([*told, *page, others], names=loaded.names)


def secrets_told(loaded: LoadedPlay, actor: Actor, events: Sequence[Event]) -> Blocks:
    """What these events tell the actor, and not the table."""
    held = loaded.held(actor)
    told: Blocks = [event.fact for event in events if held.intersection(event.only)]
    if (more := len(told) - MOST_TOLD) > 0:
        told[MOST_TOLD:] = [fact("panel-more", count=more, kind=loaded.row.kind)]
    return told


def stand_in_menu(loaded: LoadedPlay, actor: Actor, decisions: Sequence[Decision]) -> Select | None:
    """Lets a GM pick someone else to answer for."""
    held = loaded.held(actor)
    seats = dict.fromkeys(d.seat for d in decisions if not d.on_board and d.seat not in held)
    if GM not in held or not seats:
        return None
    options = [Option(seat, Who(seat)) for seat in seats]
    return Select(link("stand-in", loaded.id), fact("panel-stand-in"), options)


def _in_topic(loaded: LoadedPlay, topic: str) -> list[Decision]:
    return [decision for decision in loaded.decisions if decision.topic == topic]
