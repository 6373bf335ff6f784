"""Taking a turn or passing, and the private choices before an action is declared."""

from collections.abc import Iterator

from rules.core.controls import on_page
from rules.core.decisions import GM, Answer, Button, Field, Menu, Option, Question, Tone, ask
from rules.core.facts import Item, Who, fact, lines, many
from rules.l5r.check import show_odds, show_pool
from rules.l5r.intrigue import actions, masks, objectives, persuasion
from rules.l5r.intrigue.checks import action_check
from rules.l5r.intrigue.court import Court, forms, pages, people
from rules.l5r.intrigue.state import Act, Action, Goal, Turn
from rules.l5r.sheet import after_breath
from rules.l5r.terms import Group, Ring, Skill


def _free(court: Court) -> list[str]:
    """Those who could declare an action now."""
    intrigue = court.intrigue
    busy = {action.seat for action in (*intrigue.queue, intrigue.action) if action}
    ready = (s for s in court.order if court.guests[s].initiative is not None)
    return [seat for seat in ready if not court.guests[seat].acted and seat not in busy]


def questions(court: Court) -> Iterator[Question]:
    free = _free(court)
    # An open turn comes first, so that it heads a GM's panel.
    for seat in sorted(free, key=lambda seat: court.guests[seat].turn is None):
        turn = court.guests[seat].turn
        yield _plan(court, seat, turn) if turn else _ready(court, seat)
    if npcs := [seat for seat in free if court.npc(seat)]:
        shown = ask(None, Button("pass-npcs", fact("intrigue-pass-npcs")))
        yield Question(
            "pass-npcs", court.topic, GM, shown, lambda _: _pass(court, npcs), owed=False
        )


def _pass(court: Court, seats: list[str]) -> None:
    idle = [seat for seat in seats if not ((turn := court.guests[seat].turn) and turn.taken)]
    for seat in seats:
        court.guests[seat].turn, court.guests[seat].acted = None, True
    if idle:
        court.tell(fact("intrigue-passes", who=many(map(Who, idle)), count=len(idle)))


def _best_skill(court: Court, seat: str, targets: list[str]) -> Skill:
    def worth(skill: Skill) -> tuple[int, bool]:
        # One less to reach is worth about two more skill dice.
        suited = persuasion.suits(court, seat, skill, targets)
        return court.sheet(seat).rank(skill) + 2 * suited, skill is Skill.COURTESY

    return max(Group.SOCIAL.skills, key=worth)


def _likely_targets(court: Court, seat: str) -> list[str]:
    objective, others = court.objective(seat), court.others(seat)
    if objective and objective.open and objective.goal is Goal.RUMOR:
        others = [other for other in others if objectives.fits(objective, [other])]
    elif objective and objective.open and objective.target in others:
        return [objective.target]
    return sorted(others, key=lambda other: court.npc(other) == court.npc(seat))[:1]


def _ready(court: Court, seat: str) -> Question:
    guest = court.guests[seat]

    def resolve(answer: Answer) -> None:
        if answer.control == "pass":
            _pass(court, [seat])
        else:
            targets = _likely_targets(court, seat)
            guest.turn = Turn(guest.stance or Ring.AIR, _best_skill(court, seat, targets), targets)

    shown = ask(
        fact("intrigue-round-ask"),
        Button("turn", fact("intrigue-take-turn"), "primary"),
        Button("pass", fact("intrigue-pass")),
        aside=_heading(court, seat),
        shared=True,
    )
    return Question(_key(court, seat), court.topic, seat, shown, resolve, default=Answer("pass"))


def _key(court: Court, seat: str) -> str:
    return f"turn/{court.intrigue.round}/{seat}"


def _heading(court: Court, seat: str) -> Item:
    return many((fact("roll-who", who=Who(seat)), masks.condition(court.sheet(seat))), "dots")


def _plan(court: Court, seat: str, turn: Turn) -> Question:
    targets = [target for target in turn.targets if target in court.guests]

    def resolve(answer: Answer) -> None:
        verb, _, detail = answer.control.partition("-")
        match verb:
            case "stance":
                turn.ring = Ring(answer.choice)
            case "skill":
                turn.skill = Skill(answer.choice)
            case "targets":
                page = on_page(court.others(seat), int(detail))
                turn.targets = [t for t in targets if t not in page] + list(answer.chosen)
                turn.skill = _best_skill(court, seat, turn.targets)
            case "void":
                turn.void_point = detail == "on"
            case "pursue":
                turn.pursuing = detail == "on"
            case "unmask":
                masks.unmask(court, seat)
            case "pass":
                _pass(court, [seat])
            case _:
                actions.declare(court, _action(seat, Act(verb), detail, targets, answer))

    second = bool(turn.taken)
    # While anyone has yet to begin, the public Take my turn opens this panel too.
    reopens = any(court.guests[other].turn is None for other in _free(court))
    persuades = actions.allowed(court, seat, turn, Act.PERSUADE) and bool(court.others(seat))
    shown = ask(
        fact("intrigue-water-ask", who=Who(seat)) if second else fact("intrigue-round-ask"),
        None if second else _stances(court, seat, turn),
        *(_persuade_controls(court, seat, turn, targets) if persuades else ()),
        *_other_actions(court, seat, turn),
        # Tucked, or it would change places with the public Take my turn under someone's thumb.
        Button(
            "pass",
            fact("intrigue-end-turn") if second else fact("intrigue-pass"),
            tucked=not second,
        ),
        aside=lines(
            _heading(court, seat),
            _forecast(court, seat, turn, targets) if persuades else None,
            fact("intrigue-actions"),
        ),
        opener=fact("intrigue-continue") if second or not reopens else None,
        shared=not second,
    )
    return Question(_key(court, seat), court.topic, seat, shown, resolve, default=Answer("pass"))


