"""What a conflict leaves in its table's journal."""

from typing import Literal

from msgspec import Struct

from rules.core.facts import Item
from rules.core.marks import Key

RECAP = "recap"
"""The topic under which a conflict's last step tells its recap."""


class Note(Struct, frozen=True, omit_defaults=True):
    kind: Literal["promise", "answer", "scene"]
    key: Key
    """Stays the same from step to step, and is unique in its conflict."""
    text: Item
    seat: Key = ""
    """Who made the promise, or who alone may read the answer."""
    other: Key = ""
    """Who is owed the promise."""
    kept_as: Key = ""
    """The key of what the promise put on its maker's sheet."""
