"""The intrigue as the engine sees it, and the board that everyone sees."""

from collections.abc import Collection, Iterator, Sequence

from rules.core.choices import Choices
from rules.core.decisions import Question
from rules.core.facts import Fact, Item, Text, Who, fact, lines, many
from rules.core.game import Board, Conflict, Pace, company
from rules.core.step import Step
from rules.l5r.intrigue import (
    actions,
    conditions,
    findings,
    initiative,
    objectives,
    places,
    scene,
    screen,
    turns,
)
from rules.l5r.intrigue.court import Court
from rules.l5r.intrigue.state import Intrigue, Phase, Quality, private_choices
from rules.l5r.sheet import Sheet, show_demeanor

_OUTCOMES = ("intrigue-result", "intrigue-outcome", "intrigue-momentum")

CROWD = 16
"""With more characters than this, the description and the details give up their room."""


class IntrigueGame(Conflict[Intrigue, Sheet]):
    kind = "intrigue"
    state_type = Intrigue
    headings = ("intrigue-turn", "intrigue-initiative-roll")
    scenes = ("intrigue-initiative-roll",)

    def advance(self, state: Intrigue, step: Step[Sheet]) -> None:
        court = Court(state, step)
        if state.phase is Phase.NEW:
            scene.announce(court)
        if state.phase not in (Phase.SETUP, Phase.OVER):
            scene.advance(court)

    def questions(self, state: Intrigue, step: Step[Sheet]) -> Iterator[Question]:
        court = Court(state, step)
        if state.phase is Phase.OVER:
            yield from findings.questions(court)
            return
        if court.gathering:
            yield scene.begin_question(court)
            yield from (objectives.choice_question(court, seat) for seat in state.guests)
        else:
            yield from initiative.questions(court)
            yield from actions.questions(court)
            yield from conditions.unmask_questions(court)
            yield from findings.questions(court)
            if court.resolved or state.phase is Phase.LULL:
                yield scene.end_question(court)
            elif state.phase is Phase.ROUND:
                yield from turns.questions(court)
            yield from objectives.anew_questions(court)
        yield from places.questions(court)
        yield screen.question(court)

    def board(self, state: Intrigue, step: Step[Sheet], seats: Collection[str]) -> Board:
        return _board(Court(state, step))

    def over(self, state: Intrigue) -> bool:
        return state.phase is Phase.OVER

    def gathering(self, state: Intrigue) -> bool:
        return state.phase in (Phase.NEW, Phase.SETUP)

    def guests(self, state: Intrigue) -> Collection[str]:
        return tuple(state.guests)

    def join(self, state: Intrigue, step: Step[Sheet], seat: str) -> None:
        scene.join(Court(state, step), seat)

    def stay_away(self, state: Intrigue, step: Step[Sheet], seat: str) -> None:
        scene.stay_away(Court(state, step), seat)

    def remove(self, state: Intrigue, step: Step[Sheet], seat: str) -> None:
        scene.remove(Court(state, step), seat)

    def end(self, state: Intrigue, step: Step[Sheet]) -> None:
        scene.end(Court(state, step))

    def lead(self, told: Sequence[Fact]) -> Sequence[Fact]:
        """Put a turn's outcome straight under its heading, and the company on one line."""
        told = company(told, "intrigue-arrives", ("intrigue-leaves", "intrigue-stays-away"))
        start = next((n + 1 for n, line in enumerate(told) if line.kind == "intrigue-turn"), None)
        if start is None:
            return told
        return [*told[:start], *sorted(told[start:], key=lambda line: line.kind not in _OUTCOMES)]

    def why_unasked(self, state: Intrigue, seat: str) -> Fact | None:
        acted = state.phase is Phase.ROUND and state.guests[seat].acted
        return fact("error-intrigue-acted", who=Who(seat)) if acted else None

    def choices(self, state: Intrigue) -> Choices:
        return private_choices(state)


INTRIGUE = IntrigueGame()


def _board(court: Court) -> Board:
    intrigue = court.intrigue
    known = [objectives.line(court, o) for o in intrigue.objectives if not o.secret]
    present = [_guest_lines(court, seat) for seat in court.order]
    sections = (
        _heading(court),
        lines(fact("intrigue-board-objectives"), *known) if known else None,
        lines(fact("intrigue-board-guests"), *present) if present else None,
    )
    return Board(lines(*sections).items, "good" if intrigue.phase is Phase.OVER else "neutral")


def _heading(court: Court) -> Item:
    intrigue = court.intrigue
    described = intrigue.description and len(court.guests) <= CROWD
    phase = "resolved" if court.resolved else intrigue.phase.value
    status = (
        fact("intrigue-board-phase", phase=phase, round=intrigue.round),
        intrigue.pace.fact if intrigue.pace is Pace.PLAY_BY_POST else None,
    )
    return lines(
        fact("intrigue-board-title", name=Text(intrigue.name)),
        Text(intrigue.description) if described else None,
        many(status, "dots"),
    )


def _guest_lines(court: Court, seat: str) -> Item:
    guest, sheet = court.guests[seat], court.sheet(seat)
    playing = court.intrigue.phase is Phase.ROUND
    mark = ("acted" if guest.acted else "waiting") if playing else "none"
    name = many(
        (
            fact("intrigue-board-guest", mark=mark, who=Who(seat)),
            guest.stance.fact if guest.stance else None,
            fact("intrigue-status", rank=sheet.status_rank) if len(court.guests) <= CROWD else None,
        ),
        "dots",
    )
    helpers = many(map(Who, guest.assistants))
    details = many(
        (
            fact("intrigue-at", place=places.name(guest.place)) if court.intrigue.places else None,
            conditions.show(court, seat),
            *(_exposed(court, seat) if guest.npc else [conditions.show_strain(sheet)]),
            fact("intrigue-board-assisted", who=helpers) if helpers.items else None,
        ),
        "dots",
    )
    return lines(name, fact("small", text=details) if details.items else None)


def _exposed(court: Court, seat: str) -> list[Item]:
    sheet = court.sheet(seat)
    shown: dict[Quality, Item] = {
        Quality.STRIFE: fact("l5r-rated", what=Quality.STRIFE, n=sheet.strife),
        Quality.VIGILANCE: fact("l5r-rated", what=Quality.VIGILANCE, n=sheet.vigilance),
        Quality.DEMEANOR: show_demeanor(sheet.demeanor),
    }
    return [item for quality, item in shown.items() if quality in court.guests[seat].exposed]
