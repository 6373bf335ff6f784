"""The GM's screen and overrides. The table hears of each, unless that would tell a secret."""

from collections.abc import Iterator

from rules.core.controls import MENU_OPTIONS, adjust_question, people
from rules.core.decisions import Answer, Button, Field, Menu, Option, Question, ask
from rules.core.errors import MalformedError
from rules.core.facts import Who, fact, many
from rules.core.game import Pace
from rules.l5r.check import Stage, suggested
from rules.l5r.dice import TOP_TN
from rules.l5r.intrigue import board, learning, masks, objectives
from rules.l5r.intrigue.actions import HIDE_TN, MOST_MOMENTUM
from rules.l5r.intrigue.checks import CourtRoller
from rules.l5r.intrigue.court import Court, forms
from rules.l5r.intrigue.state import Quality, Standing

_WHO = fact("intrigue-field-who")
_SHOWN = (Option("yes", fact("intrigue-shown")), Option("no", fact("intrigue-hidden")))
_STANDINGS = tuple(Option(standing.value, standing.fact) for standing in Standing)
_OBJECTIVE = (
    Field("threshold", fact("intrigue-field-threshold"), False, range=(1, MOST_MOMENTUM)),
    Field("shown", fact("intrigue-field-shown"), False, _SHOWN),
    Field("momentum", fact("intrigue-field-momentum"), False, range=(0, MOST_MOMENTUM)),
    Field("standing", fact("intrigue-field-standing"), False, _STANDINGS),
)
_TN = Field("tn", fact("l5r-field-tn"), False, range=(1, TOP_TN))
_INITIATIVE = Field("initiative", fact("intrigue-field-initiative"), range=(0, 99))
_QUALITY = Field(
    "quality", fact("intrigue-field-quality"), options=tuple(Option(q, q.fact) for q in Quality)
)


def objective_forms(court: Court) -> Iterator[Button]:
    listed = sorted(court.intrigue.objectives, key=lambda o: not o.open)[: 3 * MENU_OPTIONS]
    options = [Option(str(o.number), objectives.aim(o), objectives.owners(o)) for o in listed]
    label, which = fact("intrigue-adjust-objective"), fact("intrigue-field-objective")
    return forms("objective", label, which, options, *_OBJECTIVE[: 3 if court.gathering else 4])


def question(court: Court) -> Question:
    intrigue = court.intrigue

    def resolve(answer: Answer) -> None:
        fields = answer.fields
        match answer.control.partition("-")[0]:
            case "objective":
                objective(court, fields)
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
        *forms("tn", fact("intrigue-adjust-tn"), _WHO, people(placed), _TN, HIDE_TN),
        *forms("initiative", fact("intrigue-adjust-order"), _WHO, people(placed), _INITIATIVE),
        *forms("reveal", fact("intrigue-adjust-reveal"), _WHO, people(npcs), _QUALITY),
        Menu("unmask", fact("intrigue-adjust-unmask"), masked, tucked=True, stays=True),
        Menu("pace", fact("intrigue-adjust-pace"), paces, tucked=True, stays=True),
        aside=board.screen(court),
        opener=fact("intrigue-adjust-opener"),
    )
    return adjust_question(shown, resolve)


def objective(court: Court, fields: dict[str, str]) -> None:
    changed = court.numbered(int(fields["which"]))
    assert changed
    if not any(value for key, value in fields.items() if key != "which"):
        raise MalformedError("error-intrigue-adjust-nothing")
    if fields["threshold"]:
        changed.threshold = int(fields["threshold"])
    if fields["shown"]:
        changed.shown = fields["shown"] == "yes"
    if fields["momentum"]:
        changed.momentum = int(fields["momentum"])
    if fields["threshold"] or fields["shown"] or fields["momentum"]:
        going = objectives.progress(court, changed, gm=changed.secret)
        told = fact("intrigue-adjusted", what=many((objectives.aim(changed), going), "dots"))
        court.tell(told, secret=changed.secret)
    standing = Standing(fields.get("standing") or changed.standing)
    if standing is not changed.standing:
        changed.misses, changed.heard, court.intrigue.playing_on = 0, [], False
        objectives.settle(court, changed, standing, "gm")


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
        check.picked = suggested(check, roller.tn)


def _reveal(court: Court, seat: str, quality: Quality) -> None:
    guest = court.guests[seat]
    if quality not in guest.exposed:
        guest.exposed.append(quality)
    if quality is Quality.OBJECTIVE and (held := court.objective(seat)):
        held.secret = False
    court.tell(fact("intrigue-revealed", finding=learning.finding(court, seat, quality)))
