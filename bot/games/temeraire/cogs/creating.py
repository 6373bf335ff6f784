"""/character create, /character skill and /npc create"""

import discord
from discord import app_commands

from bot.cogs.options import shared_group
from bot.games.temeraire.sheet.card import attribute_line
from bot.i18n.terms import read_term
from bot.i18n.translator import choices, described
from bot.services import characters
from bot.ui import suggest
from bot.ui.bot import Bot
from bot.ui.respond import respond
from bot.ui.sheets import showing
from rules.core.details import read_name
from rules.core.facts import Text, fact
from rules.temeraire import editing
from rules.temeraire.sheet import TOP_ATTRIBUTE, Sheet
from rules.temeraire.terms import Attribute, Kind, Rank, Skill

Score = app_commands.Range[int, 0, TOP_ATTRIBUTE]

_OPTIONS = {
    "name": described("cmd-character-create-name"),
    "body": described("cmd-character-create-body"),
    "cunning": described("cmd-character-create-cunning"),
    "manners": described("cmd-character-create-manners"),
    "steel": described("cmd-character-create-steel"),
    "kind": described("cmd-character-create-kind"),
}


def _add_create(group: app_commands.Group, about: app_commands.locale_str, *, npc: bool) -> None:
    @group.command(description=about)
    @app_commands.describe(**_OPTIONS)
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
            sheet = editing.with_attributes(sheet, scores)
            stored = await characters.create(reply.app, reply.actor, sheet)
            # An NPC is complete at once, and a PC goes on to choose skills.
            await (showing.show if npc else showing.show_new)(reply, stored)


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
    @app_commands.autocomplete(
        skill=suggest.terms(Skill), character=suggest.character_names(Sheet, "change")
    )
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
                lambda sheet: editing.with_ranks(sheet, {which: Rank(rank)}),
            )
            name, line = Text(changed.sheet.name), attribute_line(changed.sheet, which.attribute)
            await reply.private(
                fact("char-skill-set", name=name, skill=which, rank=Rank(rank), line=line)
            )
