"""A samurai's sheet, or an NPC's, and what follows from it."""

from msgspec import Struct, field
from msgspec.structs import replace

from rules.core.character import Character
from rules.core.errors import IllegalError
from rules.core.facts import Item, Text, Words, fact, many
from rules.l5r.techniques import Technique
from rules.l5r.terms import Demeanor, Derived, Group, Ring, Skill, Trait

TOP_RING = 5
TOP_NPC_RING = 10
TOP_SKILL = 5
TOP_STANDING = 100
TOP_SCHOOL_RANK = 10
TOP_DERIVED = 99
TOP_TRACK = 999
TOP_DEMEANOR = 5


class Peculiarity(Struct, frozen=True):
    """An advantage or a disadvantage."""

    kind: Trait
    name: Words


class Sheet(Character, frozen=True, kw_only=True, tag="l5r"):
    rings: dict[Ring, int] = field(default_factory=lambda: dict.fromkeys(Ring, 1))
    """All five rings are always present."""
    skills: dict[Skill, int] = field(default_factory=dict)
    """A PC's skills, without those at 0."""
    groups: dict[Group, int] = field(default_factory=dict)
    """An NPC's skill groups, without those at 0."""
    given: dict[Derived, int] = field(default_factory=dict)
    """An NPC's own values. One that is left out is derived, as for a PC."""
    demeanor: dict[Ring, int] = field(default_factory=dict)
    """An NPC's changes to the TN, without those at 0."""
    school_rank: int = 1
    honor: int = 0
    glory: int = 0
    status: int = 0
    ninjo: Words = ""
    giri: Words = ""
    peculiarities: tuple[Peculiarity, ...] = ()
    techniques: tuple[Technique, ...] = ()
    strife: int = 0
    fatigue: int = 0
    void_points: int = 1
    unmasked: bool = False
    """The character has unmasked in this scene."""
    anxious: bool = False
    """An anxiety has given its Void point in this scene."""

    def rank(self, skill: Skill) -> int:
        return self.groups.get(skill.group, 0) if self.npc else self.skills.get(skill, 0)

    def value(self, derived: Derived) -> int:
        """Return a derived value as printed, before any condition."""
        if derived in self.given:
            return self.given[derived]
        rings = self.rings
        match derived:
            case Derived.ENDURANCE:
                return 2 * (rings[Ring.EARTH] + rings[Ring.FIRE])
            case Derived.COMPOSURE:
                return 2 * (rings[Ring.EARTH] + rings[Ring.WATER])
            case Derived.FOCUS:
                return rings[Ring.AIR] + rings[Ring.FIRE]
            case Derived.VIGILANCE:
                return half(rings[Ring.AIR] + rings[Ring.WATER])

    @property
    def endurance(self) -> int:
        return self.value(Derived.ENDURANCE)

    @property
    def composure(self) -> int:
        return self.value(Derived.COMPOSURE)

    @property
    def focus(self) -> int:
        return self.value(Derived.FOCUS)

    @property
    def vigilance(self) -> int:
        return 1 if self.compromised else self.value(Derived.VIGILANCE)

    @property
    def compromised(self) -> bool:
        return self.strife > self.composure

    @property
    def incapacitated(self) -> bool:
        return self.fatigue > self.endurance

    @property
    def may_unmask(self) -> bool:
        return self.compromised and not self.unmasked

    @property
    def status_rank(self) -> int:
        return self.status // 10

    @property
    def best_ring(self) -> Ring:
        return max(Ring, key=self.rings.__getitem__)


def half(value: int) -> int:
    """Return half of a value, rounded up."""
    return (value + 1) // 2


def with_strife(sheet: Sheet, change: int) -> Sheet:
    return replace(sheet, strife=max(0, min(sheet.strife + change, TOP_TRACK)))


def after_breath(sheet: Sheet) -> Sheet:
    return replace(
        sheet,
        strife=sheet.strife - (2 * sheet.strife > sheet.composure),
        fatigue=sheet.fatigue - (2 * sheet.fatigue > sheet.endurance),
    )


def after_unmasking(sheet: Sheet) -> Sheet:
    if not sheet.compromised:
        name, strife, composure = Text(sheet.name), sheet.strife, sheet.composure
        raise IllegalError("error-l5r-composed", name=name, strife=strife, composure=composure)
    if sheet.unmasked:
        raise IllegalError("error-l5r-unmasked", name=Text(sheet.name))
    return replace(sheet, strife=0, unmasked=True)


def in_new_scene(sheet: Sheet) -> Sheet:
    return replace(sheet, unmasked=False, anxious=False)


def after_scene(sheet: Sheet) -> Sheet:
    return replace(
        in_new_scene(sheet),
        strife=min(sheet.strife, half(sheet.composure)),
        fatigue=min(sheet.fatigue, half(sheet.endurance)),
    )


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def show_demeanor(modifiers: dict[Ring, int]) -> Item:
    if not modifiers:
        return fact("l5r-no-demeanor")
    shifts = many(
        fact("l5r-shift", what=ring, by=signed(modifiers[ring]))
        for ring in Ring
        if ring in modifiers
    )
    preset = next((d for d in Demeanor if d.modifiers == modifiers), None)
    return fact("l5r-named-demeanor", name=preset, shifts=shifts) if preset else shifts


def show_conditions(sheet: Sheet) -> list[Item]:
    held = (
        fact("l5r-compromised") if sheet.compromised else None,
        fact("l5r-incapacitated") if sheet.incapacitated else None,
    )
    return list(many(held).items)
