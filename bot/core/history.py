"""What a log may ask Discord for: a channel's past messages, and the names behind mentions."""

from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass
from typing import Protocol

POSTS_READ = "posts-read"
"""The topic of the card that tells a scene that its ordinary posts will be read."""


@dataclass(frozen=True, slots=True)
class Posted:
    """A message as it reads now. Without Message Content, its text is empty."""

    id: int
    author_id: int | None
    """The member who wrote the message, or None for a bot or a webhook."""
    author_name: str
    text: str
    by_webhook: bool = False
    """Whether a webhook posted the message, as Tupperbox and PluralKit do for a character."""
    made_at: float = 0
    edited_at: float = 0


class UnreadableError(Exception):
    """Discord would not give a channel's history, or not all of it."""


class History(Protocol):
    def readable(self) -> bool:
        """Return whether the host had Message Content switched on when Discord last said."""

    async def refresh(self) -> None:
        """Ask Discord whether Message Content is still switched on."""

    def between(self, channel_id: int, after: int, until: int | None) -> AsyncIterator[Posted]:
        """Yield a channel's messages, oldest first, or raise `UnreadableError` at any point."""

    async def names(self, guild_id: int, table_id: int, codes: Collection[str]) -> dict[str, str]:
        """Return the names behind mentions such as `<@1>`, where a table may know them."""


class NoHistory:
    """The history of an app that has no client, as on the command line."""

    def readable(self) -> bool:
        return False

    async def refresh(self) -> None:
        return None

    def between(self, channel_id: int, after: int, until: int | None) -> AsyncIterator[Posted]:
        raise UnreadableError

    async def names(self, guild_id: int, table_id: int, codes: Collection[str]) -> dict[str, str]:
        return {}
