"""Taking a turn or passing, and the private choices before an action is declared."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from rules.core.decisions import GM, Answer, Button, Menu, Question, ask, on_page
from rules.core.facts import Fact, Item, Who, fact, lines, many
from rules.l5r import solo
from rules.l5r.intrigue import actions, checks, conditions, objectives, panel, places
from rules.l5r.intrigue.court import Court
from rules.l5r.intrigue.state import Act, Action, Goal, Habit, Turn
from rules.l5r.sheet import after_breath
from rules.l5r.terms import Group, Ring, Skill


def _free(court: Court) -> list[str]:
    """Those who could declare an action now."""
    intrigue = court.intrigue
    busy = {action.seat for action in (*intrigue.queue, intrigue.action) if action}
    ready = (s for s in court.order if court.guests[s].initiative is not None)
    return [seat for seat in ready if not court.guests[seat].acted and seat not in busy]


def _spent(court: Court, seat: str) -> bool:
    """Whether a guest has only Water's second action left, and no likely use for it."""
    turn, sheet = court.guests[seat].turn, court.sheet(seat)
    if turn is None or not turn.checked or seat not in _free(court):
        return False
    # Whether play waits for an NPC must not show its strife or its techniques.
    return sheet.npc or not (after_breath(sheet) != sheet or panel.usable(court, seat, turn))


def awaited(court: Court) -> list[str]:
    """Those whom the round waits for. One who has just acted is never cut short by its end."""
    left = [seat for seat, guest in court.guests.items() if not guest.acted]
    owing = [seat for seat in left if not _spent(court, seat)]
    return owing or [seat for seat in left if seat == court.intrigue.speaker]


def questions(court: Court) -> Iterator[Question]:
    free, owing = _free(court), awaited(court)
    # An open turn comes first, so that it heads a GM's panel.
    ordered = sorted(free, key=lambda seat: court.guests[seat].turn is None)
    yield from (_turn(court, seat, owed=True) for seat in ordered if seat in owing)
    if npcs := [seat for seat in free if court.npc(seat)]:
        shown = ask(None, Button("pass-npcs", fact("intrigue-pass-npcs")))
        yield Question(
            "pass-npcs", court.topic, GM, shown, lambda _: _pass(court, npcs), owed=False
        )
    # A second action comes last, just above the button that opens it.
    yield from (_turn(court, seat, owed=False) for seat in ordered if seat not in owing)


def _turn(court: Court, seat: str, *, owed: bool) -> Question:
    turn = court.guests[seat].turn
    return _plan(court, seat, turn, owed=owed) if turn else _ready(court, seat)


def _pass(court: Court, seats: list[str]) -> None:
    idle = [seat for seat in seats if not ((turn := court.guests[seat].turn) and turn.taken)]
    for seat in seats:
        court.guests[seat].turn, court.guests[seat].acted = None, True
    if idle:
        court.tell(fact("intrigue-passes", who=many(map(Who, idle)), count=len(idle)))


def _best_skill(court: Court, seat: str, targets: list[str]) -> Skill:
    def worth(skill: Skill) -> tuple[int, bool]:
        # One less to reach is worth about two more skill dice.
        suited = checks.suits(court, seat, skill, targets)
        return court.sheet(seat).rank(skill) + 2 * suited, skill is Skill.COURTESY

    return max(Group.SOCIAL.skills, key=worth)


def _likely_targets(court: Court, seat: str, last: list[str]) -> list[str]:
    objective, others = court.objective(seat), court.hearers(seat)
    if objective and objective.open and objective.goal is Goal.RUMOR:
        others = [other for other in others if objectives.fits(objective, [other])]
    elif objective and objective.open and objective.target in others:
        return [objective.target]
    again = [other for other in last if other in others]
    return again or sorted(others, key=lambda other: court.npc(other) == court.npc(seat))[:1]


def _likely_turn(court: Court, seat: str) -> Turn:
    guest = court.guests[seat]
    habit = guest.habit or Habit()
    targets = _likely_targets(court, seat, habit.targets)
    picked = habit.skill if targets == habit.targets else None
    skill = picked or _best_skill(court, seat, targets)
    return Turn(guest.stance or Ring.AIR, skill, targets, skill_picked=picked is not None)


def _ready(court: Court, seat: str) -> Question:
    guest = court.guests[seat]

    def resolve(answer: Answer) -> None:
        if answer.control.startswith(objectives.ANEW):
            objectives.choose_anew(court, seat, answer)
            return
        guest.turn = _likely_turn(court, seat)
        if answer.control != "turn":
            _change(court, seat, guest.turn, answer)

    controls, forecasts = _shortcuts(court, seat) if court.npc(seat) else ([], [])
    shown = ask(
        _call(court),
        *controls,
        Button("turn", fact("intrigue-take-turn"), "primary"),
        Button("pass", fact("intrigue-pass")),
        aside=lines(_heading(court, seat), *forecasts),
        shared=True,
    )
    return Question(_key(court, seat), court.topic, seat, shown, resolve, default=Answer("pass"))


