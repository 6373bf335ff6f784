"""One check: its pool, its dice, what they come to, and the keep that the bot suggests."""

from collections.abc import Iterator
from enum import StrEnum
from fractions import Fraction
from itertools import product

from msgspec import Struct

from rules.core.dice import whole_percent
from rules.core.facts import Fact, Item, Key, fact, lines, many
from rules.l5r import dice, odds
from rules.l5r.dice import Die
from rules.l5r.techniques import Technique
from rules.l5r.terms import Ring, Skill, Trait

_LIKELY_TNS = (1, 2, 3, 4)

LONG_SHOT = Fraction(1, 20)
"""A smaller chance than this is not worth any strife."""

# Within each run, an earlier face is at least as good as a later one for any purpose.
_RUNS = (("E",), ("SO", "S"), ("ET", "ST"), ("OT",))


class Stage(StrEnum):
    POOL = "pool"
    KEEP = "keep"
    REROLL = "reroll"
    BONUS = "bonus"
    STRIFE = "strife"
    SPEND = "spend"
    DONE = "done"


class Assistant(Struct, omit_defaults=True):
    seat: Key | None
    """None for one who is only counted, and has no sheet here."""
    skilled: bool
    shares: bool | None = None
    """Whether they take 1 strife to cancel one."""


class Check(Struct, omit_defaults=True):
    seat: Key
    ring_dice: int
    skill_dice: int
    ring: Ring | None = None
    skill: Skill | None = None
    tn: int | None = None
    secret_tn: bool = False
    """The table does not know the TN."""
    concealed: bool = False
    """The GM chose to hide the TN, which gives a Void point."""
    void_point: bool = False
    assistants: list[Assistant] = []
    stance: bool = False
    """The ring is also a stance."""
    greedy: bool = False
    """Bonus successes earn momentum, and so are worth strife."""
    automatic: bool = False
    """The suggested dice are kept without asking."""
    compromised: bool = False
    stage: Stage = Stage.POOL
    dice: list[Die] = []
    picked: list[int] = []
    """The places of the dice that are ticked."""
    fresh: int = 0
    """The place of the first die that has yet to be kept or dropped."""
    traits: list[Trait] = []
    rerolling: Trait | None = None
    """Why dice are being picked to reroll. None is a technique."""
    rerolled: bool = False
    """A distinction or an adversity has had its reroll."""
    gained: int = 0
    """Strife from this check that opportunity may still remove."""
    spent: int = 0
    ring_spent: bool = False
    bonus_dice: tuple[int, int] = (0, 0)
    """More ring dice and skill dice to roll. They add no keep."""
    technique: Technique | None = None
    bought: list[int] = []
    """The places of the technique's spends that have been bought."""
    enough: int | None = None
    """The momentum that would achieve the objective, if the roller knows it."""
    provoking: bool = False
    """The check is made for Fire's opportunity, toward a Discredit."""

    @property
    def pool(self) -> tuple[int, int]:
        skilled = sum(assistant.skilled for assistant in self.assistants)
        unskilled = len(self.assistants) - skilled
        rings, skills = self.bonus_dice
        return (
            self.ring_dice + rings + unskilled + self.void_point,
            self.skill_dice + skills + skilled,
        )

    @property
    def limit(self) -> int:
        return self.ring_dice + len(self.assistants) + self.void_point

    @property
    def kept(self) -> list[Die]:
        return [die for die in self.dice if die.kept]

    @property
    def final(self) -> bool:
        """Whether the last dice have been kept."""
        return self.stage in (Stage.STRIFE, Stage.SPEND, Stage.DONE)

    @property
    def successes(self) -> int:
        return sum(die.success for die in self.kept)

    @property
    def opportunities(self) -> int:
        return sum(die.opportunity for die in self.kept)

    @property
    def symbols_of_strife(self) -> int:
        return sum(die.strife for die in self.kept)

    @property
    def serene(self) -> bool:
        return self.stance and self.ring is Ring.VOID

    @property
    def fiery(self) -> bool:
        return self.stance and self.ring is Ring.FIRE

    @property
    def strife(self) -> int:
        """The strife that the kept dice give the roller."""
        cancelled = sum(bool(assistant.shares) for assistant in self.assistants)
        return 0 if self.serene else self.symbols_of_strife - cancelled

    @property
    def passed(self) -> bool:
        return self.tn is not None and self.successes >= self.tn

    @property
    def bonus(self) -> int:
        if self.tn is None or not self.passed:
            return 0
        return self.successes - self.tn + (self.symbols_of_strife if self.fiery else 0)

    @property
    def known_tn(self) -> int | None:
        return None if self.secret_tn else self.tn

    def applies(self, trait: Trait) -> bool:
        """Whether a trait was named, and its opposite does not cancel it."""
        return trait in self.traits and _OPPOSITES[trait] not in self.traits

    def keepable(self) -> list[int]:
        places = range(self.fresh, len(self.dice))
        return [n for n in places if not (self.compromised and self.dice[n].strife)]


