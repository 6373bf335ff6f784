"""Intrigues through the real cogs."""

import pytest

from bot import demo
from bot.i18n.catalog import words
from rules.core.decisions import GM
from rules.l5r import edits
from rules.l5r.techniques import Spend, Technique, by_key
from tests.bot.story import pages
from tests.support import more
from tests.support.courtiers import Courtiers
from tests.support.dice import SeededDice
from tests.support.example_intrigue import (
    CAST,
    NINJO,
    RUMOR,
    SCHEME,
    STEPS,
    TAPS,
    Tap,
    faces,
    sheet,
    until,
)
from tests.support.party import sheets


@pytest.mark.slow(postgres=True)
async def test_a_whole_intrigue_with_a_restart_in_the_middle_of_a_keep(world):
    court = await Courtiers(world).open()
    await court.play(until("keep"))
    await court["Ayame"].tap("✓ d6 🎯⚡")
    await world.restart()
    await court["Ayame"].tap("d6 🎯⚡")
    await court.play(TAPS[len(until("keep")) :])

    story = court.story
    assert "Initiative: Ren, Ayame, Goro, Mio, Tam, Seppun" in story
    assert "**+2** for Appeal to Seppun · momentum 2/?" in story
    for won in ("**Ayame**: Appeal to Seppun", "**Goro**: Discredit Ren", "**Mio**: Discern Ren"):
        assert f"**Achieved** · {won}" in story
    assert "ends after 2 rounds" in story
    after = await sheets(world)
    assert (after["Ren"].glory, after["Ren"].strife) == (40, 0)
    assert [after[name].strife for name in ("Ayame", "Goro", "Mio")] == [1, 5, 1]

    logs = {}
    for name in ("Goro", "Mio", GM):
        logs[name] = "".join(pages.logs(await more.log(court[name])))
    text, html = pages.logs(next(m for m in world.messages(court.thread) if m.files))
    public, page = text + html, pages.Page(html)
    assert page.texts("toward")[:2] == [
        "M Mio Assist A Ayame",
        "A Ayame Persuade ✓ Success S Seppun",
    ]
    assert "holds secrets" in logs[GM] and "holds secrets" not in public
    assert "**Ren** fails" in public and "**Ren** fails" not in logs[GM]
    for secret in (NINJO, RUMOR, SCHEME, "Detached", "Ambitious"):
        assert secret not in court.seen_by("Goro") + logs["Goro"] + public
    assert NINJO in court.seen_by("Mio") and RUMOR in logs["Mio"] and SCHEME not in logs["Mio"]
    assert "Two checks in a row failed" in logs[GM] and f"**Tam**: {SCHEME}" in logs[GM]


async def test_an_ordinary_persuade_takes_at_most_six_taps(world):
    court = await Courtiers(world).open()
    await court.play(until("assist"))
    ayame = court["Ayame"]
    ayame.taps, pinged = 0, len([m for m in world.messages(court.thread) if m.pings])
    panel = await ayame.tap("Take my turn")
    assert "vigilance ?, demeanor ?, Air stance +1" in panel.text and "−1 for status" in panel.text
    await ayame.choose("earth", menu="Stance")
    await ayame.choose("performance", menu="Skill")
    world.dice.script(*faces("ST O"))
    assert "Your next choice" in (await ayame.tap("Persuade")).text
    await ayame.tap("Keep 2")
    await ayame.tap("🔷 Remove 1 strife")
    assert ayame.taps == 6 and "● **Ayame** · Earth" in court.board.text
    # The round's prompt has followed the story down, and has pinged nobody twice.
    messages = world.messages(court.thread)
    assert [m.id for m in messages if "Take my turn" in m.buttons] == [messages[-1].id]
    assert len([m for m in messages if m.pings]) <= pinged and not messages[-1].pings


