"""The secret picks. Nothing but an ask's aside may depend on one until it is revealed."""

from collections.abc import Iterator

from rules.core.controls import people
from rules.core.decisions import Answer, Ask, Button, Menu, Option, Question, ask
from rules.core.facts import Fact, Item, Who, fact, lines
from rules.temeraire.ball import npcs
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
    # Planned picks are taken in this order, so scenes of NPCs alone are over before a player's.
    for scene in sorted(floor.round.scenes, key=lambda scene: not floor.npc(*scene.seats)):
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
            plan.goal = plan.action = plan.partner = None

    pick = _planned(floor, scene, part)
    planned = None
    if pick:
        planned = Answer(pick.aim.value, (pick.target,) if pick.target else ())
    # All the NPCs share the dancers' topic, so that the GM has one panel.
    together = scene.dancing or floor.npc(part.seat)
    return Question(
        key=floor.topic("pick", scene.key, part.seat),
        topic=floor.card("picks" if together else "watcher-picks"),
        seat=part.seat,
        ask=_ask(floor, scene, part, others),
        resolve=resolve,
        owed=part.pick is None,
        default=Answer((Aim.PRESENT if scene.dancing else Aim.COMPOSURE).value),
        planned=planned,
    )


def _planned(floor: Floor, scene: Scene, part: Part) -> Pick | None:
    plan = floor.plan(part.seat)
    if scene.dancing and plan.goal and plan.partner in (None, *scene.seats):
        return Pick(plan.goal)
    if not scene.dancing and plan.action:
        if plan.action.target in (None, *scene.seats):
            return plan.action
        return Pick(Aim.COMPOSURE) if plan.settles else None
    return None if part.pick else npcs.pick(floor, scene, part.seat)


def _ask(floor: Floor, scene: Scene, part: Part, others: tuple[Option, ...]) -> Ask:
    npc, who = floor.npc(part.seat), Who(part.seat)
    last = floor.by_post and ready(floor, scene, but=part)
    confirm = fact("ball-pick-confirm") if last else None
    # An NPC who has picked leaves the card to those who have yet to.
    tucked = npc and (part.pick is not None or not floor.merged)
    controls: list[Button | Menu] = [
        Button(aim.value, aim.fact, "primary", tucked=tucked, stays=True, confirm=confirm)
        for aim in (GOALS if scene.dancing else (Aim.COMPOSURE,))
    ]
    if scene.dancing:
        role = fact("ball-pick-dancer", who=who, other=others[0].label)
    else:
        role = fact("ball-pick-watcher", who=who)
        for aim in TARGETED_ACTIONS:
            label = fact("ball-pick-target", aim=aim.value)
            controls.append(
                Menu(aim.value, label, others, tucked=tucked, stays=True, confirm=confirm)
            )
    chosen = fact("ball-picked", pick=describe(part.pick)) if part.pick else fact("ball-unpicked")
    aside = lines(role, chosen)
    if not npc:
        return ask(_prompt(floor, scene), *controls, aside=aside, shared=True)
    if floor.npc(*scene.seats):
        # With no player's roll to wait for, these dice fall at the reveal unless they are held.
        controls.append(toggle("hold", fact("ball-pick-hold"), part.held))
        if scene.dancing and part is scene.parts[0]:
            controls.append(Button("narrate", fact("ball-pick-narrate"), tucked=True))
    prompt, opener = None if tucked else _prompt(floor, scene), fact("ball-pick-npcs")
    return ask(prompt, *controls, aside=aside, opener=opener, shared=not tucked)


def _prompt(floor: Floor, scene: Scene) -> Item:
    first = floor.ball.number == 1
    if not scene.dancing:
        return lines(fact("ball-pick-action"), fact("ball-pick-action-hint") if first else None)
    return lines(fact("ball-pick-goal"), fact("ball-pick-goal-hint") if first else None)


def _narrate(floor: Floor, pair: Scene) -> None:
    pair.stage = Stage.DONE
    for part in pair.parts:
        part.pick = None
    one, other = map(Who, pair.seats)
    floor.stage(pair).tell(fact("ball-narrated", who=one, other=other))
