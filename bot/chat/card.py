"""A message as data, in no language yet. `layout` turns it into Discord's components."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from bot.i18n.catalog import Names
from rules.core.decisions import Field, Option, Tone
from rules.core.facts import Fact, Item, Text, fact
from rules.core.game import Mood

NEW_ROW = Text("")
"""A block that parts the rows of the buttons on either side of it, and shows nothing."""
BAR = 10


@dataclass(frozen=True, slots=True)
class Button:
    """A button. Neighbouring buttons share a row."""

    custom_id: str
    label: Item
    tone: Tone = "plain"
    disabled: bool = False


@dataclass(frozen=True, slots=True)
class Select:
    """A menu.

    Past 25 options it is split, so one that takes several choices must stay within 25.
    """

    custom_id: str
    placeholder: Item
    options: Sequence[Option]
    least: int = 1
    most: int = 1


@dataclass(frozen=True, slots=True)
class Portrait:
    """Text with a small picture beside it."""

    text: Item
    picture: str | bytes
    """An address for Discord to fetch, or a WebP file to send with the message."""
    description: Item | None = None
    """The picture in words, for screen readers."""


@dataclass(frozen=True, slots=True)
class Beside:
    """Text with one button beside it."""

    text: Item
    button: Button


@dataclass(frozen=True, slots=True)
class Attachment:
    filename: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Divider:
    pass


Block = Item | Button | Select | Portrait | Beside | Attachment | Divider


@dataclass(frozen=True, slots=True)
class Card:
    blocks: Sequence[Block | None]
    mood: Mood = "neutral"
    names: Names = field(default_factory=dict)
    pings: Sequence[int] = ()
    """The only users who are notified. The card must mention them too."""
    mark: int | None = None
    """A number that nobody sees, and that comes back with the message."""


@dataclass(frozen=True, slots=True)
class Upload:
    """A form's line for one file, which `router.uploads` then finds."""

    key: str
    label: Item
    hint: Item
    required: bool = True


@dataclass(frozen=True, slots=True)
class Checkbox:
    """A form's line whose value is empty unless it is ticked."""

    key: str
    label: Item


@dataclass(frozen=True, slots=True)
class Several:
    """A form's menu of 25 options at most. Its value is the keys picked, between commas."""

    key: str
    label: Item
    options: Sequence[Option]
    required: bool = True


@dataclass(frozen=True, slots=True)
class Person:
    """A form's menu of the server's members. Its value is a user's id."""

    key: str
    label: Item


Line = Field | Upload | Checkbox | Several | Person


@dataclass(frozen=True, slots=True)
class Form:
    custom_id: str
    title: Item
    fields: Sequence[Line]
    names: Names = field(default_factory=dict)
    note: Item | None = None
    """Text above the fields, of which there can then be four."""


def mention(user_id: int) -> Fact:
    # As a string, or the catalog would put commas in it.
    return fact("mention-user", id=str(user_id))


def bar(chance: Fraction) -> str:
    filled = round(chance * BAR)
    return "█" * filled + "░" * (BAR - filled)


def tenths(chance: Fraction) -> str:
    """Return a percentage such as 44.4.

    Only the impossible reads 0.0, and only the certain 100.0.
    """
    shown = f"{float(chance * 100):.1f}"
    if shown == "0.0" and chance:
        return "≈0.0"
    return "≈100" if shown == "100.0" and chance < 1 else shown
