"""Turns a failure of the database or of Discord into advice."""

import errno
import re
import socket
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
from sqlalchemy.exc import DBAPIError

from bot.storage import failures
from bot.storage.backups import UnusableBackup
from bot.storage.engines import UnusableDatabase
from bot.storage.failures import StorageError

HOW_TO_GET_A_TOKEN = """\
To get one:
  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token and copy the token. It needs no privileged intent.
  3. Set DISCORD_TOKEN in the environment, or write DISCORD_TOKEN=... in a file named .env
     in the folder that you run the bot from.

To try the bot without a token: temeraire-bot demo"""


class HostError(Exception):
    """Something that the host must put right. The message says what."""


def require_token(token: str) -> None:
    if not token:
        raise HostError(f"DISCORD_TOKEN is not set.\n\n{HOW_TO_GET_A_TOKEN}")
    if not re.fullmatch(r"[!-~]+", token):
        raise HostError(
            "DISCORD_TOKEN has spaces or other characters that no token has.\n\n"
            + HOW_TO_GET_A_TOKEN
        )


@contextmanager
def database(doing: str) -> Iterator[None]:
    """`doing` completes "Cannot …"."""
    try:
        yield
    except UnusableBackup as error:
        raise HostError(f"Cannot use {error}. Nothing was changed.") from None
    except Exception as error:
        reason = _reason(error)
        if reason is None:
            raise
        raise HostError(f"Cannot {doing}: {reason}.\nDATABASE_URL says which one to use.") from None


def _unreachable(error: Exception) -> bool:
    if isinstance(error, ConnectionError | TimeoutError | socket.gaierror):
        return True
    # Every address of a host refused, or a server's socket is missing.
    return isinstance(error, OSError) and not error.filename and error.errno in (None, errno.ENOENT)


def _reason(error: Exception) -> str | None:
    if isinstance(error, ModuleNotFoundError) and error.name == "asyncpg":
        return 'PostgreSQL needs the postgres extra: pip install ".[postgres]" in the clone'
    if isinstance(error, StorageError):
        return failures.ADVICE[error.cause]
    if _unreachable(error):
        return failures.ADVICE["lost"]
    if isinstance(error, UnusableDatabase | OSError):
        return str(error)
    if isinstance(error, DBAPIError | sqlite3.Error) or failures.code_of(error):
        # PostgreSQL's further lines quote the row.
        said = str(getattr(error, "orig", error)).partition("\n")[0]
        cause = failures.cause_of(error)
        return f"{said} ({failures.ADVICE[cause]})" if cause else said
    return None


@contextmanager
def logging_in() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise HostError(
            "Discord rejected DISCORD_TOKEN. It must be the bot's current token, not the "
            f"application's id, public key or client secret.\n\n{HOW_TO_GET_A_TOKEN}"
        ) from None
    except aiohttp.ClientConnectorCertificateError:
        raise HostError(
            "Cannot check Discord's certificate: this Python probably has no root certificates.\n"
            "On macOS, run Install Certificates.command, in Python's folder in Applications.\n"
            "On Linux, install the ca-certificates package. Check the system's clock too."
        ) from None
    except (aiohttp.ClientError, OSError, discord.DiscordServerError) as error:
        raise HostError(f"Cannot reach Discord: {error}") from None
    except discord.HTTPException as error:
        raise HostError(f"Discord refused to start the bot: {error}") from None
