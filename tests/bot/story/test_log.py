"""The log's two files."""

import re

import pytest
from msgspec.structs import replace

from bot.games.temeraire.cards import chronicle
from bot.story.cards.outline import outline
from bot.story.queries.speech import Said
from rules.core.facts import fact
from rules.core.step import Event
from tests.bot.story.evening import evening
from tests.bot.story.pages import Page, logs
from tests.support import more
from tests.support.example_ball import CAST
from tests.support.party import give

ADDRESS = "https://example.com/footman.png"
HOSTILE = '<img src="https://example.com/x" onerror=alert(1)></style><script>'


@pytest.mark.slow(postgres=True)
async def test_a_balls_page_shows_its_cast_its_dances_and_its_promises(world):
    party = await evening(world)
    await give(world, party.gm, replace(CAST["Felix"], name="A footman", portrait=ADDRESS))
    await party.gm.slash("say", text="Carriages!", character="A footman")
    await party.Marco.slash("say", text=f"{HOSTILE} \ue002nothing\ue003 {party.gm.mention}")
    text, html = logs(await more.log(party.Marco))
    page = Page(html)

    assert page.is_self_contained() and HOSTILE in page.texts("blockquote")[-1]
    assert page.texts("h1") == ["The Governor’s Ball"] and len(page.texts("li")) == 9
    assert html.count("data:image/webp") == 7 and ADDRESS not in html
    assert page.texts("together") == [
        "Magnus Convince Success Julia Convince Defeat",
        "August Anna Maria",
        "Felix Constance",
    ]
    assert page.texts("broken") == ["Marco declined Constance"]
    assert page.texts("apart") == ["Watching Marco C Chiara"]
    assert page.texts("spoiler") == ["She is tempted."] and "all" in page.texts("bold")
    assert "Speak to my uncle for him" in page.texts("promise")[0]
    faces = {a["class"].split()[1] for _, a, _ in page.elements if a.get("role") == "img"}
    assert faces and all(f".{face} {{ background-image: url(data:" in html for face in faces)
    assert not re.search(r"(?<!\\)<|^-#", text, re.MULTILINE)
    assert str(party.gm.id) not in text + html


@pytest.mark.slow(postgres=True)
async def test_the_page_says_what_became_of_a_promise(world):
    party = await evening(world)

    async def fates():
        return Page(logs(await more.log(party.Marco))[1]).texts("fate")

    assert await fates() == []
    await party.gm.slash("journal")
    await party.gm.tap("Settle…")
    await party.gm.tap("Kept")
    assert await fates() == ["Kept"]


async def test_scenes_played_at_once_are_told_apart_but_never_across_speech(world):
    def scene(topic):
        return Event(topic, fact("ball-scene"))

    def line(topic, number):
        return Event(topic, fact("line", number=number))

    order = Event("floor", fact("ball-order"))
    told = [order, scene("a"), scene("b"), line("a", 1), line("b", 2), order, Said("Oh!")]
    (chapter,) = await outline(world.app.pacer, [*told, line("a", 3)], chronicle.CHRONICLE)
    expected = [order, scene("a"), line("a", 1), scene("b"), line("b", 2)]
    again = [scene("a").fact, line("a", 3).fact]
    assert chapter.entries == [*(e.fact for e in expected), Said("Oh!"), *again]
