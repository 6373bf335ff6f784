"""The controls of a turn's private panel."""

from collections.abc import Iterator

from rules.core.decisions import Button, Field, Menu, Option, Tone
from rules.core.facts import Item, Text, Who, fact
from rules.l5r import building, techniques
from rules.l5r.intrigue import actions, choosing, forecast, masks, objectives, places
from rules.l5r.intrigue.court import Court, forms, pages, people
from rules.l5r.intrigue.state import Act, Turn
from rules.l5r.sheet import after_breath
from rules.l5r.techniques import Technique
from rules.l5r.terms import Group, Ring, Skill

MOST_BUTTONS = 4
"""More techniques than this go in a menu."""


def stances(court: Court, seat: str, turn: Turn) -> Menu:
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


def targets(court: Court, seat: str, turn: Turn) -> Iterator[Menu]:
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


def persuade(court: Court, seat: str, turn: Turn) -> Iterator[Button | Menu]:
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
    if turn.targets:
        if sheet.npc:
            yield Button("persuade-best", fact("intrigue-persuade-best"), "primary", tucked=True)
        tone: Tone = "plain" if sheet.npc else "primary"
        label = fact("intrigue-persuade-by-hand") if sheet.npc else fact("intrigue-persuade")
        yield Button("persuade", label, tone, tucked=True)


def usable(court: Court, seat: str, turn: Turn) -> dict[str, Technique]:
    held = techniques.by_key(court.sheet(seat).techniques).items()
    return {key: used for key, used in held if actions.may_use(court, seat, turn, used)}


def ready(court: Court, seat: str, turn: Turn) -> dict[str, Technique]:
    """The usable techniques that do not lack a target."""
    held = usable(court, seat, turn).items()
    return {key: used for key, used in held if turn.targets or not used.aimed}


def uses(court: Court, seat: str, turn: Turn) -> Iterator[Button | Menu]:
    held = ready(court, seat, turn)
    if len(held) <= MOST_BUTTONS:
        for key, used in held.items():
            yield Button(f"technique-{key}", Text(used.name), "primary", tucked=True)
        return
    options = tuple(
        Option(key, Text(used.name), forecast.brief(court, seat, turn, used))
        for key, used in held.items()
    )
    yield Menu("technique", fact("l5r-use-technique"), options, tucked=True)


def use_forecasts(court: Court, seat: str, turn: Turn) -> list[Item]:
    """A menu's options carry their own."""
    held = ready(court, seat, turn).values()
    shown = held if len(held) <= MOST_BUTTONS else ()
    return [forecast.technique(court, seat, turn, used) for used in shown]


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


def settings(court: Court, seat: str, turn: Turn) -> Iterator[Button]:
    """What changes the turn without being its action."""
    sheet = court.sheet(seat)
    if not turn.checked:
        if objectives.fits(court.objective(seat), turn.targets):
            yield _toggle("pursue", fact("intrigue-pursue"), turn.pursuing)
        if sheet.void_points:
            yield _toggle("void", fact("l5r-void-toggle"), turn.void_point)
        yield building.bonus_button(turn.bonus_dice, tucked=True)
        if sheet.npc and sheet.techniques:
            yield _toggle("hand", fact("intrigue-by-hand"), turn.by_hand)
    if sheet.may_unmask:
        yield Button("unmask", masks.label(court, seat), "bad", tucked=True, stays=True)
    yield from choosing.npc_forms(court, seat)
    yield from places.ask_to_move(court, seat)
