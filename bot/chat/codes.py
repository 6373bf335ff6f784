"""Discord's codes in a card's text: emojis that stand for dice, and links that start commands."""

import re
from collections.abc import Iterator, Mapping

import discord

from bot.chat.faces import Face, Faces
from rules.core.facts import Fact, Item, Many

# Anyone's own text has its backticks escaped, so only the catalog's words match.
_COMMAND_NAME = re.compile(r"`/([a-z0-9 -]+)`")


class Emojis:
    def __init__(self) -> None:
        self.use({})

    def use(self, uploaded: Mapping[Face, int]) -> None:
        self._faces = Faces(uploaded)
        self._ids = {face.name: id_ for face, id_ in uploaded.items()}

    def code(self, said: Fact) -> str | None:
        """Return what to write in a message in place of this fact."""
        face = self._faces.of(said)
        return f"<:{face.name}:{self._ids[face.name]}>" if face else None

    def for_label(self, label: Item) -> discord.PartialEmoji | None:
        """Return the emoji to put beside a label that names just one die.

        A label cannot hold its code.
        """
        codes = list(self._codes(label)) if self._ids else []
        return discord.PartialEmoji.from_str(codes[0]) if len(codes) == 1 else None

    def _codes(self, item: object) -> Iterator[str]:
        if isinstance(item, Fact) and (code := self.code(item)):
            yield code
        elif isinstance(item, Fact | Many):
            for part in item.values.values() if isinstance(item, Fact) else item.items:
                yield from self._codes(part)


EMOJIS = Emojis()
"""A process serves one application, so every card shares this."""


class Mentions:
    def __init__(self) -> None:
        self.use({})

    def use(self, ids: Mapping[str, int]) -> None:
        """Take the commands' ids, by full name. A group cannot be linked, so it has no entry."""
        self._codes = {name: f"</{name}:{id_}>" for name, id_ in ids.items()}

    def link(self, text: str) -> str:
        """Turn the names of commands in a text into links.

        An example with options stays as it is, to be copied, and so does an unknown name.
        """
        return _COMMAND_NAME.sub(lambda found: self._codes.get(found[1], found[0]), text)


MENTIONS = Mentions()
"""A process serves one application, so every card shares this."""
