"""Turns a failure of the token, the database or the login into advice for the host."""

import errno
import re
import socket
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
from sqlalchemy.exc import DBAPIError

from bot.db import engines
from bot.db.backups import UnusableBackup
from bot.db.engines import StorageError, UnusableDatabase
from bot.i18n.host import say
from rules.core.facts import Fact, fact


class HostError(Exception):
    """Something that the host must put right. The message says what."""


class BadToken(HostError):
    def __init__(self, problem: Fact) -> None:
        self.problem = say(problem)
        how = say(fact("host-token-how"))
        super().__init__(f"{self.problem}\n\n{how}")


def require_token(token: str) -> None:
    if not token:
        raise BadToken(fact("host-token-unset"))
    if not re.fullmatch(r"[!-~]+", token):
        raise BadToken(fact("host-token-odd"))


@contextmanager
def database(doing: Fact) -> Iterator[None]:
    """Turn a database's failure into advice for the host. `doing` says what cannot be done."""
    try:
        yield
    except UnusableBackup as error:
        raise HostError(say(fact("host-bad-backup", error=str(error)))) from None
    except Exception as error:
        reason = _reason(error)
        if reason is None:
            raise
        raise HostError(say(fact("host-database-failed", doing=doing, reason=reason))) from None


def _unreachable(error: Exception) -> bool:
    if isinstance(error, ConnectionError | TimeoutError | socket.gaierror):
        return True
    # Every address of a host refused, or a server's socket is missing.
    return isinstance(error, OSError) and not error.filename and error.errno in (None, errno.ENOENT)


def _reason(error: Exception) -> str | None:
    if isinstance(error, ModuleNotFoundError) and error.name == "asyncpg":
        return say(fact("host-needs-postgres"))
    if isinstance(error, StorageError):
        return engines.ADVICE[error.cause]
    if _unreachable(error):
        return engines.ADVICE["lost"]
    if isinstance(error, UnusableDatabase | OSError):
        return str(error)
    if isinstance(error, DBAPIError | sqlite3.Error) or engines.code_of(error):
        # PostgreSQL's further lines quote the row.
        said = str(getattr(error, "orig", error)).partition("\n")[0]
        cause = engines.cause_of(error)
        return f"{said} ({engines.ADVICE[cause]})" if cause else said
    return None


@contextmanager
def logging_in() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise BadToken(fact("host-token-rejected")) from None
    except aiohttp.ClientConnectorCertificateError:
        raise HostError(say(fact("host-certificates"))) from None
    except (aiohttp.ClientError, OSError, discord.DiscordServerError) as error:
        raise HostError(say(fact("host-unreachable", error=str(error)))) from None
    except discord.HTTPException as error:
        raise HostError(say(fact("host-start-refused", error=str(error)))) from None