def _shortcuts(court: Court, seat: str) -> tuple[list[Button | Menu], list[Item | None]]:
    """Return an NPC's likely actions and their forecasts, for the GM's panel of every NPC."""
    turn = _likely_turn(court, seat)
    controls: list[Button | Menu] = []
    forecasts = [panel.show_aim(court, seat, turn) if court.objective(seat) else None]
    if turn.targets and actions.allowed(court, seat, turn, Act.PERSUADE):
        controls.append(Button("persuade-best", fact("intrigue-persuade"), "primary", tucked=True))
        brief = panel.brief_forecast(court, seat, turn)
        forecasts.append(
            fact("small", text=fact("l5r-entry", what=fact("intrigue-persuade"), text=brief))
        )
    controls += [*panel.technique_controls(court, seat, turn), *objectives.npc_forms(court, seat)]
    return controls, [*forecasts, *panel.technique_forecasts(court, seat, turn)]


def _call(court: Court) -> Fact:
    """The prompt for a turn. How turns work is said only until someone has taken one."""
    intrigue = court.intrigue
    if intrigue.round == 1 and not intrigue.beat:
        return fact("intrigue-round-ask")
    return fact("intrigue-who-next")


def _key(court: Court, seat: str) -> str:
    return f"turn/{court.intrigue.round}/{seat}"


def _heading(court: Court, seat: str) -> Item:
    name, sheet = fact("roll-who", who=Who(seat)), court.sheet(seat)
    return many((name, conditions.show_strain(sheet), conditions.show(court, seat)), "dots")


def _heard(court: Court, seat: str, turn: Turn) -> list[str]:
    """The chosen targets who have neither left nor gone out of earshot."""
    hearers = court.hearers(seat)
    return [target for target in turn.targets if target in hearers]


def _plan(court: Court, seat: str, held: Turn, *, owed: bool) -> Question:
    turn, second = replace(held, targets=_heard(court, seat, held)), bool(held.taken)
    # While anyone has yet to begin, the public Take my turn opens this panel too.
    reopens = any(court.guests[other].turn is None for other in _free(court))
    persuades = actions.allowed(court, seat, turn, Act.PERSUADE) and bool(court.hearers(seat))
    aims = persuades or any(used.aimed for used in panel.usable(court, seat, turn).values())
    # Once the story has gone on, a second action is left behind Take my turn with the rest.
    named = second and (owed or seat == court.intrigue.speaker)
    water = fact("intrigue-water-ask", who=Who(seat))
    # The GM plays every NPC, and needs the actions explained only once.
    alike = filter(court.npc, court.guests) if court.npc(seat) else [seat]
    practised = any(court.guests[other].habit for other in alike)
    shown = ask(
        water if named else _call(court),
        None if second else panel.stance_menu(court, seat, turn),
        *(panel.target_menus(court, seat, turn) if aims else ()),
        *(panel.persuade_controls(court, seat, turn) if persuades else ()),
        *panel.technique_controls(court, seat, turn),
        *panel.other_actions(court, seat, turn),
        *panel.settings(court, seat, turn),
        # Tucked, or it would change places with the public Take my turn under someone's thumb.
        Button(
            "pass",
            fact("intrigue-end-turn") if second else fact("intrigue-pass"),
            tucked=not (second and owed),
        ),
        aside=lines(
            _heading(court, seat),
            water if second and not named else None,
            panel.show_aim(court, seat, turn) if persuades else None,
            panel.persuade_forecast(court, seat, turn) if persuades else None,
            *panel.technique_forecasts(court, seat, turn),
            None if practised else fact("intrigue-actions"),
        ),
        opener=fact("intrigue-continue") if named or not reopens else None,
        shared=not named,
    )
    # A player's second action is usually none, and the public card has the button for that.
    shown = replace(shown, unfolds=not second or (owed and court.npc(seat)))
    resolve = partial(_change, court, seat, held)
    return Question(
        _key(court, seat), court.topic, seat, shown, resolve, owed, Answer("pass"), continues=second
    )


def _change(court: Court, seat: str, turn: Turn, answer: Answer) -> None:
    verb, _, detail = answer.control.partition("-")
    match verb:
        case "stance":
            turn.ring = Ring(answer.choice)
        case "skill":
            turn.skill, turn.skill_picked = Skill(answer.choice), True
        case "targets":
            page = on_page(court.hearers(seat), int(detail))
            turn.targets = [t for t in _heard(court, seat, turn) if t not in page]
            turn.targets += answer.chosen
            if not turn.skill_picked:
                turn.skill = _best_skill(court, seat, turn.targets)
        case "void":
            turn.void_point = detail == "on"
        case "pursue":
            turn.pursuing = detail == "on"
        case "hand":
            turn.by_hand = detail == "on"
        case "bonus":
            turn.bonus_dice = solo.read_bonus(answer.fields)
        case "move":
            places.request(court, seat, answer.fields["place"])
        case objectives.ANEW:
            objectives.choose_anew(court, seat, answer)
        case "unmask":
            conditions.unmask(court, seat)
        case "pass":
            _pass(court, [seat])
        case _:
            actions.declare(court, _action(court, seat, turn, answer))


def _action(court: Court, seat: str, turn: Turn, answer: Answer) -> Action:
    verb, _, detail = answer.control.partition("-")
    act, fields, targets = Act(verb), answer.fields, _heard(court, seat, turn)
    if act is Act.PERSUADE:
        return Action(seat, act, targets, automatic=detail == "best")
    if act is Act.TECHNIQUE:
        used = panel.usable(court, seat, turn)[detail or answer.choice]
        automatic = court.npc(seat) and not turn.by_hand
        return Action(seat, act, targets if used.aimed else [], automatic=automatic, technique=used)
    skill = Skill(fields["skill"]) if fields.get("skill") else None
    helped = [fields["which"]] if act is Act.ASSIST else []
    return Action(seat, act, helped, skill, fields.get("words", ""))
