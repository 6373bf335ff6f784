"""The GM's screen and overrides. The table hears of each, unless that would tell a secret."""

from collections.abc import Iterator

from rules.core.decisions import (
    MENU_OPTIONS,
    Answer,
    Button,
    Field,
    Menu,
    Option,
    Question,
    adjust_question,
    ask,
    form_button,
    on_page,
    people,
)
from rules.core.errors import IllegalError, MalformedError
from rules.core.facts import Fact, Item, Who, fact, lines, many
from rules.core.game import Pace
from rules.l5r.check import Stage
from rules.l5r.dice import TOP_TN
from rules.l5r.intrigue import conditions, findings, objectives, places
from rules.l5r.intrigue.actions import HIDE_TN, MOST_MOMENTUM
from rules.l5r.intrigue.checks import CourtRoller
from rules.l5r.intrigue.court import Court, forms, pages
from rules.l5r.intrigue.state import Objective, Quality, Standing
from rules.l5r.sheet import show_demeanor

_WHO = fact("intrigue-field-who")
_TN = Field("tn", fact("l5r-field-tn"), False, range=(1, TOP_TN))
_INITIATIVE = Field("initiative", fact("intrigue-field-initiative"), range=(0, 99))
_QUALITY = Field(
    "quality", fact("intrigue-field-quality"), options=tuple(Option(q, q.fact) for q in Quality)
)

MOST_BUTTONS = 8
"""This many objectives have a form of their own, filled in with their values."""

_KEYS = ("threshold", "shown", "momentum", "standing")


def _overview(court: Court) -> Item:
    def npc(seat: str) -> Item:
        sheet = court.sheet(seat)
        numbers = (
            conditions.show_strain(sheet),
            fact("l5r-rated", what=Quality.VIGILANCE, n=sheet.vigilance),
            show_demeanor(sheet.demeanor) if sheet.demeanor else None,
        )
        return lines(fact("roll-who", who=Who(seat)), fact("small", text=many(numbers, "dots")))

    return lines(
        fact("intrigue-screen"),
        *(objectives.line(court, o, gm=True) for o in court.intrigue.objectives),
        *(npc(seat) for seat in court.guests if court.npc(seat)),
    )


def question(court: Court) -> Question:
    intrigue = court.intrigue

    def resolve(answer: Answer) -> None:
        fields = answer.fields
        match answer.control.partition("-")[0]:
            case "objective":
                _change_objective(court, answer)
            case "surprised":
                for seat in on_page(list(court.guests), int(answer.control.partition("-")[2])):
                    court.guests[seat].surprised = seat in answer.chosen
            case "place":
                places.put(court, fields)
            case "condition":
                conditions.give(court, fields["which"], fields["condition"])
            case "lift":
                conditions.lift(court, answer.chosen)
            case "tn":
                _set_tn(court, fields["which"], int(fields["tn"] or 0), fields["hide"] == "yes")
            case "initiative":
                court.guests[fields["which"]].initiative = int(fields["initiative"])
                place = court.order.index(fields["which"]) + 1
                court.tell(fact("intrigue-adjusted-order", who=Who(fields["which"]), place=place))
            case "reveal":
                _reveal(court, fields["which"], Quality(fields["quality"]))
            case "unmask":
                conditions.unmask(court, answer.choice)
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
    masked = tuple(
        Option(s, conditions.unmask_label(court, s))
        for s in npcs
        if conditions.may_unmask(court, s)
    )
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
        *_objective_forms(court),
        *(_surprise_menus(court) if court.gathering else ()),
        *forms("tn", fact("intrigue-adjust-tn"), _WHO, tns, _TN, HIDE_TN),
        *forms("initiative", fact("intrigue-adjust-order"), _WHO, order, _INITIATIVE),
        *forms("reveal", fact("intrigue-adjust-reveal"), _WHO, people(npcs), _QUALITY),
        *conditions.give_forms(court),
        *(() if intrigue.places else places.new_place_forms(court)),
        conditions.lift_menu(court),
        Menu("unmask", fact("intrigue-adjust-unmask"), masked, tucked=True, stays=True),
        Menu("pace", fact("intrigue-adjust-pace"), paces, tucked=True, stays=True),
        aside=_overview(court),
        opener=fact("intrigue-adjust-opener"),
    )
    return adjust_question(shown, resolve)


def _surprise_menus(court: Court) -> Iterator[Menu]:
    guests = [Option(s, Who(s), selected=guest.surprised) for s, guest in court.guests.items()]
    for page, label, part in pages(fact("intrigue-pick-surprised"), guests):
        yield Menu(f"surprised-{page}", label, part, 0, len(part), tucked=True, stays=True)


