"""Give Discord the commands only when they have changed, because it rations syncs."""

import hashlib
import json
import logging
from typing import Any

from discord import app_commands

from bot.chat.codes import MENTIONS
from bot.core import memory
from bot.core.app import App

log = logging.getLogger(__name__)


async def command_payload(tree: app_commands.CommandTree[Any]) -> list[dict[str, Any]]:
    """Return the global commands as a sync would send them, translations included."""
    commands = tree.get_commands()
    if tree.translator is None:
        return [command.to_dict(tree) for command in commands]
    return [await command.get_translated_payload(tree, tree.translator) for command in commands]


async def sync_commands(tree: app_commands.CommandTree[Any], app: App) -> None:
    # The application's id counts too: a new token on an old database has no commands yet.
    payload = [tree.client.application_id, await command_payload(tree)]
    fingerprint = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    if fingerprint == await memory.synced_commands(app):
        return
    synced = await tree.sync()
    await memory.record_synced_commands(app, fingerprint, {c.name: c.id for c in synced})
    log.info("Synced %d commands with Discord", len(synced))


async def link_commands(tree: app_commands.CommandTree[Any], app: App) -> None:
    """Let cards link to commands, with the ids from the last sync, whichever process made it."""
    ids = await memory.command_ids(app)
    MENTIONS.use(
        {
            command.qualified_name: ids[root]
            for command in tree.walk_commands()
            if isinstance(command, app_commands.Command)
            and (root := (command.root_parent or command).name) in ids
        }
    )
