"""Sends each subject's unsent posts, and knows when a failure is worth trying again.

New messages, edits and the board each go in a lane of their own. Discord limits how often a
channel may be edited, and a prompt must not wait behind that.
"""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import Literal, cast

import aiohttp
import discord

from bot.chat.bot import Bot
from bot.core.app import App
from bot.plays.cards.sender import Drawers, Sender, passing
from bot.plays.service import delivery
from bot.plays.service.delivery import PINNED, Due, Post

log = logging.getLogger(__name__)
LONGEST_WAIT = 6 * 3600.0
MOST_FAILURES = 10_000
BOARD_SECONDS = 8.0
"""In a rush, the time between two edits of a board or a screen."""
BOARD_BURST = 3
"""The number of edits that a quiet board may make sooner than `BOARD_SECONDS` apart."""
BURST_PACE = 0.1
"""The time between the edits of a burst, as a part of `BOARD_SECONDS`."""
CLOSING_SECONDS = 10.0
MOST_SENDING = 1000
"""The most subjects sent at once: most of a minute's requests. Any more wait for the sweep."""
ALL = -1
"""In place of a position: every post of a subject."""
Lane = Literal["send", "edit", "board"]


@dataclass(frozen=True, slots=True)
class Failure:
    error: Exception
    since: float
    retry_at: float


class Retries:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._failures: dict[str, Failure] = {}

    def failure(self, subject: str) -> Failure | None:
        return self._failures.get(subject)

    def due(self, subject: str) -> bool:
        failure = self._failures.get(subject)
        return failure is None or failure.retry_at <= self._clock()

    def note(self, subject: str, error: Exception | None) -> None:
        """Record how sending a subject ended, and when to try again.

        A passing fault is tried at every sweep. Refusals count against a bot, so one is left for as
        long again as it has lasted.
        """
        before, now = self._failures.pop(subject, None), self._clock()
        if error is None:
            return
        since = before.since if before and passing(before.error) == passing(error) else now
        wait = 0 if passing(error) else min(now - since, LONGEST_WAIT)
        self._failures[subject] = Failure(error, since, now + wait)
        if len(self._failures) > MOST_FAILURES:
            del self._failures[next(iter(self._failures))]
        if isinstance(error, discord.HTTPException | aiohttp.ClientError | OSError):
            log.warning("Subject %s has posts waiting: %s", subject, error)
        elif not (before and type(before.error) is type(error)):
            log.error("Subject %s could not be posted", subject, exc_info=error)
        # Their frames would keep the whole play in memory.
        error.__traceback__ = error.__cause__ = error.__context__ = None


@dataclass(slots=True)
class Writing:
    """The requests that are on their way to one message."""

    count: int = 0
    crossed: bool = False
    """Two requests were on their way at once, so nobody knows which Discord took last."""
    complete: bool = False
    """The message is its subject's only post, and nothing of it is left to send."""


@dataclass(slots=True)
class _Run:
    stirred: asyncio.Event = field(default_factory=asyncio.Event)
    writing: dict[int, Writing] = field(default_factory=dict)
    """The requests on their way, by the post's position, which outlasts its id."""
    busy: set[Lane] = field(default_factory=set)
    errors: dict[Lane, Exception] = field(default_factory=dict)
    unread: bool = True
    """The database may hold unsent posts of the subject."""
    doubtful: bool = False
    """The next new post may have reached Discord already, with no record made of it."""


