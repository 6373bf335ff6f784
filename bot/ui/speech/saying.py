"""A character's speech on a card, and the buttons with which its author changes it."""

from contextlib import suppress

import discord

from bot.i18n import emphasis
from bot.i18n.catalog import Spoken, words
from bot.i18n.markdown import length
from bot.services.characters import Id
from bot.services.speech import Said, Speech, saying
from bot.services.speech.saying import Speaker
from bot.ui import layout, pinging
from bot.ui.card import Button, Card, Form
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from bot.ui.sheets import portraits
from rules.core import limits
from rules.core.decisions import GM, Field
from rules.core.facts import Item, Text, fact, lines


def name_of(said: Said) -> Item:
    return fact("say-narrator") if said.seat == GM else Text(said.name)


def _form(custom_id: str, said: Said) -> Form:
    field = Field("text", fact("say-text"), limit=limits.TYPED, default=said.text)
    return Form(custom_id, fact("say-as", name=name_of(said)), [field])


async def ask(reply: Reply, name: str | None) -> None:
    who = await saying.speaker(reply.app, reply.actor, name)
    said = Said("", who.entry.id, who.entry.name) if who else Said("", GM)
    await reply.form(_form(written.id(who.entry.id if who else ""), said))


@route("say", "public")
async def written(reply: Reply, press: Press) -> None:
    seat = press.arguments[0]
    await say(reply, Id(seat) if seat else None, press.fields["text"])


async def say(reply: Reply, name: str | None, text: str) -> None:
    await _show(reply, *await saying.say(reply.app, reply.actor, name, text))


async def _cards(reply: Reply, speech: Speech, who: Speaker) -> list[Card]:
    """Enough to clip nothing, with the name on the first and the buttons on the last."""
    heading = fact("say-name", name=name_of(speech.said))
    room = layout.MOST_TEXT - length(words(reply.actor.table_language).say(heading)) - 1
    first, *rest = map(Spoken, emphasis.split(emphasis.spoken(speech.said.text), room))
    opening = Card([lines(heading, first)])
    if who:
        opening = await portraits.beside(reply, who, opening, public=True)
    *cards, last = [opening, *(Card([part]) for part in rest)]
    buttons = (
        Button(edit.id(speech.id), fact("say-edit")),
        Button(delete.id(speech.id), fact("say-delete")),
    )
    return [*cards, Card([*last.blocks, *buttons])]


async def _show(reply: Reply, speech: Speech, who: Speaker) -> None:
    """Its old messages are rewritten, and it gains or loses some at the end."""
    cards, pressed = await _cards(reply, speech, who), reply.interaction.message
    old = _messages(reply, speech)
    shown = list(old[: len(cards)])
    for message_id, card in zip(old, cards, strict=False):
        if pressed and message_id == pressed.id:
            await reply.update(card)
        else:
            with suppress(discord.NotFound):
                arguments = pinging.edit(card, words(reply.actor.table_language))
                await _message(reply, speech, message_id).edit(**arguments)
    shown += filter(None, [await reply.public(card) for card in cards[len(old) :]])
    await reply.acknowledge()
    if len(shown) > len(old):
        # The next tap may arrive before the gateway tells of this message.
        reply.app.chat.written(speech.channel_id, shown[-1], reply.app.clock())
    if tuple(shown) != speech.said.messages:
        await saying.shown(reply.app, speech.id, shown)
    await _remove(reply, speech, old[len(cards) :])


def _messages(reply: Reply, speech: Speech) -> tuple[int, ...]:
    """A crash may have kept a card from being recorded, and a press on it makes up for that."""
    pressed = reply.interaction.message
    return speech.said.messages or ((pressed.id,) if pressed else ())


def _message(reply: Reply, speech: Speech, message_id: int) -> discord.PartialMessage:
    channel = reply.interaction.client.get_partial_messageable(speech.channel_id)
    return channel.get_partial_message(message_id)


async def _remove(reply: Reply, speech: Speech, message_ids: tuple[int, ...]) -> bool:
    """Returns False if Discord refused, as it does where the bot cannot see the channel."""
    try:
        for message_id in message_ids:
            with suppress(discord.NotFound):
                await _message(reply, speech, message_id).delete()
    except discord.HTTPException:
        return False
    return True


@route("say-edit", "form")
async def edit(reply: Reply, press: Press) -> None:
    speech = await saying.own(reply.app, reply.actor, int(press.arguments[0]))
    await reply.form(_form(save.id(speech.id), speech.said))


@route("say-save", "update")
async def save(reply: Reply, press: Press) -> None:
    id_, text = int(press.arguments[0]), press.fields["text"]
    await _show(reply, *await saying.edit(reply.app, reply.actor, id_, text))


@route("say-delete", "private")
async def delete(reply: Reply, press: Press) -> None:
    speech = await saying.own(reply.app, reply.actor, int(press.arguments[0]))
    if not speech.said.messages:
        await saying.shown(reply.app, speech.id, _messages(reply, speech))
    question = fact("say-delete-question", logged=bool(speech.play_id))
    sure = Button(delete_now.id(speech.id), fact("say-delete-now"), "bad")
    await reply.private(Card([question, sure], "mixed"))


@route("say-delete-now", "update")
async def delete_now(reply: Reply, press: Press) -> None:
    speech = await saying.delete(reply.app, reply.actor, int(press.arguments[0]))
    gone = await _remove(reply, speech, speech.said.messages)
    await reply.update(fact("say-deleted", gone=gone))
