"""Arriving, staying away and leaving, and what the GM may charge."""

from collections.abc import Iterator

from rules.core.decisions import ASIDES, GM, SETUP, Answer, Button, Question, ask
from rules.core.errors import IllegalError
from rules.core.facts import Text, Who, fact, lines
from rules.temeraire import arrival, costs
from rules.temeraire.ball import partners, picks, recap
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Charge, Guest, Phase, Scene, Stage

USUAL_ROUNDS = 4
CHARGES = "charges"


def announce(floor: Floor) -> None:
    ball = floor.ball
    ball.phase = Phase.SETUP
    ball.next_dance = next(iter(ball.dances), ball.next_dance)
    rounds = ball.rounds or 0
    details = lines(
        fact("ball-description", text=Text(ball.description)) if ball.description else None,
        fact("ball-terms", rounds=rounds),
        fact("ball-many-rounds", usual=USUAL_ROUNDS) if rounds > USUAL_ROUNDS else None,
    )
    floor.step.tell(SETUP, fact("ball-announced", name=Text(ball.name), details=details))


def join(floor: Floor, seat: str) -> None:
    ball, sheet = floor.ball, floor.sheet(seat)
    ball.guests[seat] = Guest(sheet.npc, arrival.of(sheet))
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
            price = costs.paid(seat, cost, marker)
            marker.tell(fact("ball-charged", who=Who(seat), reason=charge.reason, cost=price))
            costs.pay(seat, cost, marker)

    return Question(
        key=f"{charge.topic}/{charge.reason}/{seat}",
        topic=CHARGES,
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
        on_board=True,
    )


def remove(floor: Floor, seat: str) -> None:
    """Remove a guest, in any phase, and untangle whatever hung on them."""
    ball = floor.ball
    if ball.round:
        ball.farewells[seat] = recap.changes(floor, seat)
    picked = _picked_beside(floor, seat)
    del ball.guests[seat]
    ball.plans.pop(seat, None)
    ball.charges = [charge for charge in ball.charges if charge.seat != seat]
    topic = floor.topic("door", seat) if ball.round else SETUP
    floor.step.tell(topic, fact("ball-leaves", who=Who(seat)))
    round_ = ball.round
    if round_ is None:
        return
    round_.order = [other for other in round_.order if other != seat]
    round_.reacting = [other for other in round_.reacting if other != seat]
    round_.overdue.pop(seat, None)
    if round_.invitation and seat in round_.invitation:
        round_.invitation = None
    scene = round_.scene_of(seat)
    if scene is None:
        return
    scene.drop(seat)
    partners.stop_watching(floor, seat)
    if not scene.sealed:
        _lapse(floor, scene, seat, topic)
    elif scene.dancing:
        round_.pairs.remove(scene)
        if round_.watchers.sealed:
            partners.send_to_watch(floor, scene.seats, topic)
        else:
            floor.step.tell(topic, fact("ball-sits-out", who=Who(scene.seats[0])))
    else:
        # Asking only those who had aimed at this guest would show what they had picked.
        if len(scene.parts) > 1 and picked:
            floor.step.tell(topic, fact("ball-pick-again"))
        for other in picked:
            ball.revise(other, action=None)


def _picked_beside(floor: Floor, seat: str) -> list[str]:
    """Return the others in a guest's scene whose picks are in, and still sealed."""
    scene = floor.round.scene_of(seat) if floor.ball.phase is Phase.SCENES else None
    if scene is None or not scene.sealed:
        return []
    return [p.seat for p in scene.parts if p.seat != seat and picks.sealed(floor, scene, p)]


def _lapse(floor: Floor, scene: Scene, gone: str, topic: str) -> None:
    for part in scene.acting:
        if part.aim.targeted and part.target == gone:
            if scene.stage is not Stage.DONE and (part.effect or scene.stage is not Stage.EFFECTS):
                floor.step.tell(topic, fact("ball-lapses", who=Who(part.seat), aim=part.aim))
            part.attempt = part.effect = None
