"""The GM's screen and overrides. The table hears of each, unless that would tell a secret."""

from msgspec.structs import replace

from rules.core.controls import adjust_question, people
from rules.core.decisions import Answer, Field, Menu, Option, Question, ask
from rules.core.errors import MalformedError
from rules.core.facts import Fact, Who, fact
from rules.core.game import Pace
from rules.l5r.check import Stage
from rules.l5r.dice import TOP_TN
from rules.l5r.intrigue import board, conditions, learning, masks, overruling, places
from rules.l5r.intrigue.checks import CourtRoller
from rules.l5r.intrigue.court import Court, forms
from rules.l5r.intrigue.overruling import objective as objective
from rules.l5r.intrigue.overruling import objective_forms as objective_forms
from rules.l5r.intrigue.rulings import HIDE_TN
from rules.l5r.intrigue.state import Quality

_WHO = fact("intrigue-field-who")
_TN = Field("tn", fact("l5r-field-tn"), False, range=(1, TOP_TN))
_INITIATIVE = Field("initiative", fact("intrigue-field-initiative"), range=(0, 99))
_QUALITY = Field(
    "quality", fact("intrigue-field-quality"), options=tuple(Option(q, q.fact) for q in Quality)
)


def question(court: Court) -> Question:
    intrigue = court.intrigue

    def resolve(answer: Answer) -> None:
        fields = answer.fields
        match answer.control.partition("-")[0]:
            case "objective":
                overruling.answered(court, answer)
            case "place":
                places.put(court, fields)
            case "condition":
                conditions.give(court, fields["which"], fields["condition"])
            case "lift":
                conditions.lift(court, answer.chosen)
            case "tn":
                _tn(court, fields["which"], int(fields["tn"] or 0), fields["hide"] == "yes")
            case "initiative":
                court.guests[fields["which"]].initiative = int(fields["initiative"])
                place = court.order.index(fields["which"]) + 1
                court.tell(fact("intrigue-adjusted-order", who=Who(fields["which"]), place=place))
            case "reveal":
                _reveal(court, fields["which"], Quality(fields["quality"]))
            case "unmask":
                masks.unmask(court, answer.choice)
            case "pace" if (pace := Pace(answer.choice)) is not intrigue.pace:
                intrigue.pace = pace
                court.tell(fact("intrigue-adjusted-pace", pace=pace))

    placed = [seat for seat, guest in court.guests.items() if guest.initiative is not None]
    tns = [Option(seat, Who(seat), _tn_now(court, seat)) for seat in placed]
    order = [
        Option(seat, Who(seat), fact("intrigue-has-initiative", n=n))
        for seat in court.order
        if (n := court.guests[seat].initiative) is not None
    ]
    npcs = [seat for seat in court.guests if court.npc(seat)]
    masked = tuple(Option(s, masks.label(court, s)) for s in npcs if masks.may_unmask(court, s))
    paces = tuple(
        Option(
            p.value,
            fact("intrigue-pace", pace=p),
            fact("intrigue-pace-hint", live=p is Pace.LIVE),
            p is intrigue.pace,
        )
        for p in Pace
    )
    shown = ask(
        None,
        *objective_forms(court),
        *forms("tn", fact("intrigue-adjust-tn"), _WHO, tns, _TN, HIDE_TN),
        *forms("initiative", fact("intrigue-adjust-order"), _WHO, order, _INITIATIVE),
        *forms("reveal", fact("intrigue-adjust-reveal"), _WHO, people(npcs), _QUALITY),
        *conditions.give_forms(court),
        *(() if intrigue.places else places.new_place_forms(court)),
        conditions.lift_menu(court),
        Menu("unmask", fact("intrigue-adjust-unmask"), masked, tucked=True, stays=True),
        Menu("pace", fact("intrigue-adjust-pace"), paces, tucked=True, stays=True),
        aside=board.screen(court),
        opener=fact("intrigue-adjust-opener"),
    )
    return adjust_question(replace(shown, unshown=tuple(overruling.blank_forms(court))), resolve)


def _tn_now(court: Court, seat: str) -> Fact | None:
    guest, check = court.guests[seat], court.check_of(seat)
    tn = check.tn if check and not check.final else guest.next_tn
    return fact("l5r-tn", tn=tn) if tn else None


def _tn(court: Court, seat: str, tn: int, concealed: bool) -> None:
    """Set the TN of the seat's check in progress, or of its next check if there is none."""
    if not tn and not concealed:
        raise MalformedError("error-intrigue-adjust-nothing")
    guest, action = court.guests[seat], court.intrigue.action
    check = action.check if action and action.seat == seat else None
    now = check is not None and not check.final
    court.tell(fact("intrigue-adjusted-tn", who=Who(seat), tn=0 if concealed else tn, now=now))
    if check is None or not now:
        guest.next_tn, guest.next_concealed = tn or None, concealed
        return
    roller = CourtRoller(check, court.step, court.topic, court)
    check.tn, check.secret_tn = tn or check.tn, concealed
    if concealed and not check.concealed:
        check.concealed = True
        roller.gain_void("hidden")
    if check.stage is not Stage.REROLL:
        roller.suggest()


def _reveal(court: Court, seat: str, quality: Quality) -> None:
    guest = court.guests[seat]
    if quality not in guest.exposed:
        guest.exposed.append(quality)
    if quality is Quality.OBJECTIVE and (held := court.objective(seat)):
        held.secret = False
    court.tell(fact("intrigue-revealed", finding=learning.finding(court, seat, quality)))
