"""Turns a command that a sentence names, such as `/sheet`, into a link that a tap starts."""

import re
from collections.abc import Mapping

# Anyone's own text has its backticks escaped, so only the catalog's words match.
_NAMED = re.compile(r"`/([a-z0-9 -]+)`")


class Mentions:
    def __init__(self) -> None:
        self.use({})

    def use(self, ids: Mapping[str, int]) -> None:
        """By each command's full name. A group cannot be linked, so it has no entry."""
        self._codes = {name: f"</{name}:{id_}>" for name, id_ in ids.items()}

    def link(self, text: str) -> str:
        """An example with options stays as it is, to be copied, and so does an unknown name."""
        return _NAMED.sub(lambda found: self._codes.get(found[1], found[0]), text)


MENTIONS = Mentions()
"""A process serves one application, so every card shares this."""
