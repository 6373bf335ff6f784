"""The process log, which holds no token, secret pick or player's text.

Any exception's message may quote its input, so a traceback shows the code and the exception's
type, and the message only of the few kinds that are known not to.
"""

import logging
import re
import traceback
from collections.abc import Iterable, Iterator
from typing import Any

import discord

from bot.chat import refusals
from bot.db import engines
from bot.i18n.catalog import CatalogError
from rules.core.errors import RefusalError

_QUOTABLE = (RefusalError, CatalogError, OSError, discord.ConnectionClosed)
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"?]+")
_HIDDEN = "[hidden]"


class Discreet(logging.Formatter):
    def __init__(self, secrets: Iterable[str | None]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = list(filter(None, secrets))

    def format(self, record: logging.LogRecord) -> str:
        record = logging.makeLogRecord(record.__dict__ | {"exc_text": None})
        if record.name == "asyncio":
            # Its further lines show a task together with its exception's message.
            record.msg, record.args = record.getMessage().partition("\n")[0], None
        if isinstance(record.args, tuple):
            record.args = tuple(
                refusals.reason(value) if isinstance(value, discord.HTTPException) else value
                for value in record.args
            )
        text = _INTERACTION_TOKEN.sub(rf"\1{_HIDDEN}", super().format(record))
        for secret in self._secrets:
            text = text.replace(secret, _HIDDEN)
        return text

    def formatException(self, ei: Any) -> str:  # noqa: N802
        chain = reversed(list(_chain(ei[1])))
        return "\n\nwhich led to:\n\n".join(map(_traceback, chain))


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)


def _traceback(error: BaseException) -> str:
    if isinstance(error, discord.HTTPException):
        detail = refusals.reason(error)
    else:
        detail = str(error) if isinstance(error, _QUOTABLE) else engines.code_of(error)
    frames = "".join(traceback.format_tb(error.__traceback__))
    name = type(error).__qualname__
    return f"Traceback (most recent call last):\n{frames}{name}: {detail or _HIDDEN}"


def start(*secrets: str | None) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(secrets))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    logging.getLogger("alembic").setLevel(logging.WARNING)
