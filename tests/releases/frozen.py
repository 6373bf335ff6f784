"""A released format: its database, its exports, its buttons and its commands."""

import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import discord
from discord import app_commands

_LONG_AGO = 10**15
"""Taken from the ids of messages and interactions, which the simulation would give out again."""

_DECLARED = (
    *("type", "required", "autocomplete", "min_value", "max_value", "min_length", "max_length"),
    *("contexts", "integration_types", "default_member_permissions"),
)

FOLDER = Path(__file__).parent
RELEASES = sorted(path.parent for path in FOLDER.glob("*/manifest.json"))
assert RELEASES or "FREEZE" in os.environ, "the frozen releases are missing"


def interface(bot):
    """Every command with its options."""
    commands = (c for c in bot.tree.walk_commands() if isinstance(c, app_commands.Command))
    return {
        "commands": {
            command.qualified_name: " ".join(
                o.display_name + ("" if o.required else "?") for o in command.parameters
            )
            for command in sorted(commands, key=lambda command: command.qualified_name)
        },
    }


def declared(bot):
    """What Discord is told of each command and option, and of each context menu, by its path."""
    found = {}

    def walk(parent, node):
        path = f"{parent} {node['name']}"
        found[path] = {key: node[key] for key in _DECLARED if node.get(key) is not None}
        if choices := node.get("choices"):
            found[path]["choices"] = [choice["value"] for choice in choices]
        for option in node.get("options", ()):
            walk(path, option)

    for command in bot.tree.get_commands():
        payload = command.to_dict(bot.tree)
        walk(discord.AppCommandType(payload["type"]).name, payload)
    return dict(sorted(found.items()))


def manifest(release):
    return json.loads((release / "manifest.json").read_text(encoding="utf-8"))


def thaw(dump, path, ids):
    """Make its SQLite file, with Discord's ids swapped for today's."""
    with closing(sqlite3.connect(path)) as database:
        database.executescript(dump)
        database.create_function("today", 1, lambda id_: ids.get(id_, id_ and id_ - _LONG_AGO))
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        for (table,) in tables:
            for _, column, kind, *_ in database.execute(f"PRAGMA table_info({table})").fetchall():
                if kind == "BIGINT":
                    # In two passes, or a new id could meet an old one in a key.
                    database.execute(f"UPDATE {table} SET {column} = -today({column})")
                    database.execute(f"UPDATE {table} SET {column} = -{column}")
        database.commit()
