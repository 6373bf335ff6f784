"""One person plays a round of the demo’s ball, and its evening, in Chromium. Run with `-m browser`.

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
CHANNEL = {"x": 256, "y": 77, "width": 744, "height": 823}
"""The part of the page that looks like Discord, without the preview's own tools."""


class Misses(ScriptedDice):
    """Dice that miss once their script has run out."""

    def roll(self, sides):
        return super().roll(sides) if self.left else 2


class Visitor:
    def __init__(self, page):
        self.page = page
        self.posts = page.get_by_role("article")

    async def sit(self, name):
        label = name if name.startswith(("GM", "Player")) else f"{name}’s player"
        picker = self.page.get_by_label("Viewing as")
        if await picker.locator("option:checked").inner_text() != label:
            await self.act(picker.select_option(label=label))

    async def act(self, action):
        async with self.page.expect_response(lambda response: response.request.method == "POST"):
            await action
        await self.idle()

    async def idle(self):
        """The preview ignores a tap while it is busy, as it is after scrolling."""
        await self.page.wait_for_timeout(300)
        while await self.page.evaluate("Boolean(window.simcordPreview.pendingAction)"):
            await self.page.wait_for_timeout(100)

    async def tap(self, seat, label, nth=-1):
        await self.sit(seat)
        button = self.posts.get_by_role("button", name=re.compile(f"^{re.escape(label)}"))
        await self.act(button.nth(nth).click())

    async def choose(self, seat, menu, option):
        await self.sit(seat)
        await self.posts.get_by_role("combobox", name=menu).last.click()
        choice = self.page.get_by_role("option", name=option).last
        await choice.scroll_into_view_if_needed()
        await self.idle()
        await self.act(choice.click())

    async def slash(self, seat, command):
        await self.sit(seat)
        box = self.page.get_by_placeholder("Message #")
        await box.fill(f"/{command}")
        await self.page.get_by_role("option", name=f"/{command}").first.click()
        await self.act(self.page.get_by_role("button", name="Send").click())

    async def submit(self, values):
        """A list is picked from a menu, and anything else is typed."""
        form = self.page.get_by_role("dialog")
        for label, value in values.items():
            if isinstance(value, str):
                await form.get_by_label(label).fill(value)
                continue
            menu = form.get_by_role("combobox", name=label)
            await menu.click()
            for option in value:
                await self.page.get_by_role("option", name=re.compile(f"^{option}")).last.click()
            if await menu.get_attribute("aria-expanded") == "true":
                await menu.click()
        await self.act(form.get_by_role("button", name="Submit").click())

    async def drawn(self):
        """The preview fetches the dice's faces one at a time."""
        await self.idle()
        await self.posts.last.locator("img").first.wait_for()
        while not await self.page.evaluate("[...document.images].every(image => image.complete)"):
            await self.idle()

    async def play_on(self, until):
        """Whoever is waited for takes the plainest way on, until a post says `until`."""
        while not await self.posts.get_by_text(until).count():
            prompt = self.posts.filter(has_text="Waiting for").last
            text = await prompt.inner_text()
            seat = re.search(r"Waiting for (?:the )?(.+?)(?:,| or | @|$)", text, re.MULTILINE)[1]
            labels = await prompt.get_by_role("button").all_inner_texts()
            plain = (x for x in ("Next:", "Roll", "Stand") if any(b.startswith(x) for b in labels))
            await self.sit(seat.strip())
            # A card asks several seats, in the order in which it names them.
            buttons = prompt.get_by_role("button", name=re.compile(f"^{next(plain)}"))
            await self.act(buttons.first.click())
            assert not await self.posts.get_by_text("⚠️ That choice").count(), text

    async def sees(self, text):
        await self.posts.get_by_text(text).last.wait_for()
        return True


