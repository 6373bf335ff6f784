"""A channel's history as Discord pages it, and the switch that lets a bot read its text."""

import discord

from tests.support.simulator import errors

_MOST = 100


def flags(message_content):
    return discord.ApplicationFlags(gateway_message_content_limited=message_content).value


def page(backend, channel, dispatch, request):
    """Return the messages just after an id, newest first. simcord would give the very newest.

    simcord itself blanks the text while the switch is off, and answers with an empty list where
    the bot lacks Read Message History.
    """
    params = dict(request.get("params") or {})
    if not 1 <= (limit := int(params.get("limit", 50))) <= _MOST:
        raise errors.invalid_form_body(f"limit: must be from 1 to {_MOST}")
    if "after" in params:
        after, stored = int(params["after"]), backend.messages[channel.id].values()
        later = sorted(m.id for m in stored if m.id > after and not m.is_ephemeral)
        if later[limit:]:
            params["before"] = later[limit]
    return dispatch(
        backend, "GET", f"/channels/{channel.id}/messages", **request | {"params": params}
    )
