"""The outcome of each check, and the report that lists them."""

import asyncio
import logging
import platform
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from enum import StrEnum
from importlib.metadata import version
from math import inf
from typing import TypeVar

import aiohttp
import discord

from bot.chat import refusals
from bot.chat.card import Card
from bot.i18n.catalog import Spoken, Words
from bot.i18n.markdown import clip
from rules.core.errors import RefusalError
from rules.core.facts import Fact, Item, Text, fact

T = TypeVar("T")
log = logging.getLogger(__name__)

SECONDS_EACH = 10.0
LONGEST_NOTE = 95
"""With a note of this length on every line, the report still fits one message."""


class Check(StrEnum):
    """The lines of the report, in order."""

    UPDATE = "update"
    FORM = "form"
    AFTER_FORM = "after-form"
    DEFER = "defer"
    UPLOAD = "upload"
    PLACEHOLDER = "placeholder"
    FOLLOW_UP = "follow-up"
    TYPING = "typing"
    COMPONENTS = "components"
    EDIT = "edit"
    THUMBNAIL = "thumbnail"
    NONCE = "nonce"
    PING = "ping"
    HISTORY = "history"
    THREAD = "thread"
    REOPEN = "reopen"
    LOOK_UP = "look-up"
    INVITE = "invite"
    PIN = "pin"
    PRIVATE_THREAD = "private-thread"
    MEMBER = "member"
    DIRECT = "direct"
    EMOJIS = "emojis"
    APPLICATION = "application"
    DELETE = "delete"
    ARCHIVE = "archive"


@dataclass
class Findings:
    failures: dict[Check, Item] = field(default_factory=dict)
    notes: dict[Check, Item] = field(default_factory=dict)
    tried: set[Check] = field(default_factory=set)
    deadline: float = inf
    """The loop's time after which nothing more is begun."""

    def clear(self) -> None:
        self.failures, self.notes, self.tried, self.deadline = {}, {}, set(), inf

    def allow(self, seconds: float) -> None:
        self.deadline = asyncio.get_running_loop().time() + seconds

    async def attempt(self, check: Check, work: Callable[[], Awaitable[T]]) -> T | None:
        """Return what the work returns, or note why it failed and return None."""
        left = self.deadline - asyncio.get_running_loop().time()
        self.tried.add(check)
        try:
            if left <= 0:
                raise TimeoutError
            async with asyncio.timeout(min(SECONDS_EACH, left)):
                return await work()
        except (discord.DiscordException, RefusalError, aiohttp.ClientError, OSError) as error:
            self.failures.setdefault(check, _cause(error))
        except Exception as error:
            # An answer in a shape that nobody expected is just what this is here to find.
            log.exception("The check %s broke", check)
            self.failures.setdefault(check, Text(type(error).__name__))
        return None

    def report(self, words: Words) -> Card:
        """Return a card whose text can be pasted into a bug report. It names nobody."""
        versions = (f"{name} {version(name)}" for name in ("temeraire-bot", "discord.py"))
        rows = [
            ", ".join([*versions, f"Python {platform.python_version()}", platform.system()]),
            *(self._row(check, words) for check in Check),
        ]
        text = "\n".join(rows).replace("`", "'")
        summary = fact("checkup-summary", failed=len(self.failures), tried=len(self.tried))
        return Card([summary, Spoken(f"```\n{text}\n```")], "bad" if self.failures else "good")

    def _row(self, check: Check, words: Words) -> str:
        sign, note = "✓", self.notes.get(check)
        if check in self.failures:
            sign, note = "✗", self.failures[check]
        elif check not in self.tried:
            sign, note = "–", fact("checkup-untried")
        name = Fact(f"checkup-of-{check}")
        row = f"{sign} {words.say(name, plain=True)}"
        return f"{row}: {clip(words.say(note, plain=True), LONGEST_NOTE)}" if note else row


def _cause(error: Exception) -> Item:
    # Production code may have wrapped Discord's refusal in advice for a player.
    for cause in error, error.__cause__, error.__context__:
        if isinstance(cause, discord.HTTPException):
            return Text(refusals.reason(cause))
    if isinstance(error, RefusalError):
        return error.fact
    return fact("checkup-late") if isinstance(error, TimeoutError) else Text(type(error).__name__)
