"""A scene's dice. Players roll for themselves, and the NPCs roll with the last of them."""

import dataclasses
from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.decisions import Answer, Button, Question, ask
from rules.core.facts import Item, Who, fact, lines, many
from rules.temeraire.attempt import Attempt
from rules.temeraire.ball import picks, reveal
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Part, Scene, Stage
from rules.temeraire.ball.terms import Aim, Dance
from rules.temeraire.pool import sources
from rules.temeraire.pool_question import changed, describe, pool_controls, pool_question
from rules.temeraire.roll import show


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
        build = _npc_question if floor.npc(part.seat) else _player_question
        yield build(floor, scene, part, attempt)


def _heading(floor: Floor, scene: Scene, part: Part) -> Item:
    assert part.pick and part.attempt
    favorable = part.attempt.options.favorable
    reasons = reveal.advantages(floor, scene, part) if favorable else []
    waltzing = scene.dancing and floor.round.dance is Dance.WALTZ
    seductive = waltzing and part.aim is Aim.CONVINCE and not favorable
    npc = floor.npc(part.seat)
    return lines(
        fact("ball-roll", who=Who(part.seat), pick=picks.describe(part.pick), npc=npc),
        fact("ball-favored", reasons=many(reasons)) if reasons else None,
        fact("ball-seductive") if seductive else None,
    )


def _player_question(floor: Floor, scene: Scene, part: Part, attempt: Attempt) -> Question:
    heading = _heading(floor, scene, part)
    question = pool_question(
        attempt, floor.stage(scene, part.seat), heading, lambda: tell_roll(floor, scene, attempt)
    )
    planned = question.default if floor.plan(part.seat).roll else None
    return dataclasses.replace(question, planned=planned)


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
