"""Sends each play's unsent posts in order, in one short-lived task for each play."""

import asyncio
import logging
from dataclasses import dataclass

import aiohttp
import discord

from bot.services.app import App
from bot.services.plays import delivery
from bot.ui.plays.sender import Sender

log = logging.getLogger(__name__)

FIRST_RETRY = 20.0
LAST_RETRY = 6 * 3600.0
CLOSING_SECONDS = 10.0
MOST_SENDING = 1000
"""Plays at once: most of a minute's requests. Any more wait in the database for the sweep."""
MOST_FAILURES = 10_000


@dataclass(frozen=True, slots=True)
class Failure:
    error: Exception
    wait: float
    retry_at: float


class Outbox:
    def __init__(self, client: discord.Client, app: App) -> None:
        self._client = client
        self._app = app
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        self._failures: dict[str, Failure] = {}
        self._closed = False

    def wake(self, play_id: str) -> None:
        if play_id in self._tasks:
            self._woken.add(play_id)
        elif len(self._tasks) < MOST_SENDING and not self._closed:
            self._woken.add(play_id)
            self._tasks[play_id] = asyncio.create_task(self._drain(play_id))

    async def settled(self, play_id: str) -> Failure | None:
        """Wait until the play's posts are sent, and return what stopped them, if anything."""
        if task := self._tasks.get(play_id):
            await asyncio.wait([task])
        return self._failures.get(play_id)

    def retry(self, play_id: str) -> None:
        """For the sweep. Refused requests count against a bot, so it waits longer each time."""
        failure = self._failures.get(play_id)
        if failure is None or failure.retry_at <= self._app.clock():
            self.wake(play_id)

    async def close(self) -> None:
        """What is not sent in time stays in the database, for the next start."""
        self._closed = True
        if self._tasks:
            _, late = await asyncio.wait(self._tasks.values(), timeout=CLOSING_SECONDS)
            for task in late:
                task.cancel()

    async def _drain(self, play_id: str) -> None:
        try:
            while play_id in self._woken:
                self._woken.discard(play_id)
                await self._send_pending(play_id)
            self._failures.pop(play_id, None)
        except Exception as error:
            self._note(play_id, error)
        finally:
            self._woken.discard(play_id)
            del self._tasks[play_id]

    async def _send_pending(self, play_id: str) -> None:
        while found := await delivery.pending(self._app, play_id):
            loaded, posts = found
            sender = Sender(self._client, self._app, loaded)
            # An edit to the board waits for the story, so that a busy table's edits merge.
            story = [post for post in posts if post.kind != "board" or post.message_id is None]
            for post in story or posts:
                await sender.deliver(post)

    def _note(self, play_id: str, error: Exception) -> None:
        before = self._failures.pop(play_id, None)
        wait = min(2 * before.wait, LAST_RETRY) if before else FIRST_RETRY
        self._failures[play_id] = Failure(error, wait, self._app.clock() + wait)
        if len(self._failures) > MOST_FAILURES:
            del self._failures[next(iter(self._failures))]
        if isinstance(error, discord.HTTPException | aiohttp.ClientError | OSError):
            log.warning("Play %s has posts waiting: %s", play_id, error)
        else:
            log.error("Play %s could not be posted", play_id, exc_info=error)
        # Their frames would keep the whole play in memory.
        error.__traceback__ = error.__cause__ = error.__context__ = None
