"""Arriving, staying away, and what the GM may charge for either."""

from collections.abc import Iterator

from rules.core.decisions import GM, Answer, Button, Question, ask
from rules.core.engine import ASIDES, SETUP
from rules.core.errors import IllegalError
from rules.core.facts import Text, Who, fact, lines
from rules.temeraire import costs, devotions
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Arrival, Charge, Guest, Phase
from rules.temeraire.sheet import Sheet

USUAL_ROUNDS = 4


def announce(floor: Floor) -> None:
    ball = floor.ball
    ball.phase = Phase.SETUP
    ball.next_dance = next(iter(ball.dances), ball.next_dance)
    rounds = ball.rounds or 0
    details = lines(
        fact("ball-description", text=Text(ball.description)) if ball.description else None,
        fact("ball-terms", rounds=rounds, pace=ball.pace),
        fact("ball-many-rounds", usual=USUAL_ROUNDS) if rounds > USUAL_ROUNDS else None,
    )
    floor.step.tell(SETUP, fact("ball-announced", name=Text(ball.name), details=details))


def uses(sheet: Sheet) -> dict[str, int]:
    found: dict[str, int] = {}
    for resource in sheet.resources:
        found[resource.name] = found.get(resource.name, 0) + resource.uses
    return found


def arrival(sheet: Sheet) -> Arrival:
    if sheet.npc:
        return Arrival(sheet.dangers)
    marked = {key: devotion.marked for key, devotion in devotions.by_key(sheet).items()}
    return Arrival(sheet.dangers, uses(sheet), marked)


def join(floor: Floor, seat: str) -> None:
    ball, sheet = floor.ball, floor.sheet(seat)
    ball.guests[seat] = Guest(sheet.npc, arrival(sheet))
    ball.absent = [other for other in ball.absent if other != seat]
    ball.charges = [charge for charge in ball.charges if charge.seat != seat]
    if ball.round is None:
        floor.step.tell(SETUP, fact("ball-arrives", who=Who(seat), npc=sheet.npc))
        return
    topic = floor.topic("door", seat)
    floor.step.tell(topic, fact("ball-arrives-late", who=Who(seat)))
    if not sheet.npc:
        ball.charges.append(Charge(seat, "late", topic, ball.number + 1))


def stay_away(floor: Floor, seat: str) -> None:
    ball = floor.ball
    if seat in ball.absent:
        raise IllegalError("error-ball-already-absent", who=Who(seat))
    if ball.round and seat in ball.guests:
        raise IllegalError("error-already-guest", who=Who(seat))
    ball.guests.pop(seat, None)
    ball.plans.pop(seat, None)
    ball.cards.pop(seat, None)
    ball.absent.append(seat)
    topic = floor.topic("door", seat) if ball.round else SETUP
    floor.step.tell(topic, fact("ball-stays-away", who=Who(seat)))
    ball.charges.append(Charge(seat, "absent", topic, ball.number + 1))


def check_favors(floor: Floor) -> None:
    marker = floor.marker(ASIDES)
    for seat in floor.ball.guests:
        marker.check_favor(seat)


def questions(floor: Floor) -> Iterator[Question]:
    for charge in floor.ball.charges:
        # Someone who stayed away is no guest, and their sheet may since have been deleted.
        if charge.seat in floor.step.sheets:
            yield _charge(floor, charge)


def _charge(floor: Floor, charge: Charge) -> Question:
    seat, marker = charge.seat, floor.marker(charge.topic)

    def resolve(answer: Answer) -> None:
        floor.ball.charges.remove(charge)
        if answer.control != "free":
            cost = costs.read_cost(seat, marker, answer)
            price = costs.describe(seat, cost, marker)
            marker.tell(fact("ball-charged", who=Who(seat), reason=charge.reason, cost=price))
            costs.pay(seat, cost, marker)

    return Question(
        key=f"{charge.topic}/{charge.reason}/{seat}",
        topic=charge.topic,
        seat=GM,
        ask=ask(
            None,
            *costs.cost_controls(seat, marker, fact("cost-pick"), tucked=True),
            Button("free", fact("ball-charge-free"), tucked=True),
            aside=fact("ball-charge", who=Who(seat), reason=charge.reason),
            opener=fact("ball-charge-opener"),
        ),
        resolve=resolve,
        owed=False,
    )
