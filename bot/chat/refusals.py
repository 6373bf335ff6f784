"""What Discord says when it refuses a request, without anything that a player wrote."""

import logging
import re
from contextlib import suppress
from types import SimpleNamespace

import aiohttp
import discord

log = logging.getLogger(__name__)
MALFORMED = 50035
RATE_LIMITED = 429
_KEY_AT_FAULT = re.compile(r"^In ([\w.]+): ", re.MULTILINE | re.ASCII)
_LONGEST_SUMMARY = 100


def reason(error: discord.HTTPException) -> str:
    """Return a refusal's status, code and summary, and the keys at fault.

    What Discord says about each key is left out, because it may quote the value.
    """
    summary, _, details = error.text.partition("\n")
    said = f"status {error.status}, code {error.code}: {summary[:_LONGEST_SUMMARY]}"
    keys = ", ".join(_KEY_AT_FAULT.findall(details))
    return f"{said}, at {keys}" if keys else said.removesuffix(": ")


def trace() -> aiohttp.TraceConfig:
    """Return a hook that logs each refused request, even one that the bot carries on from."""
    config = aiohttp.TraceConfig()
    config.on_request_end.append(_log_refusal)
    return config


async def _log_refusal(
    _session: aiohttp.ClientSession, _context: SimpleNamespace, sent: aiohttp.TraceRequestEndParams
) -> None:
    # discord.py logs rate limits itself, and a download's address holds a player's file name.
    to_api = str(sent.url).startswith(discord.http.Route.BASE)
    if sent.response.ok or sent.response.status == RATE_LIMITED or not to_api:
        return
    body = None
    with suppress(aiohttp.ClientError, ValueError):
        body = await sent.response.json()
    error = discord.HTTPException(sent.response, body)
    level = logging.ERROR if error.code == MALFORMED else logging.WARNING
    log.log(level, "Discord refused %s %s (%s)", sent.method, sent.url.path, reason(error))
