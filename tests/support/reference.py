"""Writes docs/commands.md from the command tree: python -m tests.support.reference"""

import asyncio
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
"""
_TYPES = {
    AppCommandOptionType.string: "text",
    AppCommandOptionType.boolean: "True or False",
    AppCommandOptionType.user: "a member",
    AppCommandOptionType.mentionable: "a member or a role",
    AppCommandOptionType.attachment: "a file",
}


def _values(option):
    if option.choices:
        return ", ".join(f"`{choice.value}`" for choice in option.choices)
    if option.min_value is not None and option.type is AppCommandOptionType.integer:
        return f"{option.min_value} to {option.max_value}"
    return "suggested as you type" if option.autocomplete else _TYPES.get(option.type, "a number")


def _entry(command, depth):
    rows = [f"\n{'#' * depth} /{command.qualified_name}\n\n{command.description}."]
    if command.parameters:
        rows.append("\n| Option | Takes | Meaning |\n|---|---|---|")
    rows += (
        f"| `{o.display_name}{'' if o.required else '?'}` | {_values(o)} | {o.description} |"
        for o in command.parameters
    )
    return "\n".join(rows)


def page(tree):
    parts = [_HEAD.rstrip()]
    for top in sorted(tree.get_commands(), key=lambda command: command.name):
        if isinstance(top, app_commands.Group):
            parts.append(f"\n## /{top.name}\n\n{top.description}.")
            parts += (_entry(sub, 3) for sub in sorted(top.commands, key=lambda sub: sub.name))
        elif isinstance(top, app_commands.Command):
            parts.append(_entry(top, 2))
    return "\n".join(parts) + "\n"


async def _write():
    bot = TemeraireBot(App(db=mock.Mock()))
    await bot.load_cogs()
    PAGE.write_text(page(bot.tree), encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(_write())