@pytest.mark.slow(postgres=True)
async def test_what_was_learned_can_be_read_again(world):
    court = await Courtiers(world).open()
    await court.play(until("last turns"))
    assert NINJO in (await court["Mio"].tap("What I know")).text
    assert "Nothing secret yet" in (await court["Goro"].tap("What I know")).text
    assert "Only a GM" in (await court["Goro"].tap("GM: adjust")).text
    assert SCHEME in (await more.adjust(court.gm)).text


@pytest.mark.slow(postgres=True)
async def test_undo_skip_away_and_reminders(world):
    court = await Courtiers(world).open(pace="play-by-post")
    await court.play(until("npcs"))
    assert (await sheets(world))["Ren"].strife == 7
    await more.undo(court.gm)
    await court.gm.tap("Undo")
    assert (await sheets(world))["Ren"].strife == 5 and "Achieved" not in court.story
    assert "**Goro** works on" not in court.story
    await court.play(STEPS["provoke"][1:] + STEPS["npcs"])

    await more.skip(court.gm, "Goro")
    await more.away(court["Mio"])
    assert "**Goro** passes" in court.story and "**Mio** passes" in court.story
    await world.advance(25 * 3600)
    assert set(world.messages(court.thread)[-1].pings) == {court["Ayame"].id, court.gm.id}
    await more.skip(court.gm)
    await court.gm.tap("GM: pass all NPCs")
    assert "Nobody has made a move" in court.story
    await court.gm.tap("Next round")
    assert "**Round 3**" in court.board.text and "● **Mio**" in court.board.text


async def test_the_gm_types_npcs_and_sets_a_threshold(world):
    court = await Courtiers(world, {"Ayame": sheet("Ayame")}).open()
    await court.gm.tap("Add NPCs")
    form = await court.gm.tap("Type NPCs")
    await court.gm.submit(
        form, {"lines": "Lady Doji 3 2 2 3 2 social 3 status 45 vigilance 4 shrewd"}
    )
    await court["Ayame"].tap("Choose my objective")
    await court["Ayame"].choose("Lady Doji", menu="Discern")
    assert "momentum 0/?" in court.board.text
    await court.gm.tap("GM: adjust")
    panel = world.messages(court.thread, court.gm)[-1]
    (filled,) = (c["custom_id"] for c in panel.components if ":objective" in c.get("custom_id", ""))
    assert "momentum 0/4" in panel.text
    form = await court.gm.press(filled, on=panel)
    await court.gm.submit(form, {"threshold": "6", "shown": "yes"})
    assert "momentum 0/6" in court.board.text and "The GM changed an objective" in court.story


@pytest.mark.slow
async def test_the_largest_pool_in_the_largest_court(world):
    names = [f"{n:02}" + "名" * 62 for n in range(39)]
    cast = {"Kami": sheet("Kami", (10,) * 5, npc=True, social=5)}
    cast |= {name: sheet(name, (1,) * 5, npc=True, honor=n) for n, name in enumerate(names)}
    court = await Courtiers(world, cast).open()
    await court.play([Tap(GM, "begin"), Tap(GM, "roll-npcs", dice=[1] * 49), Tap("Kami", "turn")])
    await court.play([Tap("Kami", "targets-1", names[-1]), Tap("Kami", "void-on")])
    await court.play([Tap("Kami", "persuade", dice=[5] * 16), Tap("Kami", "dice", "0", "15")])
    await court.play([Tap("Kami", "keep"), Tap("Kami", "done"), Tap(GM, "pass-npcs")])
    assert "**Round 2**" in court.board.text
    assert "Behind the screen" in (await more.adjust(court.gm)).text


