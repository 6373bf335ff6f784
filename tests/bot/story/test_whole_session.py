"""A whole session ends in one page, and the next one opens with its summary."""

import pytest

from tests.bot.story.pages import Page, logs
from tests.bot.story.test_in_a_browser import opened
from tests.bot.story.test_journal import end
from tests.bot.story.test_notes import CLUE, write
from tests.bot.story.test_sessions import NAME, close
from tests.support.camera import chromium
from tests.support.dice import SeededDice
from tests.support.squadron import Squadron

SUMMARY = "We danced at the Admiralty, and drove the French off the convoy."
TOLD = (
    "The coach jolts",
    "Through the fog",
    "I never cared for fog",
    CLUE,
    "The Admiralty Ball",
    "Harrow bows",
    "Off Dover",
    "Off my convoy!",
    "Home, then",
)


@pytest.fixture
def dice():
    return SeededDice(1)


async def play_a_session(world):
    """Play a call, prose, a ball and a battle. Return the squadron and the log's two files."""
    await world.message_content(True)
    squadron = await Squadron(world, ("Vesperia", "Harrow", "Bise")).muster()
    gm, dragon, harrow = world.gm, squadron.Vesperia, squadron.Harrow

    def go_to(channel):
        gm.channel = dragon.channel = harrow.channel = channel

    world.post(harrow, "Said before anyone was told")
    assert "ordinary posts" in (await gm.slash("session start", name=NAME)).text
    world.post(gm, "The coach jolts along the *Dover road*. ((pizza is here))")
    await gm.slash("call", skill="attention", who="Harrow", note="Through the fog")
    await harrow.tap("Roll")
    world.post("Mrs Pemberton", "I never cared for fog.")
    world.post(world.member("A passer-by"), "What is this channel?")
    await write(harrow, CLUE)

    await gm.slash("ball start", name="The Admiralty Ball")
    go_to(world.thread("The Admiralty Ball"))
    await harrow.tap("Join")
    await dragon.tap("Join")
    await gm.tap("Begin")
    world.post(harrow, "Harrow bows to the room.")
    await end(gm, "ball")

    go_to(world.channel)
    await (await squadron.open()).add_foes()
    await gm.tap("Begin")
    await dragon.tap("Act")
    form = await dragon.tap("Say and roll")
    await dragon.submit(form, {"What do you say or do?": "Off my convoy!"})
    await end(gm, "battle")

    go_to(world.channel)
    await harrow.slash("say", text="Home, then.")
    await world.restart()
    await close(gm, SUMMARY)
    (log,) = (message for message in world.messages() if message.files)
    return squadron, *logs(log)


@pytest.mark.slow(postgres=True)
async def test_a_session_ends_in_one_page_and_the_next_opens_with_its_summary(world):
    squadron, text, html = await play_a_session(world)
    page = Page(html)
    assert page.is_self_contained() and NAME in page.texts("h1")[0] and SUMMARY in html
    (story,) = page.texts("main")
    for written in (text, story):
        places = [written.index(words) for words in TOLD]
        assert places == sorted(places)
        assert not any(words in written for words in ("Said before", "pizza", "this channel?"))

    opening = (await world.gm.slash("session start")).text
    assert opening.index(SUMMARY) < opening.index("Off Dover is over") < opening.index(CLUE)
    assert "What it cost" not in opening
    await squadron.Harrow.slash("journal")
    await squadron.Harrow.tap("Sessions")
    await squadron.Harrow.tap("Open", nth=1)
    again, _ = logs(await squadron.Harrow.tap("Log"))
    assert all(words in again for words in TOLD)


@pytest.mark.browser
async def test_a_sessions_page_fits_a_phone_and_a_sheet_of_paper(world, tmp_path):
    _, _, html = await play_a_session(world)
    async with chromium() as browser:
        page = await opened(browser, html)
        await page.screenshot(path=tmp_path / "phone.png", full_page=True)
        a4 = 718
        await page.set_viewport_size({"width": a4, "height": 1000})
        await page.emulate_media(media="print")
        assert await page.evaluate("document.documentElement.scrollWidth") == a4
        printed = await page.inner_text("body")
        assert all(words in printed for words in (SUMMARY, *TOLD))
