"""An interaction that Discord gave up on may still have been carried out.

Its user sees only that it failed, and tries again. That second try is given the answer that was
missed, so that nothing is rolled, marked or saved twice. The answer itself may hold secrets, so
only a receipt is stored: after a restart, the second try is told just that it had gone through.
A restarted bot cannot know whether its last answer arrived, so that notice is true either way.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Literal

import discord

from bot.chat.card import Card
from bot.core import memory
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.memory import RECEIPT_SECONDS
from rules.core.errors import IllegalError

Answer = tuple[Literal["private", "public", "update"], Card]

MOST_KEPT = 1000
DEADLINE = 3.0
"""Seconds before Discord says that an interaction failed. A repeat sent sooner is no second try."""
LONGEST_WAIT = 1.5


@dataclass(frozen=True, slots=True)
class _Missed:
    at: float
    answers: Sequence[Answer]


class MissedAnswers:
    def __init__(self, app: App) -> None:
        self._app = app
        self._missed: dict[str, _Missed] = {}
        self._in_hand: dict[str, tuple[discord.Interaction, asyncio.Task[object]]] = {}

    async def recall(self) -> None:
        """Load the receipts of what was missed just before this start-up."""
        stored = await memory.recent_receipts(self._app)
        self._missed = {request: _Missed(at, ()) for request, at in stored.items()}

    async def keep(self, actor: Actor, answers: Sequence[Answer]) -> None:
        self._missed[actor.request] = _Missed(self._app.clock(), answers)
        if len(self._missed) > MOST_KEPT:
            del self._missed[next(iter(self._missed))]
        await memory.keep_receipt(self._app, actor)

    async def take(self, interaction: discord.Interaction) -> Sequence[Answer] | None:
        """Return what an earlier try at the same thing never showed.

        Call it as each interaction arrives.
        """
        request = request_of(interaction)
        if request in self._in_hand:
            await _wait_for_first(*self._in_hand[request], interaction)
        task = asyncio.current_task()
        if task and request not in self._in_hand:
            self._in_hand[request] = interaction, task
            task.add_done_callback(lambda _: self._in_hand.pop(request))
        missed = self._missed.pop(request, None)
        if missed is None:
            return None
        stands = await memory.spend_receipt(self._app, request) or bool(missed.answers)
        recent = self._app.clock() - missed.at < RECEIPT_SECONDS
        return missed.answers if stands and recent else None


async def _wait_for_first(
    first: discord.Interaction, task: asyncio.Task[object], second: discord.Interaction
) -> None:
    # Both times are Discord's, so the host's own clock may be wrong.
    apart = (second.created_at - first.created_at).total_seconds()
    if apart >= DEADLINE and not first.response.is_done():
        _, unfinished = await asyncio.wait([task], timeout=LONGEST_WAIT)
        if unfinished:
            raise IllegalError("error-busy")


def request_of(interaction: discord.Interaction) -> str:
    """Return a key that is the same for the same person asking the same thing in the same place.

    The part before its slash is the same for all that this person asks.
    """
    pressed = interaction.message.id if interaction.message else 0
    asked = interaction.channel_id, pressed, interaction.type.value, interaction.data
    parts = (repr(part).encode() for part in (interaction.user.id, asked))
    return "/".join(blake2b(part, digest_size=12).hexdigest() for part in parts)
