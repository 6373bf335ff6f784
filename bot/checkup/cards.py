"""The two taps and the form of Test everything, each of which is itself a check.

Answers here go straight to the responder, so that a refusal is a finding and not a missed answer.
"""

from contextlib import suppress
from functools import lru_cache, partial

import discord

from bot.characters.cards import portraits
from bot.chat.card import Button, Card, Checkbox, Form, Line, Person, Several, Upload
from bot.chat.rates import Rate
from bot.chat.reply import Reply
from bot.chat.router import Press, route, uploads
from bot.checkup.findings import Check, Findings
from bot.checkup.requests import FILE, SAMPLE, Requests
from rules.core.decisions import Field, Option
from rules.core.errors import IllegalError
from rules.core.facts import Text, fact

CHECKING_SECONDS, TIDYING_SECONDS = 70, 35
RUNS = Rate(10, 600)


@lru_cache(maxsize=100)
def _findings(message_id: int) -> Findings:
    """Return what has been found from one card. After a restart, its earlier taps are untried."""
    return Findings()


def _begun(reply: Reply) -> Findings:
    if not reply.actor.manages_server:
        raise IllegalError("error-checkup-manager")
    assert reply.interaction.message
    return _findings(reply.interaction.message.id)


@route("checkup", "update")
async def explain(reply: Reply, _press: Press) -> None:
    findings = _begun(reply)
    card = Card([fact("checkup-about"), Button(open_form.id(), fact("checkup-begin"), "primary")])

    async def update() -> None:
        await reply.responder.touch()
        await reply.responder.update(card, reply.words)

    await findings.attempt(Check.UPDATE, update)
    if Check.UPDATE in findings.failures:
        # There is no Begin to tap, so carry on from here.
        may_ask = await reply.responder.unanswered()
        await (_ask(reply, findings) if may_ask else _run(reply, findings, None))


@route("sample", "update")
async def ignore(reply: Reply, _press: Press) -> None:
    """Acknowledge a tap on the sample card, in the moment before that is deleted."""
    await reply.acknowledge()


@route("checkup-form", "form", RUNS)
async def open_form(reply: Reply, _press: Press) -> None:
    await _ask(reply, _begun(reply))


async def _ask(reply: Reply, findings: Findings) -> None:
    lines: list[Line] = [
        Upload("picture", fact("checkup-photo"), fact("checkup-photo-hint"), required=False),
        Person("person", fact("checkup-person")),
        Field("text", SAMPLE, required=False, default="123"),
        Several("several", SAMPLE, [Option("sample", SAMPLE)], required=False),
        Checkbox("checkbox", SAMPLE),
    ]
    form = Form(submit.id(), fact("checkup-start"), lines)
    await findings.attempt(Check.FORM, partial(reply.responder.open, form, reply.words))
    if Check.FORM in findings.failures:
        await _run(reply, findings, None)
    else:
        await findings.attempt(Check.AFTER_FORM, reply.responder.touch)


@route("checkup-run", "private", RUNS)
async def submit(reply: Reply, _press: Press) -> None:
    await _run(reply, _begun(reply), next(iter(uploads(reply.interaction)), None))


async def _run(reply: Reply, findings: Findings, photo: discord.Attachment | None) -> None:
    attempt, requests = findings.attempt, Requests(reply, findings)
    findings.allow(CHECKING_SECONDS)
    try:
        await _answer(reply, findings)
        if photo:
            findings.notes[Check.UPLOAD] = Text(f"{photo.content_type}, {photo.size:,} B")
            await attempt(Check.UPLOAD, partial(portraits.shrunk, photo))
        await requests.make()
    finally:
        findings.allow(TIDYING_SECONDS)
        await requests.tidy()
        await attempt(Check.DELETE, partial(_remove_placeholder, reply))
    report = findings.report(reply.words)
    # The card can be tapped again, for a run that owes nothing to this one.
    findings.clear()
    await reply.private(report)


async def _remove_placeholder(reply: Reply) -> None:
    # If it could not be filled, the follow-up took its place and has been deleted.
    with suppress(discord.NotFound):
        await reply.interaction.delete_original_response()


async def _answer(reply: Reply, findings: Findings) -> None:
    """Try the ways of answering late: deferring, filling the placeholder, and following up."""
    attempt, responder, waiting = findings.attempt, reply.responder, fact("checkup-running")
    send = partial(responder.send, language=reply.words, ephemeral=True)

    async def follow_up() -> None:
        if message_id := await send(Card([SAMPLE, FILE])):
            await reply.interaction.followup.delete_message(message_id)

    if await responder.unanswered():
        await attempt(Check.DEFER, partial(responder.defer, "private"))
    await attempt(Check.PLACEHOLDER, partial(send, Card([waiting, FILE])))
    await attempt(Check.FOLLOW_UP, follow_up)
