"""The question that asks a character to roll, with the menus that change the pool."""

from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

from rules.core.decisions import Answer, Button, Menu, Option, Question, ask
from rules.core.facts import Fact, Item, Text, Who, fact, lines
from rules.temeraire import resources
from rules.temeraire.attempt import Attempt
from rules.temeraire.dangers import Marker
from rules.temeraire.pool import (
    MOST_DICE,
    MOST_MODIFIER,
    Pool,
    PoolOptions,
    odds_line,
    signed,
    sources,
)
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Attribute, Rank, Skill


def pool_question(
    attempt: Attempt,
    marker: Marker,
    heading: Item | None,
    rolled: Callable[[], None] = lambda: None,
    *,
    odds: bool = True,
) -> Question:
    """Ask a character to roll. `rolled` is called once the dice have fallen.

    A `heading` means that others may be asked beside it, so its buttons say whose they are.
    Without `odds`, the chances are those of so many hits, and not of the four results.
    """
    pool = attempt.pool(marker)
    who = Who(attempt.seat) if heading and attempt.seat in marker.step.sheets else None

    def resolve(answer: Answer) -> None:
        before, attempt.options = attempt.options, changed(attempt.options, answer)
        if before.helper and before.skill and not attempt.options.helper:
            marker.tell(fact("help-dropped", who=Who(before.helper), skill=before.skill))
        if answer.control.startswith("roll"):
            attempt.throw(marker)
            rolled()

    return Question(
        key=f"{marker.topic}/pool/{attempt.seat}",
        topic=marker.topic,
        seat=attempt.seat,
        ask=ask(
            lines(heading, describe(pool if odds else replace(pool, hits_only=True))),
            *(_named(button, who) for button in roll_buttons(pool)),
            *pool_controls(attempt, marker),
            opener=fact("pool-change"),
        ),
        resolve=resolve,
        default=Answer("roll-die" if pool.guarantee is None else "roll"),
    )


def describe(pool: Pool) -> Item:
    """Show the pool and its odds. An Adept who has yet to choose sees both sets of odds."""
    if pool.guarantee is None:
        chances: Item = lines(
            fact("pool-odds-die", odds=odds_line(replace(pool, guarantee=False))),
            fact("pool-odds-guarantee", odds=odds_line(replace(pool, guarantee=True))),
        )
    else:
        chances = fact("small", text=odds_line(pool))
    wasted = pool.formidable and pool.guarantee is not False
    return lines(
        fact("small", text=sources(pool)),
        chances,
        fact("pool-guarantee-wasted") if wasted else None,
    )


def _dice(pool: Pool) -> Fact:
    return fact("pool-dice", dice=max(0, pool.size))


def _named(button: Button, who: Who | None) -> Button:
    return (
        replace(button, label=fact("label-named", who=who, label=button.label)) if who else button
    )


def roll_buttons(pool: Pool) -> list[Button]:
    if pool.guarantee is not None:
        return [Button("roll", fact("pool-roll", dice=_dice(pool)), "primary")]
    sure = replace(pool, guarantee=True)
    return [
        Button("roll-die", fact("pool-roll", dice=_dice(pool)), "primary"),
        Button("roll-guarantee", fact("pool-roll-guarantee", dice=_dice(sure)), "primary"),
    ]


def pool_controls(attempt: Attempt, marker: Marker) -> list[Button | Menu]:
    """Return the controls that change a pool. `changed` applies the answers."""
    options, pool = attempt.options, attempt.pool(marker)
    sheet = marker.step.sheets.get(attempt.seat)
    adjustable = options.adjustable or not (options.formidable or options.modifier)
    controls: list[Button | Menu] = [
        toggle("favorable", fact("toggle-favorable"), options.favorable)
    ]
    if not options.asset_lent:
        controls.append(toggle("asset", fact("toggle-asset"), options.asset))
    if pool.rank is Rank.ADEPT and pool.guarantee is not None:
        controls.append(toggle("guarantee", fact("toggle-guarantee"), pool.guarantee))
    if adjustable:
        controls.append(toggle("formidable", fact("toggle-formidable"), options.formidable))
    if sheet:
        if not sheet.npc:
            controls.append(_skills_menu(sheet, options))
        controls.append(_attributes_menu(sheet, pool))
        if resources.assets(sheet) and not options.asset_lent:
            controls.append(_assets_menu(sheet, options))
    else:
        controls += _sheetless_menus(pool)
    if adjustable:
        controls.append(_modifiers_menu(options.modifier))
    return controls


