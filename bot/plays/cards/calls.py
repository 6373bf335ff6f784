"""A call's public card, and the private panels that hold each roll's controls."""

from collections.abc import Collection
from itertools import pairwise

from bot.chat.card import Button, Card, Divider, Select
from bot.chat.router import link
from bot.core.actor import Actor
from bot.plays.cards import explanation, prompts
from bot.plays.cards.prompts import Blocks
from bot.plays.cards.thread import waiting
from bot.plays.service.loaded import LoadedPlay, calling, show_clock
from rules.core.call import WHOLE
from rules.core.decisions import GM, Decision, Option
from rules.core.facts import Fact, Item, Who, fact
from rules.core.step import Step

_MOST_TOLD = 4
"""The most events of one character's roll on the card that everyone shares."""
_MOST_OFFERED = 3
_MOST_PARTED = 8
"""A message has no room for a rule between more rolls than this."""


def _heading(loaded: LoadedPlay, held: Collection[str]) -> Blocks:
    (game, state), clock = calling(loaded), loaded.clock_for(held)
    return [game.heading(state, held), show_clock(clock) if clock else None]


def _roll(loaded: LoadedPlay, seat: str, held: Collection[str], most: int) -> Blocks:
    game, state = calling(loaded)
    seen = game.sees(state, seat, held)
    told = [e.fact for e in loaded.events if e.topic == seat and (seen or not e.only)]
    return [game.row(state, Step(loaded.sheets), seat, held), *told[-most:]]


def _story(loaded: LoadedPlay, held: Collection[str]) -> Blocks:
    game, state = calling(loaded)
    rolls, rolled = game.rolls(state), game.rollers(state)
    blocks: Blocks = [*_heading(loaded, held), Divider()]
    for above, seat in pairwise(["", *rolls]):
        parted = above and len(rolls) <= _MOST_PARTED and (above in rolled or seat in rolled)
        blocks += [Divider() if parted else None, *_roll(loaded, seat, held, _MOST_TOLD)]
        if seat in rolled and game.sees(state, seat, held):
            # A question with nothing tucked away, such as a named cost, fits on the shared card.
            owed = (d.ask for d in loaded.decisions if d.owed and d.seat == d.topic == seat)
            blocks += [ask.prompt for ask in owed if not ask.opener]
    return blocks


def _named(label: Item, seat: str) -> Item:
    """Return the label with the roller's name, unless it has a helper's already."""
    named = isinstance(label, Fact) and label.kind == "label-named"
    return label if named else fact("label-named", who=Who(seat), label=label)


def _offered(loaded: LoadedPlay) -> list[Button]:
    """Return the GM's likely answers, such as a benefit, for the best few rolls."""
    game, state = calling(loaded)
    rolls = game.rolls(state)
    asked = [d for d in loaded.decisions if d.seat == GM]
    asked.sort(key=lambda d: (d.topic in rolls, d.topic in rolls and -game.hits(rolls[d.topic])))
    return [
        Button(shown.custom_id, _named(shown.label, decision.topic))
        if decision.topic in rolls
        else shown
        for decision in asked
        for control in decision.ask.controls
        if not control.tucked
        and isinstance(shown := prompts.control(loaded, decision, control), Button)
    ][:_MOST_OFFERED]


def public_card(loaded: LoadedPlay) -> Card:
    game, state = calling(loaded)
    unrolled, public = game.waiting(state), state.seen == "public"
    # Who has a cost to answer, or a benefit to get, would give a secret result away.
    awaited = [seat for seat in loaded.owing if seat != GM] if public else unrolled
    blocks = [
        *_story(loaded, ()),
        Button(link("call-roll", loaded.id), fact("call-roll"), "primary") if unrolled else None,
        Button(link("call-panel", loaded.id, ""), fact("call-mine")),
        Button(link("call-help", loaded.id), fact("help-button"), "good") if unrolled else None,
        Button(link("call-panel", loaded.id, WHOLE), fact("call-gm")),
        waiting(loaded, awaited) if awaited else None,
        *(_offered(loaded) if public else ()),
    ]
    return Card(blocks, loaded.board().mood, loaded.names, loaded.users(awaited))


def topics(loaded: LoadedPlay, held: Collection[str]) -> list[str]:
    """Return the rolls that these seats make or help with, the most pressing first."""
    game, state = calling(loaded)
    asked = [d for d in loaded.decisions if d.seat in held and d.seat != GM]
    asked.sort(key=lambda d: (not d.owed, d.topic in game.waiting(state), d.topic != d.seat))
    own = (seat for seat in game.rolls(state) if seat in held)
    return list(dict.fromkeys([*(decision.topic for decision in asked), *own]))


def _asked(
    loaded: LoadedPlay, held: Collection[str], topic: str, anchor: str
) -> tuple[list[Decision], list[Button]]:
    """Return a panel's decisions. For a GM, the players' are behind a button for each of them."""
    here = [decision for decision in loaded.decisions if decision.topic == topic]
    own = [decision for decision in here if decision.seat in held]
    others = [decision for decision in here if decision.seat not in held and GM in held]
    if not own or any(decision.id == anchor for decision in others):
        return others, []
    firsts = {decision.seat: decision for decision in reversed(others)}.items()
    buttons = [prompts.opener(loaded, d, fact("call-answer-for", who=Who(s))) for s, d in firsts]
    return prompts.said_once(own), buttons


def panel(loaded: LoadedPlay, actor: Actor, topic: str, anchor: str = "") -> Card:
    """Return one character's roll with its controls; or, for a GM, the whole call."""
    (game, state), held = calling(loaded), loaded.held(actor)
    rolls = game.rolls(state)
    if topic in rolls:
        story = [*_heading(loaded, held), *_roll(loaded, topic, held, 2 * _MOST_TOLD)]
    else:
        story = _story(loaded, held)
    others = [seat for seat in (rolls if GM in held else topics(loaded, held)) if seat != topic]
    options = [Option(seat, Who(seat)) for seat in others]
    menu = Select(link("call-panel", loaded.id, ""), fact("call-open"), options)
    back = Button(link("call-panel", loaded.id, WHOLE), fact("call-whole"))
    asked, stand_in = _asked(loaded, held, topic, anchor)
    story.append(
        prompts.sheet_is_public(loaded) if asked and topic in game.rollers(state) else None
    )
    late = Button(link("call-late", loaded.id), fact("call-late"))
    for_gm = back if topic != WHOLE else None if state.closed else late
    why = explanation.button(loaded, topic, held) if topic in rolls else None
    below = [*stand_in, why, for_gm if GM in held else None, menu if options else None]
    drawn = [(decision, prompts.private(loaded, decision, held, "for")) for decision in asked]
    page = prompts.paged(loaded, drawn, anchor, [*story, *below])
    return Card([*story, *page, *below], names=loaded.names)
