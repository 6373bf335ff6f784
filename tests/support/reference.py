"""Writes docs/commands.md from the command tree: python -m tests.support.reference"""

import asyncio
from collections import Counter
from itertools import groupby
from pathlib import Path
from unittest import mock

from discord import AppCommandOptionType, app_commands

from bot.client import TemeraireBot
from bot.core.app import App

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"

_HEAD = """\
# Commands

Generated from the command tree by `python -m tests.support.reference`.
`?` marks an optional option.
Under **Apps**, a member's menu has **Character sheet**, and a post's has
[**Add to the log**](story.md).

These options mean the same wherever a command does not say otherwise:
"""
_COMMON = 3
"""An option that so many commands share is explained only once."""
_TYPES = {
    AppCommandOptionType.boolean: "True or False",
    AppCommandOptionType.user: "a member",
    AppCommandOptionType.mentionable: "a member or a role",
}


def _values(option):
    if option.choices:
        return ", ".join(f"`{choice.value}`" for choice in option.choices)
    if option.min_value is not None and option.type is AppCommandOptionType.integer:
        return f"{option.min_value} to {option.max_value}"
    return _TYPES.get(option.type)


def _line(option):
    values = _values(option)
    takes = f" ({values})" if values and values not in option.description else ""
    return f"- `{option.display_name}`{takes}: {option.description}"


def _common(commands):
    """Return the usual line of each option that many commands share."""
    uses = Counter((o.display_name, _line(o)) for command in commands for o in command.parameters)
    usual = {name: line for (name, line), n in reversed(uses.most_common()) if n >= _COMMON}
    return sorted(usual.values())


def _entry(command, common):
    names = (f"{o.display_name}{'' if o.required else '?'}" for o in command.parameters)
    own = (line for line in map(_line, command.parameters) if line not in common)
    options = f" `{' '.join(names)}`" if command.parameters else ""
    return "\n".join((f"\n**`/{command.qualified_name}`**{options} {command.description}.", *own))


def page(tree):
    found = (one for one in tree.walk_commands() if isinstance(one, app_commands.Command))
    commands = sorted(found, key=lambda command: command.qualified_name.split())
    common = _common(commands)
    parts = [_HEAD, *common]
    for top, group in groupby(commands, lambda command: command.qualified_name.split()[0]):
        parts += (f"\n## /{top}", *(_entry(command, common) for command in group))
    return "\n".join(parts) + "\n"


async def _write():
    bot = TemeraireBot(App(db=mock.Mock()))
    await bot.load_cogs()
    PAGE.write_text(page(bot.tree), encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(_write())
