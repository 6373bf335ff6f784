"""/party"""

from dataclasses import replace

import discord
from discord import app_commands

from bot.chat.bot import Bot
from bot.chat.card import Button, Card
from bot.chat.reply import respond
from bot.chat.router import link
from bot.i18n.translator import described
from bot.party.cards import clocks, screen
from bot.party.service import members, screens
from bot.plays.cards.outcome import report_screen_failure
from rules.core.facts import fact


@app_commands.command(description=described("cmd-party"))
async def party(interaction: discord.Interaction) -> None:
    """Pin the screen for a GM. Show it privately to a player, leaving the pinned one in place."""
    async with respond(interaction, "private") as reply:
        app, actor = reply.app, reply.actor
        if actor.table.gms() and not actor.is_gm():
            card = await screen.card(app, actor.guild, actor.table.channel_id)
            card = screen.without_buttons(card)
            leave = Button(link("party-members"), fact("party-leave"))
            inside = await members.own(app, actor)
            await reply.private(replace(card, blocks=[*card.blocks, leave if inside else None]))
        else:
            subject = await screens.post(app, actor)
            panel = (await clocks.panel(reply)).blocks if actor.is_gm() else ()
            await reply.private(Card([fact("first-party"), *panel]))
            await report_screen_failure(reply, subject)


async def setup(bot: Bot) -> None:
    bot.tree.add_command(party)
