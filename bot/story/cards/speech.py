"""A character's speech on a card, the buttons that change it, and Add to the log."""

import discord

from bot.characters.cards import portraits
from bot.characters.service import Id
from bot.chat import history
from bot.chat.card import Beside, Button, Card, Form, mention
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from bot.core.app import App
from bot.i18n.catalog import Spoken
from bot.plays.cards import outcome
from bot.plays.cards.news import telling
from bot.plays.cards.outbox import outbox_of
from bot.plays.service.delivery import Due, Post
from bot.story.service import speech as speech_service
from bot.story.service.speech import Said, Speaking, Speech, name_of
from rules.core import limits
from rules.core.decisions import GM, Field
from rules.core.errors import IllegalError
from rules.core.facts import Fact, fact, lines


def _form(custom_id: str, said: Said) -> Form:
    field = Field("text", fact("say-text"), limit=limits.TYPED, default=said.text)
    return Form(custom_id, fact("say-as", name=name_of(said)), [field])


async def ask(reply: Reply, name: str | None) -> None:
    who = await speech_service.speaker(reply.app, reply.actor, name)
    said = Said("", who.entry.id, who.entry.name) if who else Said("", GM)
    await reply.form(_form(written.id(who.entry.id if who else ""), said))


@route("say", "public")
async def written(reply: Reply, press: Press) -> None:
    seat = press.arguments[0]
    await say(reply, Id(seat) if seat else None, press.fields["text"])


async def say(reply: Reply, name: str | None, text: str) -> None:
    no_files = not reply.interaction.app_permissions.attach_files
    await _show(
        reply, await speech_service.say(reply.app, reply.actor, name, text, no_files=no_files)
    )


async def _card(app: App, speaking: Speaking, post: Post) -> Card | None:
    """Return the card of one part of a speech. The first has the name, and the last the buttons."""
    speech, parts = (
        speaking.speech,
        speech_service.parts(speaking.speech.said, post.content.language),
    )
    if post.position >= len(parts):
        return None
    text = Spoken(parts[post.position])
    card = Card([text if post.position else lines(speech_service.heading(speech.said), text)])
    if speaking.who and not post.position:
        card = await portraits.put_beside(app, speaking.who, card, barred=post.content.no_files)
    buttons = (
        Button(edit.id(speech.id), fact("say-edit")),
        Button(delete.id(speech.id), fact("say-delete")),
    )
    return card if parts[post.position + 1 :] else Card([*card.blocks, *buttons])


async def draw(app: App, due: Due) -> Card | None:
    speaking = await speech_service.shown_by(app, due.post)
    return await _card(app, speaking, due.post) if speaking else None


async def _show(reply: Reply, speaking: Speaking) -> None:
    """Answer with the pressed card and any new ones, and leave the others to the outbox."""
    pressed = reply.interaction.message
    with outcome.writing(reply, speaking.posts[0]) as claim:
        for post in speaking.posts:
            update = pressed is not None and post.message_id == pressed.id
            if (update or not post.message_id) and (card := await _card(reply.app, speaking, post)):
                await outcome.respond(reply, claim, post, card, update=update)
    await reply.acknowledge()


@route("say-edit", "form")
async def edit(reply: Reply, press: Press) -> None:
    speech = await speech_service.own(reply.app, reply.actor, int(press.arguments[0]))
    await reply.form(_form(save.id(speech.id), speech.said))


@route("say-save", "update")
async def save(reply: Reply, press: Press) -> None:
    if "text" not in press.edited:
        await reply.acknowledge()
        return
    id_, text = int(press.arguments[0]), press.edited["text"]
    no_files = not reply.interaction.app_permissions.attach_files
    await _show(
        reply, await speech_service.edit(reply.app, reply.actor, id_, text, no_files=no_files)
    )


@route("say-delete", "private")
async def delete(reply: Reply, press: Press) -> None:
    speech = await speech_service.own(reply.app, reply.actor, int(press.arguments[0]))
    question = fact("say-delete-question", logged=bool(speech.play_id))
    sure = Button(delete_now.id(speech.id), fact("say-delete-now"), "bad")
    await reply.private(Card([question, sure], "mixed"))


@route("say-delete-now", "update")
async def delete_now(reply: Reply, press: Press) -> None:
    speech = await speech_service.delete(reply.app, reply.actor, int(press.arguments[0]))
    failure = await outbox_of(reply.interaction.client).settled(
        speech_service.subject_of(speech.id)
    )
    await reply.update(fact("say-deleted", gone=failure is None))


def link_to(speech: Speech) -> Fact:
    path = f"{speech.guild_id}/{speech.channel_id}/{speech.id}"
    return fact("post-link", path=path)


async def add_post(reply: Reply, message: discord.Message) -> None:
    if message.author == reply.interaction.client.user:
        raise IllegalError("error-post-by-bot")
    post = history.posted(message)
    if not post.text.strip():
        raise IllegalError("error-post-no-text")

    def cards(speech: Speech) -> list[Card]:
        told = fact("post-added-by-gm", gm=mention(reply.actor.user_id), post=link_to(speech))
        return [Card([Beside(told, _take_out_button(speech))])]

    async with telling(reply, cards) as tell:
        speech, new = await speech_service.add_post(reply.app, reply.actor, post, tell)
    if not tell.told:
        added = fact("post-added", new=new, name=name_of(speech.said))
        await reply.private(Card([added, _take_out_button(speech)]))


def _take_out_button(speech: Speech) -> Button:
    return Button(take_out.id(speech.id), fact("post-take-out"))


@route("post-take-out", "update")
async def take_out(reply: Reply, press: Press) -> None:
    speech = await speech_service.take_out(reply.app, reply.actor, int(press.arguments[0]))
    told = fact("post-taken-out", user=mention(reply.actor.user_id), post=link_to(speech))
    still_read = fact("post-still-read") if reply.app.history.readable() else None
    await reply.update(Card([told, still_read]))
    if reply.on_private_message and speech.user_id != reply.actor.user_id:
        await reply.public(told)
