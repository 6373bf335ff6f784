"""Asks a character to roll, with the pool open to change beside the button."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.core.decisions import Answer, Button, Menu, Option, Question, ask
from rules.core.facts import Fact, Item, Text, fact, lines
from rules.temeraire import odds, resources
from rules.temeraire.attempt import Attempt
from rules.temeraire.marker import Marker
from rules.temeraire.pool import MOST_DICE, Pool, PoolOptions, sources
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Attribute, Rank, Skill

_NOTHING = "none"


def pool_question(
    attempt: Attempt,
    marker: Marker,
    heading: Item | None,
    rolled: Callable[[], None] = lambda: None,
) -> Question:
    """`rolled` is called once the dice have fallen."""
    pool = attempt.pool(marker)

    def resolve(answer: Answer) -> None:
        attempt.options = changed(attempt.options, answer)
        if answer.control.startswith("roll"):
            attempt.throw(marker)
            rolled()

    return Question(
        key=f"{marker.topic}/pool/{attempt.seat}",
        topic=marker.topic,
        seat=attempt.seat,
        ask=ask(
            lines(heading, describe(pool)),
            *_roll_buttons(pool),
            *pool_controls(attempt, marker),
            opener=fact("pool-change"),
        ),
        resolve=resolve,
        default=Answer("roll-die" if pool.guarantee is None else "roll"),
    )


def describe(pool: Pool) -> Item:
    """The pool and its odds; both sets of odds, for an Adept who has yet to choose."""
    if pool.guarantee is None:
        chances: Item = lines(
            fact("pool-odds-die", odds=odds.summary(replace(pool, guarantee=False))),
            fact("pool-odds-guarantee", odds=odds.summary(replace(pool, guarantee=True))),
        )
    else:
        chances = fact("small", text=odds.summary(pool))
    wasted = pool.formidable and pool.guarantee is not False
    return lines(
        fact("small", text=sources(pool)),
        chances,
        fact("pool-guarantee-wasted") if wasted else None,
    )


def _dice(pool: Pool) -> Fact:
    return fact("pool-dice", dice=max(0, pool.size))


def _roll_buttons(pool: Pool) -> list[Button]:
    if pool.guarantee is not None:
        return [Button("roll", fact("pool-roll", dice=_dice(pool)), "primary")]
    sure = replace(pool, guarantee=True)
    return [
        Button("roll-die", fact("pool-roll", dice=_dice(pool)), "primary"),
        Button("roll-guarantee", fact("pool-roll-guarantee", dice=_dice(sure)), "primary"),
    ]


def pool_controls(attempt: Attempt, marker: Marker) -> list[Button | Menu]:
    """Everything about a pool that can be changed. `changed` applies the answers."""
    options, pool = attempt.options, attempt.pool(marker)
    sheet = marker.step.sheets.get(attempt.seat)
    controls: list[Button | Menu] = [
        toggle("favorable", fact("toggle-favorable"), options.favorable),
        toggle("asset", fact("toggle-asset"), options.asset),
    ]
    if pool.rank is Rank.ADEPT and pool.guarantee is not None:
        controls.append(toggle("guarantee", fact("toggle-guarantee"), pool.guarantee))
    if sheet:
        if not sheet.npc:
            controls.append(_skill_menu(sheet, options))
        controls.append(_attribute_menu(sheet, pool))
        if resources.usable(sheet):
            controls.append(_resource_menu(sheet, options))
    else:
        controls += _bare_menus(pool)
    return controls


def toggle(key: str, label: Fact, on: bool) -> Button:
    """Its key holds the value that it sets, so that a double tap does not undo itself."""
    return Button(
        f"{key}-{'off' if on else 'on'}",
        fact("toggle", label=label, on=on),
        "good" if on else "plain",
        tucked=True,
        stays=True,
    )


def _bare_menus(pool: Pool) -> list[Menu]:
    """In place of a sheet."""
    dice = tuple(
        Option(str(n), fact("pool-dice", dice=n), selected=n == pool.base)
        for n in range(MOST_DICE + 1)
    )
    ranks = tuple(Option(rank.value, rank.fact, selected=rank is pool.rank) for rank in Rank)
    return [
        Menu("dice", fact("pool-pick-attribute"), dice, tucked=True, stays=True),
        Menu("rank", fact("pool-pick-skill"), ranks, tucked=True, stays=True),
    ]


def _skill_menu(sheet: Sheet, options: PoolOptions) -> Menu:
    def option(skill: Skill) -> Option:
        dice, rank = sheet.attributes[skill.attribute], sheet.rank(skill)
        hint = fact("pool-skill-hint", attribute=skill.attribute, dice=dice, rank=rank)
        return Option(skill.value, skill.fact, hint, skill is options.skill)

    return Menu("skill", fact("pool-pick-skill"), tuple(map(option, Skill)), stays=True)


def _attribute_menu(sheet: Sheet, pool: Pool) -> Menu:
    options = tuple(
        Option(a.value, fact("pool-attribute", attribute=a, dice=n), selected=a is pool.attribute)
        for a, n in sheet.attributes.items()
    )
    return Menu("attribute", fact("pool-pick-attribute"), options, tucked=not sheet.npc, stays=True)


def _resource_menu(sheet: Sheet, options: PoolOptions) -> Menu:
    held = (
        Option(key, Text(r.name), fact("resource-uses", uses=r.uses), key == options.resource)
        for key, r in resources.usable(sheet).items()
    )
    choices = (Option(_NOTHING, fact("pool-no-resource")), *held)
    return Menu("resource", fact("pool-pick-resource"), choices, tucked=True, stays=True)


def changed(options: PoolOptions, answer: Answer) -> PoolOptions:
    match answer.control.split("-"):
        case ["skill"]:
            return replace(
                options, skill=Skill(answer.choice), attribute=None, rank=None, dice=None
            )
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
