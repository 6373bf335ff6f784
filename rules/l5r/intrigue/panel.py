"""A turn's private panel: its controls, and each action's TN and odds before the tap."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.decisions import Button, Field, Menu, Option, people
from rules.core.facts import Item, Text, Who, fact, lines, many
from rules.l5r import solo, techniques
from rules.l5r.check import approach, show_odds, show_pool
from rules.l5r.intrigue import actions, checks, conditions, objectives, places
from rules.l5r.intrigue.checks import action_check
from rules.l5r.intrigue.court import Court, forms, pages
from rules.l5r.intrigue.state import Act, Goal, Turn
from rules.l5r.sheet import after_breath
from rules.l5r.techniques import Technique
from rules.l5r.terms import Group, Ring, Skill

MOST_BUTTONS = 4
"""More techniques than this go in a menu."""


def stance_menu(court: Court, seat: str, turn: Turn) -> Menu:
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


def target_menus(court: Court, seat: str, turn: Turn) -> Iterator[Menu]:
    others = [
        Option(
            other,
            Who(other),
            fact("intrigue-status", rank=court.sheet(other).status_rank),
            other in turn.targets,
        )
        for other in court.hearers(seat)
    ]
    for page, label, part in pages(fact("intrigue-pick-targets"), others):
        yield Menu(f"targets-{page}", label, part, 0, len(part), tucked=True, stays=True)


def persuade_controls(court: Court, seat: str, turn: Turn) -> Iterator[Button | Menu]:
    sheet = court.sheet(seat)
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
    if turn.targets and sheet.npc:
        yield Button("persuade-best", fact("intrigue-persuade-best"), "primary", tucked=True)
        yield Button("persuade", fact("intrigue-persuade-by-hand"), tucked=True, extra=True)
    elif turn.targets:
        yield Button("persuade", fact("intrigue-persuade"), "primary", tucked=True)


def usable(court: Court, seat: str, turn: Turn) -> dict[str, Technique]:
    held = techniques.by_key(court.sheet(seat).techniques).items()
    return {key: used for key, used in held if actions.may_use(court, seat, turn, used)}


def ready(court: Court, seat: str, turn: Turn) -> dict[str, Technique]:
    """The usable techniques that have a target, or need none."""
    held = usable(court, seat, turn).items()
    return {key: used for key, used in held if turn.targets or not used.aimed}


def technique_controls(court: Court, seat: str, turn: Turn) -> Iterator[Button | Menu]:
    held = ready(court, seat, turn)
    if len(held) <= MOST_BUTTONS:
        for key, used in held.items():
            yield Button(f"technique-{key}", Text(used.name), "primary", tucked=True)
        return
    options = tuple(
        Option(key, Text(used.name), brief_forecast(court, seat, turn, used))
        for key, used in held.items()
    )
    yield Menu("technique", fact("l5r-use-technique"), options, tucked=True)


def technique_forecasts(court: Court, seat: str, turn: Turn) -> list[Item]:
    """A line for each technique that has a button. A menu's options carry their own."""
    held = ready(court, seat, turn).values()
    shown = held if len(held) <= MOST_BUTTONS else ()
    return [_technique_forecast(court, seat, turn, used) for used in shown]


def other_actions(court: Court, seat: str, turn: Turn) -> Iterator[Button]:
    sheet = court.sheet(seat)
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
        yield Button("breath", label, tucked=sheet.npc or not turn.taken or eased == sheet)
    skills = tuple(Option(s.value, fact("l5r-rated", what=s, n=sheet.rank(s))) for s in Skill)
    form = (
        Field("words", fact("intrigue-field-unique")),
        Field("skill", fact("intrigue-field-skill"), required=False, options=skills),
    )
    yield Button("unique", fact("intrigue-unique-button"), form=form, tucked=True)


def _check_settings(court: Court, seat: str, turn: Turn) -> Iterator[Button]:
    sheet = court.sheet(seat)
    if objectives.fits(court.objective(seat), turn.targets):
        yield _toggle("pursue", fact("intrigue-pursue"), turn.pursuing)
    if sheet.void_points:
        yield _toggle("void", fact("l5r-void-toggle"), turn.void_point)
    yield solo.bonus_button(turn.bonus_dice, tucked=True)
    if sheet.npc and sheet.techniques:
        yield _toggle("hand", fact("intrigue-by-hand"), turn.by_hand)


def settings(court: Court, seat: str, turn: Turn) -> Iterator[Button]:
    """The controls that change a turn without being its action."""
    sheet = court.sheet(seat)
    if not turn.checked:
        # An NPC's panel has more to hold, so these wait behind More.
        yield from (replace(c, extra=sheet.npc) for c in _check_settings(court, seat, turn))
    if sheet.may_unmask:
        yield Button("unmask", conditions.unmask_label(court, seat), "bad", tucked=True, stays=True)
    yield from objectives.npc_forms(court, seat)
    yield from places.ask_to_move(court, seat)


def _known_tn(court: Court, seat: str, turn: Turn, used: Technique | None) -> int | None:
    """The TN of a Persuade or a technique, or None if the seat does not know it."""
    guest = court.guests[seat]
    if guest.next_tn is not None or guest.next_concealed:
        return None if guest.next_concealed else guest.next_tn
    if not checks.tn_known(court, seat, turn.targets, turn.skill, used):
        return None
    return checks.target_number(court, seat, turn.ring, turn.skill, turn.targets, used)


def show_aim(court: Court, seat: str, turn: Turn) -> Item | None:
    """Show the seat's objective, with a hint if this Persuade would not help it."""
    objective = court.objective(seat)
    if objective and objective.open and objective.goal is Goal.DISCREDIT:
        hint = fact("intrigue-discredit-hint")
    elif turn.targets and not (turn.pursuing and objectives.fits(objective, turn.targets)):
        hint = fact("small", text=fact("intrigue-story-only"))
    else:
        hint = None
    held = objectives.line(court, objective, gm=court.npc(seat)) if objective else None
    return lines(held, hint) if held or hint else None


def persuade_forecast(court: Court, seat: str, turn: Turn) -> Item:
    if not turn.targets:
        return fact("intrigue-no-targets")
    guest, tn = court.guests[seat], _known_tn(court, seat, turn, None)
    check = action_check(court, seat, turn, turn.skill)
    ruled = guest.next_tn is not None or guest.next_concealed
    return lines(
        fact("intrigue-tn-ruled", tn=tn or 0)
        if ruled
        else checks.show_sum(court, seat, seat, turn.ring, turn.skill, turn.targets),
        fact("small", text=many((approach(check), show_pool(check)), "dots")),
        fact("small", text=show_odds(check, tn)),
    )


def brief_forecast(court: Court, seat: str, turn: Turn, used: Technique | None = None) -> Item:
    """Show the targets, approach and odds of a technique, or else of a Persuade, in one line."""
    if used:
        if used.tn is None:
            return techniques.summary(used)
        targets = turn.targets if used.aimed else []
        ring, skill = used.ring or turn.ring, used.skill or turn.skill
        turn = replace(turn, ring=ring, skill=skill, targets=targets)
    check = action_check(court, seat, turn, turn.skill)
    on = actions.whom(turn.targets) if turn.targets else None
    tn = _known_tn(court, seat, turn, used)
    prospect = show_odds(check, tn) if tn else fact("l5r-tn", tn="?")
    return many((on, approach(check), prospect), "dots")


def _technique_forecast(court: Court, seat: str, turn: Turn, used: Technique) -> Item:
    shown = brief_forecast(court, seat, turn, used)
    return fact("small", text=fact("l5r-entry", what=Text(used.name), text=shown))
