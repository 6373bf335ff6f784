"""What stopped each play's posts, and when they are worth trying again."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

import aiohttp
import discord

log = logging.getLogger(__name__)

LONGEST_WAIT = 6 * 3600.0
MOST_FAILURES = 10_000


def passing(error: Exception) -> bool:
    """Whether the same request may work in a moment, with nobody mending anything."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429
    return True


@dataclass(frozen=True, slots=True)
class Failure:
    error: Exception
    since: float
    retry_at: float


class Retries:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._failures: dict[str, Failure] = {}

    def failure(self, play_id: str) -> Failure | None:
        return self._failures.get(play_id)

    def due(self, play_id: str) -> bool:
        failure = self._failures.get(play_id)
        return failure is None or failure.retry_at <= self._clock()

    def note(self, play_id: str, error: Exception | None) -> None:
        """A passing fault is tried at every sweep.

        Refusals count against a bot, so one is left for as long again as it has lasted.
        """
        before, now = self._failures.pop(play_id, None), self._clock()
        if error is None:
            return
        since = before.since if before and passing(before.error) == passing(error) else now
        wait = 0 if passing(error) else min(now - since, LONGEST_WAIT)
        self._failures[play_id] = Failure(error, since, now + wait)
        if len(self._failures) > MOST_FAILURES:
            del self._failures[next(iter(self._failures))]
        if isinstance(error, discord.HTTPException | aiohttp.ClientError | OSError):
            log.warning("Play %s has posts waiting: %s", play_id, error)
        elif not (before and type(before.error) is type(error)):
            log.error("Play %s could not be posted", play_id, exc_info=error)
        # Their frames would keep the whole play in memory.
        error.__traceback__ = error.__cause__ = error.__context__ = None
