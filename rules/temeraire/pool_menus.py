"""The menus of a pool that is being built."""

from functools import cache

from rules.core.decisions import Menu, Option
from rules.core.facts import Text, fact
from rules.temeraire import equipment, resources
from rules.temeraire.pool import MOST_DICE, MOST_MODIFIER, Pool, PoolOptions, signed
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Rank, Skill

NOTHING = "none"


def bare(pool: Pool) -> list[Menu]:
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


def skills(sheet: Sheet, options: PoolOptions) -> Menu:
    offered = (
        _skill(skill, sheet.attributes[skill.attribute], sheet.rank(skill), skill is options.skill)
        for skill in Skill
    )
    return Menu("skill", fact("pool-pick-skill"), tuple(offered), stays=True)


@cache
def _skill(skill: Skill, dice: int, rank: Rank, chosen: bool) -> Option:
    hint = fact("pool-skill-hint", attribute=skill.attribute, dice=dice, rank=rank)
    return Option(skill.value, skill.fact, hint, chosen)


def attributes(sheet: Sheet, pool: Pool) -> Menu:
    options = tuple(
        Option(a.value, fact("pool-attribute", attribute=a, dice=n), selected=a is pool.attribute)
        for a, n in sheet.attributes.items()
    )
    return Menu("attribute", fact("pool-pick-attribute"), options, tucked=not sheet.npc, stays=True)


def assets(sheet: Sheet, options: PoolOptions) -> Menu:
    held = (
        Option(key, Text(r.name), fact("resource-uses", uses=r.uses), key == options.resource)
        for key, r in resources.usable(sheet).items()
    )
    kit = (
        Option(key, Text(name), fact("pool-equipment-hint"), key == options.resource)
        for key, name in equipment.held(sheet).items()
    )
    choices = (Option(NOTHING, fact("pool-no-resource")), *held, *kit)
    return Menu("resource", fact("pool-pick-resource"), choices, tucked=True, stays=True)


@cache
def modifiers(chosen: int) -> Menu:
    def option(dice: int) -> Option:
        label = fact("pool-modifier", dice=signed(dice)) if dice else fact("pool-no-modifier")
        return Option(str(dice), label, selected=bool(dice) and dice == chosen)

    likeliest_first = sorted(range(MOST_MODIFIER, -MOST_MODIFIER - 1, -1), key=abs)
    choices = tuple(map(option, likeliest_first))
    return Menu("modifier", fact("pool-pick-modifier"), choices, tucked=True, stays=True)
