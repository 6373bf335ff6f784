"""The dice pool of a challenge roll: how it is built, and the exact chances of its results."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from math import comb

from msgspec import Struct

from rules.core.dice import whole_percent
from rules.core.facts import Fact, Item, Key, Text, Who, fact, many
from rules.temeraire import resources
from rules.temeraire.house import HouseRules
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Attribute, Rank, Result, Skill

MOST_DICE = 20
MOST_MODIFIER = 10


class PoolOptions(Struct, frozen=True, omit_defaults=True):
    """What was asked for. The sheet fills in the rest when the dice fall."""

    skill: Skill | None = None
    attribute: Attribute | None = None
    dice: int | None = None
    rank: Rank | None = None
    helper: Key | None = None
    """The seat that lends the skill."""
    favorable: bool = False
    asset: bool = False
    resource: Key | None = None
    """The key of the roller's resource to spend, or of their equipment to use."""
    formidable: bool = False
    guarantee: bool | None = None
    modifier: int = 0
    blocked: int = 0
    asset_lent: bool = False
    """A helper gives the one asset die, so the roller has nothing to spend."""
    adjustable: bool = False
    """The roller set `formidable` and `modifier`, and may change them. Otherwise a GM did."""


class Pool(Struct, frozen=True, omit_defaults=True):
    base: int
    attribute: Attribute | None = None
    skill: Skill | None = None
    rank: Rank = Rank.UNTRAINED
    lender: Key | None = None
    favorable: bool = False
    asset: bool = False
    resource: Text | None = None
    formidable: bool = False
    guarantee: bool | None = False
    """None while an Adept has yet to choose."""
    modifier: int = 0
    blocked: int = 0
    burden: int = 0
    capped: bool = False
    """The table plays that the guarantee caps the result at Success."""
    hits_only: bool = False
    """An NPC makes no challenge rolls, so its hits are not read as one of the four results."""

    @property
    def skill_dice(self) -> int:
        return int(self.rank is Rank.TRAINED or (self.rank is Rank.ADEPT and not self.guarantee))

    @property
    def size(self) -> int:
        """The number of dice. Zero or less means two, keeping the lower."""
        bonus = self.skill_dice + self.favorable + self.asset
        return self.base + bonus + self.modifier - self.blocked - self.burden

    @property
    def thrown(self) -> int:
        return self.size if self.size > 0 else 2

    def hits(self, on_dice: int) -> int:
        hits = max(on_dice, bool(self.guarantee)) + (self.rank is Rank.MASTER)
        return max(0, hits - self.formidable)

    def read(self, hits: int) -> int:
        """Return the hits that count as the result."""
        return min(hits, 2) if self.capped and self.guarantee else hits


def best_skill(sheet: Sheet, among: Iterable[Skill] = Skill) -> Skill:
    return max(among, key=lambda s: sheet.attributes[s.attribute] + sheet.rank(s).grade)


def build(
    options: PoolOptions, sheet: Sheet | None, house: HouseRules, helper: Sheet | None = None
) -> Pool:
    skill = options.skill
    attribute = options.attribute or (skill.attribute if skill else None)
    base = options.dice
    if base is None:
        base = sheet.attributes[attribute] if sheet and attribute else 0
    rank = options.rank or (sheet.rank(skill) if sheet and skill else Rank.UNTRAINED)
    lent = helper.rank(skill).lent if helper and skill else Rank.UNTRAINED
    lender = options.helper if lent.grade > rank.grade else None
    rank = lent if lender else rank
    guarantee = sheet.guarantee if sheet and options.guarantee is None else options.guarantee
    wanted = None if options.asset_lent else options.resource
    resource = resources.assets(sheet).get(wanted) if sheet and wanted else None
    return Pool(
        base=base,
        attribute=attribute if options.dice is None else None,
        skill=None if sheet and sheet.npc else skill,
        rank=rank,
        lender=lender,
        favorable=options.favorable,
        asset=options.asset or resource is not None,
        resource=Text(resource) if resource else None,
        formidable=options.formidable,
        guarantee=guarantee if rank is Rank.ADEPT else False,
        modifier=options.modifier,
        blocked=options.blocked,
        burden=max(sheet.burden.values()) if sheet and house.burden else 0,
        capped=house.adept_cap,
        hits_only=bool(sheet and sheet.npc),
    )


def sources(pool: Pool) -> Item:
    """Say where each die came from."""
    parts: list[Fact | None] = [
        fact("pool-attribute", attribute=pool.attribute, dice=pool.base)
        if pool.attribute
        else fact("pool-dice", dice=pool.base),
        _skill_source(pool),
        fact("pool-lent", who=Who(pool.lender)) if pool.lender else None,
        fact("pool-favorable") if pool.favorable else None,
        fact("pool-resource", resource=pool.resource) if pool.resource else None,
        fact("pool-asset") if pool.asset and not pool.resource else None,
        fact("pool-modifier", dice=signed(pool.modifier)) if pool.modifier else None,
        fact("pool-blocked", dice=pool.blocked) if pool.blocked else None,
        fact("pool-burden", dice=pool.burden) if pool.burden else None,
        fact("pool-zero") if pool.size <= 0 else None,
        fact("pool-formidable") if pool.formidable else None,
    ]
    return many(parts, "dots")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def _skill_source(pool: Pool) -> Fact | None:
    if pool.rank is Rank.UNTRAINED and not pool.skill:
        return None
    name = fact("skill-at-rank", skill=pool.skill, rank=pool.rank) if pool.skill else pool.rank.fact
    if pool.rank is Rank.UNTRAINED or pool.guarantee is None:
        return name
    if pool.rank is Rank.MASTER:
        return fact("pool-master", skill=name)
    return fact("pool-guarantee", skill=name) if pool.guarantee else fact("pool-skill", skill=name)


_HIT = Fraction(1, 3)


def chances(pool: Pool) -> dict[Result, Fraction]:
    found = dict.fromkeys(Result, Fraction(0))
    for on_dice, chance in enumerate(_hits_on_dice(max(0, pool.size))):
        found[Result.of(pool.read(pool.hits(on_dice)))] += chance
    return found


@lru_cache(maxsize=64)
def _hits_on_dice(size: int) -> tuple[Fraction, ...]:
    if size == 0:
        return 1 - _HIT**2, _HIT**2
    return tuple(comb(size, n) * _HIT**n * (1 - _HIT) ** (size - n) for n in range(size + 1))


def percent(chance: Fraction) -> str:
    """Return whole percent, with "<1" and ">99" for chances that would round to 0 or 100."""
    shown = whole_percent(chance)
    if shown == round(chance * 100):
        return str(shown)
    return "<1" if shown == 1 else ">99"


@lru_cache(maxsize=1024)
def odds_line(pool: Pool) -> Fact:
    defeat, unstable, success, triumph = map(percent, chances(pool).values())
    if pool.hits_only:
        return fact("odds-hits", none=defeat, one=unstable, two=success, more=triumph)
    return fact("odds-line", defeat=defeat, unstable=unstable, success=success, triumph=triumph)
