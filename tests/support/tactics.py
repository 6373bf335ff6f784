"""How seeded players and a GM fight a battle, for the benchmark and the checks of balance."""

from rules.core.decisions import Answer
from rules.core.step import Step
from rules.temeraire.battle import panels
from rules.temeraire.battle.field import Field
from rules.temeraire.battle.state import Deed, Order


def _left(field, order):
    return field.resistance(order.target) - field.fighter(order.target).marked


def _of(field, seat, deed):
    return [order for order in field.orders(seat) if order.deed is deed]


def weakest(field, seat):
    """Attack whichever foe has the least Resistance left, in reach or not."""
    attacks = _of(field, seat, Deed.ATTACK)
    return min(attacks, key=lambda order: _left(field, order), default=Order(Deed.PASS))


def teamwork(field, seat):
    """Fight what is in reach. With nothing there, set up one's dragon."""
    near = [o for o in _of(field, seat, Deed.ATTACK) if field.in_reach(seat, o.target)]
    mount = [o for o in _of(field, seat, Deed.SUPPORT) if o.target == field.aboard(seat)]
    if near:
        return min(near, key=lambda order: _left(field, order))
    return mount[0] if mount and field.riders(mount[0].target) else weakest(field, seat)


def mission(field, seat):
    """Like teamwork, but the last of each crew sees to the objective."""
    work = _of(field, seat, Deed.WORK)
    spare = not field.dragon(seat) and field.riders(field.aboard(seat))[-1] == seat
    order = teamwork(field, seat)
    return work[0] if work and spare and order.deed is Deed.SUPPORT else order


def keys(decision):
    return [control.key for control in decision.ask.controls]


def next_answer(state, sheets, decisions, tactic):
    """Return the next decision, its answer, and what sort of tap that is.

    Whatever a roll has raised is settled first. Then the NPCs act, then people, then dragons.
    """
    field, owed = Field(state, Step(sheets)), [d for d in decisions if d.owed]
    acts = [decision for decision in owed if "order" in keys(decision)]
    for decision in (d for d in owed if d not in acts):
        offered = keys(decision)
        if "usual" in offered:
            return decision, Answer("usual", ("stress-2",)), "cost"
        if "accept" in offered or "waive" in offered:
            return decision, Answer("accept" if "accept" in offered else "waive"), "cost"
        if "next" in offered:
            return decision, Answer("end" if field.decided else "next"), "round"
        return decision, Answer(offered[0]), "defence" if "skill" in offered else "round"
    decision = min(acts, key=lambda decision: field.dragon(decision.seat))
    wanted = tactic(field, decision.seat)
    if wanted != panels.order_of(field, decision.seat):
        return decision, Answer("order", (wanted.key,)), "choice"
    return decision, Answer(next(key for key in keys(decision) if key.startswith("roll"))), "action"
