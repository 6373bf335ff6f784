"""The secret picks. Nothing but an ask's aside may depend on one until it is revealed."""

from collections.abc import Iterator

from rules.core.controls import people
from rules.core.decisions import Answer, Ask, Button, Menu, Option, Question, ask
from rules.core.facts import Fact, Item, Who, fact, lines
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Part, Pick, Scene, Stage
from rules.temeraire.ball.terms import GOALS, TARGETED_ACTIONS, Aim
from rules.temeraire.pool_question import toggle


def advance(floor: Floor) -> None:
    watchers = floor.round.watchers
    if watchers.sealed and len(watchers.parts) == 1:
        watchers.parts[0].pick = Pick(Aim.COMPOSURE)


def ready(floor: Floor, scene: Scene, but: Part | None = None) -> bool:
    """Whether a scene can be revealed, or could be once `but` has picked."""
    settled = scene.dancing or not floor.round.approaching
    return scene.sealed and settled and all(p.pick or p is but for p in scene.parts)


def describe(pick: Pick) -> Fact:
    if pick.target is None:
        return pick.aim.fact
    return fact("ball-pick-at", aim=pick.aim.value, target=Who(pick.target))


def questions(floor: Floor) -> Iterator[Question]:
    for scene in floor.round.scenes:
        if scene.sealed and len(scene.parts) > 1:
            options = people(scene.seats)
            for part in scene.parts:
                others = tuple(option for option in options if option.key != part.seat)
                yield _question(floor, scene, part, others)


def _question(floor: Floor, scene: Scene, part: Part, others: tuple[Option, ...]) -> Question:
    plan = floor.plan(part.seat)

    def resolve(answer: Answer) -> None:
        if answer.control == "narrate":
            _narrate(floor, scene)
        elif answer.control.startswith("hold"):
            part.held = answer.control == "hold-on"
        else:
            aim = Aim(answer.control)
            target = others[0].key if scene.dancing else next(iter(answer.chosen), None)
            part.pick = Pick(aim, target if aim.targeted else None)
            plan.goal = plan.action = None

    planned = None
    if scene.dancing and plan.goal:
        planned = Answer(plan.goal.value)
    elif not scene.dancing and (action := plan.action):
        if action.target is None:
            planned = Answer(action.aim.value)
        elif scene.part(action.target):
            planned = Answer(action.aim.value, (action.target,))
    # All the NPCs share the dancers' topic, so that the GM has one panel.
    together = scene.dancing or floor.npc(part.seat)
    return Question(
        key=floor.topic("pick", scene.key, part.seat),
        topic=floor.topic("picks" if together else "watcher-picks"),
        seat=part.seat,
        ask=_ask(floor, scene, part, others),
        resolve=resolve,
        owed=part.pick is None,
        default=Answer((Aim.PRESENT if scene.dancing else Aim.COMPOSURE).value),
        planned=planned,
    )


def _ask(floor: Floor, scene: Scene, part: Part, others: tuple[Option, ...]) -> Ask:
    npc, who = floor.npc(part.seat), Who(part.seat)
    last = floor.by_post and ready(floor, scene, but=part)
    confirm = fact("ball-pick-confirm") if last else None
    controls: list[Button | Menu] = [
        Button(aim.value, aim.fact, "primary", tucked=npc, stays=True, confirm=confirm)
        for aim in (GOALS if scene.dancing else (Aim.COMPOSURE,))
    ]
    if scene.dancing:
        role = fact("ball-pick-dancer", who=who, other=others[0].label)
    else:
        role = fact("ball-pick-watcher", who=who)
        for aim in TARGETED_ACTIONS:
            label = fact("ball-pick-target", aim=aim.value)
            controls.append(
                Menu(aim.value, label, others, tucked=True, stays=True, confirm=confirm)
            )
    chosen = fact("ball-picked", pick=describe(part.pick)) if part.pick else fact("ball-unpicked")
    aside = lines(role, chosen)
    if not npc:
        opener = None if scene.dancing else fact("ball-pick-opener")
        return ask(_prompt(floor, scene), *controls, aside=aside, opener=opener, shared=True)
    if floor.npc(*scene.seats):
        # With no player's roll to wait for, these dice fall at the reveal unless they are held.
        controls.append(toggle("hold", fact("ball-pick-hold"), part.held))
        if scene.dancing and part is scene.parts[0]:
            controls.append(Button("narrate", fact("ball-pick-narrate"), tucked=True))
    return ask(None, *controls, aside=aside, opener=fact("ball-pick-npcs"))


def _prompt(floor: Floor, scene: Scene) -> Item:
    if not scene.dancing:
        return fact("ball-pick-action")
    dance = floor.round.dance
    rule = fact("ball-dance-rule", dance=dance.value)
    named = any(map(dance.favors, GOALS))
    note = fact("ball-pick-dance", dance=dance, rule=rule) if named else None
    return lines(fact("ball-pick-goal"), note)


def _narrate(floor: Floor, pair: Scene) -> None:
    pair.stage = Stage.DONE
    for part in pair.parts:
        part.pick = None
    one, other = map(Who, pair.seats)
    floor.stage(pair).tell(fact("ball-narrated", who=one, other=other))