class Outbox:
    def __init__(self, client: discord.Client, app: App, drawers: Drawers) -> None:
        self.board_seconds = BOARD_SECONDS
        self.drawers = drawers
        self._client = client
        self._app = app
        self._runs: dict[str, _Run] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._resting: dict[str, asyncio.TimerHandle] = {}
        self._rested_at: dict[str, float] = {}
        """When each board that was edited lately will have its whole burst again."""
        self._retries = Retries(app.clock)
        self._closed = False

    def wake(self, subject: str, *, doubtful: bool = False) -> None:
        if subject in self._runs or (len(self._runs) < MOST_SENDING and not self._closed):
            run = self._run(subject)
            run.doubtful |= doubtful or bool(run.errors)
            run.errors.clear()
            run.unread = True
            run.stirred.set()

    def retry(self, subject: str) -> None:
        """Wake a subject if its next try is due.

        The sweep calls this for what a crash or a failure left.
        """
        if self._retries.due(subject):
            self.wake(subject, doubtful=True)

    async def settled(self, subject: str) -> Failure | None:
        """Wait until the subject's posts are sent, and return what stopped it, if anything."""
        if task := self._tasks.get(subject):
            await asyncio.wait([task])
        return self._retries.failure(subject)

    @contextmanager
    def writing(self, subject: str, position: int) -> Iterator[Writing]:
        """Keep the outbox from the post at a position meanwhile.

        Afterwards it sends whatever is unsent.
        """
        run = self._run(subject)
        writing = run.writing.setdefault(position, Writing())
        writing.count += 1
        writing.crossed |= writing.count > 1 or (position == ALL and len(run.writing) > 1)
        if position == ALL:
            run.unread = False
        try:
            yield writing
        finally:
            writing.count -= 1
            if not writing.count:
                del run.writing[position]
            run.unread |= not writing.complete
            run.stirred.set()

    async def close(self) -> None:
        """Send what can be sent in time, and stop.

        The rest stays in the database for the next start.
        """
        self.board_seconds = 0
        for subject in list(self._resting):
            self._rested(subject)
        self._closed = True
        if self._tasks:
            _, late = await asyncio.wait(self._tasks.values(), timeout=CLOSING_SECONDS)
            for task in late:
                task.cancel()

    def _run(self, subject: str) -> _Run:
        if subject not in self._runs:
            run = self._runs[subject] = _Run(doubtful=bool(self._retries.failure(subject)))
            self._tasks[subject] = asyncio.create_task(self._drain(subject, run))
        return self._runs[subject]

    async def _drain(self, subject: str, run: _Run) -> None:
        jobs: list[asyncio.Task[None]] = []
        try:
            while run.stirred.is_set() or run.writing:
                await run.stirred.wait()
                run.stirred.clear()
                jobs = [job for job in jobs if not job.done()] + await self._begin(subject, run)
            self._retries.note(subject, next(iter(run.errors.values()), None))
        finally:
            for job in jobs:
                job.cancel()
            del self._runs[subject], self._tasks[subject]

    async def _begin(self, subject: str, run: _Run) -> list[asyncio.Task[None]]:
        """Start on the next post of each lane that is free."""
        if ALL in run.writing or not run.unread:
            return []
        try:
            loaded, posts = await delivery.pending(
                self._app, subject, lambda p: self._next(subject, run, p)
            )
        except Exception as error:
            run.errors["send"] = error
            return []
        # If anything has happened during the read, what was read may be out of date.
        if run.stirred.is_set() or ALL in run.writing:
            return []
        jobs = []
        for post in self._next(subject, run, posts):
            # The claim is made here, since the task only starts on a later turn of the loop.
            claim = ExitStack()
            claim.enter_context(self.writing(subject, post.position))
            run.busy.add(_lane(post))
            jobs.append(asyncio.create_task(self._deliver(run, Due(post, loaded), claim)))
        return jobs

    def _next(self, subject: str, run: _Run, unsent: list[Post]) -> list[Post]:
        closed = {*run.busy, *run.errors, *(["board"] if subject in self._resting else [])}
        firsts: dict[Lane, Post] = {}
        for post in unsent:
            # New messages keep their order, so one that is on its way holds up the rest.
            if _lane(post) == "send" or post.position not in run.writing:
                firsts.setdefault(_lane(post), post)
        free = (post for lane, post in firsts.items() if lane not in closed)
        return [post for post in free if post.position not in run.writing]

    async def _deliver(self, run: _Run, due: Due, claim: ExitStack) -> None:
        lane = _lane(due.post)
        doubtful = run.doubtful and lane == "send"
        with claim:
            try:
                await Sender(self._client, self._app, self.drawers, due, doubtful).deliver()
            except Exception as error:
                run.errors[lane] = error
            else:
                run.doubtful &= not doubtful
                if lane == "board" and self.board_seconds:
                    self._rest(due.post.subject.key)
            finally:
                run.busy.discard(lane)

    def _rest(self, subject: str) -> None:
        """Close a board's lane after an edit: briefly at first, and for longer in a rush."""
        loop, period = asyncio.get_running_loop(), self.board_seconds
        now = loop.time()
        self._rested_at = {key: at for key, at in self._rested_at.items() if at > now}
        rested_at = self._rested_at[subject] = self._rested_at.get(subject, now) + period
        seconds = max(period * BURST_PACE, rested_at - now - period * (BOARD_BURST - 1))
        self._resting[subject] = loop.call_later(seconds, self._rested, subject)

    def _rested(self, subject: str) -> None:
        self._resting.pop(subject).cancel()
        self.wake(subject)


def _lane(post: Post) -> Lane:
    return "send" if post.message_id is None else "board" if post.kind in PINNED else "edit"


class BotWithOutbox(Bot):
    """The client as the features that send posts see it."""

    outbox: Outbox


def outbox_of(client: discord.Client) -> Outbox:
    return cast(BotWithOutbox, client).outbox
