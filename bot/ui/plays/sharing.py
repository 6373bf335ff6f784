"""Showing a private roll to the table, and helping with someone else's."""

from bot.services.plays import solos
from bot.services.plays.loaded import read
from bot.ui.card import Card, Select
from bot.ui.plays import solo
from bot.ui.plays.outcome import remember_card
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from rules.core.decisions import Option
from rules.core.facts import Text, fact


@route("reveal", "update")
async def reveal(reply: Reply, press: Press) -> None:
    await show_table(reply, press.arguments[0])


async def show_table(reply: Reply, play_id: str) -> None:
    loaded = await solos.reveal(reply.app, reply.actor, play_id)
    await reply.update(fact("roll-sent", gm=False))
    await reply.public(solo.public_card(loaded))


@route("help", "private")
async def help_with(reply: Reply, press: Press) -> None:
    app, actor, (play_id,) = reply.app, reply.actor, press.arguments
    loaded = await read(app, actor, play_id)
    await remember_card(reply, loaded)
    if press.chosen:
        helper = press.chosen[0]
    else:
        entries = await solos.could_help(app, actor, loaded)
        if len(entries) > 1:
            options = [Option(entry.id, Text(entry.name)) for entry in entries]
            menu = Select(help_with.id(play_id), fact("help-which"), options)
            return await reply.private(Card([fact("help-which"), menu]))
        helper = entries[0].id
    stepped = await solos.help_with(app, actor, play_id, helper)
    await reply.panel(solo.private_card(stepped.loaded, actor))
    return app.wake(play_id)