async def test_one_person_plays_a_round(tmp_path):
    dice = Misses()
    async with (
        demo.opened(demo.SCENES["ball"](words("en")), dice=dice) as preview,
        chromium() as browser,
    ):
        page = await browser.new_page(viewport={"width": 1000, "height": 900})
        page.set_default_timeout(60_000)
        await page.goto(preview.url)
        you = Visitor(page)

        # The PCs roll for the order first, and then the NPCs, who win it.
        dice.script(5, 2, 1, 4, 3, 2, 1, 4, 3, 2, 4, 5, 6, 6, 5, 6, 5, 5, 1, 6, 5, 6)
        await you.tap("GM", "Begin")
        for invited in "Captain Harrow", "Mr Tully", "Lieutenant Ames":
            await you.tap(invited, "Accept")
        await you.choose("Vesperia", "Invite someone", "Pertinax")
        for invited in "Pertinax", "Captain Penhallow":
            await you.tap(invited, "Accept")

        await you.tap("Captain Harrow", "Convince")
        for pc in "Mr Tully", "Lieutenant Ames", "Vesperia", "Pertinax", "Captain Penhallow":
            await you.tap(pc, "Present")
        dice.script(5, 3, 1, 6, 6, 5, 2)
        await you.tap("Captain Harrow", "Roll")
        await you.tap("Captain Harrow", "Stand", 0)
        assert await you.sees("Take my nephew into your crew")
        await you.posts.last.scroll_into_view_if_needed()
        await you.drawn()
        picture = os.environ.get("SCREENSHOT", tmp_path / "demo.png")
        await page.screenshot(path=picture, clip=CHANNEL)
        await you.tap("Captain Harrow", "Promise, as a Duty")
        await you.play_on(until="Round 1 ends")
        assert not dice.left


async def test_the_samples_battle_begins():
    async with (
        demo.opened(demo.SCENES["battle"](words("en"))) as preview,
        chromium() as browser,
    ):
        page = await browser.new_page(viewport={"width": 390, "height": 844})
        page.set_default_timeout(60_000)
        await page.goto(preview.url)
        you = Visitor(page)
        await you.tap("GM", "Begin")
        assert await you.sees("Round 1") and await you.sees("The pay ship makes harbor")
        assert not await you.posts.get_by_text("slips away").count()


async def test_one_person_plays_an_evening_on_a_phone():
    dice, harrow, ames, tully = Misses(), "Captain Harrow", "Lieutenant Ames", "Mr Tully"
    async with (
        demo.opened(demo.SCENES["evening"](words("en")), dice=dice) as preview,
        chromium() as browser,
    ):
        page = await browser.new_page(viewport={"width": 390, "height": 844})
        page.set_default_timeout(60_000)
        await page.goto(preview.url)
        you = Visitor(page)

        assert await you.sees("Vesperia and crew")
        await you.slash("GM", "journal")
        await you.tap("GM", "Previously…")
        assert await you.sees("Take my nephew into your crew")

        await you.tap("GM", "Call a roll")
        called = {"Skill": ["Force"], "Circumstances": ["Formidable$"], "A clock": ["The pay ship"]}
        await you.submit(called)
        await you.tap(tully, "Help")
        await you.choose(tully, "Whom", harrow)
        await you.tap(tully, "Pitch in")
        dice.script(*hits(3, of=3))
        await you.tap(harrow, "Roll")
        dice.script(*hits(2, of=4))
        await you.tap(ames, "Roll")
        await you.choose(ames, "Accept a cost", "Sabre")
        dice.script(*hits(0, of=2))
        await you.tap(tully, "Roll")
        await you.tap("GM", "GM…")
        dice.script(*hits(0, of=4), *hits(4, of=4))
        await you.tap("GM", "Roll for the other 3")
        assert await you.sees(re.compile("[67]/8"))

        await you.tap("GM", "Benefit")
        await you.submit({"A resource": "A French signal book"})
        assert await you.sees("gains A French signal book")
        await you.tap("GM", "Mark")
        await you.submit({"Which PCs": [harrow, ames, tully], "Danger": ["Wounds"]})
        assert await you.sees("Mr Tully marks 1 Wounds")
        await you.slash("GM", "undo")
        await you.tap("GM", "Undo")
        assert await you.sees("undid")

        await you.slash("GM", "journal")
        await you.tap("GM", "Settle…")
        await you.tap("GM", "Broken")
        await you.sit(harrow)
        await you.tap(harrow, "Deny it")
        assert await you.sees(re.compile("denie[sd]", re.IGNORECASE))
        assert not await you.posts.get_by_text("slips away").count() and not dice.left


async def test_an_empty_table_loads_the_sample_and_begins_its_ball():
    async with demo.opened(None) as preview, chromium() as browser:
        page = await browser.new_page(viewport={"width": 390, "height": 844})
        page.set_default_timeout(60_000)
        await page.goto(preview.url)
        you = Visitor(page)
        await you.slash("GM", "help")
        for label in "I’m the GM", "Load the sample adventure", "Load":
            await you.tap("GM", label)
        await you.tap("Player 1", "Claim Vesperia")
        await you.tap("GM", "Start a ball")
        await you.tap("GM", "The Midwinter Assembly")
        await you.tap("Player 1", "Join")
        await you.tap("GM", "Begin")
        assert await you.sees("The order, by Manners")
