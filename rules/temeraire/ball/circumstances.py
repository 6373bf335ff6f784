"""The pool that a pick is first given, and why circumstances favor it."""

from rules.core.facts import Fact, Who, fact
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Part, Scene
from rules.temeraire.ball.terms import Aim
from rules.temeraire.pool import PoolOptions


def options(floor: Floor, scene: Scene, part: Part) -> PoolOptions:
    npc, last = floor.npc(part.seat), floor.ball.guests[part.seat].skills
    skill = floor.plan(part.seat).skill or last.get(part.aim, part.aim.skill)
    return PoolOptions(
        skill=None if npc else skill,
        attribute=skill.attribute if npc else None,
        favorable=bool(advantages(floor, scene, part)),
        formidable=scene.dancing and floor.round.dance.formidable(part.aim),
    )


def advantages(floor: Floor, scene: Scene, part: Part) -> list[Fact]:
    """Why circumstances favor a roll. However many reasons there are, they give one die."""
    round_, found = floor.round, []
    if floor.favored(part.seat):
        found.append(fact("ball-favored-present"))
    if scene.dancing:
        if round_.dance.favors(part.aim):
            found.append(fact("ball-favored-dance"))
    elif part.aim.targeted:
        if round_.beside.get(part.seat) == part.target:
            found.append(fact("ball-favored-beside", other=Who(part.target)))
        if part.aim is Aim.SECRET and _busy(scene, part):
            found.append(fact("ball-favored-busy", other=Who(part.target)))
    return found


def _busy(scene: Scene, spy: Part) -> bool:
    """Whether the spy's target is convincing, or being convinced by, a third watcher."""
    talks = ({p.seat, p.target} for p in scene.parts if p.aim is Aim.CONVINCE)
    return any(spy.target in talk and spy.seat not in talk for talk in talks)
