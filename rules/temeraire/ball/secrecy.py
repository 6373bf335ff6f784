"""Where a ball keeps each guest's private choices, and which of them the table has seen."""

from collections.abc import Iterator
from typing import Any

from rules.core.choices import Choice
from rules.temeraire.ball.state import Ball, Part, Phase, Pick, Plan, Scene
from rules.temeraire.ball.terms import GOALS


def choices(ball: Ball) -> Iterator[Choice[Any]]:
    # A plan made between two dances is for the next one.
    number = ball.number + (ball.phase in (Phase.NEW, Phase.SETUP, Phase.INTERVAL))
    for seat in ball.guests:
        yield from (_planned(ball, number, seat, field) for field in Plan.__struct_fields__)
    if ball.round and ball.phase is Phase.SCENES:
        for scene in ball.round.scenes:
            if scene.sealed and len(scene.parts) > 1:
                for part in scene.parts:
                    yield from _picked(number, scene, part)


def revealed(ball: Ball) -> set[str]:
    scenes = ball.round.scenes if ball.round else []
    seats = (p.seat for scene in scenes if not scene.sealed for p in scene.parts if p.pick)
    return {_key(ball.number, s, what) for s in seats for what in ("pick", "goal", "action")}


def _key(number: int, seat: str, what: str) -> str:
    return f"r{number}/{seat}/{what}"


def _planned(ball: Ball, number: int, seat: str, field: str) -> Choice[object]:
    blank = getattr(Plan(), field)

    def put(value: object) -> None:
        setattr(ball.plans.setdefault(seat, Plan()), field, blank if value is None else value)
        if ball.plans[seat] == Plan():
            del ball.plans[seat]

    value = getattr(ball.plans.get(seat), field, blank)
    return Choice(seat, _key(number, seat, field), None if value == blank else value, put)


def _picked(number: int, scene: Scene, part: Part) -> Iterator[Choice[Any]]:
    def put(pick: Pick | None) -> None:
        part.pick = pick

    def fits(pick: Pick) -> bool:
        return (pick.aim in GOALS) == scene.dancing and pick.target in (None, *scene.seats)

    def hold(held: bool | None) -> None:
        part.held = bool(held)

    yield Choice(part.seat, _key(number, part.seat, "pick"), part.pick, put, fits)
    yield Choice(part.seat, _key(number, part.seat, "held"), part.held or None, hold)
