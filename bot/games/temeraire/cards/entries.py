"""Temeraire's entries in `/rules`. Their words are in `rules.ftl`."""

from functools import partial
from itertools import combinations_with_replacement

from bot.core.table import Table
from bot.games.temeraire.service.house_rules import house_of
from bot.games.temeraire.service.shorthand import Flag
from bot.help.service import entries
from rules.core.facts import Item, Term, fact, lines, many
from rules.temeraire.ball.terms import Aim, Dance
from rules.temeraire.battle.state import Build
from rules.temeraire.terms import Attribute, Danger, DevotionKind, Goal, Kind, Rank, Result, Skill

_KEYS = """
    hit pool attribute skill trained adept master favorable asset formidable
    defeat unstable success triumph danger duty desire invoke test burden resource equipment
    help competition block character clock
    ball invite watch opposed learn embarrass convince present composure
    waltz quadrille minuet polonaise
    battle resistance reach setup defend
"""
_ALONE: tuple[Term, ...] = (*Result, *DevotionKind, *Goal, *Dance, *Flag, Rank.MASTER)
"""The terms that have an entry to themselves, under their own key."""


def _switch(rule: str, field: str, table: Table) -> Item:
    if getattr(house_of(table), field):
        return fact("table-rule-on", rule=rule)
    return fact("table-rule-off", rule=rule)


def _pairings(table: Table) -> Item:
    house = house_of(table)
    cells = (
        many(
            (
                fact("table-pairing", one=one, other=other, opposed=house.opposed(one, other)),
                fact("rules-guessed") if house.guessed(one, other) else None,
            ),
            "dots",
        )
        for one, other in combinations_with_replacement(Goal, 2)
    )
    return lines(fact("table-pairings-name"), *cells)


ENTRIES = entries(
    "temeraire",
    _KEYS,
    {term.value: [term] for term in _ALONE}
    | {
        "attribute": list(Attribute),
        "skill": list(Skill),
        "trained": [Rank.UNTRAINED, Rank.TRAINED],
        "adept": [Rank.ADEPT, Flag.GUARANTEE],
        "danger": list(Danger),
        "character": list(Kind),
        "composure": [Aim.COMPOSURE],
        "learn": [Goal.LEARN, Aim.SECRET],
        "resistance": list(Build),
        "ball": [Dance.PLAIN],
    },
    {
        "adept": partial(_switch, "adept-cap", "adept_cap"),
        "burden": partial(_switch, "burden", "burden"),
        "danger": partial(_switch, "overflow", "discard_overflow"),
        "present": partial(_switch, "present", "present_per_hit"),
        "unstable": partial(_switch, "unstable", "free_unstable"),
        "opposed": _pairings,
    },
)
