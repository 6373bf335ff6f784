"""The demo shows what Discord would."""

import socket
import time
from unittest import mock

import click
import pytest
from simcord.preview._markdown import markdown_tokens

from bot import demo
from bot.demo.preview import like_discord
from bot.i18n.catalog import words
from tests.bot.hosting.test_demo import Visitor
from tests.support.camera import chromium
from tests.support.dice import ScriptedDice, hits


def test_a_quotation_ends_with_its_line():
    with like_discord():
        quotation, after = markdown_tokens("> Shall we?\n> Do.\nJulia rolls.")
    assert "Do." in str(quotation) and "Julia" not in str(quotation) and "Julia" in str(after)


def test_bold_text_may_end_in_a_sign_before_a_japanese_letter():
    with like_discord():
        assert "*" not in str(markdown_tokens("その場では**GM：調整…**で、または**⋯**から"))


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(click.ClickException, match=f"Port {port} is in use"):
            demo.main(port, open_browser=False)


@pytest.mark.browser
async def test_dice_are_drawn_times_are_now_and_a_menu_forgets():
    dice = ScriptedDice()
    async with (
        demo.opened(demo.SCENES["evening"](words("en")), dice=dice) as preview,
        chromium() as browser,
    ):
        assert abs(preview.capture_time.timestamp() - time.time()) < 3600
        page = await browser.new_page(viewport={"width": 390, "height": 844})
        page.set_default_timeout(30_000)
        await page.goto(preview.url)
        you = Visitor(page)
        assert await you.sees("Vesperia and crew")
        await you.idle()
        await you.tap("GM", "Call a roll")
        await you.submit({"Skill": ["Force"]})
        dice.script(*hits(2, of=2))
        with mock.patch("asyncio.create_subprocess_exec", side_effect=OSError):
            await you.tap("Mr Tully", "Roll")
            await you.drawn()
        assert not await page.locator(".emoji-unavailable").count()

        await you.slash("Mr Tully", "rules")
        for _ in range(2):
            await you.choose("Mr Tully", "Adept", "Asset")
            await you.idle()
            assert "Asset" not in await you.posts.get_by_role("combobox").first.inner_text()
