"""/character create, /character skill, /npc create and /danger"""

import discord
from discord import app_commands
from discord.ext import commands

from bot.characters import service as characters
from bot.characters.cards import sheet as sheet_cards
from bot.characters.cards import suggest
from bot.chat import options
from bot.chat.bot import Bot
from bot.chat.options import shared_group
from bot.chat.reply import respond
from bot.games.temeraire.cards.marks import MOST_BOXES, change_track, tell_table
from bot.games.temeraire.cards.sheet import attribute_line
from bot.i18n.terms import read_term
from bot.i18n.translator import choices, described
from rules.core.character import read_name
from rules.core.facts import Text, fact
from rules.temeraire import edits
from rules.temeraire.sheet import TOP_ATTRIBUTE, TOP_DANGER, Sheet
from rules.temeraire.terms import Attribute, Danger, Kind, Rank, Skill

Score = app_commands.Range[int, 0, TOP_ATTRIBUTE]
_CREATE_OPTIONS = {
    "name": described("cmd-character-create-name"),
    "body": described("cmd-character-create-body"),
    "cunning": described("cmd-character-create-cunning"),
    "manners": described("cmd-character-create-manners"),
    "steel": described("cmd-character-create-steel"),
    "kind": described("cmd-character-create-kind"),
}
Boxes = app_commands.Range[int, 1, MOST_BOXES]
Levels = app_commands.Range[int, 1, TOP_DANGER]
_DANGER_OPTIONS = {
    "danger": described("cmd-danger-danger"),
    "boxes": described("cmd-danger-boxes"),
    "levels": described("cmd-danger-levels"),
    "character": described("option-character"),
}
_NAMES = suggest.character_names(Sheet, "change")


def _add_create(group: app_commands.Group, about: app_commands.locale_str, *, npc: bool) -> None:
    @group.command(description=about)
    @app_commands.describe(**_CREATE_OPTIONS)
    @app_commands.choices(kind=choices(*Kind))
    async def create(
        interaction: discord.Interaction,
        name: str,
        body: Score = 0,
        cunning: Score = 0,
        manners: Score = 0,
        steel: Score = 0,
        kind: str = "human",
    ) -> None:
        async with respond(interaction, "private") as reply:
            scores = dict(zip(Attribute, (body, cunning, manners, steel), strict=True))
            sheet = Sheet(name=read_name(name), npc=npc, kind=Kind(kind))
            sheet = edits.with_attributes(sheet, scores)
            stored = await characters.create(reply.app, reply.actor, sheet)
            # An NPC is complete at once, and a PC goes on to choose skills.
            await (sheet_cards.show if npc else sheet_cards.show_new)(reply, stored)


async def _change_danger(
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
    @app_commands.describe(**_DANGER_OPTIONS)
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
        await _change_danger(interaction, danger, boxes, levels, character, clear=False)

    @app_commands.command(description=described("cmd-danger-clear"))
    @app_commands.describe(**_DANGER_OPTIONS)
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
        await _change_danger(interaction, danger, boxes, levels, character, clear=True)


async def setup(bot: Bot) -> None:
    group = shared_group(bot, "character")
    _add_create(group, described("cmd-character-create"), npc=False)
    _add_create(shared_group(bot, "npc"), described("cmd-npc-create"), npc=True)

    @group.command(description=described("cmd-character-skill"))
    @app_commands.describe(
        skill=described("cmd-character-skill-skill"),
        rank=described("cmd-character-skill-rank"),
        character=described("option-character"),
    )
    @app_commands.choices(rank=choices(*Rank))
    @app_commands.autocomplete(skill=options.terms(Skill), character=_NAMES)
    async def skill(
        interaction: discord.Interaction, skill: str, rank: str, character: str | None = None
    ) -> None:
        async with respond(interaction, "private") as reply:
            which = read_term(Skill, skill)
            changed = await characters.change(
                reply.app,
                reply.actor,
                Sheet,
                character,
                lambda sheet: edits.with_ranks(sheet, {which: Rank(rank)}),
            )
            name, line = Text(changed.sheet.name), attribute_line(changed.sheet, which.attribute)
            await reply.private(
                fact("char-skill-set", name=name, skill=which, rank=Rank(rank), line=line)
            )

    await bot.add_cog(DangerCog())
