"""The intrigue at a glance: the board that everyone sees, and the GM's screen."""

from rules.core.facts import Item, Text, Who, fact, lines, many
from rules.core.game import Board, Pace
from rules.l5r.intrigue import conditions, masks, objectives, places
from rules.l5r.intrigue.court import Court
from rules.l5r.intrigue.state import Phase, Quality
from rules.l5r.sheet import show_demeanor

CROWD = 16
"""With more characters than this, the description and the details give up their room."""


def board(court: Court) -> Board:
    intrigue = court.intrigue
    known = [objectives.line(court, o) for o in intrigue.objectives if not o.secret]
    present = [_guest(court, seat) for seat in court.order]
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


def _guest(court: Court, seat: str) -> Item:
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
            *(_exposed(court, seat) if guest.npc else [masks.condition(sheet)]),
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


def screen(court: Court) -> Item:
    def npc(seat: str) -> Item:
        sheet = court.sheet(seat)
        numbers = (
            masks.condition(sheet),
            fact("l5r-rated", what=Quality.VIGILANCE, n=sheet.vigilance),
            show_demeanor(sheet.demeanor) if sheet.demeanor else None,
        )
        return lines(fact("roll-who", who=Who(seat)), fact("small", text=many(numbers, "dots")))

    return lines(
        fact("intrigue-screen"),
        *(objectives.line(court, o, gm=True) for o in court.intrigue.objectives),
        *(npc(seat) for seat in court.guests if court.npc(seat)),
    )
