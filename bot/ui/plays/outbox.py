"""Sends each play's unsent posts, in one short-lived task for each play.

New messages, edits and the board each go in a lane of their own. Discord limits how often a
channel may be edited, and a prompt must not wait behind that.
"""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import Literal

import discord

from bot.services.app import App
from bot.services.plays import delivery
from bot.services.plays.delivery import Post
from bot.services.plays.loaded import LoadedPlay
from bot.ui.plays.retries import Failure, Retries
from bot.ui.plays.sender import Sender

BOARD_SECONDS = 8.0
GATHERING_SECONDS = 2.0
"""A party's screen waits this long after a change, so that a burst of them makes one edit."""
CLOSING_SECONDS = 10.0
MOST_SENDING = 1000
"""Plays at once: most of a minute's requests. Any more wait in the database for the sweep."""

Lane = Literal["send", "edit", "board"]


@dataclass(slots=True)
class Writing:
    """The requests that are on their way to one message."""

    count: int = 0
    crossed: bool = False
    """Two were on their way at once, so nobody knows which Discord took last."""


@dataclass(slots=True)
class _Run:
    stirred: asyncio.Event = field(default_factory=asyncio.Event)
    writing: dict[int, Writing] = field(default_factory=dict)
    """By the post's position, which outlasts its id."""
    busy: set[Lane] = field(default_factory=set)
    errors: dict[Lane, Exception] = field(default_factory=dict)
    doubtful: bool = False
    """The next new post may have reached Discord already, with no record made of it."""


class Outbox:
    def __init__(self, client: discord.Client, app: App) -> None:
        self.board_seconds = BOARD_SECONDS
        """The least time between two edits of a board."""
        self._client = client
        self._app = app
        self._runs: dict[str, _Run] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._resting: dict[str, asyncio.TimerHandle] = {}
        self._gathering: set[str] = set()
        self._retries = Retries(app.clock)
        self._closed = False

    def wake(self, play_id: str, *, doubtful: bool = False) -> None:
        if play_id in self._runs or (len(self._runs) < MOST_SENDING and not self._closed):
            run = self._run(play_id)
            run.doubtful |= doubtful or bool(run.errors)
            run.errors.clear()
            run.stirred.set()

    def retry(self, play_id: str) -> None:
        """For the sweep, which finds what a crash or a failure has left."""
        if self._retries.due(play_id):
            self.wake(play_id, doubtful=True)

    async def settled(self, play_id: str) -> Failure | None:
        """Wait until the play's story is sent, and return what stopped it, if anything."""
        if task := self._tasks.get(play_id):
            await asyncio.wait([task])
        return self._retries.failure(play_id)

    @contextmanager
    def writing(self, play_id: str, position: int) -> Iterator[Writing]:
        """The outbox leaves the post there alone meanwhile, and then sends whatever is unsent."""
        run = self._run(play_id)
        writing = run.writing.setdefault(position, Writing())
        writing.count += 1
        writing.crossed |= writing.count > 1
        try:
            yield writing
        finally:
            writing.count -= 1
            if not writing.count:
                del run.writing[position]
            run.stirred.set()

    async def close(self) -> None:
        """What is not sent in time stays in the database, for the next start."""
        self.board_seconds = 0
        for play_id in list(self._resting):
            self._rested(play_id)
        self._closed = True
        if self._tasks:
            _, late = await asyncio.wait(self._tasks.values(), timeout=CLOSING_SECONDS)
            for task in late:
                task.cancel()

    def _run(self, play_id: str) -> _Run:
        if play_id not in self._runs:
            run = self._runs[play_id] = _Run(doubtful=bool(self._retries.failure(play_id)))
            self._tasks[play_id] = asyncio.create_task(self._drain(play_id, run))
        return self._runs[play_id]

    async def _drain(self, play_id: str, run: _Run) -> None:
        jobs: list[asyncio.Task[None]] = []
        try:
            while run.stirred.is_set() or run.writing:
                await run.stirred.wait()
                run.stirred.clear()
                jobs = [job for job in jobs if not job.done()] + await self._begin(play_id, run)
            self._retries.note(play_id, next(iter(run.errors.values()), None))
        finally:
            for job in jobs:
                job.cancel()
            del self._runs[play_id], self._tasks[play_id]

    async def _begin(self, play_id: str, run: _Run) -> list[asyncio.Task[None]]:
        """Start on the next post of each lane that is free."""
        try:
            found = await delivery.pending(
                self._app, play_id, lambda p: self._next(play_id, run, p)
            )
        except Exception as error:
            run.errors["send"] = error
            return []
        # If anything has happened during the read, what was read may be out of date.
        if found is None or run.stirred.is_set():
            return []
        loaded, posts = found
        jobs = []
        for post in self._next(play_id, run, posts):
            if loaded.is_screen and _lane(post) == "board" and self._gathers(play_id):
                continue
            # The claim is made here, since the task only starts on a later turn of the loop.
            claim = ExitStack()
            claim.enter_context(self.writing(play_id, post.position))
            run.busy.add(_lane(post))
            jobs.append(asyncio.create_task(self._deliver(run, loaded, post, claim)))
        return jobs

    def _next(self, play_id: str, run: _Run, unsent: list[Post]) -> list[Post]:
        closed = {*run.busy, *run.errors, *(["board"] if play_id in self._resting else [])}
        firsts: dict[Lane, Post] = {}
        for post in unsent:
            # New messages keep their order, so one that is on its way holds up the rest.
            if _lane(post) == "send" or post.position not in run.writing:
                firsts.setdefault(_lane(post), post)
        free = (post for lane, post in firsts.items() if lane not in closed)
        return [post for post in free if post.position not in run.writing]

    async def _deliver(self, run: _Run, loaded: LoadedPlay, post: Post, claim: ExitStack) -> None:
        lane = _lane(post)
        doubtful = run.doubtful and lane == "send"
        with claim:
            try:
                await Sender(self._client, self._app, loaded, doubtful).deliver(post)
            except Exception as error:
                run.errors[lane] = error
            else:
                run.doubtful &= not doubtful
                if lane == "board" and self.board_seconds:
                    self._rest(loaded.id, self.board_seconds)
            finally:
                run.busy.discard(lane)

    def _gathers(self, play_id: str) -> bool:
        """Whether this edit must first wait for the rest of its burst."""
        if play_id in self._gathering or not self.board_seconds:
            self._gathering.discard(play_id)
            return False
        self._gathering.add(play_id)
        self._rest(play_id, GATHERING_SECONDS)
        return True

    def _rest(self, play_id: str, seconds: float) -> None:
        later = asyncio.get_running_loop().call_later
        self._resting[play_id] = later(seconds, self._rested, play_id)

    def _rested(self, play_id: str) -> None:
        self._resting.pop(play_id).cancel()
        self.wake(play_id)


def _lane(post: Post) -> Lane:
    return "send" if post.message_id is None else "board" if post.kind == "board" else "edit"
