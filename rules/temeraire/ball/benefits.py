"""What Present earns, and what spare composure buys."""

from rules.core import limits
from rules.core.decisions import Answer, Button, Field, Question, ask
from rules.core.facts import Text, Who, fact, lines
from rules.core.text import fold
from rules.temeraire import dangers, resources
from rules.temeraire.ball.floor import Floor, only_answer
from rules.temeraire.ball.state import Effect, Part, Scene
from rules.temeraire.ball.terms import Aim
from rules.temeraire.sheet import Resource, Sheet
from rules.temeraire.terms import Danger

PRESENT_BOXES = 3

_NAME = Field("name", fact("ball-resource-field"), limit=limits.NAME)
_BENEFIT = {"scandal": "scandal", "level": "scandal", "resource": "resource", "named": "resource"}
"""Present's three benefits come in five shapes, and each benefit is taken only once."""


def temporary(sheet: Sheet, name: str) -> str | None:
    """Return the key of the temporary resource of that name."""
    held = resources.by_key(sheet).items()
    return next((key for key, r in held if r.temporary and fold(r.name) == fold(name)), None)


def question(floor: Floor, scene: Scene, part: Part, effect: Effect) -> Question:
    marker, seat, who = floor.stage(scene, part.seat), part.seat, Who(part.seat)
    present = part.aim is Aim.PRESENT
    name = effect.words or floor.ball.keepsake
    relief = _present(floor, seat) if present else _composure(floor, seat)
    offered = [
        button
        for button in (*relief, *_resources(floor.sheet(seat), name, more=bool(effect.words)))
        if not (present and _BENEFIT.get(button.key, button.key) in effect.taken)
    ] or [Button("nothing", fact("ball-benefit-nothing"))]

    def resolve(answer: Answer) -> None:
        spent = 1
        floor.explain(part.aim.value, seat)
        match answer.control:
            case "scandal" | "stress":
                marker.clear(seat, Danger(answer.control), PRESENT_BOXES if present else 1)
            case "level":
                marker.clear(seat, Danger.SCANDAL, levels=1)
            case "favor":
                floor.ball.guests[seat].favor = floor.sheet(seat).dangers[Danger.SCANDAL]
                marker.tell(fact("ball-favor-gained", who=who))
            case "resource" | "named":
                # With nothing to clear, all the spare hits can only go the same way.
                spent = 1 if present or relief else effect.left
                effect.words = answer.fields.get("name", name)
                _gain(floor, seat, Resource(effect.words, spent, temporary=True))
                gained = Text(effect.words)
                marker.tell(fact("ball-resource-gained", who=who, name=gained, uses=spent))
            case _:
                spent = effect.left
                marker.tell(fact("ball-no-benefit", who=who))
        effect.taken.append(_BENEFIT.get(answer.control, answer.control))
        effect.left -= spent
        part.landed = True
        part.effect = effect if effect.left else None

    prompt = (
        fact("ball-present", who=who, left=effect.left)
        if present
        else fact("ball-composure", who=who, left=effect.left)
    )
    hint = fact("ball-benefit-hint", present=present) if floor.hint(part.aim.value) else None
    asked = ask(lines(prompt, hint), *offered)
    # With nothing to clear, all that is left to decide is the name, and an NPC's needs none.
    idle = floor.npc(seat) and not (present or relief) and offered[0].key == "resource"
    return Question(
        key=f"{marker.topic}/benefit/{seat}",
        topic=marker.topic,
        seat=seat,
        ask=asked,
        resolve=resolve,
        default=Answer(offered[0].key),
        planned=Answer("resource") if idle else only_answer(asked),
    )


def _present(floor: Floor, seat: str) -> list[Button]:
    track, found = floor.sheet(seat).dangers[Danger.SCANDAL], []
    if track.level:
        amount = dangers.amount(Danger.SCANDAL, levels=1)
        found.append(Button("level", fact("ball-clear", amount=amount)))
    if track.boxes:
        amount = dangers.amount(Danger.SCANDAL, min(track.boxes, PRESENT_BOXES))
        found.append(Button("scandal", fact("ball-clear", amount=amount)))
    if not floor.favored(seat):
        found.append(Button("favor", fact("ball-benefit-favor")))
    return found


def _composure(floor: Floor, seat: str) -> list[Button]:
    return [
        Button(danger.value, fact("ball-clear", amount=dangers.amount(danger, 1)))
        for danger in (Danger.STRESS, Danger.SCANDAL)
        if floor.sheet(seat).dangers[danger].boxes
    ]


def _resources(sheet: Sheet, name: str, *, more: bool) -> list[Button]:
    room, found = len(sheet.resources) < limits.ENTRIES, []
    if room or temporary(sheet, name):
        found.append(Button("resource", fact("ball-benefit-resource", more=more)))
    if room and not more:
        found.append(Button("named", fact("ball-benefit-named"), form=(_NAME,)))
    return found


def _gain(floor: Floor, seat: str, resource: Resource) -> None:
    floor.step.sheets[seat] = resources.gain(floor.sheet(seat), resource)
    if all((seat, fold(resource.name)) != (s, fold(name)) for s, name in floor.ball.gifts):
        floor.ball.gifts.append((seat, resource.name))
