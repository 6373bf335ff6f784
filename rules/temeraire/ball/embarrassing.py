"""Embarrass marks Scandal at once. The GM can make it another danger until the round ends."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.decisions import GM, Answer, Button, Menu, Option, Question, ask
from rules.core.facts import Who, fact
from rules.temeraire import dangers
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Effect, Harm, Part, Phase, Scene, Stage
from rules.temeraire.ball.terms import Aim
from rules.temeraire.marker import Marker
from rules.temeraire.sheet import TOP_DANGER, Track
from rules.temeraire.terms import Danger

EMBARRASSMENTS = (Danger.SCANDAL, Danger.DISHONOR, Danger.STRESS)


def question(floor: Floor, scene: Scene, part: Part, effect: Effect) -> Question:
    marker, who, other = floor.stage(scene, part.seat), Who(part.seat), Who(part.target)

    def resolve(answer: Answer) -> None:
        part.effect, part.landed = None, True
        marker.tell(fact("ball-embarrassed", who=who, other=other))
        _mark(floor, marker, part, Danger(answer.control), effect.left)
        if floor.merged and floor.hint("embarrass") and part.seat not in floor.round.dangers:
            floor.explain("embarrass")
            marker.tell(fact("ball-embarrass-hint"))

    usual = Answer(danger_of(floor, part).value)
    return Question(
        key=f"{marker.topic}/embarrass/{part.seat}",
        topic=marker.topic,
        seat=GM,
        ask=ask(
            fact("ball-embarrass", who=who, other=other),
            *(Button(d.value, marker.price(part.target, d, effect.left)) for d in EMBARRASSMENTS),
        ),
        resolve=resolve,
        default=usual,
        planned=usual if floor.merged else None,
    )


def _mark(floor: Floor, marker: Marker, part: Part, danger: Danger, boxes: int) -> None:
    seat = part.target
    before, favored = floor.sheet(seat).dangers[danger], floor.favored(seat)
    reacting = seat in floor.round.reacting
    marker.mark(seat, danger, boxes)
    added = _total(floor.sheet(seat).dangers[danger]) - _total(before)
    part.harm = Harm(danger, boxes, added, before, favored, reacting)


def _total(track: Track) -> int:
    return track.level * track.size + track.boxes


def menu(floor: Floor, *, tucked: bool = False) -> Menu:
    options = tuple(_alternatives(floor))
    return Menu("harm", fact("ball-harm-pick"), options, tucked=tucked, stays=True)


def _alternatives(floor: Floor) -> Iterator[Option]:
    """The other dangers that each of this round's embarrassments could mark."""
    for scene, part in attempts(floor):
        old = danger_of(floor, part)
        if (part.harm or scene.stage is not Stage.DONE) and part.target in floor.ball.guests:
            for danger in (d for d in EMBARRASSMENTS if d is not old):
                label = fact("ball-harm-option", who=Who(part.target), new=danger, old=old)
                hint = None if part.harm else fact("ball-harm-ahead", who=Who(part.seat))
                yield Option(f"{danger.value}-{part.seat}", label, hint)


def attempts(floor: Floor) -> list[tuple[Scene, Part]]:
    """Each Embarrass of this round that has been revealed."""
    parts = ((s, part) for s in floor.round.pairs if not s.sealed for part in s.parts)
    return [(scene, part) for scene, part in parts if part.pick and part.aim is Aim.EMBARRASS]


def danger_of(floor: Floor, part: Part) -> Danger:
    return part.harm.danger if part.harm else floor.round.dangers.get(part.seat, Danger.SCANDAL)


def change(floor: Floor, choice: str) -> None:
    """Take back just what it marked, so that whatever has happened to the track since stays."""
    name, _, by = choice.partition("-")
    scene = floor.round.scene_of(by)
    part = scene.part(by) if scene else None
    assert scene and part
    if not part.harm:
        floor.round.dangers[by] = Danger(name)
        return
    ball, harm, seat, danger = floor.ball, part.harm, part.target, Danger(name)
    track = floor.sheet(seat).dangers[harm.danger]
    total = max(0, _total(track) - harm.added)
    level = min(TOP_DANGER, total // track.size)
    track = replace(track, level=level, boxes=total - level * track.size)
    floor.step.sheets[seat] = dangers.with_track(floor.sheet(seat), harm.danger, track)
    if harm.danger is Danger.SCANDAL and harm.favored and total <= _total(harm.before):
        ball.guests[seat].favor = track
    if harm.danger is Danger.STRESS and level <= harm.before.level and not harm.reacting:
        floor.round.reacting = [other for other in floor.round.reacting if other != seat]
        ball.charges = [c for c in ball.charges if (c.seat, c.reason) != (seat, "reaction")]
    marker = floor.stage(scene, by)
    if ball.phase is Phase.INTERVAL:
        marker.topic = floor.topic("end")
    marker.tell(fact("ball-harm-changed", who=Who(seat), new=danger, old=harm.danger))
    _mark(floor, marker, part, danger, harm.boxes)
