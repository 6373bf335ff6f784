"""The application emojis that stand for dice just now. A die without one is shown as text."""

from collections.abc import Iterator, Mapping

import discord

from bot.pictures.dice import Face, Faces
from rules.core.facts import Fact, Item, Many


class Emojis:
    def __init__(self) -> None:
        self.use({})

    def use(self, uploaded: Mapping[Face, int]) -> None:
        self._faces = Faces(uploaded)
        self._ids = {face.name: id_ for face, id_ in uploaded.items()}

    def code(self, said: Fact) -> str | None:
        """What to write in a message in place of this fact."""
        face = self._faces.of(said)
        return f"<:{face.name}:{self._ids[face.name]}>" if face else None

    def for_label(self, label: Item) -> discord.PartialEmoji | None:
        """A label cannot hold an emoji's code. If it names just one die, that goes beside it."""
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
