"""Decides which message of a conflict's thread tells each event and asks each decision.

A topic's open decisions are always on its last post. That post is edited into their outcome, and
a decision for somebody new gets a new post, because an edit pings nobody.
"""

from collections.abc import Callable, Collection, Iterable, Sequence

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.i18n.catalog import words
from bot.services.plays.loaded import LoadedPlay
from bot.storage import posts
from bot.storage.posts import Content, Line, Post, PostKind
from rules.core.decisions import Decision
from rules.core.facts import Fact

STORY_LENGTH = 2000
"""Half of a message, which leaves the other half for its prompts."""


class Thread:
    """The posts that may still change. Change them here, then `save`."""

    def __init__(
        self, loaded: LoadedPlay, current: list[Post], ids: Callable[[], str], undoable: bool = True
    ) -> None:
        self.loaded = loaded
        self._step = loaded.row.step if undoable else 0
        self.posts = current
        self.told: set[int] = set()
        self._ids = ids
        self._new: list[Post] = []
        self._changed: dict[str, Post] = {}

    @classmethod
    async def load(
        cls,
        conn: AsyncConnection,
        loaded: LoadedPlay,
        ids: Callable[[], str],
        undoable: bool = True,
    ) -> "Thread":
        """Lines that are `undoable` belong to the play's latest step, and go if it does."""
        return cls(loaded, await posts.current(conn, loaded.id), ids, undoable)

    async def save(self, conn: AsyncConnection) -> None:
        await posts.revise(conn, self._changed.values())
        await posts.add(conn, self.loaded.id, self._new)

    @property
    def board(self) -> Post | None:
        return next((post for post in self.posts if post.kind == "board"), None)

    def touch(self, post: Post | None) -> None:
        if post and not self._is_new(post):
            self._changed[post.id] = post

    def open(self, kind: PostKind, topic: str = "") -> Post:
        """A new post at the bottom, which takes over its topic's decisions."""
        position = self.posts[-1].position + 1 if self.posts else 0
        post = Post(self._ids(), position, kind, Content(topic))
        older = self._last(topic)
        if kind == "story" and older and older.content.decisions:
            post.content.decisions, older.content.decisions = older.content.decisions, []
            self.touch(older)
        self.posts.append(post)
        self._new.append(post)
        return post

    def tell(self, topic: str, said: Fact, kind: PostKind = "story") -> None:
        post = self._last(topic) if kind == "story" else None
        if post is None or self._length(post, said) > STORY_LENGTH or self._overtaken(post):
            post = self.open(kind, topic)
        post.content.lines.append(Line(self._step, said))
        self.told.add(post.position)
        self.touch(post)

    def ask(self, before: Sequence[Decision], quiet: Collection[str]) -> None:
        """Prompt for the open decisions. Seats in `quiet` are looking, and need no ping."""
        old = {decision.id: _public(decision) for decision in before}
        now = {d.id: d for d in self.loaded.decisions if not d.on_board}
        for post in self.posts:
            shown = post.content.decisions
            if any(id_ not in now or _public(now[id_]) != old.get(id_) for id_ in shown):
                staying = (id_ for id_ in shown if id_ in now)
                post.content.decisions = [i for i in staying if now[i].topic == post.content.topic]
                self.touch(post)
        placed = {id_ for post in self.posts for id_ in post.content.decisions}
        # One that follows the story to another topic moves down, and pings nobody again.
        known = placed | {id_ for id_ in now.keys() & old if now[id_].topic != old[id_].topic}
        for topic in dict.fromkeys(decision.topic for decision in now.values()):
            asked = [decision for decision in now.values() if decision.topic == topic]
            # One that was optional until now is news to its seat too.
            news = [d for d in asked if d.id not in known or not _was_owed(old, d)]
            pings = [d.seat for d in news if d.owed and d.seat not in quiet]
            if pings or not placed.issuperset(d.id for d in asked):
                self._prompt(topic, asked, pings)

    def bring_down(self, *, ping: bool, seats: Collection[str] | None = None) -> None:
        """Move prompts to the bottom: all of them, or with `ping` those that `seats` owe."""
        asked = [decision for decision in self.loaded.decisions if not decision.on_board]
        for topic in dict.fromkeys(decision.topic for decision in asked):
            here = [decision for decision in asked if decision.topic == topic]
            owing = [d.seat for d in here if d.owed and (seats is None or d.seat in seats)]
            if owing or not ping:
                post = self.open("story", topic)
                post.content.decisions = [decision.id for decision in here]
                post.content.pings = list(dict.fromkeys(owing)) if ping else []

    def new_board(self) -> None:
        """Replace the board. The old one becomes an empty post, and so is deleted."""
        old = self.board
        new = self.open("board")
        if old:
            new.content.unpinned, old.kind = old.content.unpinned, "story"
            self.touch(old)

    def erase(self, step: int, telling: Iterable[Post]) -> None:
        """Take an undone step's lines out of the story."""
        known = {post.id: post for post in self.posts}
        for post in (known.get(post.id, post) for post in telling):
            post.content.lines = [line for line in post.content.lines if line.step != step]
            self.touch(post)

    def _prompt(self, topic: str, asked: list[Decision], pings: list[str]) -> None:
        post = self._last(topic)
        if post is None or (pings and not self._is_new(post)) or self._overtaken(post):
            post = self.open("story", topic)
        post.content.decisions = [decision.id for decision in asked]
        if self._is_new(post):
            post.content.pings = list(dict.fromkeys(pings))
        self.touch(post)

    def _is_new(self, post: Post) -> bool:
        return any(post is new for new in self._new)

    def _last(self, topic: str) -> Post | None:
        stories = (post for post in reversed(self.posts) if post.kind == "story")
        return next((post for post in stories if post.content.topic == topic), None)

    def _overtaken(self, post: Post) -> bool:
        """Whether this step has since told something further down, so the order would be lost."""
        return any(position > post.position for position in self.told)

    def _length(self, post: Post, more: Fact) -> int:
        say, names = words(self.loaded.row.language).say, self.loaded.names
        told = [line.fact for line in post.content.lines]
        return sum(len(say(said, names)) for said in (*told, more)) if told else 0


def _public(decision: Decision) -> Decision:
    return replace(decision, ask=replace(decision.ask, aside=None))


def _was_owed(old: dict[str, Decision], decision: Decision) -> bool:
    return decision.id in old and old[decision.id].owed