def toggle(key: str, label: Fact, on: bool) -> Button:
    """Return a switch whose key holds the value that it sets, so a double tap is harmless."""
    return Button(
        f"{key}-{'off' if on else 'on'}",
        fact("toggle", label=label, on=on),
        "good" if on else "plain",
        tucked=True,
        stays=True,
    )


def changed(options: PoolOptions, answer: Answer) -> PoolOptions:
    match answer.control.split("-"):
        case ["skill"]:
            skill = Skill(answer.choice)
            helper = options.helper if skill is options.skill else None
            return replace(
                options, skill=skill, attribute=None, rank=None, dice=None, helper=helper
            )
        case ["modifier"]:
            return replace(options, modifier=int(answer.choice), adjustable=True)
        case ["formidable", value]:
            return replace(options, formidable=value == "on", adjustable=True)
        case ["attribute"]:
            return replace(options, attribute=Attribute(answer.choice), dice=None)
        case ["dice"]:
            return replace(options, dice=int(answer.choice))
        case ["rank"]:
            return replace(options, rank=Rank(answer.choice))
        case ["resource"]:
            return replace(options, resource=None if answer.choice == _NOTHING else answer.choice)
        case ["roll", choice]:
            return replace(options, guarantee=choice == "guarantee")
        case [flag, "on" | "off" as value]:
            return replace(options, **{flag: value == "on"})
    return options


_NOTHING = "none"
_MODIFIER_REACH = 3


def _sheetless_menus(pool: Pool) -> list[Menu]:
    """Return the menus for dice and rank, which stand in for a sheet."""
    dice = tuple(
        Option(str(n), fact("pool-dice", dice=n), selected=n == pool.base)
        for n in range(MOST_DICE + 1)
    )
    ranks = tuple(Option(rank.value, rank.fact, selected=rank is pool.rank) for rank in Rank)
    return [
        Menu("dice", fact("pool-pick-attribute"), dice, tucked=True, stays=True),
        Menu("rank", fact("pool-pick-skill"), ranks, tucked=True, stays=True),
    ]


def _skills_menu(sheet: Sheet, options: PoolOptions) -> Menu:
    offered = (
        _skill(skill, sheet.attributes[skill.attribute], sheet.rank(skill), skill is options.skill)
        for skill in Skill
    )
    return Menu("skill", fact("pool-pick-skill"), tuple(offered), stays=True)


@cache
def _skill(skill: Skill, dice: int, rank: Rank, chosen: bool) -> Option:
    hint = fact("pool-skill-hint", attribute=skill.attribute, dice=dice, rank=rank)
    return Option(skill.value, skill.fact, hint, chosen)


def _attributes_menu(sheet: Sheet, pool: Pool) -> Menu:
    options = tuple(
        Option(a.value, fact("pool-attribute", attribute=a, dice=n), selected=a is pool.attribute)
        for a, n in sheet.attributes.items()
    )
    return Menu("attribute", fact("pool-pick-attribute"), options, tucked=not sheet.npc, stays=True)


def _assets_menu(sheet: Sheet, options: PoolOptions) -> Menu:
    held = (
        Option(key, Text(r.name), fact("resource-uses", uses=r.uses), key == options.resource)
        for key, r in resources.usable(sheet).items()
    )
    kit = (
        Option(key, Text(name), fact("pool-equipment-hint"), key == options.resource)
        for key, name in resources.equipment(sheet).items()
    )
    choices = (Option(_NOTHING, fact("pool-no-resource")), *held, *kit)
    return Menu("resource", fact("pool-pick-resource"), choices, tucked=True, stays=True)


@cache
def _modifiers_menu(chosen: int) -> Menu:
    def option(dice: int) -> Option:
        label = fact("pool-modifier", dice=signed(dice)) if dice else fact("pool-no-modifier")
        return Option(str(dice), label, selected=bool(dice) and dice == chosen)

    # The menu reaches a little past the present choice, so a larger one takes a second go.
    near = {0, *range(chosen - _MODIFIER_REACH, chosen + _MODIFIER_REACH + 1)}
    allowed = (n for n in near if abs(n) <= MOST_MODIFIER)
    likeliest_first = sorted(allowed, key=lambda n: (abs(n), -n))
    choices = tuple(map(option, likeliest_first))
    return Menu("modifier", fact("pool-pick-modifier"), choices, tucked=True, stays=True)
