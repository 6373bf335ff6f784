"""The secret picks and their reveal. Until then, only an ask's aside may depend on a pick."""

from collections.abc import Iterator

from rules.core.decisions import GM, Answer, Ask, Button, Menu, Option, Question, ask, people
from rules.core.facts import Fact, Item, Who, fact, lines, many
from rules.temeraire.attempt import Attempt
from rules.temeraire.ball import agendas
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.plan import BLANK, Plan
from rules.temeraire.ball.state import Part, Scene, Stage
from rules.temeraire.ball.terms import GOALS, TARGETED_ACTIONS, Aim, Pick
from rules.temeraire.pool import PoolOptions
from rules.temeraire.pool_question import toggle

MOST_BUTTONS = 5
GOAL_OPTIONS = tuple(Option(g.value, g.fact, fact("ball-goal-hint", goal=g.value)) for g in GOALS)


def sealed(floor: Floor, scene: Scene, part: Part) -> Pick | None:
    """Return what a guest would reveal now: their plan's pick, or else their agenda's."""
    plan, others = floor.plan(part.seat), scene.others(part.seat)
    if scene.dancing and plan.goal and plan.partner in (None, *others):
        return Pick.in_dance(plan.goal, others[0])
    if not (scene.dancing or others):
        return Pick(Aim.COMPOSURE)
    if not scene.dancing and plan.action:
        if plan.action.target in (None, *others):
            return plan.action
        return Pick(Aim.COMPOSURE) if plan.settles else None
    return agendas.pick(floor, scene, part.seat)


def ready(floor: Floor, scene: Scene, but: Part | None = None) -> bool:
    """Whether a scene can be revealed, or could be once `but` has picked."""
    settled = scene.dancing or not floor.round.approaching
    picked = (part is but or sealed(floor, scene, part) for part in scene.parts)
    return scene.sealed and settled and all(picked)


def describe(pick: Pick) -> Fact:
    if pick.target is None:
        return pick.aim.fact
    return fact("ball-pick-at", aim=pick.aim.value, target=Who(pick.target))


def questions(floor: Floor) -> Iterator[Question]:
    for scene in sorted(floor.round.scenes, key=lambda scene: not floor.npc(*scene.seats)):
        if scene.sealed and len(scene.parts) > 1:
            options = people(scene.seats)
            for part in scene.parts:
                others = tuple(option for option in options if option.key != part.seat)
                yield _question(floor, scene, part, others)


def _question(floor: Floor, scene: Scene, part: Part, others: tuple[Option, ...]) -> Question:
    pick = sealed(floor, scene, part)

    def resolve(answer: Answer) -> None:
        if answer.control == "narrate":
            _narrate(floor, scene)
        elif answer.control.startswith("hold"):
            part.held = answer.control == "hold-on"
        elif scene.dancing:
            floor.ball.revise(part.seat, goal=Aim(answer.control), partner=others[0].key)
        else:
            target = next(iter(answer.chosen), None)
            floor.ball.revise(part.seat, action=Pick(Aim(answer.control), target))

    return Question(
        key=floor.topic("pick", scene.key, part.seat),
        topic=floor.round.card,
        seat=part.seat,
        ask=_ask(floor, scene, part, pick, others),
        resolve=resolve,
        owed=pick is None,
        default=Answer((Aim.PRESENT if scene.dancing else Aim.COMPOSURE).value),
    )


def _ask(
    floor: Floor, scene: Scene, part: Part, pick: Pick | None, others: tuple[Option, ...]
) -> Ask:
    npc, who = floor.npc(part.seat), Who(part.seat)
    last = floor.by_post and ready(floor, scene, but=part)
    confirm = fact("ball-pick-confirm") if last else None
    # An NPC who has picked leaves the card to those who have yet to.
    tucked = npc and pick is not None
    controls: list[Button | Menu] = [
        Button(aim.value, aim.fact, "primary", tucked=tucked, stays=True, confirm=confirm)
        for aim in (GOALS if scene.dancing else (Aim.COMPOSURE,))
    ]
    if scene.dancing:
        role = fact("ball-pick-dancer", who=who, other=others[0].label)
    else:
        role = fact("ball-pick-watcher", who=who)
        # One menu for several watchers would offer each of them their own name.
        asked = [p for p in scene.parts if not (floor.npc(p.seat) and sealed(floor, scene, p))]
        apart = tucked or len(asked) > 1
        for aim in TARGETED_ACTIONS:
            label = fact("ball-pick-target", aim=aim.value)
            controls.append(
                Menu(aim.value, label, others, tucked=apart, stays=True, confirm=confirm)
            )
    chosen = fact("ball-picked", pick=describe(pick)) if pick else fact("ball-unpicked")
    aside = lines(role, chosen)
    if not npc:
        more = fact("ball-pick-someone") if controls[-1].tucked else None
        return ask(_prompt(floor, scene), *controls, aside=aside, opener=more, shared=True)
    if floor.npc(*scene.seats):
        # With no player's roll to wait for, these dice fall at the reveal unless they are held.
        controls.append(toggle("hold", fact("ball-pick-hold"), part.held))
        if scene.dancing and part is scene.parts[0]:
            controls.append(Button("narrate", fact("ball-pick-narrate"), tucked=True))
    prompt, opener = None if tucked else _prompt(floor, scene), fact("ball-pick-npcs")
    return ask(prompt, *controls, aside=aside, opener=opener, shared=not tucked)


def _prompt(floor: Floor, scene: Scene) -> Item:
    first = floor.ball.number == 1 if scene.dancing else floor.hint("action")
    if not scene.dancing:
        return lines(fact("ball-pick-action"), fact("ball-pick-action-hint") if first else None)
    return lines(fact("ball-pick-goal"), fact("ball-pick-goal-hint") if first else None)


