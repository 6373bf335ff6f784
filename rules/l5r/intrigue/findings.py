"""What characters find out about each other, and where they can read it again."""

from collections.abc import Iterable, Iterator, Sequence

from rules.core.decisions import Answer, Menu, Option, Question, ask
from rules.core.facts import Fact, Item, Text, Who, fact, lines
from rules.core.game import Note
from rules.l5r.intrigue import objectives
from rules.l5r.intrigue.court import Court
from rules.l5r.intrigue.state import Intrigue, Objective, Phase, Quality
from rules.l5r.sheet import show_demeanor

NOTES = "notes"
DISCERNED = 3
DISCERNIBLE = (
    Quality.OBJECTIVE,
    Quality.NINJO,
    Quality.GIRI,
    Quality.COMPOSURE,
    Quality.ENDURANCE,
    Quality.ADVANTAGE,
    Quality.DISADVANTAGE,
)


def _value(court: Court, seat: str, quality: Quality) -> Item | None:
    sheet = court.sheet(seat)
    match quality:
        case Quality.OBJECTIVE:
            objective = court.objective(seat)
            return objectives.aim(objective) if objective else None
        case Quality.NINJO | Quality.GIRI:
            text = sheet.ninjo if quality is Quality.NINJO else sheet.giri
            return Text(text) if text else None
        case Quality.ADVANTAGE | Quality.DISADVANTAGE:
            wanted = quality is Quality.ADVANTAGE
            return next(
                (Text(p.name) for p in sheet.peculiarities if p.kind.advantage == wanted), None
            )
        case Quality.DEMEANOR:
            return show_demeanor(sheet.demeanor)
        case Quality.STRIFE:
            return fact("intrigue-strife-seen", strife=sheet.strife, round=court.intrigue.round)
        case _:
            return Text(str(getattr(sheet, quality.value)))


def finding(court: Court, seat: str, quality: Quality) -> Fact:
    value = _value(court, seat, quality) or fact("intrigue-nothing-written", quality=quality.value)
    return fact("intrigue-finding", who=Who(seat), quality=quality, value=value)


def learn(
    court: Court, topic: str, learners: Sequence[str], seat: str, qualities: Iterable[Quality]
) -> None:
    for quality in qualities:
        found = finding(court, seat, quality)
        for learner in learners:
            notes = court.guests[learner].notes
            notes.pop(f"{seat}/{quality}", None)
            notes[f"{seat}/{quality}"] = found
        court.step.tell(topic, found, tuple(learners))


def claim(court: Court, objective: Objective, qualities: Sequence[Quality]) -> None:
    objective.unclaimed = False
    learners = [seat for seat in objective.owners if seat in court.guests]
    if learners and objective.target and objective.target in court.guests:
        who, other = objectives.owners(objective), Who(objective.target)
        court.tell(fact("intrigue-discerned", who=who, other=other), secret=objective.secret)
        learn(court, court.topic, learners, objective.target, qualities)


def _chooser(court: Court, objective: Objective) -> str | None:
    players = [seat for seat in objective.owners if seat in court.guests and not court.npc(seat)]
    return players[0] if players and objective.target in court.guests else None


def advance(court: Court) -> None:
    """Claim each Discern that no player will pick for. An NPC's prompt would give it away."""
    for objective in court.intrigue.objectives:
        if objective.unclaimed and not _chooser(court, objective):
            claim(court, objective, DISCERNIBLE[:DISCERNED])


def questions(court: Court) -> Iterator[Question]:
    for objective in court.intrigue.objectives:
        if objective.unclaimed and (seat := _chooser(court, objective)):
            yield _discern(court, objective, seat)
    if not court.gathering and court.intrigue.phase is not Phase.OVER:
        yield from (_notes(court, seat) for seat in court.guests if not court.npc(seat))
        yield from (_scheme(court, seat) for seat in court.guests if court.npc(seat))


def _discern(court: Court, objective: Objective, seat: str) -> Question:
    assert objective.target
    options = tuple(Option(quality.value, quality.fact) for quality in DISCERNIBLE)
    shown = ask(
        fact("intrigue-discern", who=Who(seat), other=Who(objective.target), most=DISCERNED),
        Menu("qualities", fact("intrigue-discern-pick", most=DISCERNED), options, 1, DISCERNED),
    )
    return Question(
        f"discern/{objective.number}",
        court.topic,
        seat,
        shown,
        lambda answer: claim(court, objective, list(map(Quality, answer.chosen))),
        # The pick outlasts the scene, which no longer waits for it.
        owed=court.intrigue.phase is not Phase.OVER,
        default=Answer("qualities", tuple(q.value for q in DISCERNIBLE[:DISCERNED])),
    )


def _own_panel(court: Court, seat: str, topic: str, aside: Item, opener: Fact) -> Question:
    controls = objectives.choice_controls(court, seat) if objectives.may_choose(court, seat) else ()
    return Question(
        f"{NOTES}/{seat}",
        topic,
        seat,
        ask(None, *controls, aside=aside, opener=opener),
        lambda answer: objectives.choose(court, seat, answer),
        owed=False,
        on_board=True,
    )


def _notes(court: Court, seat: str) -> Question:
    notes = list(reversed(court.guests[seat].notes.values()))
    aside = lines(
        fact("intrigue-notes", who=Who(seat)),
        objectives.current_line(court, seat),
        *(notes or [fact("intrigue-notes-empty")]),
    )
    return _own_panel(court, seat, NOTES, aside, fact("intrigue-notes-opener"))


def _scheme(court: Court, seat: str) -> Question:
    opener = fact("intrigue-schemes-opener")
    return _own_panel(court, seat, "schemes", objectives.current_line(court, seat), opener)


def journal_notes(intrigue: Intrigue) -> Iterator[Note]:
    for seat, guest in intrigue.guests.items():
        for key, finding in guest.notes.items():
            yield Note("answer", f"{seat}/{key}", finding, seat)
