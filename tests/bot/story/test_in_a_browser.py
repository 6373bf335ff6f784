"""The log's page in Chromium. Run with `-m browser`."""

import random

import pytest
from msgspec.structs import replace

from rules.core.limits import GUESTS
from tests.bot.story.evening import evening, paint
from tests.bot.story.pages import logs
from tests.bot.story.session import played
from tests.support import more, tapper
from tests.support.camera import chromium
from tests.support.dice import SeededDice
from tests.support.example_ball import CAST
from tests.support.party import give

pytestmark = pytest.mark.browser

WIDTH, HEIGHT = 390, 900


async def opened(browser, html, width=WIDTH):
    """Fails if the page asks for anything, or is wider than the phone."""
    page, requests = await browser.new_page(viewport={"width": width, "height": HEIGHT}), []
    await page.route("**/*", lambda route: requests.append(route.request.url) or route.abort())
    await page.set_content(html)
    assert await page.evaluate("document.documentElement.scrollWidth") == width
    assert not requests
    return page


async def test_a_page_fits_a_phone_and_hides_a_spoiler_until_it_is_tapped(world):
    party = await evening(world)
    _, html = logs(await more.log(party.Julia))
    async with chromium() as browser:
        page = await opened(browser, html)
        spoiler, clear = page.locator(".spoiler"), "rgba(0, 0, 0, 0)"
        colour = "element => getComputedStyle(element).color"
        assert await spoiler.evaluate(colour) == clear
        await page.emulate_media(media="print")
        assert await spoiler.evaluate(colour) != clear
        await page.emulate_media(media="screen")
        await spoiler.click()
        assert await spoiler.evaluate(colour) != clear


@pytest.mark.parametrize("dice", [SeededDice(1)])
async def test_forty_guests_fit_a_small_phone_in_japanese(world, tmp_path):
    gm, rng = world.gm, random.Random(1)
    names = [
        f"{'Wolfeschlegelsteinhausen' * 2 if n % 9 == 0 else '藤原の君'} {n}" for n in range(GUESTS)
    ]
    ids = {name: await give(world, gm, replace(CAST["Magnus"], name=name)) for name in names}
    await paint(world, dict(list(ids.items())[::2]))
    await gm.slash("ball start", name="冬至の夜会", pace="play-by-post", rounds=1)
    gm.channel = world.thread()
    await gm.tap("Add NPCs")
    await gm.submit(await gm.tap("Type"), {"NPC": "\n".join(names)})
    await gm.tap("Begin")
    for _ in range(150):
        async with world.app.db.read() as conn:
            loaded = await tapper.play_in(conn, gm.channel)
        if not loaded.row.over:
            await tapper.decide_at_random(world, gm.channel, loaded, rng)
    _, html = logs(await more.log(world.member("Aoi", locale="ja"), channel=gm.channel))
    (tmp_path / "crowd.html").write_text(html, encoding="utf-8")
    async with chromium() as browser:
        page = await opened(browser, html, width=320)
        assert await page.locator("html[lang=ja] .cast li").count() == GUESTS
        assert await page.locator(".floor.crowd .together").count() > 6


async def test_a_sessions_page_fits_a_phone_and_prints(world, tmp_path):
    _, html = logs(await played(world))
    async with chromium() as browser:
        page = await opened(browser, html)
        await page.screenshot(path=tmp_path / "phone.png", full_page=True)
        await page.emulate_media(media="print")
        await page.set_viewport_size({"width": 680, "height": HEIGHT})
        await page.screenshot(path=tmp_path / "print.png", full_page=True)
        ground = "element => getComputedStyle(element).backgroundColor"
        assert await page.locator(".banner").first.evaluate(ground) == "rgba(0, 0, 0, 0)"