@pytest.mark.slow
async def test_the_fullest_panels_fit(world):
    spends = tuple(Spend(1, f"[Tag {n}] " + "名" * 150) for n in range(8))
    known = [Technique(f"{n:02}" + "技" * 62, tn=1, spends=spends) for n in range(50)]
    names = [f"{n:02}" + "名" * 62 for n in range(38)]
    kami = sheet("Kami", (8,) * 5, npc=True, strife=99, honor=1)
    cast = {"Kami": edits.with_techniques(kami, known), "Ayame": sheet("Ayame", honor=2)}
    cast |= {name: sheet(name, (1,) * 5, npc=True, honor=n + 3) for n, name in enumerate(names)}
    court = await Courtiers(world, cast).open()
    await court.play([Tap("Kami", "own", words="x")])
    await court.play([*(Tap(name, "appeal", "Kami") for name in names[:9]), Tap(GM, "begin")])
    await court.play([Tap(GM, "roll-npcs", dice=[1] * 46), Tap("Ayame", "air", dice=[1, 1])])
    await court.play([Tap("Ayame", "keep")])
    adjusting = [Tap(GM, "objective-0", on_board=True, which="-1", standing="failed")]
    adjusting += [Tap(GM, "condition-0", on_board=True, which="Kami", condition="Tired")]
    await court.play(adjusting)
    await more.adjust(court.gm)
    for name in names[:6]:
        form = await court.gm.tap("Put someone in a new place", nth=0)
        await court.gm.submit(form, {"which": name, "name": name[::-1]})
        await court.gm.tap("GM: places")
    await court.play([Tap("Kami", "turn"), Tap("Kami", "hand-on")])
    assert "Move…" in (await court.gm.tap("‹ Back")).buttons
    await court.tap(Tap("Kami", "technique", next(iter(by_key(known))), dice=[3] * 8))
    spending = await court.tap(Tap("Kami", "keep"))
    assert sum("[Tag" in label for label in spending.buttons) == 8
    form = await court.gm.tap("🔷 [Tag 7]")
    await court.gm.submit(form, {"whom#2": names[-1]})
    assert "**Tag 7**" in court.story


async def test_the_demo_opens_one():
    async with demo.opened(demo.SCENES["intrigue"](words("en"))) as preview:
        posted = repr(preview.env.backend.messages)
    assert (
        any("Isawa Mio" in line and "The company: " in line for line in posted.split("\\n"))
        and "Choose my objective" in posted
    )


@pytest.mark.slow(postgres=True)
async def test_a_turn_in_hand_is_reopened_and_the_public_buttons_stay_put(world):
    court = await Courtiers(world).open()
    await court.play(until("assist"))
    before = world.messages(court.thread)[-1]
    prompt = next(m for m in world.messages(court.thread) if "Take my turn" in m.buttons)
    await court.play([Tap("Mio", "turn"), Tap("Mio", "stance", "fire")])
    assert prompt.now.buttons == prompt.buttons and world.messages(court.thread)[-1].id == before.id
    assert "2 ring + 2 skill" in (await court["Mio"].tap("Take my turn")).text


@pytest.mark.slow(postgres=True)
async def test_private_news_too_long_for_a_panel_points_to_the_log(world):
    cast = {f"Guest {n}": sheet(f"Guest {n}", npc=True) for n in range(20)}
    court = await Courtiers(world, cast).open()
    world.app.dice = SeededDice(1)
    await court.tap(Tap(GM, "begin"))
    news = await court.tap(Tap(GM, "roll-npcs"))
    assert "more, in the **Log**" in news.text and len(news.text) < 3900
    log, _ = (await more.log(world.gm)).files.values()
    assert all(f"**{name}** has initiative".encode() in log for name in cast)


@pytest.mark.slow(postgres=True)
async def test_a_discerns_pick_outlasts_the_intrigue_and_the_gm_gets_a_recap(world):
    court = await Courtiers(world).open()
    await court.play([*until("discern"), *STEPS["discern"][:-1]])
    await court.gm.slash("intrigue end")
    await court.gm.tap("End")
    assert SCHEME in world.messages(court.thread, court.gm)[-1].text + court.seen_by(GM)[-2500:]
    await world.restart()
    assert NINJO in (await court["Mio"].choose("Ninjō", menu="Pick up to")).text
    assert NINJO not in court.seen_by("Goro")
    assert not any(message.menus for message in world.messages(court.thread))


