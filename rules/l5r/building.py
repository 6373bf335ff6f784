"""Building a check's pool by taps, before it is rolled."""

from collections.abc import Iterator, Mapping

from rules.core.decisions import Answer, Ask, Button, Field, Menu, Option, ask
from rules.core.facts import Fact, Text, fact, lines
from rules.l5r import techniques
from rules.l5r.check import Check, show_odds, show_pool
from rules.l5r.dice import MOST_DICE, MOST_EXTRA_DICE, TOP_TN
from rules.l5r.roller import Roller
from rules.l5r.sheet import Sheet
from rules.l5r.terms import Ring, Skill


def _numbers(key: str, label: Fact, labels: dict[int, Fact], chosen: int) -> Menu:
    options = tuple(Option(str(n), text, selected=n == chosen) for n, text in labels.items())
    return Menu(key, label, options, stays=True)


def _pool_menus(check: Check, sheet: Sheet | None) -> Iterator[Menu]:
    if sheet is None:
        rings = {n: fact("l5r-ring-dice", count=n) for n in range(1, MOST_DICE + 1)}
        skills = {n: fact("l5r-skill-dice", count=n) for n in range(MOST_DICE + 1)}
        yield _numbers("ring-dice", fact("l5r-pick-ring"), rings, check.ring_dice)
        yield _numbers("skill-dice", fact("l5r-pick-skill"), skills, check.skill_dice)
    else:
        options = tuple(
            Option(key, Text(held.name), techniques.summary(held), held == check.technique)
            for key, held in techniques.by_key(sheet.techniques).items()
        )
        yield Menu("technique", fact("l5r-use-technique"), options, 0, stays=True)
        options = tuple(
            Option(r.value, fact("l5r-rated", what=r, n=sheet.rings[r]), selected=r is check.ring)
            for r in Ring
        )
        yield Menu("ring", fact("l5r-pick-ring"), options, stays=True)
        options = tuple(
            Option(
                s.value, fact("l5r-rated", what=s, n=sheet.rank(s)), s.group.fact, s is check.skill
            )
            for s in sorted(Skill, key=lambda skill: -sheet.rank(skill))
        )
        yield Menu("skill", fact("l5r-pick-skill"), options, stays=True)
    tns = {n: fact("l5r-tn", tn=n) if n else fact("l5r-tn-none") for n in range(TOP_TN + 1)}
    yield _numbers("tn", fact("l5r-field-tn"), tns, check.tn or 0)


def bonus_button(held: tuple[int, int], *, tucked: bool = False) -> Button:
    def field(key: str, label: Fact, now: int) -> Field:
        counts = range(MOST_EXTRA_DICE + 1)
        options = tuple(Option(str(n), Text(str(n)), selected=n == now) for n in counts)
        return Field(key, label, options=options)

    form = (
        field("rings", fact("l5r-field-bonus-ring"), held[0]),
        field("skills", fact("l5r-field-bonus-skill"), held[1]),
    )
    return Button("bonus", fact("l5r-bonus-dice"), form=form, tucked=tucked, stays=True)


def read_bonus(fields: Mapping[str, str]) -> tuple[int, int]:
    return int(fields["rings"]), int(fields["skills"])


def builder(roller: Roller) -> Ask:
    check, sheet = roller.check, roller.sheet
    void = Button(
        "void-off" if check.void_point else "void-on",
        fact("toggle", on=check.void_point, label=fact("l5r-void-toggle")),
        stays=True,
    )
    return ask(
        lines(show_pool(check), fact("small", text=show_odds(check, check.known_tn))),
        *_pool_menus(check, sheet),
        Button("roll", fact("l5r-roll"), "primary"),
        void if sheet is None or sheet.void_points or check.void_point else None,
        bonus_button(check.bonus_dice),
    )


def change(roller: Roller, answer: Answer) -> None:
    """Take any of the builder's answers but Roll."""
    check, sheet = roller.check, roller.sheet
    match answer.control:
        case "ring" if sheet:
            _approach(roller, sheet, Ring(answer.choice), None)
        case "skill" if sheet:
            _approach(roller, sheet, None, Skill(answer.choice))
        case "technique" if sheet:
            held = techniques.by_key(sheet.techniques)
            used = check.technique = held[answer.choice] if answer.chosen else None
            if used:
                _approach(roller, sheet, used.ring, used.skill)
                check.tn = check.tn if check.concealed else used.number or check.tn
        case "ring-dice":
            check.ring_dice = int(answer.choice)
        case "skill-dice":
            check.skill_dice = int(answer.choice)
        case "tn":
            check.tn = int(answer.choice) or None
        case "bonus":
            check.bonus_dice = read_bonus(answer.fields)
        case "void-on" | "void-off":
            check.void_point = answer.control == "void-on"


def _approach(roller: Roller, sheet: Sheet, ring: Ring | None, skill: Skill | None) -> None:
    check = roller.check
    if ring:
        check.ring, check.ring_dice = ring, sheet.rings[ring]
    if skill:
        check.skill, check.skill_dice = skill, sheet.rank(skill)
        for assistant in check.assistants:
            if assistant.seat:
                assistant.skilled = roller.step.sheets[assistant.seat].rank(skill) > 0
