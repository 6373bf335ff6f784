"""What the actors of every Foundry VTT system have in common."""

import html
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from bot.imports.readers.cells import Reading
from bot.imports.readers.documents import Json, as_list, key_of
from rules.core import limits
from rules.core.character import read_portrait
from rules.core.errors import IllegalError, RefusalError

_TAG = re.compile(r"</?[a-z][^<>]{0,500}>", re.IGNORECASE)
_BREAK = re.compile(r"</p>|<br ?/?>|</li>|</div>", re.IGNORECASE)
_MOST_ITEMS = 1000


@dataclass(frozen=True)
class Actor:
    """An actor, or one of its items."""

    document: Json
    reading: Reading

    def get(self, *path: str) -> Json:
        """Something under `system`, which old exports call `data`."""
        return dig(dig(self.document, "system") or dig(self.document, "data"), *path)

    def table(self, *path: str) -> dict[str, Json]:
        found = self.get(*path)
        return found if isinstance(found, dict) else {}

    def text(self, *path: str) -> str:
        """Without its HTML."""
        found = self.get(*path)
        text = found[: 20 * limits.TEXT] if isinstance(found, str) else ""
        return " ".join(html.unescape(_TAG.sub("", _BREAK.sub(" ", text))).split())

    @property
    def name(self) -> Json:
        return dig(self.document, "name")

    @property
    def kind(self) -> str:
        found = dig(self.document, "type")
        return key_of(found[:100]) if isinstance(found, str) else ""

    @property
    def portrait(self) -> str:
        # Most portraits are paths on the Foundry server, which Discord cannot reach.
        with suppress(RefusalError):
            found = dig(self.document, "img")
            return read_portrait(found) if isinstance(found, str) else ""
        return ""

    def leave_out(self, *path: str, but: Collection[str] = ()) -> None:
        """Names whatever else is written there."""
        for key, value in islice(self.table(*path).items(), 100):
            if key not in but and value and isinstance(value, str):
                self.reading.leave_out(key)

    def items(self, *kinds: str, counted: tuple[str, ...] = ()) -> Iterator["Actor"]:
        """Its items of these kinds. Any other is named, unless the sheet has `counted` it."""
        held = as_list(dig(self.document, "items"))
        if len(held) > _MOST_ITEMS:
            raise IllegalError("error-too-many-entries", limit=limits.ENTRIES)
        for item in (Actor(document, self.reading) for document in held):
            if item.kind in kinds:
                yield item
            elif item.kind not in counted and isinstance(item.name, str):
                self.reading.leave_out(item.name)


def dig(value: Json, *path: str) -> Json:
    for key in path:
        if not isinstance(value, dict):
            return None
        if key not in value and len(value) < 100:
            key = next((other for other in value if key_of(other[:100]) == key_of(key)), key)
        value = value.get(key)
    return value