@pytest.mark.slow(postgres=True)
async def test_a_technique_places_and_a_condition_are_played_and_can_be_erased(world):
    jab = Technique("Open Fan", tn=1, momentum=True, spends=(Spend(1, "They are [Flustered]"),))
    cast = CAST | {"Ayame": edits.with_techniques(CAST["Ayame"], [jab])}
    court = await Courtiers(world, cast).open()
    await court.play(until("assist"))
    await court.tap(Tap(GM, "place-0", on_board=True, which="Seppun", name="the garden"))
    await court["Ayame"].tap("Take my turn")
    await court["Ayame"].submit(await court["Ayame"].tap("Ask to move"), {"place": "the garden"})
    await court.gm.tap("Let Ayame go")
    await court.gm.tap("GM: places")
    await court.gm.choose("Mio", "Goro", menu="Send to the garden")
    await court.play([Tap("Ayame", "targets-0", "Seppun")])
    world.dice.script(*faces("S S O", "- -"))
    await court["Ayame"].tap("Open Fan")
    await court["Ayame"].tap("Keep")
    await world.restart()
    await court["Ayame"].tap("🔷 They are")
    assert "📍 the garden · 🏷️ Flustered" in court.board.text

    await court["Ayame"].slash("privacy delete")
    await court["Ayame"].tap("Delete")
    log, _ = (await more.log(court.gm)).files.values()
    for words_of_hers in ("Open Fan", "Flustered"):
        assert words_of_hers not in log.decode() + court.board.text


@pytest.mark.slow(postgres=True)
async def test_the_gm_hears_of_a_secret_that_a_players_tap_settled(world):
    court = await Courtiers(world).open()
    await court.play([Tap("Tam", "discredit", "Goro"), Tap("Mio", "rumor"), Tap(GM, "begin")])
    await court.play(STEPS["initiative"])
    await court["Goro"].slash("l5r strife", amount=5)
    await court["Goro"].slash("l5r unmask")
    assert "Tam**: Discredit" not in court.seen_by("Goro")
    panel = await court.gm.tap("Take my turn")
    assert "🏆 **Tam**: Discredit Goro" in panel.text and "New objective for Tam…" in panel.buttons


async def test_a_ruling_that_is_brought_down_has_the_words_to_be_judged(world):
    court = await Courtiers(world).open()
    await court.play([*until("assist"), *STEPS["assist"][:-1]])
    assert court.story.count("I pour the tea") == 1
    await court.gm.slash("intrigue status")
    prompt = world.messages(court.thread)[-1]
    assert "I pour the tea" in prompt.text and "It helps" in prompt.buttons


@pytest.mark.slow(postgres=True)
async def test_a_turns_card_and_an_npcs_panel_keep_to_their_likely_buttons(world):
    court = await Courtiers(world).open()
    await court.play(until("last turns"))
    last = world.messages(court.thread)[-1]
    assert last.buttons[-4:] == ["GM: pass all NPCs", "Continue my turn", "New objective…", "⋯"]
    assert "New objective for Goro…" in (await court["Goro"].tap("New objective…")).buttons
    panel = await court.tap(Tap("Tam", "turn"))
    assert "earns momentum" not in panel.text and "Bonus dice…" not in panel.buttons
    assert "Bonus dice…" in (await court.gm.tap("More", on=panel)).buttons


async def test_the_npcs_initiative_takes_two_lines_each(world):
    court = await Courtiers(world).open()
    reply = await court.play(until("assist"))
    assert reply.private and reply.text.count("🏁") == 3
    assert len([line for line in reply.text.splitlines() if line]) == 6


async def test_an_npcs_spend_panel_shows_its_dice_once(world):
    court = await Courtiers(world).open()
    await court.play(until("assist"))
    throw = Tap("Ren", "persuade", dice=faces("O O -", "- -"))
    kept = await court.play([Tap("Ren", "turn"), throw, Tap("Ren", "keep")])
    reopened = await court.gm.tap("GM: see the dice", on=world.messages(court.thread)[-1])
    for panel in kept, reopened:
        assert "Done" in panel.message.buttons and panel.text.count("`d6 🔷` `d6 🔷`") == 1
