"""Asks a character to roll, with the pool open to change beside the button."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.core.decisions import Answer, Button, Menu, Question, ask
from rules.core.facts import Fact, Item, Who, fact, lines
from rules.temeraire import pool_menus, resources
from rules.temeraire.attempt import Attempt
from rules.temeraire.marker import Marker
from rules.temeraire.odds import summary
from rules.temeraire.pool import Pool, PoolOptions, sources
from rules.temeraire.terms import Attribute, Rank, Skill


def pool_question(
    attempt: Attempt,
    marker: Marker,
    heading: Item | None,
    rolled: Callable[[], None] = lambda: None,
    *,
    odds: bool = True,
) -> Question:
    """`rolled` is called once the dice have fallen.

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
            *(_named(button, who) for button in _roll_buttons(pool)),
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
            fact("pool-odds-die", odds=summary(replace(pool, guarantee=False))),
            fact("pool-odds-guarantee", odds=summary(replace(pool, guarantee=True))),
        )
    else:
        chances = fact("small", text=summary(pool))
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
            controls.append(pool_menus.skills(sheet, options))
        controls.append(pool_menus.attributes(sheet, pool))
        if resources.assets(sheet) and not options.asset_lent:
            controls.append(pool_menus.assets(sheet, options))
    else:
        controls += pool_menus.bare(pool)
    if adjustable:
        controls.append(pool_menus.modifiers(options.modifier))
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
            return replace(
                options, resource=None if answer.choice == pool_menus.NOTHING else answer.choice
            )
        case ["roll", choice]:
            return replace(options, guarantee=choice == "guarantee")
        case [flag, "on" | "off" as value]:
            return replace(options, **{flag: value == "on"})
    return options