def _tn_now(court: Court, seat: str) -> Fact | None:
    guest, check = court.guests[seat], court.check_of(seat)
    tn = check.tn if check and not check.final else guest.next_tn
    return fact("l5r-tn", tn=tn) if tn else None


def _set_tn(court: Court, seat: str, tn: int, concealed: bool) -> None:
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
    court.tell(fact("intrigue-revealed", finding=findings.finding(court, seat, quality)))


def _values(court: Court, held: Objective) -> dict[str, str]:
    needed = objectives.threshold(court, held)
    return {
        "threshold": str(min(needed, MOST_MOMENTUM)) if needed else "",
        "shown": "yes" if objectives.threshold_shown(court, held) else "no",
        "momentum": str(min(held.momentum, MOST_MOMENTUM)),
        "standing": held.standing.value,
    }


def _fields(court: Court, values: dict[str, str]) -> tuple[Field, ...]:
    def number(key: str, label: Fact, least: int) -> Field:
        return Field(key, label, False, range=(least, MOST_MOMENTUM), default=values[key])

    def pick(key: str, label: Fact, options: dict[str, Fact]) -> Field:
        offered = tuple(Option(k, text, selected=k == values[key]) for k, text in options.items())
        return Field(key, label, False, offered)

    seen = {"yes": fact("intrigue-shown"), "no": fact("intrigue-hidden")}
    fields = (
        number("threshold", fact("intrigue-field-threshold"), 1),
        pick("shown", fact("intrigue-field-shown"), seen),
        number("momentum", fact("intrigue-field-momentum"), 0),
        pick("standing", fact("intrigue-field-standing"), {s.value: s.fact for s in Standing}),
    )
    return fields[:-1] if court.gathering else fields


def _listed(court: Court) -> list[Objective]:
    return sorted(court.intrigue.objectives, key=lambda o: not o.open)[: 3 * MENU_OPTIONS]


def _objective_forms(court: Court) -> Iterator[Button]:
    listed = _listed(court)
    for held in listed[:MOST_BUTTONS]:
        name = many((objectives.owners(held), objectives.aim(held)), "dots")
        label = fact("intrigue-edit", what=name)
        yield form_button(
            f"objective-of-{held.number}", label, *_fields(court, _values(court, held))
        )
    if listed[MOST_BUTTONS:]:
        yield from _blank_forms(court)


def _blank_forms(court: Court) -> Iterator[Button]:
    """The forms for objectives with no button of their own, which ask which one is meant."""
    options = [
        Option(
            str(o.number),
            objectives.aim(o),
            many((objectives.owners(o), objectives.progress(court, o, gm=True)), "dots"),
        )
        for o in _listed(court)
    ]
    label, which = fact("intrigue-adjust-objective"), fact("intrigue-field-objective")
    yield from forms("objective", label, which, options, *_fields(court, dict.fromkeys(_KEYS, "")))


def _change_objective(court: Court, answer: Answer) -> None:
    """Take the GM's answer to an objective's form. Only the values that differ count as set."""
    fields, number = answer.fields, answer.control.partition("-of-")[2]
    if number and (held := court.numbered(int(number))):
        was = _values(court, held)
        fields = {key: "" if value == was[key] else value for key, value in fields.items()}
        fields["which"] = number
    _set_objective(court, fields)


def _set_objective(court: Court, fields: dict[str, str]) -> None:
    changed = court.numbered(int(fields["which"]))
    assert changed
    if not any(value for key, value in fields.items() if key != "which"):
        raise MalformedError("error-intrigue-adjust-nothing")
    if fields["threshold"]:
        changed.threshold, changed.reopened = int(fields["threshold"]), False
    if fields["shown"]:
        changed.shown = fields["shown"] == "yes"
    if fields["momentum"]:
        changed.momentum, changed.reopened = int(fields["momentum"]), False
    if fields["threshold"] or fields["shown"] or fields["momentum"]:
        going = objectives.progress(court, changed, gm=changed.secret)
        told = fact("intrigue-adjusted", what=many((objectives.aim(changed), going), "dots"))
        court.tell(told, secret=changed.secret)
    standing = Standing(fields.get("standing") or changed.standing)
    if standing is not changed.standing:
        if standing is Standing.OPEN and changed.target and changed.target not in court.guests:
            raise IllegalError("error-not-guest", who=Who(changed.target))
        changed.misses, changed.heard = 0, []
        objectives.settle(court, changed, standing, "gm")
