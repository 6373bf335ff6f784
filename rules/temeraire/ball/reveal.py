"""The spotlight: which scene is revealed next, by itself, by Next or as the GM chooses."""

from collections.abc import Iterator

from rules.core.choices import clear
from rules.core.decisions import GM, Answer, Button, Menu, Option, Question, ask
from rules.core.facts import Fact, Who, fact, many
from rules.temeraire.attempt import Attempt
from rules.temeraire.ball import circumstances, npcs, picks, secrecy
from rules.temeraire.ball.circumstances import advantages as advantages
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Ball, Scene, Stage

MOST_BUTTONS = 5


def _ready(floor: Floor) -> list[Scene]:
    """Scenes of NPCs alone come first, since they are quickly over."""
    ready = (scene for scene in floor.round.scenes if picks.ready(floor, scene))
    return sorted(ready, key=lambda scene: not floor.npc(*scene.seats))


def _busy(floor: Floor) -> bool:
    return any(scene.stage not in (Stage.PICKING, Stage.DONE) for scene in floor.round.scenes)


def _resting(floor: Floor) -> bool:
    """Whether players have had a scene, which the table may still be talking over."""
    return any(not (scene.sealed or floor.npc(*scene.seats)) for scene in floor.round.scenes)


def due(floor: Floor) -> Scene | None:
    """A scene to reveal unasked: any at play-by-post, and otherwise the first and the last."""
    left = [scene for scene in floor.round.scenes if scene.stage is not Stage.DONE]
    first = floor.merged and not (_busy(floor) or _resting(floor))
    if (floor.by_post or first or len(left) == 1) and not floor.step.paused:
        return next(iter(_ready(floor)), None)
    return None


def questions(floor: Floor) -> Iterator[Question]:
    if ready := _ready(floor):
        if floor.merged and not _busy(floor):
            yield from _next(floor, ready[0])
        yield _choose(floor, {scene.key: scene for scene in ready})


def _next(floor: Floor, scene: Scene) -> Iterator[Question]:
    """One button, on the card of the scene that has just ended."""
    label = fact("ball-next-scene", name=name(scene))
    asked = ask(None, Button("next-scene", label, "primary"), shared=True)
    for seat in (GM, *(seat for seat in scene.seats if not floor.npc(seat))):
        yield Question(
            key=floor.topic("next-scene", scene.key, seat),
            topic=floor.round.latest or floor.round.card,
            seat=seat,
            ask=asked,
            resolve=lambda _: reveal(floor, scene),
            owed=seat == GM,
            default=Answer("next-scene"),
            pings=False,
        )


def _choose(floor: Floor, ready: dict[str, Scene]) -> Question:
    aside = _busy(floor) or floor.merged
    controls: list[Button | Menu]
    if len(ready) <= MOST_BUTTONS:
        controls = [Button(key, name(s), "primary", tucked=aside) for key, s in ready.items()]
        default = Answer(next(iter(ready)))
    else:
        options = tuple(Option(key, name(scene)) for key, scene in ready.items())
        controls = [Menu("scene", fact("ball-spotlight-pick"), options, tucked=aside)]
        default = Answer("scene", (options[0].key,))
    prompt = fact("ball-spotlight")
    shown = sum(not scene.sealed for scene in floor.round.scenes)
    topic = floor.topic("spotlight", "early" if aside else shown)
    return Question(
        key=topic,
        topic=topic,
        seat=GM,
        ask=ask(None, *controls, aside=prompt, opener=fact("ball-spotlight-opener"))
        if aside
        else ask(prompt, *controls),
        resolve=lambda a: reveal(floor, ready[a.choice if a.chosen else a.control]),
        owed=not aside,
        default=default,
        on_board=aside,
    )


def name(scene: Scene) -> Fact:
    if not scene.dancing:
        return fact("ball-the-watchers")
    one, other = map(Who, scene.seats)
    return fact("ball-pair", who=one, other=other)


def reveal(floor: Floor, scene: Scene) -> None:
    round_, house, tell = floor.round, floor.ball.house, floor.stage(scene).tell
    scene.stage = Stage.ROLLING
    if not scene.dancing:
        scene.parts.sort(key=lambda part: round_.order.index(part.seat))
        round_.may_approach.clear()
    tell(fact("ball-scene", name=name(scene), dancing=scene.dancing))
    for part in scene.parts:
        target = many([Who(part.target)] if part.aim.targeted else [])
        tell(fact("ball-reveals", who=Who(part.seat), aim=part.aim.value, target=target))
        part.attempt = Attempt(part.seat, circumstances.options(floor, scene, part))
        pursued = npcs.pursued(floor, scene, part)
        part.words = pursued.words if pursued else floor.plan(part.seat).words
    if scene.dancing:
        goals = [part.aim.goal for part in scene.parts]
        scene.opposed = house.opposed(*goals)
        rule = "opposed" if scene.opposed else "independent"
        if floor.hint(rule):
            tell(fact("ball-pairing", opposed=scene.opposed, guessed=False))
        elif scene.opposed:
            tell(fact("ball-opposed"))
        floor.explain(rule)


def unseal(ball: Ball, undone: Ball) -> None:
    """Picks that everyone has seen are no secret, so they are made again, even planned ones."""
    clear(secrecy.choices(ball), secrecy.revealed(undone) - secrecy.revealed(ball))
