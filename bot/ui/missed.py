"""An interaction that Discord gave up on may still have been carried out.

Its user sees only that it failed, and tries again. That second try is given the answer that was
missed, so that nothing is rolled, marked or saved twice.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import discord

from bot.ui.card import Card
from rules.core.errors import IllegalError

Answer = tuple[Literal["private", "public", "update"], Card]

KEPT_SECONDS = 300
MOST_KEPT = 1000
DEADLINE = 3.0
"""Seconds before Discord says that an interaction failed. One sent sooner is no second try."""
LONGEST_WAIT = 1.5


@dataclass(frozen=True, slots=True)
class _Missed:
    at: float
    answers: Sequence[Answer]


class MissedAnswers:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._missed: dict[int, _Missed] = {}
        self._in_hand: dict[int, tuple[discord.Interaction, asyncio.Task[object]]] = {}

    def keep(self, interaction: discord.Interaction, answers: Sequence[Answer]) -> None:
        self._missed[_request(interaction)] = _Missed(self._clock(), answers)
        if len(self._missed) > MOST_KEPT:
            del self._missed[next(iter(self._missed))]

    async def take(self, interaction: discord.Interaction) -> Sequence[Answer]:
        """What an earlier try at the same thing never got to show. Call it as each one arrives."""
        request = _request(interaction)
        if request in self._in_hand:
            await _wait_for_first(*self._in_hand[request], interaction)
        task = asyncio.current_task()
        if task and request not in self._in_hand:
            self._in_hand[request] = interaction, task
            task.add_done_callback(lambda _: self._in_hand.pop(request))
        missed = self._missed.pop(request, None)
        return missed.answers if missed and self._clock() - missed.at < KEPT_SECONDS else ()


async def _wait_for_first(
    first: discord.Interaction, task: asyncio.Task[object], second: discord.Interaction
) -> None:
    # Both times are Discord's, so the host's own clock may be wrong.
    apart = (second.created_at - first.created_at).total_seconds()
    if apart >= DEADLINE and not first.response.is_done():
        _, unfinished = await asyncio.wait([task], timeout=LONGEST_WAIT)
        if unfinished:
            raise IllegalError("error-busy")


def _request(interaction: discord.Interaction) -> int:
    """The same for the same person asking the same thing in the same place."""
    pressed = interaction.message.id if interaction.message else 0
    place = interaction.user.id, interaction.channel_id, pressed, interaction.type.value
    return hash((*place, repr(interaction.data)))
