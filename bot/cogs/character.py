"""/character: making, editing, choosing and handing on characters."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.i18n.terms import read_term
from bot.i18n.translator import choices, described
from bot.services import characters
from bot.services.characters import roster
from bot.ui import suggest
from bot.ui.respond import respond
from bot.ui.sheets import claims, importing, lists, routes
from bot.ui.sheets.temeraire import creating
from bot.ui.sheets.temeraire.card import attribute_line
from bot.ui.sheets.temeraire.creating import Score
from rules.core.character import Character
from rules.core.facts import Text, fact
from rules.temeraire import editing
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Kind, Rank, Skill

_WHICH = described("option-character")
_CHANGEABLE = suggest.character_names(Character, "change")


class CharacterCog(
    commands.GroupCog, group_name="character", group_description=described("cmd-character")
):
    @app_commands.command(description=described("cmd-character-create"))
    @app_commands.describe(**creating.OPTIONS)
    @app_commands.choices(kind=choices(*Kind))
    async def create(
        self,
        interaction: discord.Interaction,
        name: str,
        body: Score = 0,
        cunning: Score = 0,
        manners: Score = 0,
        steel: Score = 0,
        kind: str = "human",
    ) -> None:
        async with respond(interaction, "private") as reply:
            await creating.create(reply, name, (body, cunning, manners, steel), kind, npc=False)

    @app_commands.command(description=described("cmd-character-skill"))
    @app_commands.describe(
        skill=described("cmd-character-skill-skill"),
        rank=described("cmd-character-skill-rank"),
        character=_WHICH,
    )
    @app_commands.choices(rank=choices(*Rank))
    @app_commands.autocomplete(
        skill=suggest.terms(Skill), character=suggest.character_names(Sheet, "change")
    )
    async def skill(
        self, interaction: discord.Interaction, skill: str, rank: str, character: str | None = None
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

    @app_commands.command(description=described("cmd-character-edit"))
    @app_commands.describe(character=_WHICH)
    @app_commands.autocomplete(character=_CHANGEABLE)
    async def edit(self, interaction: discord.Interaction, character: str | None = None) -> None:
        async with respond(interaction, "private") as reply:
            stored = await characters.find(reply.app, reply.actor, Character, character, "change")
            await reply.private(routes.editor(stored))

    @app_commands.command(description=described("cmd-character-use"))
    @app_commands.describe(character=described("cmd-character-use-character"))
    @app_commands.autocomplete(character=suggest.own_pcs())
    async def use(self, interaction: discord.Interaction, character: str) -> None:
        async with respond(interaction, "private") as reply:
            stored = await roster.use(reply.app, reply.actor, character)
            channel = fact("mention-channel", id=str(reply.actor.table.channel_id))
            await reply.private(fact("char-using", name=Text(stored.sheet.name), channel=channel))

    @app_commands.command(name="list", description=described("cmd-character-list"))
    async def list_(self, interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            await reply.private(await lists.listing(reply, npc=False))

    @app_commands.command(description=described("cmd-character-delete"))
    @app_commands.describe(character=_WHICH)
    @app_commands.autocomplete(character=_CHANGEABLE)
    async def delete(self, interaction: discord.Interaction, character: str | None = None) -> None:
        async with respond(interaction, "private") as reply:
            stored = await roster.deletable(reply.app, reply.actor, character)
            await reply.private(routes.confirm_delete(stored))

    @app_commands.command(description=described("cmd-character-give"))
    @app_commands.describe(character=_WHICH, member=described("cmd-character-give-member"))
    @app_commands.autocomplete(character=suggest.givable())
    async def give(
        self,
        interaction: discord.Interaction,
        character: str | None = None,
        member: discord.User | None = None,
    ) -> None:
        async with respond(interaction, "public") as reply:
            await claims.give(reply, character, member)

    @app_commands.command(description=described("cmd-character-export"))
    @app_commands.describe(character=_WHICH)
    @app_commands.autocomplete(character=suggest.character_names(Character, "see"))
    async def export(self, interaction: discord.Interaction, character: str | None = None) -> None:
        async with respond(interaction, "private") as reply:
            stored = await characters.find(reply.app, reply.actor, Character, character, "see")
            await reply.private(importing.exported(stored))

    @app_commands.command(name="import", description=described("cmd-character-import"))
    @app_commands.describe(file=described("cmd-character-import-file"))
    async def import_(
        self, interaction: discord.Interaction, file: discord.Attachment | None = None
    ) -> None:
        async with respond(interaction, "private" if file else "form") as reply:
            await (importing.from_file(reply, file) if file else reply.form(importing.paste_form()))


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(CharacterCog())
