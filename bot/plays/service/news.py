"""News: cards that a write stores whole, so that the table is told even if its answer is lost.

Nothing redraws one, so it is forgotten once Discord has it or has refused it.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.actor import Actor
from bot.core.app import App
from bot.plays.queries import posts
from bot.plays.queries.posts import Content, Post, Subject

T = TypeVar("T")
_NEWS = "news/"


def interaction_of(post: Post) -> int:
    """Return the id of the interaction whose news a post is."""
    return int(post.subject.key.removeprefix(_NEWS))


@dataclass
class Teller(Generic[T]):
    """Tells the actor's channel of a write's result. The write calls it once."""

    app: App
    actor: Actor
    cards: Callable[[T], Iterable[str]]
    """Returns each card as a document."""
    told: list[Post] = field(default_factory=list)

    @property
    def subject(self) -> Subject:
        actor = self.actor
        return Subject(f"{_NEWS}{actor.interaction_id}", actor.guild_id or 0, actor.channel_id)

    async def __call__(self, conn: AsyncConnection, result: T, topic: str = "") -> None:
        """Store the cards. The last has the `topic`, by which `delivery.TOLD` can know it."""
        language, user_id = self.actor.table_language, self.actor.user_id
        contents = [Content(language=language, card=c, user_id=user_id) for c in self.cards(result)]
        for last in contents[-1:]:
            last.topic = topic
        self.told = [
            Post(self.app.ids(), self.subject, position, "news", content)
            for position, content in enumerate(contents)
        ]
        await posts.add(conn, self.told)
