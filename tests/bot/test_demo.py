"""One person plays a round of the demo in Chromium. Run with `-m browser`.

With SCREENSHOT=docs/images/demo.png it also retakes the README's picture.
"""

import os
import re

import pytest

from bot import demo
from bot.i18n.catalog import words
from tests.support.camera import chromium
from tests.support.dice import ScriptedDice, hits

pytestmark = pytest.mark.browser


class Visitor:
    def __init__(self, page):
        self.page = page
        self.posts = page.get_by_role("article")

    async def sit(self, name):
        label = name if name == "GM" else f"{name}’s player"
        picker = self.page.get_by_label("Viewing as")
        if await picker.locator("option:checked").inner_text() != label:
            await self.act(picker.select_option(label=label))

    async def act(self, action):
        async with self.page.expect_response(lambda response: response.request.method == "POST"):
            await action
        await self.page.wait_for_timeout(300)

    async def tap(self, seat, label, nth=-1):
        await self.sit(seat)
        button = self.posts.get_by_role("button", name=re.compile(f"^{re.escape(label)}"))
        await self.act(button.nth(nth).click())

    async def choose(self, seat, menu, option):
        await self.sit(seat)
        await self.posts.get_by_role("combobox", name=menu).last.click()
        await self.act(self.page.get_by_role("option", name=option).last.click())

    async def sees(self, text):
        await self.posts.get_by_text(text).last.wait_for()
        return True


async def test_one_person_plays_a_round(tmp_path):
    dice = ScriptedDice()
    async with (
        demo.opened(demo.SCENES["ball"](words("en")), dice=dice) as preview,
        chromium() as browser,
    ):
        page = await browser.new_page(viewport={"width": 1000, "height": 900})
        page.set_default_timeout(20_000)
        await page.goto(preview.url)
        you = Visitor(page)

        dice.script(5, 2, 6, 5, 6, 1, 3, 6, 5, 2, 1, 4, 1, 5, 3)
        await you.tap("GM", "Begin")
        await you.choose("Miss Penhallow", "Invite, with a secret goal", "Mr Fenn · Embarrass")
        await you.tap("Captain Harrow", "Accept")
        await you.choose("Vesperia", "Invite, with a secret goal", "Admiral Crake · Present")

        await you.tap("Captain Harrow", "Convince")
        dice.script(*hits(3, of=3), *hits(0, of=2))
        await you.tap("Miss Penhallow", "Roll")
        await you.tap("Captain Harrow", "Next: Lady Ashby & Captain Harrow")
        dice.script(5, 3, 1, 6, 6, 5, 2)
        await you.tap("Captain Harrow", "Roll")
        await you.tap("Captain Harrow", "Stand", 0)
        assert await you.sees("Take my nephew into your crew")
        await you.posts.last.scroll_into_view_if_needed()
        await page.screenshot(path=os.environ.get("SCREENSHOT", tmp_path / "demo.png"))
        await you.tap("Captain Harrow", "Promise, as a Duty")
        dice.script(6, *hits(0, of=2))
        await you.tap("Vesperia", "Roll")
        await you.tap("Vesperia", "Win the room")

        assert await you.sees("The music fades on round 1")
        assert not dice.left
