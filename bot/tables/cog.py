"""/table: a channel's GMs, language, house rules, reminders and permissions."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat import permissions
from bot.chat.bot import Bot
from bot.chat.card import Button, Card
from bot.chat.reply import respond
from bot.chat.router import link
from bot.core.table import LANGUAGE, REMINDER_HOURS
from bot.i18n.catalog import languages
from bot.i18n.translator import choices, described
from bot.plays.service import reminders
from bot.tables import cards, service
from bot.tables.service import Scope, Setting
from rules.core.errors import IllegalError
from rules.core.facts import fact

Named = discord.Member | discord.User | discord.Role

MOST_HOURS = 24 * 14

_LANGUAGES = [
    app_commands.Choice(name=cards.language_name(language).text, value=language)
    for language in languages()
]


def _gm(named: Named | None) -> Setting | None:
    if isinstance(named, discord.Role):
        return service.gm(named.id, named.name, role=True)
    return service.gm(named.id, named.display_name, role=False) if named else None


class TableCog(commands.GroupCog, group_name="table", group_description=described("cmd-table")):
    @app_commands.command(description=described("cmd-table-show"))
    async def show(self, interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            await reply.private(await cards.card(reply))

    @app_commands.command(description=described("cmd-table-gm"))
    @app_commands.describe(
        add=described("cmd-table-gm-add"),
        remove=described("cmd-table-gm-remove"),
        scope=described("cmd-table-scope"),
    )
    @app_commands.choices(scope=choices(*Scope))
    async def gm(
        self,
        interaction: discord.Interaction,
        add: Named | None = None,
        remove: Named | None = None,
        scope: str = "channel",
    ) -> None:
        async with respond(interaction, "public" if add or remove else "private") as reply:
            if add and not isinstance(add, discord.Role) and add.bot:
                raise IllegalError("error-table-bot")
            if add or remove:
                await reply.public(
                    await cards.change_gms(reply, Scope(scope), _gm(add), _gm(remove))
                )
            else:
                await reply.private(await cards.card(reply))

    @app_commands.command(description=described("cmd-table-language"))
    @app_commands.describe(
        language=described("cmd-table-language-language"), scope=described("cmd-table-scope")
    )
    @app_commands.choices(language=_LANGUAGES, scope=choices(*Scope))
    async def language(
        self, interaction: discord.Interaction, language: str, scope: str = "channel"
    ) -> None:
        async with respond(interaction, "public") as reply:
            changed = await service.put(reply.app, reply.actor, Scope(scope), LANGUAGE, language)
            reply.actor = replace(reply.actor, table=changed)
            name = cards.language_name(language)
            await reply.public(fact("table-language-set", language=name, scope=Scope(scope)))

    @app_commands.command(description=described("cmd-table-reminders"))
    @app_commands.describe(
        hours=described("cmd-table-reminders-hours"), scope=described("cmd-table-scope")
    )
    @app_commands.choices(scope=choices(*Scope))
    async def reminders(
        self,
        interaction: discord.Interaction,
        hours: app_commands.Range[int, 0, MOST_HOURS] | None = None,
        scope: str = "channel",
    ) -> None:
        async with respond(interaction, "private" if hours is None else "public") as reply:
            app, actor = reply.app, reply.actor
            if hours is None:
                await reply.private(fact("table-reminders", hours=actor.table.reminder_hours))
            else:
                await service.put(app, actor, Scope(scope), REMINDER_HOURS, str(hours))
                await reminders.reschedule(app, actor.guild)
                said = fact("table-reminders", hours=hours)
                await reply.public(fact("table-reminders-set", said=said, scope=Scope(scope)))

    @app_commands.command(description=described("cmd-table-check"))
    async def check(self, interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            test = Button(link("checkup"), fact("checkup-start"))
            offer = test if reply.actor.manages_server else None
            await reply.private(Card([permissions.report(interaction), offer]))


async def setup(bot: Bot) -> None:
    await bot.add_cog(TableCog())
