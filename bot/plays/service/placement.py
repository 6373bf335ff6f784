"""Decides which message of a conflict's thread tells each event and asks each decision.

A topic is one card, which holds its open decisions and grows with their outcomes. Once the talk or
the story has gone on below it, the topic goes on in a new card, under its heading again. By post,
so does a decision for somebody new, because an edit pings nobody.
"""

from collections.abc import Callable, Collection, Iterable, Sequence

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.i18n.catalog import words
from bot.plays.queries import posts
from bot.plays.queries.posts import IN_SIGHT, Content, Line, Post, PostKind
from bot.plays.service.loaded import LoadedPlay
from rules.core.decisions import Decision
from rules.core.facts import Fact
from rules.core.game import Pace

STORY_LENGTH = 2000
"""Half of a message, which leaves the other half for its prompts."""


class Thread:
    """The posts of a conflict that may still change. Change them here, then `save`."""

    def __init__(
        self,
        loaded: LoadedPlay,
        current: list[Post],
        ids: Callable[[], str],
        undoable: bool = True,
        written: int = 0,
    ) -> None:
        self.loaded = loaded
        self._step = loaded.row.step if undoable else 0
        self.posts = current
        self.told: set[int] = set()
        self._ids = ids
        self._new: list[Post] = []
        self._changed: dict[str, Post] = {}
        self._lengths: dict[int, tuple[Fact, int]] = {}
        """The lengths of facts by identity, as they cannot be hashed.

        Holding one keeps its id unique.
        """
        self._asking = {post.position for post in current if post.content.decisions}
        self._written = 0 if any(post.message_id == written for post in current) else written

    @classmethod
    async def load(
        cls,
        conn: AsyncConnection,
        loaded: LoadedPlay,
        ids: Callable[[], str],
        undoable: bool = True,
        written: int = 0,
    ) -> "Thread":
        """Load the posts that may still change.

        Lines that are `undoable` belong to the play's latest step, and go if it does. `written` is
        the id of the last message that anyone else has sent there.
        """
        return cls(loaded, await posts.current(conn, loaded.id), ids, undoable, written)

    async def save(self, conn: AsyncConnection) -> None:
        await posts.revise(conn, self.revised)
        await posts.add(conn, self._new)

    @property
    def revised(self) -> Collection[Post]:
        return self._changed.values()

    def is_new(self, post: Post) -> bool:
        return any(post is new for new in self._new)

    @property
    def board(self) -> Post | None:
        return next((post for post in self.posts if post.kind == "board"), None)

    def touch(self, post: Post | None) -> None:
        if post and not self.is_new(post):
            self._changed[post.id] = post

    def open(self, kind: PostKind, topic: str = "") -> Post:
        """Add a new post at the bottom, which takes over its topic's decisions."""
        position = self.posts[-1].position + 1 if self.posts else 0
        post = Post(self._ids(), posts.of_play(self.loaded.row), position, kind, Content(topic))
        if kind == "story":
            post.content = self._continued(topic)
        self.posts.append(post)
        self._new.append(post)
        return post

    def tell(self, topic: str, said: Fact, kind: PostKind = "story") -> None:
        post = self._card(topic) if kind == "story" else self.open(kind, topic)
        late = said.kind in self.loaded.conflict.speeches and self._spoken_below(post)
        if late or self._length(post, said) > STORY_LENGTH:
            post = self.open(kind, topic)
        post.content.lines.append(Line(self._step, said))
        self.told.add(post.position)
        self.touch(post)

    def ask(self, before: Sequence[Decision], quiet: Collection[str]) -> None:
        """Prompt for the open decisions. Seats in `quiet` are looking, and need no ping."""
        # A live table is looking too, except at a new thread, which a mention adds people to.
        pinging = not self._live or all(map(self.is_new, self.posts))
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
        plans = self.loaded.conflict.plans
        planning = {d.seat for d in now.values() if d.owed and d.topic in plans}
        planned = {d.seat for d in before if d.owed and d.topic in plans} - planning

        def due(decision: Decision) -> bool:
            """A seat that owes its plan is pinged for that alone, and then for the rest."""
            if decision.seat in planning and decision.topic not in plans:
                return False
            # One that was optional until now is news to its seat too.
            if decision.id not in known or not _was_owed(old, decision):
                return decision.seat not in quiet
            return decision.seat in planned

        for topic in dict.fromkeys(decision.topic for decision in now.values()):
            asked = [decision for decision in now.values() if decision.topic == topic]
            pings = [d.seat for d in asked if pinging and d.owed and due(d)]
            if pings or not placed.issuperset(d.id for d in asked):
                self._prompt(topic, asked, pings)

    def bring_down(self) -> None:
        """Move every prompt to the bottom."""
        for topic in dict.fromkeys(d.topic for d in self.loaded.decisions if not d.on_board):
            self._ask_again(topic)

    def ping(self, awaited: Iterable[Decision], now: float) -> None:
        """Move these prompts to the bottom, in new messages that ping their seats."""
        prompted = [decision for decision in awaited if not decision.on_board]
        for topic in dict.fromkeys(decision.topic for decision in prompted):
            content = self._ask_again(topic).content
            content.pings = list(dict.fromkeys(d.seat for d in prompted if d.topic == topic))
            content.nudged_at = now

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
        for post in self.posts:
            if post.content.heading and post.content.heading.step == step:
                post.content.heading = None
                self.touch(post)

    @property
    def _live(self) -> bool:
        return self.loaded.conflict_state.pace is Pace.LIVE

    def _ask_again(self, topic: str) -> Post:
        post = self.open("story", topic)
        here = (d for d in self.loaded.decisions if d.topic == topic and not d.on_board)
        post.content.decisions = [decision.id for decision in here]
        return post

    def _prompt(self, topic: str, asked: list[Decision], pings: list[str]) -> None:
        post = self._card(topic)
        if pings and not self.is_new(post):
            post = self.open("story", topic)
        post.content.decisions = [decision.id for decision in asked]
        if self.is_new(post):
            post.content.pings = list(dict.fromkeys([*post.content.pings, *pings]))
        self.touch(post)

    def _card(self, topic: str) -> Post:
        """Return the post where a topic goes on, opening one if need be."""
        post = self._last(topic)
        if post and not self._buried(post):
            return post
        if self._live and self.posts and self._spent(last := self.posts[-1]):
            last.content = self._continued(topic)
            self.touch(last)
            return last
        return self.open("story", topic)

    def _last(self, topic: str) -> Post | None:
        stories = (post for post in reversed(self.posts) if post.kind == "story")
        return next((post for post in stories if post.content.topic == topic), None)

    def _continued(self, topic: str) -> Content:
        """Return what a topic's next card begins with. The last card gives up its decisions."""
        older = self._last(topic)
        if older is None:
            return Content(topic)
        taken, older.content.decisions = older.content.decisions, []
        if taken:
            self.touch(older)
        return Content(topic, heading=self._heading(older), decisions=taken)

    def _heading(self, post: Post) -> Line | None:
        kinds, told = self.loaded.conflict.headings, reversed(post.content.lines)
        return next((line for line in told if line.fact.kind in kinds), post.content.heading)

    def _scene(self, post: Post) -> Fact | None:
        """Return the heading of the scene that a post tells, if it tells one."""
        heading = self._heading(post)
        return (
            heading.fact if heading and heading.fact.kind in self.loaded.conflict.scenes else None
        )

    def _spoken_below(self, post: Post) -> bool:
        below = (other.content.lines for other in self.posts if other.position > post.position)
        return any(
            line.fact.kind in self.loaded.conflict.speeches for lines in below for line in lines
        )

    def _buried(self, post: Post) -> bool:
        """Return whether more on this card would be out of order, or out of sight.

        A few cards that are all still asking stand side by side, and each grows in place. So do
        any number of scenes, while they are being played.
        """
        fresh = post.position in self.told or self.is_new(post)
        if not fresh and post.message_id and post.message_id < self._written:
            return True
        if scene := self._scene(post):
            playing = any(self._scene(p) == scene for p in self.posts if p.position in self._asking)
            later = (p for p in self.posts if p.position > post.position and p.content.lines)
            if (fresh or playing) and all(map(self._scene, later)):
                return False
        below = {
            other.position
            for other in self.posts
            if other.position > post.position and (other.content.lines or other.content.decisions)
        }
        if fresh:
            return bool(below & self.told)
        if post.position <= self.posts[-1].position - IN_SIGHT or below & self.told:
            return True
        older = below - {new.position for new in self._new}
        return bool(older) and not self._asking >= {post.position, *older}

    def _spent(self, post: Post) -> bool:
        """Return whether a post only asked, and has been answered. Reusing it saves a message."""
        if post.content.lines:
            return False
        topic = post.content.topic
        still = any(d.topic == topic and not d.on_board for d in self.loaded.decisions)
        return post.position in self._asking and not still and not self._buried(post)

    def _length(self, post: Post, more: Fact) -> int:
        told = [line.fact for line in post.content.lines]
        if not told:
            return 0
        say, names = words(self.loaded.row.language).say, self.loaded.names
        for said in (*told, more):
            if id(said) not in self._lengths:
                self._lengths[id(said)] = said, len(say(said, names))
        return sum(self._lengths[id(said)][1] for said in (*told, more))


def _public(decision: Decision) -> Decision:
    return replace(decision, ask=replace(decision.ask, aside=None))


def _was_owed(old: dict[str, Decision], decision: Decision) -> bool:
    return decision.id in old and old[decision.id].owed