_OPPOSITES = {
    Trait.DISTINCTION: Trait.ADVERSITY,
    Trait.ADVERSITY: Trait.DISTINCTION,
    Trait.PASSION: Trait.ANXIETY,
    Trait.ANXIETY: Trait.PASSION,
}


def tally(held: list[Die], *, serene: bool = False) -> Item:
    successes = fact("l5r-successes", count=sum(die.success for die in held))
    opportunities, strife = sum(d.opportunity for d in held), sum(d.strife for d in held)
    taken = fact("l5r-strife-void") if serene else fact("l5r-strife-count", count=strife)
    return many(
        (
            successes,
            fact("l5r-opportunities", count=opportunities) if opportunities else None,
            taken if strife else None,
        )
    )


def approach(check: Check) -> Item:
    """Show the skill and the ring, such as “Courtesy (Air)”."""
    if check.skill and check.ring:
        return fact("l5r-approach", skill=check.skill, ring=check.ring)
    return many(term.fact for term in (check.skill, check.ring) if term)


def show_pool(check: Check) -> Item:
    rings, skills = check.pool
    return many(
        (
            fact("l5r-pool", rings=rings, skills=skills, keep=check.limit),
            fact("l5r-pool-bonus", count=extra) if (extra := sum(check.bonus_dice)) else None,
            fact("l5r-pool-void") if check.void_point else None,
            fact("l5r-pool-assisted", count=len(check.assistants)) if check.assistants else None,
        ),
        "dots",
    )


def show_odds(check: Check, tn: int | None) -> Item:
    def at(tn: int) -> Fact:
        share = odds.chance(*check.pool, tn, check.limit, compromised=check.compromised)
        return fact("l5r-chance", tn=tn, percent=whole_percent(share))

    return many(map(at, (tn,) if tn else _LIKELY_TNS), "dots")


def verdict(check: Check, tn: int | None) -> Fact:
    """Show the result. Bonus successes would give away a TN, so they need a known `tn`."""
    if check.tn is None:
        return fact("l5r-successes", count=check.successes)
    return fact("l5r-verdict", passed=check.passed, bonus=check.bonus if tn else 0)


def show_kept(check: Check) -> Item:
    dropped = [die for die in check.dice[: check.fresh] if not die.kept]
    return lines(
        fact("l5r-kept", dice=dice.show(check.kept), tally=tally(check.kept, serene=check.serene))
        if check.kept
        else fact("l5r-kept-none"),
        fact("l5r-dropped", dice=dice.show(dropped)) if dropped else None,
    )


def worth(
    check: Check, places: list[int], tn: int | None, margin: int | None
) -> tuple[Fraction | int, ...]:
    """How good a keep is for someone who knows `tn`, with what matters most first.

    `margin` is the strife that they can take without becoming Compromised.
    """
    chosen = [check.dice[place] for place in places]
    held = [*check.kept, *chosen]
    successes, symbols = sum(die.success for die in held), sum(die.strife for die in held)
    opportunities, strife = sum(die.opportunity for die in held), 0 if check.serene else symbols
    skills = sum(die.explosive and die.skill for die in chosen)
    rings = sum(die.explosive for die in chosen) - skills
    # With no TN to aim at, every success and every explosion may be the one that counts.
    prospects: tuple[Fraction | int, ...] = (successes, skills + rings)
    momentum = 0
    if tn is not None:
        chance = odds.exploding(rings, skills, tn - successes, compromised=check.compromised)
        prospects = (chance if chance >= LONG_SHOT else 0,)
        if check.greedy and successes >= tn:
            momentum = 1 + (successes - tn + (symbols if check.fiery else 0)) // 2
    return (
        check.provoking and opportunities > 0,
        *prospects,
        margin is None or strife <= max(0, margin),
        min(momentum, check.enough or momentum),
        -strife,
        successes,
        skills + rings,
        opportunities,
        skills,
        -symbols,
    )


def _candidates(check: Check, room: int) -> Iterator[list[int]]:
    """Every keep that could be the best. Opportunity without strife fills the room that is left."""
    places = sorted(check.keepable(), key=lambda place: not check.dice[place].skill)

    def showing(*faces: str) -> list[int]:
        return [place for face in faces for place in places if check.dice[place].face == face]

    runs, spare = [showing(*faces) for faces in _RUNS], showing("O")
    for counts in product(*(range(len(run) + 1) for run in runs)):
        chosen = [place for run, count in zip(runs, counts, strict=True) for place in run[:count]]
        if len(chosen) <= room:
            yield (chosen + spare)[:room]
    yield showing("")[:1]


def suggested(check: Check, tn: int | None, margin: int | None = None) -> list[int]:
    """Return the best keep for someone who knows `tn`, and can take `margin` strife."""
    # The first keep has a limit and needs a die. Dice from explosions are free of both.
    first = check.stage is not Stage.BONUS
    keeps = _candidates(check, check.limit if first else len(check.dice))
    allowed = (keep for keep in keeps if keep or not first)
    return sorted(max(allowed, key=lambda keep: worth(check, keep, tn, margin), default=[]))
