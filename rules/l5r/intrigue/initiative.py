"""The opening Sentiment check, which sets a first stance and settles who goes first."""

from collections.abc import Iterator

from rules.core.decisions import GM, Answer, Button, Question, ask
from rules.core.dice import shuffled
from rules.core.facts import Fact, Who, fact, many
from rules.l5r import opportunity
from rules.l5r.check import Check, Stage, approach, show_pool
from rules.l5r.intrigue.checks import CourtRoller
from rules.l5r.intrigue.court import Court
from rules.l5r.terms import Ring, Skill

TN = 1


def _roller(court: Court, check: Check) -> CourtRoller:
    return CourtRoller(check, court.step, f"initiative/{check.seat}", court)


def _waiting(court: Court) -> list[str]:
    return [
        s for s, guest in court.guests.items() if guest.initiative is None and not guest.opening
    ]


def roll(court: Court, seat: str, ring: Ring, *, automatic: bool = False) -> None:
    guest, sheet = court.guests[seat], court.sheet(seat)
    guest.stance = ring
    if sheet.incapacitated:
        _place(court, seat, 0)
        return
    skill = Skill.SENTIMENT
    check = Check(seat, sheet.rings[ring], sheet.rank(skill), ring, skill, TN)
    check.automatic, guest.opening = automatic, check
    roller = _roller(court, check)
    if not automatic:
        pool = show_pool(check)
        roller.tell(fact("intrigue-initiative-roll", who=Who(seat), how=approach(check), pool=pool))
    roller.throw()


def _place(court: Court, seat: str, earned: int) -> None:
    guest, sheet = court.guests[seat], court.sheet(seat)
    base = sheet.vigilance if guest.surprised else sheet.focus
    guest.initiative, guest.opening = base + earned, None
    told = fact(
        "intrigue-initiative-total",
        who=Who(seat),
        total=guest.initiative,
        base=base,
        earned=earned,
        surprised=guest.surprised,
    )
    court.step.tell(f"initiative/{seat}", told, (seat,) if guest.npc else ())
    if not any(other.initiative is None for other in court.guests.values()):
        _draw_lots(court)


def _draw_lots(court: Court) -> None:
    tied: dict[object, list[str]] = {}
    for seat, guest in court.guests.items():
        tied.setdefault((guest.initiative, court.sheet(seat).honor, guest.npc), []).append(seat)
    for seats in tied.values():
        if not all(court.guests[seat].lot for seat in seats):
            for lot, seat in enumerate(shuffled(court.step, seats), 1):
                court.guests[seat].lot = lot


def advance(court: Court) -> None:
    for seat, guest in court.guests.items():
        if check := guest.opening:
            opportunity.advance(_roller(court, check))
            if check.stage is Stage.DONE:
                _place(court, seat, check.passed + check.bonus)


def show_order(court: Court) -> Fact:
    return fact("intrigue-order", who=many(map(Who, court.order)))


def questions(court: Court) -> Iterator[Question]:
    waiting = _waiting(court)
    yield from (_pick_ring(court, seat) for seat in waiting if not court.npc(seat))
    if npcs := [seat for seat in waiting if court.npc(seat)]:
        yield _roll_npcs(court, npcs)
    for guest in court.guests.values():
        if guest.opening:
            yield from opportunity.questions(_roller(court, guest.opening))


def _topic(court: Court) -> str:
    """The topic of the prompt for initiative. A latecomer's goes apart from the round's."""
    return f"late/{court.intrigue.round}" if court.intrigue.round else court.topic


def _pick_ring(court: Court, seat: str) -> Question:
    shown = ask(
        fact("intrigue-initiative-ask"),
        *(Button(ring.value, ring.fact, "primary") for ring in Ring),
        shared=True,
    )
    return Question(
        f"ring/{seat}",
        _topic(court),
        seat,
        shown,
        lambda answer: roll(court, seat, Ring(answer.control)),
        default=Answer(court.sheet(seat).best_ring.value),
    )


def _roll_npcs(court: Court, seats: list[str]) -> Question:
    def resolve(_: Answer) -> None:
        for seat in seats:
            roll(court, seat, court.sheet(seat).best_ring, automatic=True)
        court.step.tell(_topic(court), fact("intrigue-npcs-rolled"))

    shown = ask(None, Button("roll-npcs", fact("intrigue-roll-npcs")))
    return Question("roll-npcs", _topic(court), GM, shown, resolve, default=Answer("roll-npcs"))
