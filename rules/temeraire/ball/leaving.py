"""A guest is removed, in any phase, and whatever hung on them is untangled."""

from rules.core.engine import SETUP
from rules.core.facts import Who, fact
from rules.temeraire.ball import recap, watching
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Scene, Stage


def remove(floor: Floor, seat: str) -> None:
    ball = floor.ball
    if ball.round:
        ball.farewells[seat] = recap.changes(floor, seat)
    del ball.guests[seat]
    for secrets in (ball.plans, ball.cards, ball.agendas, ball.lines):
        secrets.pop(seat, None)
    ball.charges = [charge for charge in ball.charges if charge.seat != seat]
    topic = floor.topic("door", seat) if ball.round else SETUP
    floor.step.tell(topic, fact("ball-leaves", who=Who(seat)))
    round_ = ball.round
    if round_ is None:
        return
    round_.order = [other for other in round_.order if other != seat]
    round_.reacting = [other for other in round_.reacting if other != seat]
    if round_.invitation and seat in round_.invitation:
        round_.invitation = None
    scene = round_.scene_of(seat)
    if scene is None:
        return
    scene.drop(seat)
    watching.stop(floor, seat)
    if not scene.sealed:
        _lapse(floor, scene, seat, topic)
    elif scene.dancing:
        round_.pairs.remove(scene)
        if round_.watchers.sealed:
            watching.send(floor, scene.seats, topic)
        else:
            floor.step.tell(topic, fact("ball-sits-out", who=Who(scene.seats[0])))
    else:
        # Asking only those who had aimed at this guest would show what they had picked.
        if len(scene.parts) > 1 and any(part.pick for part in scene.parts):
            floor.step.tell(topic, fact("ball-pick-again"))
        for part in scene.parts:
            part.pick = None


def _lapse(floor: Floor, scene: Scene, gone: str, topic: str) -> None:
    for part in scene.acting:
        if part.aim.targeted and part.target == gone:
            if scene.stage is not Stage.DONE and (part.effect or scene.stage is not Stage.EFFECTS):
                floor.step.tell(topic, fact("ball-lapses", who=Who(part.seat), aim=part.aim))
            part.attempt = part.effect = None
