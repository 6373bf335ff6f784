"""/danger: marking and clearing Dishonor, Scandal, Stress and Wounds."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.games.temeraire.sheet.marking import MOST_BOXES, change_track, tell_table
from bot.i18n.translator import choices, described
from bot.ui import suggest
from bot.ui.bot import Bot
from bot.ui.respond import respond
from rules.temeraire.sheet import TOP_DANGER, Sheet
from rules.temeraire.terms import Danger

Boxes = app_commands.Range[int, 1, MOST_BOXES]
Levels = app_commands.Range[int, 1, TOP_DANGER]

_OPTIONS = {
    "danger": described("cmd-danger-danger"),
    "boxes": described("cmd-danger-boxes"),
    "levels": described("cmd-danger-levels"),
    "character": described("option-character"),
}
_NAMES = suggest.character_names(Sheet, "change")


async def _change(
    interaction: discord.Interaction,
    danger: str,
    boxes: int | None,
    levels: int | None,
    character: str | None,
    *,
    clear: bool,
) -> None:
    async with respond(interaction, "private") as reply:
        amount = (boxes or 0, levels or 0) if boxes or levels else (1, 0)
        changed, news = await change_track(reply, character, Danger(danger), *amount, clear=clear)
        await tell_table(reply, changed, news)


class DangerCog(commands.GroupCog, group_name="danger", group_description=described("cmd-danger")):
    @app_commands.command(description=described("cmd-danger-mark"))
    @app_commands.describe(**_OPTIONS)
    @app_commands.choices(danger=choices(*Danger))
    @app_commands.autocomplete(character=_NAMES)
    async def mark(
        self,
        interaction: discord.Interaction,
        danger: str,
        boxes: Boxes | None = None,
        levels: Levels | None = None,
        character: str | None = None,
    ) -> None:
        await _change(interaction, danger, boxes, levels, character, clear=False)

    @app_commands.command(description=described("cmd-danger-clear"))
    @app_commands.describe(**_OPTIONS)
    @app_commands.choices(danger=choices(*Danger))
    @app_commands.autocomplete(character=_NAMES)
    async def clear(
        self,
        interaction: discord.Interaction,
        danger: str,
        boxes: Boxes | None = None,
        levels: Levels | None = None,
        character: str | None = None,
    ) -> None:
        await _change(interaction, danger, boxes, levels, character, clear=True)


async def setup(bot: Bot) -> None:
    await bot.add_cog(DangerCog())
