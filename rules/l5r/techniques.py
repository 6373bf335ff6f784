"""Techniques, as their owners write them down. The bot knows none of its own."""

import re
from collections.abc import Iterable
from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.core import limits
from rules.core.decisions import Option
from rules.core.errors import IllegalError
from rules.core.facts import Item, Text, Words, fact, many
from rules.core.text import keyed, tidy, within
from rules.l5r.dice import TOP_TN
from rules.l5r.terms import ActionType, Ring, Skill

VIGILANCE: Final = "vigilance"
MOST_SPENDS = 8
TOP_COST = 9
SPEND_WORDS = 200
CONDITION = 32
"""The longest name of a condition."""

_COST = re.compile(r"(?:(\d{1,3})\s*[🔷*]?\s*[:：]|([🔷*＊]+)\s*[:：]|(🔷+))\s*")
_BRACKETED = re.compile(r"[\[［【]\s*([^\s\]］】][^\]］】]*)[\]］】]")


class Spend(Struct, frozen=True, omit_defaults=True):
    """Something that a technique's opportunity buys."""

    cost: int
    words: Words
    condition: Words = ""
    """The condition that the words name in square brackets, stored so that an erasure finds it."""


class Technique(Struct, frozen=True, omit_defaults=True):
    name: Words
    types: tuple[ActionType, ...] = ()
    skill: Skill | None = None
    ring: Ring | None = None
    """None where any ring will do."""
    tn: int | Literal["vigilance"] | None = None
    """None leaves it to the GM. With no skill either, there is no check."""
    momentum: bool = False
    """The technique earns momentum as a Persuade does."""
    effect: Words = ""
    spends: tuple[Spend, ...] = ()

    @property
    def rolled(self) -> bool:
        return self.skill is not None or self.tn is not None

    @property
    def number(self) -> int | None:
        """The technique's TN, if that is the same against anyone."""
        return self.tn if isinstance(self.tn, int) else None

    @property
    def aimed(self) -> bool:
        """Whether the technique is used on someone."""
        return self.tn == VIGILANCE or self.momentum or hostile(self.types)


def hostile(types: Iterable[ActionType]) -> bool:
    """Whether the types include one that the Air and Earth stances guard against."""
    return not {ActionType.ATTACK, ActionType.SCHEME}.isdisjoint(types)


def by_key(techniques: Iterable[Technique]) -> dict[str, Technique]:
    return keyed(techniques, lambda technique: technique.name)


def checked(technique: Technique) -> Technique:
    """Tidy a technique, and refuse one that is past a limit."""
    if isinstance(technique.tn, int):
        within(technique.tn, fact("l5r-field-tn"), 1, TOP_TN)
    if len(technique.spends) > MOST_SPENDS:
        raise IllegalError("error-l5r-too-many-spends", most=MOST_SPENDS)
    return replace(
        technique,
        name=tidy(technique.name, fact("l5r-technique"), limits.NAME),
        types=tuple(kind for kind in ActionType if kind in technique.types),
        effect=tidy(technique.effect, fact("l5r-field-effect"), limits.TEXT, required=False),
        spends=tuple(map(_checked_spend, technique.spends)),
    )


def _checked_spend(spend: Spend) -> Spend:
    cost = within(spend.cost, fact("l5r-field-spend-count"), 1, TOP_COST)
    words = tidy(spend.words, fact("l5r-spend-words"), SPEND_WORDS)
    named = _BRACKETED.search(words)
    condition = tidy(named[1], fact("l5r-field-condition"), CONDITION) if named else ""
    return Spend(cost, words, condition)


def read_spends(text: str) -> tuple[Spend, ...]:
    """Read spends, one a line, as in `2: They are [Flustered]`. A line with no cost costs 1."""

    def read(line: str) -> Spend:
        if not (cost := _COST.match(line)):
            return Spend(1, line)
        return Spend(int(cost[1]) if cost[1] else len(cost[2] or cost[3]), line[cost.end() :])

    return tuple(read(line.strip()) for line in text.splitlines() if line.strip())


def written(spends: Iterable[Spend]) -> str:
    return "\n".join(f"{spend.cost}: {spend.words}" for spend in spends)


def type_options(held: tuple[ActionType, ...]) -> tuple[Option, ...]:
    """Return each set of action types as an option, because a form's menu takes one choice."""
    sets: list[tuple[ActionType, ...]] = [()]
    for kind in reversed(ActionType):
        sets += [(kind, *others) for others in sets]
    return tuple(
        Option(
            "+".join(kinds) or "none",
            many((k.fact for k in kinds), "dots") if kinds else fact("intrigue-type-none"),
            selected=kinds == held,
        )
        for kinds in sorted(sets, key=lambda kinds: (len(kinds) or len(sets), kinds))
    )


def read_types(key: str) -> tuple[ActionType, ...]:
    return tuple(ActionType(kind) for kind in key.split("+") if kind != "none")


def summary(technique: Technique) -> Item:
    """Show a technique's check, such as “Scheme · Courtesy · TN 2”."""
    tn = technique.tn
    terms = (*technique.types, technique.skill, technique.ring)
    return many(
        (
            *(term.fact for term in terms if term),
            fact("l5r-tn", tn=tn)
            if isinstance(tn, int)
            else fact("l5r-technique-tn", tn=tn or ("gm" if technique.rolled else "none")),
            fact("l5r-technique-momentum") if technique.momentum else None,
        ),
        "dots",
    )


def show_spend(spend: Spend) -> Item:
    return fact("l5r-technique-spend", cost=spend.cost, words=Text(spend.words))


def rows(technique: Technique) -> list[Item]:
    """Show a whole technique, for a sheet."""
    notes = [Text(technique.effect)] if technique.effect else []
    return [
        fact("l5r-entry", what=Text(technique.name), text=summary(technique)),
        *(fact("small", text=note) for note in (*notes, *map(show_spend, technique.spends))),
    ]