def _narrate(floor: Floor, pair: Scene) -> None:
    pair.stage = Stage.DONE
    one, other = map(Who, pair.seats)
    floor.stage(pair).tell(fact("ball-narrated", who=one, other=other))


def _ready_scenes(floor: Floor) -> list[Scene]:
    """Return the scenes that can be revealed. Those of NPCs alone, soon over, come first."""
    found = (scene for scene in floor.round.scenes if ready(floor, scene))
    return sorted(found, key=lambda scene: not floor.npc(*scene.seats))


def _playing(floor: Floor) -> bool:
    return any(not (scene.sealed or _played(floor, scene)) for scene in floor.round.scenes)


def _played(floor: Floor, scene: Scene) -> bool:
    """Whether a scene is over, but for NPCs' spare composure, which nobody need wait for."""
    spare = (floor.npc(p.seat) and p.aim is Aim.COMPOSURE for p in scene.parts if p.effect)
    return scene.stage is Stage.DONE or (scene.stage is Stage.EFFECTS and all(spare))


def _resting(floor: Floor) -> bool:
    """Whether players have had a scene, which the table may still be talking over."""
    return any(not (scene.sealed or floor.npc(*scene.seats)) for scene in floor.round.scenes)


def due(floor: Floor) -> Scene | None:
    """Return a scene to reveal unasked: by post any, and otherwise the first or the last."""
    left = [scene for scene in floor.round.scenes if not _played(floor, scene)]
    first = not (_playing(floor) or _resting(floor))
    if (floor.by_post or first or len(left) == 1) and not floor.step.paused:
        return next(iter(_ready_scenes(floor)), None)
    return None


def spotlight_questions(floor: Floor) -> Iterator[Question]:
    if ready := _ready_scenes(floor):
        if not _playing(floor):
            yield from _next(floor, ready[0])
        yield _choose(floor, {scene.key: scene for scene in ready})


def _next(floor: Floor, scene: Scene) -> Iterator[Question]:
    """Offer Next to the GM and the scene's players, on the card of the scene that just ended."""
    label = fact("ball-next-scene", name=scene_name(scene))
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
    controls: list[Button | Menu]
    if len(ready) <= MOST_BUTTONS:
        controls = [Button(key, scene_name(s), "primary", tucked=True) for key, s in ready.items()]
    else:
        options = tuple(Option(key, scene_name(scene)) for key, scene in ready.items())
        controls = [Menu("scene", fact("ball-spotlight-pick"), options, tucked=True)]
    topic = floor.topic("spotlight", "early")
    return Question(
        key=topic,
        topic=topic,
        seat=GM,
        ask=ask(
            None, *controls, aside=fact("ball-spotlight"), opener=fact("ball-spotlight-opener")
        ),
        resolve=lambda a: reveal(floor, ready[a.choice if a.chosen else a.control]),
        owed=False,
        on_board=True,
    )


def scene_name(scene: Scene) -> Fact:
    if not scene.dancing:
        return fact("ball-the-watchers")
    one, other = map(Who, scene.seats)
    return fact("ball-pair", who=one, other=other)


def reveal(floor: Floor, scene: Scene) -> None:
    round_, house, tell = floor.round, floor.ball.house, floor.stage(scene).tell
    for part in scene.parts:
        part.pick = sealed(floor, scene, part)
    scene.stage = Stage.ROLLING
    if not scene.dancing:
        scene.parts.sort(key=lambda part: round_.order.index(part.seat))
        round_.may_approach.clear()
        if len(scene.parts) > 1 and not floor.npc(*scene.seats):
            floor.explain("action")
    for topic in dict.fromkeys(floor.stage(scene, seat).topic for seat in scene.seats):
        floor.step.tell(topic, fact("ball-scene", name=scene_name(scene), dancing=scene.dancing))
    for part in scene.parts:
        target = many([Who(part.target)] if part.aim.targeted else [])
        revealed = fact("ball-reveals", who=Who(part.seat), aim=part.aim.value, target=target)
        floor.stage(scene, part.seat).tell(revealed)
        part.attempt = Attempt(part.seat, _first_pool(floor, scene, part))
        pursued = agendas.pursued(floor, scene, part)
        part.words = pursued.words if pursued else written_for(floor, scene, part).words
    if scene.dancing:
        goals = [part.aim.goal for part in scene.parts]
        scene.opposed = house.opposed(*goals)
        rule = "opposed" if scene.opposed else "independent"
        if floor.hint(rule):
            tell(fact("ball-pairing", opposed=scene.opposed, guessed=False))
        elif scene.opposed:
            tell(fact("ball-opposed"))
        floor.explain(rule)


def written_for(floor: Floor, scene: Scene, part: Part) -> Plan:
    """Return a guest's plan, without words that were written for someone else."""
    assert part.pick
    plan = floor.plan(part.seat)
    hearers = scene.others(part.seat) if scene.dancing else [part.pick.target]
    return plan if plan.addressed in (None, *hearers) else plan.taking(BLANK, ["say"])


def _first_pool(floor: Floor, scene: Scene, part: Part) -> PoolOptions:
    npc, last = floor.npc(part.seat), floor.ball.guests[part.seat].skills
    skill = floor.plan(part.seat).skill or last.get(part.aim, part.aim.skill)
    return PoolOptions(
        skill=None if npc else skill,
        attribute=skill.attribute if npc else None,
        favorable=bool(advantages(floor, scene, part)),
        formidable=scene.dancing and floor.round.dance.formidable(part.aim),
    )


def advantages(floor: Floor, scene: Scene, part: Part) -> list[Fact]:
    """Return why circumstances favor a roll. However many the reasons, they give one die."""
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
