"""The log's page in Chromium. Run with `-m browser`.

With SCREENSHOT=docs/images/log.png it also retakes the README's picture.
"""

import io
import os

import pytest
from PIL import Image

from tests.bot.story.evening import evening
from tests.bot.story.pages import logs
from tests.support.camera import chromium

pytestmark = pytest.mark.browser

WIDTH, HEIGHT, GAP = 390, 900, 16


async def opened(browser, html, width=WIDTH):
    """Fails if the page asks for anything, or is wider than the phone."""
    page, requests = await browser.new_page(viewport={"width": width, "height": HEIGHT}), []
    await page.route("**/*", lambda route: requests.append(route.request.url) or route.abort())
    await page.set_content(html)
    assert await page.evaluate("document.documentElement.scrollWidth") == width
    assert not requests
    return page


async def test_a_page_fits_a_phone_and_hides_a_spoiler_until_it_is_tapped(world, tmp_path):
    party = await evening(world)
    _, html = logs(await party.Julia.slash("ball log"))
    async with chromium() as browser:
        page = await opened(browser, html)
        sheet = Image.new("RGBA", (3 * WIDTH + 2 * GAP, HEIGHT))
        for place, start in enumerate(("header", "h2:has-text('Round 1')", "h3")):
            await page.locator(start).first.evaluate("element => element.scrollIntoView()")
            await page.mouse.wheel(0, 0)
            sheet.paste(Image.open(io.BytesIO(await page.screenshot())), (place * (WIDTH + GAP), 0))
        sheet.save(os.environ.get("SCREENSHOT", tmp_path / "log.png"), optimize=True)

        spoiler, clear = page.locator(".spoiler"), "rgba(0, 0, 0, 0)"
        colour = "element => getComputedStyle(element).color"
        assert await spoiler.evaluate(colour) == clear
        await page.emulate_media(media="print")
        assert await spoiler.evaluate(colour) != clear
        await page.emulate_media(media="screen")
        await spoiler.click()
        assert await spoiler.evaluate(colour) != clear
