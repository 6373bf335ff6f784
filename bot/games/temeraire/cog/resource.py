"""/resource: gaining, spending, giving and removing resources."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.characters import service as characters
from bot.characters.cards import suggest
from bot.characters.service import lookup
from bot.chat.bot import Bot
from bot.chat.reply import respond
from bot.games.temeraire.cards.marks import tell_table
from bot.games.temeraire.cards.sheet import resource_label
from bot.games.temeraire.service import sheets
from bot.i18n.translator import described
from rules.core.facts import Item, Text, fact
from rules.temeraire import edits, resources
from rules.temeraire.sheet import TOP_USES, Resource, Sheet

_WHICH = described("option-character")
_NAMES = suggest.character_names(Sheet, "change")


def _labels(sheet: Sheet) -> dict[str, Item]:
    return {key: resource_label(held) for key, held in resources.by_key(sheet).items()}


def _givable(sheet: Sheet) -> dict[str, Item]:
    labels, held = sheets.belongings(sheet) | _labels(sheet), resources.assets(sheet)
    return {key: label for key, label in labels.items() if key in held}


def _key(sheet: Sheet, text: str) -> str:
    names = {key: Text(held.name) for key, held in resources.by_key(sheet).items()}
    return lookup.pick_entry(names, text, fact("sheet-resources"))


class ResourceCog(
    commands.GroupCog, group_name="resource", group_description=described("cmd-resource")
):
    @app_commands.command(description=described("cmd-resource-add"))
    @app_commands.describe(
        name=described("cmd-resource-add-name"),
        uses=described("cmd-resource-add-uses"),
        character=_WHICH,
        temporary=described("cmd-resource-add-temporary"),
    )
    @app_commands.autocomplete(character=_NAMES)
    async def add(
        self,
        interaction: discord.Interaction,
        name: str,
        uses: app_commands.Range[int, 1, TOP_USES] = 1,
        character: str | None = None,
        temporary: bool = False,
    ) -> None:
        async with respond(interaction, "private") as reply:
            gained = Resource(name, uses, temporary)
            changed = await characters.change(
                reply.app, reply.actor, Sheet, character, lambda s: edits.add_resource(s, gained)
            )
            held = resource_label(edits.held_like(changed.sheet, gained) or gained)
            await reply.private(fact("sheet-has", name=Text(changed.sheet.name), entry=held))

    @app_commands.command(description=described("cmd-resource-spend"))
    @app_commands.describe(name=described("cmd-resource-name"), character=_WHICH)
    @app_commands.autocomplete(name=suggest.list_entries(Sheet, _labels), character=_NAMES)
    async def spend(
        self, interaction: discord.Interaction, name: str, character: str | None = None
    ) -> None:
        async with respond(interaction, "private") as reply:
            changed = await characters.change(
                reply.app,
                reply.actor,
                Sheet,
                character,
                lambda s: resources.spend(s, _key(s, name)),
                fact("why-spent"),
            )
            spent = resources.by_key(changed.before)[_key(changed.before, name)]
            who, what = Text(changed.sheet.name), Text(spent.name)
            news = fact("sheet-spent", name=who, resource=what, left=spent.uses - 1)
            await tell_table(reply, changed, news)

    @app_commands.command(description=described("cmd-resource-give"))
    @app_commands.describe(
        name=described("cmd-resource-give-name"),
        to=described("cmd-resource-give-to"),
        uses=described("cmd-resource-give-uses"),
        character=_WHICH,
    )
    @app_commands.autocomplete(
        name=suggest.list_entries(Sheet, _givable),
        to=suggest.character_names(Sheet, "see"),
        character=_NAMES,
    )
    async def give(
        self,
        interaction: discord.Interaction,
        name: str,
        to: str,
        uses: app_commands.Range[int, 1, TOP_USES] | None = None,
        character: str | None = None,
    ) -> None:
        async with respond(interaction, "private") as reply:
            gift = await sheets.give(reply.app, reply.actor, character, name, to, uses)
            given, (giver, receiver) = gift.given, (gift.giver, gift.receiver)
            news = fact(
                "give-told",
                giver=Text(giver.sheet.name),
                receiver=Text(receiver.sheet.name),
                given=Text(given) if isinstance(given, str) else resource_label(given),
            )
            await tell_table(reply, receiver if giver.sheet.npc else giver, news)

    @app_commands.command(description=described("cmd-resource-remove"))
    @app_commands.describe(name=described("cmd-resource-name"), character=_WHICH)
    @app_commands.autocomplete(name=suggest.list_entries(Sheet, _labels), character=_NAMES)
    async def remove(
        self, interaction: discord.Interaction, name: str, character: str | None = None
    ) -> None:
        async with respond(interaction, "private") as reply:
            changed = await characters.change(
                reply.app,
                reply.actor,
                Sheet,
                character,
                lambda sheet: resources.change(sheet, _key(sheet, name), None),
            )
            lost = _labels(changed.before)[_key(changed.before, name)]
            await reply.private(fact("sheet-lost", name=Text(changed.sheet.name), entry=lost))


async def setup(bot: Bot) -> None:
    await bot.add_cog(ResourceCog())
