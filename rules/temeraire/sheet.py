"""A Temeraire character sheet."""

from msgspec import Struct, field

from rules.core.character import Character
from rules.core.facts import Item, Text, Words, fact
from rules.temeraire.terms import Attribute, Danger, DevotionKind, Kind, Rank, Skill

TOP_ATTRIBUTE = 4
TOP_DANGER = 8
TOP_DEVOTION = 5
TOP_BURDEN = 5
TOP_USES = 99
TRACK_SIZES = (2, 4)


class Track(Struct, frozen=True, omit_defaults=True):
    level: int = 0
    boxes: int = 0
    size: int = 4

    @property
    def full(self) -> bool:
        return self.level == TOP_DANGER and self.boxes >= self.size


class Devotion(Struct, frozen=True, omit_defaults=True):
    """A duty or a desire."""

    kind: DevotionKind
    text: Words
    level: int = 1
    marked: int = 0
    denied: bool = False
    promised_to: Words = ""
    """A name. A promise that was only said aloud has this and no text."""
    private: int = 0
    """Numbers a promise that was made in private. Its words are in that scene's journal."""

    @property
    def label(self) -> Item:
        if self.text:
            return Text(self.text)
        if self.private:
            return fact("devotion-private", number=self.private)
        return fact("devotion-promise", to=Text(self.promised_to))

    @property
    def room(self) -> int:
        """The boxes that can still be marked."""
        return 0 if self.denied else self.level - self.marked


class Resource(Struct, frozen=True, omit_defaults=True):
    name: Words
    uses: int = 1
    temporary: bool = False


class Sheet(Character, frozen=True, kw_only=True, tag="temeraire"):
    kind: Kind = Kind.HUMAN
    attributes: dict[Attribute, int] = field(default_factory=lambda: dict.fromkeys(Attribute, 0))
    """All four, always."""
    skills: dict[Skill, Rank] = field(default_factory=dict)
    """Without the untrained ones."""
    guarantee: bool | None = None
    """An Adept's standing preference: the guarantee, the die, or to be asked."""
    dangers: dict[Danger, Track] = field(default_factory=lambda: dict.fromkeys(Danger, Track()))
    """All four, always."""
    devotions: tuple[Devotion, ...] = ()
    burden: dict[DevotionKind, int] = field(default_factory=lambda: dict.fromkeys(DevotionKind, 0))
    resources: tuple[Resource, ...] = ()
    equipment: tuple[Words, ...] = ()
    lost_equipment: tuple[Words, ...] = ()
    """Out of `equipment` for a while, as a cost."""
    breed: Words = ""
    weight_class: Words = ""
    service_rank: Words = ""
    crew: Words = ""
    """The name of the dragon whose crew a person is in."""

    def rank(self, skill: Skill) -> Rank:
        return self.skills.get(skill, Rank.UNTRAINED)
