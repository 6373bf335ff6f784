"""What is left of each roll once a partner's roll or a watcher's composure is set against it."""

from collections.abc import Mapping

from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Part, Scene
from rules.temeraire.ball.terms import Aim
from rules.temeraire.roll import Roll
from rules.temeraire.terms import Result


def roll_of(part: Part) -> Roll:
    assert part.attempt and part.attempt.roll
    return part.attempt.roll


def contest(floor: Floor, scene: Scene, part: Part) -> list[Part]:
    """The parts whose results hang together with this one's, itself included.

    Among watchers, the one who keeps composure is first, and the rest follow in the round's order.
    """
    if scene.dancing:
        return scene.acting if scene.opposed else [part]
    keeper = scene.part(part.target) if part.aim.targeted else part
    if keeper is None or keeper.aim is not Aim.COMPOSURE:
        return [part]
    against = [p for p in scene.acting if p.aim.targeted and p.target == keeper.seat]
    return [keeper, *sorted(against, key=lambda p: floor.round.order.index(p.seat))]


def remaining(parts: list[Part], suppose: Mapping[str, int] | None = None) -> dict[str, int]:
    """The hits left to each part of a contest. `suppose` stands in for what some have rolled."""
    hits = {part.seat: roll_of(part).hits for part in parts} | dict(suppose or {})
    first, *rest = parts
    for part in rest:
        # An opposed pair is the same sum as composure with a single challenger.
        cancelled = min(hits[first.seat], hits[part.seat])
        hits[first.seat] -= cancelled
        hits[part.seat] -= cancelled
    return {part.seat: roll_of(part).pool.read(hits[part.seat]) for part in parts}


def unstable(floor: Floor, part: Part, hits: int | None) -> bool:
    """Whether so many hits succeed only at a cost."""
    free = floor.ball.house.free_unstable or floor.npc(part.seat) or part.aim is Aim.COMPOSURE
    return hits == 1 and not free


def owes(floor: Floor, part: Part, hits: int | None) -> bool:
    """Whether so many hits would leave a cost to settle."""
    return bool(part.attempt and part.attempt.accepted is None) and unstable(floor, part, hits)


def result(floor: Floor, part: Part, hits: int) -> Result:
    waived = part.attempt and part.attempt.accepted and not part.attempt.cost
    free = hits == 1 and (waived or not unstable(floor, part, hits))
    return Result.SUCCESS if free else Result.of(hits)
