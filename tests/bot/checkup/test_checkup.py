"""Test everything, against a Discord that takes every request and one that refuses each in turn."""

import asyncio
import io

import pytest
from discord import MessageType
from PIL import Image
from simcord import BackendError

from bot.chat import emojis, layout
from bot.chat.codes import EMOJIS
from bot.checkup import cards, findings
from bot.checkup.findings import Check, Findings
from bot.i18n.catalog import languages, words
from rules.core.facts import Text, fact
from tests.support.stored import everything


@pytest.fixture(autouse=True)
async def dice_emojis(world):
    await emojis.sync(world.bot)
    cards._findings.cache_clear()
    yield
    EMOJIS.use({})


def photo():
    Image.new("RGB", (40, 30)).save(written := io.BytesIO(), "JPEG")
    return "Julia at Dover.jpg", written.getvalue()


async def finish(user, card, **filled):
    """Tap through from `/table check`, whichever steps Discord lets through."""
    reply = await user.tap("Test everything", on=card)
    if "Begin" in reply.buttons:
        reply = await user.tap("Begin", on=card)
    return await user.submit(reply, {"person": user, **filled}) if reply.modal else reply


async def run(user, **filled):
    return await finish(user, await user.slash("table check"), **filled)


def rows(report, sign):
    return [row for row in report.text.splitlines() if row.startswith(sign)]


def left_behind(world):
    channels = world.env.backend.channels.values()
    open_threads = [c for c in channels if c.is_thread and not c.thread_metadata.archived]
    # Discord's own notices count too, but for those that nobody can delete.
    stays = MessageType.recipient_add.value, MessageType.thread_starter_message.value
    messages = (m for stored in world.env.backend.messages.values() for m in stored.values())
    return [*open_threads, *(m for m in messages if not m.is_ephemeral and m.type not in stays)]


async def test_every_check_passes_and_nothing_is_left_behind(world):
    before = await everything(world.url)
    report = await run(world.gm, picture=photo())
    assert report.private and len(rows(report, "✓")) == len(Check), report.text
    assert "image/jpeg" in report.text and "Julia" not in report.text
    assert "Message Content is off" in report.text and "unsigned, width" in report.text
    assert not left_behind(world) and await everything(world.url) == before


async def test_only_a_manager_may_run_it(world):
    lucy = world.member("Lucy")
    card = await lucy.slash("table check")
    assert not card.buttons
    for verb in "checkup", "checkup-form":
        assert "Manage Server" in (await lucy.press(f"1:{verb}", on=card)).text


async def test_a_missing_permission_fails_its_own_line(world):
    world.revoke("pin_messages")
    (failed,) = rows(await run(world.gm), "✗")
    assert failed == "✗ Post and pin in it: status 403, code 50013: Missing Permissions"
    assert not left_behind(world)


async def test_in_a_thread_it_opens_none_and_says_so(world):
    world.gm.channel = thread = world.add_thread()
    report = await run(world.gm)
    assert "– Open a thread: not tried" in report.text and not rows(report, "✗")
    assert not world.messages(thread)


async def test_a_restart_before_the_form_is_sent_claims_nothing_for_the_earlier_taps(world):
    await world.gm.slash("table check")
    await world.gm.tap("Test everything")
    form = await world.gm.tap("Begin")
    await world.restart()
    cards._findings.cache_clear()
    report = await world.gm.submit(form, {"person": world.gm})
    assert "– Open a form" in report.text and "✓ Open a thread" in report.text


async def test_a_nonce_that_discord_ignores_is_a_failure(world, monkeypatch):
    monkeypatch.setattr("tests.support.strict._NONCE_SECONDS", -1)
    assert rows(await run(world.gm), "✗") == ["✗ Send one nonce twice: it made two messages"]
    assert not left_behind(world)


@pytest.mark.slow
async def test_each_request_that_is_refused_is_reported_with_its_reason(world, monkeypatch):
    answer, made, refused = world.strict.answer, [], None

    def refusing(backend, method, path, **request):
        made.append((method, path))
        if len(made) == refused:
            errors = {"name": {"_errors": [{"code": "BAD", "message": "Julia is no name"}]}}
            raise BackendError(400, 12345, "Not today", errors=errors)
        return answer(backend, method, path, **request)

    monkeypatch.setattr(world.strict, "answer", refusing)
    await run(world.gm)
    # The first answers `/table check`, and the last is the report itself.
    requests, failed = len(made) - 2, set()
    for number in range(1, requests + 1):
        manager, refused = world.member(f"GM {number}", manager=True), None
        card, before = await manager.slash("table check"), len(left_behind(world))
        made.clear()
        refused = number
        report = await finish(manager, card)
        row, *others = rows(report, "✗")
        assert not others, row
        assert row.endswith(": status 400, code 12345: Not today, at name"), made[number - 1]
        if not row.startswith(("✗ Delete the", "✗ Archive the")):
            assert len(left_behind(world)) == before, row
        failed.add(row.partition(":")[0])
    assert len(failed) == len(Check) - 1  # No photo was given.


async def test_a_request_that_hangs_is_given_up_and_none_begins_after_the_deadline(monkeypatch):
    monkeypatch.setattr(findings, "SECONDS_EACH", 0)
    found, begun = Findings(), asyncio.Queue()
    await found.attempt(Check.PIN, asyncio.Event().wait)
    found.allow(0)
    await found.attempt(Check.PING, lambda: begun.put(1))
    assert found.failures == dict.fromkeys([Check.PIN, Check.PING], fact("checkup-late"))
    assert begun.empty()


@pytest.mark.parametrize("language", languages())
def test_the_longest_report_fits_one_message(language):
    found = Findings(dict.fromkeys(Check, Text("x" * 500)), tried=set(Check))
    card = found.report(words(language))
    assert layout.texts(layout.message(card, words(language))["view"])[0].endswith("```")