def _action(seat: str, act: Act, detail: str, targets: list[str], answer: Answer) -> Action:
    fields = answer.fields
    if act is Act.PERSUADE:
        return Action(seat, act, targets, automatic=detail == "best")
    skill = Skill(fields["skill"]) if fields.get("skill") else None
    helped = [fields["which"]] if act is Act.ASSIST else []
    return Action(seat, act, helped, skill, fields.get("words", ""))


def _stances(court: Court, seat: str, turn: Turn) -> Menu:
    options = tuple(
        Option(
            ring.value,
            fact("intrigue-stance", ring=ring, n=court.sheet(seat).rings[ring]),
            fact("intrigue-stance-hint", ring=ring.value),
            ring is turn.ring,
        )
        for ring in Ring
    )
    return Menu("stance", fact("intrigue-pick-stance"), options, tucked=True, stays=True)


def _toggle(key: str, label: Item, on: bool) -> Button:
    shown = fact("toggle", on=on, label=label)
    return Button(f"{key}-off" if on else f"{key}-on", shown, tucked=True, stays=True)


def _persuade_controls(
    court: Court, seat: str, turn: Turn, targets: list[str]
) -> Iterator[Button | Menu]:
    sheet = court.sheet(seat)
    others = [
        Option(
            other,
            Who(other),
            fact("intrigue-status", rank=court.sheet(other).status_rank),
            other in targets,
        )
        for other in court.others(seat)
    ]
    for page, label, part in pages(fact("intrigue-pick-targets"), others):
        yield Menu(f"targets-{page}", label, part, 0, len(part), tucked=True, stays=True)
    skills = tuple(
        Option(
            skill.value,
            fact("l5r-rated", what=skill, n=sheet.rank(skill)),
            fact("intrigue-skill-hint", skill=skill.value),
            skill is turn.skill,
        )
        for skill in Group.SOCIAL.skills
    )
    yield Menu("skill", fact("l5r-pick-skill"), skills, tucked=True, stays=True)
    if targets:
        if sheet.npc:
            yield Button("persuade-best", fact("intrigue-persuade-best"), "primary", tucked=True)
        tone: Tone = "plain" if sheet.npc else "primary"
        yield Button("persuade", fact("intrigue-persuade"), tone, tucked=True)
    if objectives.fits(court.objective(seat), targets):
        yield _toggle("pursue", fact("intrigue-pursue"), turn.pursuing)


def _other_actions(court: Court, seat: str, turn: Turn) -> Iterator[Button]:
    sheet = court.sheet(seat)
    if sheet.void_points and not turn.checked:
        yield _toggle("void", fact("l5r-void-toggle"), turn.void_point)
    if actions.allowed(court, seat, turn, Act.ASSIST):
        how = Field("words", fact("intrigue-field-help"), required=False)
        helped, whom = people(actions.assistable(court, seat)), fact("l5r-field-whom")
        yield from forms("assist", fact("intrigue-assist"), whom, helped, how, stays=False)
    if actions.allowed(court, seat, turn, Act.BREATH):
        eased = after_breath(sheet)
        strife, fatigue = sheet.strife - eased.strife, sheet.fatigue - eased.fatigue
        label = fact(
            "intrigue-breath", relief=fact("intrigue-relief", strife=strife, fatigue=fatigue)
        )
        yield Button("breath", label, tucked=sheet.npc or not turn.taken)
    skills = tuple(Option(s.value, fact("l5r-rated", what=s, n=sheet.rank(s))) for s in Skill)
    form = (
        Field("words", fact("intrigue-field-unique")),
        Field("skill", fact("intrigue-field-skill"), required=False, options=skills),
    )
    yield Button("unique", fact("intrigue-unique-button"), form=form, tucked=True)
    if sheet.may_unmask:
        yield Button("unmask", masks.label(court, seat), "bad", tucked=True, stays=True)


def _forecast(court: Court, seat: str, turn: Turn, targets: list[str]) -> Item:
    if not targets:
        return fact("intrigue-no-targets")
    guest, objective = court.guests[seat], court.objective(seat)
    check, sum_of = (
        action_check(court, seat, turn, turn.skill),
        (seat, turn.ring, turn.skill, targets),
    )
    tn = persuasion.tn(court, *sum_of) if persuasion.known(court, seat, targets) else None
    shown = persuasion.show_sum(court, seat, *sum_of)
    if guest.next_tn is not None or guest.next_concealed:
        tn = None if guest.next_concealed else guest.next_tn
        shown = fact("intrigue-tn-ruled", tn=tn or 0)
    toward = objective if turn.pursuing and objectives.fits(objective, targets) else None
    return lines(
        objectives.line(court, toward, gm=guest.npc) if toward else fact("intrigue-story-only"),
        shown,
        fact("small", text=show_pool(check)),
        fact("small", text=show_odds(check, tn)),
    )
