"""A scene's dice. Players roll for themselves, and the NPCs roll with the last of them."""

import dataclasses
from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.decisions import Answer, Ask, Button, Field, Option, Question, ask
from rules.core.facts import Item, Text, Who, fact, lines, many
from rules.temeraire.attempt import Attempt
from rules.temeraire.ball import picks
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.plan import FROM_THE_SIDE
from rules.temeraire.ball.state import Part, Scene, Stage
from rules.temeraire.ball.terms import Aim, Dance
from rules.temeraire.pool import sources
from rules.temeraire.pool_question import changed, describe, pool_controls, pool_question
from rules.temeraire.roll import show

SIDE_BY_SIDE = 2
"""So many players' own prompts to roll fit a phone's screen."""


def _unrolled(scene: Scene) -> list[tuple[Part, Attempt]]:
    return [(p, p.attempt) for p in scene.parts if p.attempt and not p.attempt.roll]


def advance(floor: Floor, scene: Scene) -> None:
    waiting = _unrolled(scene)
    if floor.npc(*(part.seat for part, _ in waiting)):
        for part, attempt in waiting:
            if not part.held:
                attempt.throw(floor.stage(scene))
                tell_roll(floor, scene, attempt)
    if not _unrolled(scene):
        scene.stage = Stage.INVOKING


def tell_roll(floor: Floor, scene: Scene, attempt: Attempt) -> None:
    roll = attempt.roll
    assert roll
    hits = fact("hits", hits=roll.hits)
    line = fact("ball-rolls", who=Who(attempt.seat), hits=hits, dice=show(roll))
    detail: Item | None = sources(roll.pool)
    if floor.npc(attempt.seat):
        detail = fact("pool-formidable") if roll.pool.formidable else None
    note = fact("small", text=detail) if detail else None
    floor.stage(scene, attempt.seat).tell(fact("ball-lines", lines=lines(line, note)))


def questions(floor: Floor, scene: Scene) -> Iterator[Question]:
    for part, attempt in _unrolled(scene):
        if floor.npc(part.seat):
            yield _npc_question(floor, scene, part, attempt)
            continue
        question = _player_question(floor, scene, part, attempt)
        players = (seat for seat in scene.seats if not floor.npc(seat))
        beside = [seat for seat in players if floor.stage(scene, seat).topic == question.topic]
        if len(beside) > SIDE_BY_SIDE:
            shared = _shared(floor, scene, question.ask, beside)
            question = dataclasses.replace(question, ask=shared)
        yield question


def _shared(floor: Floor, scene: Scene, own: Ask, seats: list[str]) -> Ask:
    """Return a player's prompt as one that these seats share. All but Roll moves to their panel."""
    pools = (
        fact("ball-roll-pool", who=Who(part.seat), pool=sources(attempt.pool(floor.stage(scene))))
        for part, attempt in _unrolled(scene)
        if part.seat in seats
    )
    controls = tuple(
        replace(c, label=fact("ball-roll-mine")) if c.key == "roll" else replace(c, tucked=True)
        for c in own.controls
    )
    return Ask(lines(*pools), controls, own.prompt, fact("ball-roll-opener"), shared=True)


def _heading(floor: Floor, scene: Scene, part: Part) -> Item:
    assert part.pick and part.attempt
    favorable = part.attempt.options.favorable
    reasons = picks.advantages(floor, scene, part) if favorable else []
    waltzing = scene.dancing and floor.round.dance is Dance.WALTZ
    seductive = waltzing and part.aim is Aim.CONVINCE and not favorable
    players = [other for other, _ in _unrolled(scene) if not floor.npc(other.seat)]
    hinted = players[:1] == [part] and floor.hint("roll")
    return lines(
        fact("ball-roll", who=Who(part.seat), pick=picks.describe(part.pick)),
        fact("ball-roll-hint") if hinted else None,
        fact("ball-favored", reasons=many(reasons)) if reasons else None,
        fact("ball-seductive") if seductive else None,
    )


def _player_question(floor: Floor, scene: Scene, part: Part, attempt: Attempt) -> Question:
    marker, plan = floor.stage(scene, part.seat), picks.written_for(floor, scene, part)

    def rolled() -> None:
        floor.explain("roll")
        if attempt.options.skill:
            floor.ball.guests[part.seat].skills[part.aim] = attempt.options.skill
        tell_roll(floor, scene, attempt)

    heading, odds = _heading(floor, scene, part), part.aim is not Aim.COMPOSURE
    plain = pool_question(attempt, marker, heading, rolled, odds=odds)
    rolls = [c for c in plain.ask.controls if isinstance(c, Button) and c.key.startswith("roll")]

    def resolve(answer: Answer) -> None:
        argument = plan.argument
        if answer.control == "say":
            argument = answer.fields["argument"] or argument
            part.words = answer.fields.get("words") or part.words
            answer = Answer(answer.fields.get("roll", rolls[0].key))
        if argument and answer.control.startswith("roll"):
            marker.tell(fact("ball-says", who=Who(part.seat), words=Text(argument)))
        plain.resolve(answer)

    rest = (control for control in plain.ask.controls if control not in rolls)
    asked = replace(plain.ask, controls=(*rolls, _say_and_roll(part, rolls), *rest))
    planned = Answer(rolls[-1 if plan.guarantee else 0].key) if plan.roll else None
    return dataclasses.replace(plain, ask=asked, resolve=resolve, planned=planned)


def _say_and_roll(part: Part, rolls: list[Button]) -> Button:
    form = [Field("argument", fact("ball-argument-field"), required=False)]
    if part.aim in (*FROM_THE_SIDE, Aim.SECRET):
        label = fact("ball-request-field", aim=part.aim.value)
        form.append(Field("words", label, required=False))
    if len(rolls) > 1:
        choices = tuple(Option(button.key, button.label) for button in rolls)
        form.append(Field("roll", fact("ball-adept-field"), options=choices))
    return Button("say", fact("ball-say-and-roll"), form=tuple(form))


def _npc_question(floor: Floor, scene: Scene, part: Part, attempt: Attempt) -> Question:
    marker = floor.stage(scene)

    def resolve(answer: Answer) -> None:
        if answer.control == "roll":
            attempt.throw(marker)
            tell_roll(floor, scene, attempt)
        else:
            # A player's roll must not set these dice off while the GM is halfway through.
            part.held = True
            attempt.options = changed(attempt.options, answer)

    return Question(
        key=f"{marker.topic}/pool/{part.seat}",
        topic=marker.topic,
        seat=part.seat,
        ask=ask(
            fact("ball-npc-held", who=Who(part.seat)) if part.held else None,
            Button("roll", fact("ball-npc-roll"), "primary", tucked=True),
            *(replace(control, tucked=True) for control in pool_controls(attempt, marker)),
            aside=lines(_heading(floor, scene, part), describe(attempt.pool(marker))),
            opener=fact("ball-npc-pools"),
        ),
        resolve=resolve,
        owed=part.held,
        default=Answer("roll"),
    )
