"""The spotlight: a scene's picks are revealed together, and its pools are laid out."""

from collections.abc import Iterator

from rules.core.choices import clear
from rules.core.decisions import GM, Answer, Button, Menu, Option, Question, ask
from rules.core.facts import Fact, Who, fact, many
from rules.temeraire.attempt import Attempt
from rules.temeraire.ball import picks, secrecy
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Ball, Part, Scene, Stage
from rules.temeraire.ball.terms import Aim
from rules.temeraire.pool import PoolOptions

MOST_BUTTONS = 5


def due(floor: Floor) -> Scene | None:
    """A scene to reveal unasked: any at play-by-post, and otherwise the only one left."""
    left = [scene for scene in floor.round.scenes if scene.stage is not Stage.DONE]
    if floor.by_post or len(left) == 1:
        return next((scene for scene in left if picks.ready(floor, scene)), None)
    return None


def questions(floor: Floor) -> Iterator[Question]:
    scenes = floor.round.scenes
    ready = {scene.key: scene for scene in scenes if picks.ready(floor, scene)}
    if not ready:
        return
    # While a scene is playing the GM is not nagged, but can start another from the board.
    busy = any(scene.stage not in (Stage.PICKING, Stage.DONE) for scene in scenes)
    controls: list[Button | Menu]
    if len(ready) <= MOST_BUTTONS:
        controls = [Button(key, name(s), "primary", tucked=busy) for key, s in ready.items()]
        default = Answer(next(iter(ready)))
    else:
        options = tuple(Option(key, name(scene)) for key, scene in ready.items())
        controls = [Menu("scene", fact("ball-spotlight-pick"), options, tucked=busy)]
        default = Answer("scene", (options[0].key,))
    prompt = fact("ball-spotlight")
    shown = sum(not scene.sealed for scene in scenes)
    topic = floor.topic("spotlight", "early" if busy else shown)
    yield Question(
        key=topic,
        topic=topic,
        seat=GM,
        ask=ask(None, *controls, aside=prompt, opener=fact("ball-spotlight-opener"))
        if busy
        else ask(prompt, *controls),
        resolve=lambda a: reveal(floor, ready[a.choice if a.chosen else a.control]),
        owed=not busy,
        default=default,
        on_board=busy,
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
        part.attempt = Attempt(part.seat, _options(floor, scene, part))
    if scene.dancing:
        goals = [part.aim.goal for part in scene.parts]
        scene.opposed = house.opposed(*goals)
        tell(fact("ball-pairing", opposed=scene.opposed, guessed=house.guessed(*goals)))


def _options(floor: Floor, scene: Scene, part: Part) -> PoolOptions:
    npc, skill = floor.npc(part.seat), floor.plan(part.seat).skill or part.aim.skill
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


def unseal(ball: Ball, undone: Ball) -> None:
    """Picks that everyone has seen are no secret, so they are made again, even planned ones."""
    clear(secrecy.choices(ball), secrecy.revealed(undone) - secrecy.revealed(ball))
