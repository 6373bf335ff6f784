"""Showing a private roll to the table, and helping with someone else's."""

from bot.services import delivery, solos
from bot.services.sitting import read
from bot.ui.card import Card, Select
from bot.ui.plays import solo
from bot.ui.plays.answering import remember_card
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from rules.core.decisions import Option
from rules.core.facts import Text, fact


@route("reveal", "update")
async def reveal(reply: Reply, press: Press) -> None:
    sitting = await solos.reveal(reply.app, reply.actor, press.arguments[0])
    await reply.update(fact("roll-sent", gm=False))
    await reply.public(solo.public_card(sitting))


@route("help", "private")
async def help_with(reply: Reply, press: Press) -> None:
    app, actor, (play_id,) = reply.app, reply.actor, press.arguments
    sitting = await read(app, actor, play_id)
    await remember_card(reply, sitting)
    if press.chosen:
        helper = press.chosen[0]
    else:
        entries = await solos.could_help(app, actor, sitting)
        if len(entries) > 1:
            options = [Option(entry.id, Text(entry.name)) for entry in entries]
            menu = Select(help_with.id(play_id), fact("help-which"), options)
            return await reply.private(Card([fact("help-which"), menu]))
        helper = entries[0].id
    stepped = await solos.help_with(app, actor, play_id, helper)
    await reply.panel(solo.private_card(stepped.sitting, actor))
    return await delivery.redraw_card(app, play_id)
