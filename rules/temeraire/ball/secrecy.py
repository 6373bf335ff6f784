"""Where a ball keeps each guest's private choices, and which of them the table has seen."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeVar

from rules.core.choices import Choice
from rules.core.decisions import GM
from rules.temeraire.ball.state import Ball, Part, Phase, Pick, Plan, Round, Scene
from rules.temeraire.ball.terms import GOALS

T = TypeVar("T")

_BLANK = Plan()


def choices(ball: Ball, *, blanks: bool = True) -> Iterator[Choice[Any]]:
    number = ball.coming
    for seat in ball.guests:
        if blanks or seat in ball.plans:
            yield from (_planned(ball, number, seat, field) for field in Plan.__struct_fields__)
        yield _kept(ball.cards, seat, _key(number, seat, "card"))
        yield _kept(ball.lines, seat, _key(number, seat, "line"))
        yield _kept(ball.agendas, seat, f"{seat}/agenda")
        yield _listed(ball.handed, seat, _key(number, seat, "handed"))
        yield _listed(ball.standing, seat, f"{seat}/standing")
    yield from _panel(ball, number)
    if ball.round:
        yield from _called_ahead(ball.round)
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
    def put(value: object) -> None:
        value = getattr(Plan(), field) if value is None else value
        setattr(ball.plans.setdefault(seat, Plan()), field, value)
        if ball.plans[seat] == Plan():
            del ball.plans[seat]

    value = getattr(ball.plans.get(seat, _BLANK), field)
    made = value != getattr(_BLANK, field)
    return Choice(seat, _key(number, seat, field), value if made else None, put)


def _kept(held: dict[str, T], seat: str, key: str) -> Choice[T]:
    def put(value: T | None) -> None:
        held.pop(seat, None)
        if value is not None:
            held[seat] = value

    return Choice(seat, key, held.get(seat), put)


def _listed(seats: list[str], seat: str, key: str) -> Choice[bool]:
    def put(value: bool | None) -> None:
        seats[:] = sorted({*seats, seat} if value else set(seats) - {seat})

    return Choice(seat, key, seat in seats or None, put)


def _panel(ball: Ball, number: int) -> Iterator[Choice[Any]]:
    def confirm(value: bool | None) -> None:
        ball.confirmed = bool(value)

    def edit(seat: str | None) -> None:
        ball.editing = seat

    yield Choice(GM, _key(number, GM, "confirmed"), ball.confirmed or None, confirm)
    yield Choice(GM, f"{GM}/editing", ball.editing, edit)


def _called_ahead(round_: Round) -> Iterator[Choice[Any]]:
    def put(seen: int | None) -> None:
        round_.onward = seen

    yield Choice(GM, _key(round_.number, GM, "onward"), round_.onward, put)
    for seat in round_.order:
        yield replace(_kept(round_.dangers, seat, _key(round_.number, seat, "danger")), seat=GM)


def _picked(number: int, scene: Scene, part: Part) -> Iterator[Choice[Any]]:
    def put(pick: Pick | None) -> None:
        part.pick = pick

    def fits(pick: Pick) -> bool:
        return (pick.aim in GOALS) == scene.dancing and pick.target in (None, *scene.seats)

    def hold(held: bool | None) -> None:
        part.held = bool(held)

    yield Choice(part.seat, _key(number, part.seat, "pick"), part.pick, put, fits)
    yield Choice(part.seat, _key(number, part.seat, "held"), part.held or None, hold)
