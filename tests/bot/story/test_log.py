"""The log's two files."""

import re

from msgspec.structs import replace

from bot.games.temeraire.ui import chronicle
from bot.services.speech import Said
from bot.ui.log.outline import outline
from rules.core.facts import Who, fact
from rules.core.step import Event
from tests.bot.story.evening import evening
from tests.bot.story.pages import Page, logs
from tests.support.courtiers import Courtiers
from tests.support.example_intrigue import CAST, SCHEME, TAPS

HOSTILE = '<img src="https://example.com/x" onerror=alert(1)></style><script>'


async def test_a_balls_page_shows_its_cast_its_dances_and_its_promises(world):
    party = await evening(world)
    await party.Marco.slash("say", text=f"{HOSTILE} \ue002nothing\ue003 {party.gm.mention}")
    text, html = logs(await party.Marco.slash("ball log"))
    page = Page(html)

    assert page.is_self_contained() and HOSTILE in page.texts("blockquote")[-1]
    assert page.texts("h1") == ["The Governor’s Ball"] and len(page.texts("li")) == 8
    assert html.count("data:image/webp") == 7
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


async def test_an_intrigues_page_keeps_its_secrets_and_asks_for_no_portrait(world):
    cast = {n: replace(s, portrait="https://example.com/a.png") for n, s in CAST.items()}
    court = await Courtiers(world, cast).open()
    await court.play(TAPS)
    public = logs(next(m for m in world.messages(court.thread) if m.files))[1]
    private = logs(await court.gm.slash("intrigue log"))[1]

    assert SCHEME in private and SCHEME not in public
    assert Page(private).texts("warning") and not Page(public).texts("warning")
    assert Page(public).is_self_contained() and "example.com" not in public
    assert "Ren fails." in Page(public).texts("main", "")[0] and "</span> fails." not in private
    assert Page(public).texts("toward")[0] == "M Mio Assist A Ayame"
    assert re.match("A Ayame Persuade ✓ Success ", Page(public).texts("toward")[1])


def test_a_couple_that_parts_is_not_drawn_dancing():
    def couple(one, other):
        return fact("ball-invites", who=Who(one), other=Who(other)), fact(
            "ball-accepts", who=Who(other)
        )

    picture = chronicle.picture(
        [
            fact("ball-watches", who=Who("b"), alone=False),
            *couple("a", "b"),
            *couple("c", "d"),
            *couple("e", "f"),
            fact("ball-polonaise-left", who=Who("c"), spent=False),
            fact("ball-leaves", who=Who("e")),
            fact("ball-sits-out", who=Who("f")),
        ]
    )
    assert [(tie.one.seat, tie.others[0].seat) for tie in picture.ties] == [("a", "b")]
    assert [figure.seat for figure in picture.apart] == ["c", "d", "f"]


async def test_scenes_played_at_once_are_told_apart_but_never_across_speech(world):
    def scene(topic):
        return Event(topic, fact("ball-scene"))

    def line(topic, number):
        return Event(topic, fact("line", number=number))

    order = Event("floor", fact("ball-order"))
    told = [order, scene("a"), scene("b"), line("a", 1), line("b", 2), order, Said("Oh!")]
    (chapter,) = await outline(world.app.pacer, [*told, line("a", 3)], chronicle.CHRONICLE)
    expected = [order, scene("a"), line("a", 1), scene("b"), line("b", 2)]
    assert chapter.entries == [*(e.fact for e in expected), Said("Oh!"), line("a", 3).fact]
