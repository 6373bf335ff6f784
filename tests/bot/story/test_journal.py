"""/journal, in both games."""

import pytest
from sqlalchemy import select

from bot.db.schema import journal, plays
from bot.privacy.service import retention
from bot.story.service import journal as journal_service
from tests.bot.privacy.test_privacy import PROMISE, a_promise_to_julia, delete, export
from tests.releases.test_stops import STOPS, restore
from tests.support import journals
from tests.support.courtiers import Courtiers
from tests.support.example_intrigue import NINJO, SCHEME, STEPS, until
from tests.support.party import Party, sheets
from tests.support.stored import holding


async def undo(gm):
    await gm.tap("Undo", on=await gm.slash("undo"))


async def end(gm, kind):
    if "End" in " ".join((await gm.slash(f"{kind} end")).buttons):
        await gm.tap("End")


@pytest.mark.slow(postgres=True)
async def test_a_promise_follows_its_ball_outlives_it_and_is_broken(world):
    party = await a_promise_to_julia(world)
    gm, julia, constance = party.gm, party.Julia, party.Constance
    assert "**Constance** owes **Julia**" in (await julia.slash("journal")).text
    await undo(gm)
    assert "is empty" in (await julia.slash("journal")).text
    await constance.tap("Promise, as a Duty")
    await end(gm, "ball")
    await undo(gm)
    assert "Past scenes" not in (await julia.slash("journal")).buttons
    await end(gm, "ball")

    world._skipped += 366 * retention.DAY
    await retention.expire(world.app)
    assert not any(place.startswith("plays") for place in await holding(world.url, PROMISE))
    party.go_to(world.channel)
    assert "Settle…" not in (await party.August.slash("journal")).buttons
    await party.August.tap("Previously…")
    recalled = world.messages()[-1].text
    assert "The Governor’s Ball is over" in recalled and "Open promises" in recalled
    assert "Past scenes" in (await gm.slash("journal", character="August")).text
    assert PROMISE in (await gm.tap("Recap")).text

    await constance.slash("duty edit", duty="Zanzibar", marked=1)
    await constance.slash("journal")
    await constance.tap("Settle…")
    await constance.tap("Broken")
    world.dice.face = 2
    await constance.tap("Test it")
    assert "tests the Duty" in world.messages()[-2].text and PROMISE in world.messages()[-1].text
    for label in ("Settled", "Change…", "Still open"):
        await constance.tap(label)

    await julia.slash("journal")
    stale = (await julia.tap("Settle…")).custom_id("Kept")
    await julia.tap("Broken")
    asked = world.messages()[-1]
    assert asked.pings == [constance.id] and "what becomes of **Constance**’s Duty" in asked.text
    assert "just settled" in (await julia.press(stale)).text
    await world.restart()
    assert (await julia.tap("Strike it off", on=asked)).private
    await constance.tap("Strike it off", on=asked)
    assert PROMISE not in str((await sheets(world))["Constance"]) and not asked.now.buttons
    assert "a broken promise" in (await constance.slash("history")).text

    assert PROMISE in await export(julia)
    await delete(julia)
    assert await holding(world.url, julia.id, "Julia", "Zanzibar") == set()
    await constance.slash("journal")
    assert "Broken" in (await constance.tap("Settled")).text


@pytest.mark.slow(postgres=True)
async def test_what_was_discerned_is_for_its_learner_alone(world):
    court = await Courtiers(world).open()
    await court.play([*until("discern"), *STEPS["discern"][:-1]])
    # Goro's check gave strife to an NPC, whose numbers are hidden.
    assert court.ids["Ren"] not in await export(court["Goro"])
    await end(court.gm, "intrigue")
    await court["Mio"].choose("Ninjō", menu="Pick up to")
    for reader in (court["Goro"], court.gm):
        for options in ({}, {"character": "Mio"}):
            assert "What I learned" not in (await reader.slash("journal", **options)).buttons
    recap = (await court["Goro"].tap("Recap")).text
    assert "ends after" in recap and SCHEME not in recap
    shelf = (await court["Mio"].slash("journal")).custom_id("What I learned")
    assert NINJO in (await court["Mio"].tap("What I learned")).text
    assert NINJO not in (await court["Goro"].press(shelf)).text


async def test_pages_hold_every_entry_once_and_the_longest_fit(world, crew):
    place = world.guild.id, world.channel.id
    await journals.fill(
        world.app, *place, 3 * (journal_service.MOST_RECALLED + 1), words="約" * 490
    )
    page = await crew.gm.slash("journal")
    seen = [page.text]
    while "Older" not in page.message.disabled:
        page = await crew.gm.tap("Older")
        seen.append(page.text)
    assert "".join(seen).count("owes") == journal_service.MOST_RECALLED + 1 and len(set(seen)) == 4
    assert (await crew.gm.tap("Newer")).text == seen[-2]
    await crew.gm.tap("Settle…", nth=0)
    assert (await crew.gm.tap("Back")).text == seen[-2]
    await crew.gm.tap("Previously…")
    assert (
        world.transcript().partition("Open promises")[2].count("owes")
        == journal_service.MOST_RECALLED
    )
    assert "The rest is in" in world.messages()[-1].text


async def test_a_private_threads_scene_stays_in_it(world):
    party = await Party(world, ["August", "Julia"]).write_sheets()
    party.go_to(world.add_thread("Plotters", private=True))
    for user_id in (world.bot.user.id, *(person.id for person in party.people)):
        world.env.backend.add_thread_member(party.thread.id, user_id)
    await party.gm.slash("ball start", name="A Plot")
    for player in party.players.values():
        await player.tap("Join")
    await party.begin()
    await end(party.gm, "ball")
    assert "A Plot" in (await party.Julia.slash("journal")).text
    assert "is empty" in (await party.Julia.slash("journal", channel=world.channel)).text


@pytest.mark.parametrize(("kind", "notes"), [("ball", 3), ("intrigue", 2)])
async def test_a_released_scene_is_entered_once_before_it_expires(world, tmp_path, kind, notes):
    await restore(world, STOPS[f"format-1 {kind} over"], tmp_path)
    await world.gm.slash("journal")
    world._skipped += 3650 * retention.DAY
    await retention.expire(world.app)
    async with world.app.db.read() as conn:
        assert not (await conn.execute(select(plays))).all()
        assert len((await conn.execute(select(journal))).all()) == notes + 1
    await world.gm.slash("journal")
    await world.gm.tap("Previously…")
    recalled = world.transcript(world.gm.channel)
    assert "someone" not in recalled and ("owes" if kind == "ball" else "ends after") in recalled


@pytest.mark.parametrize("private", [False, True])
async def test_a_released_scene_in_a_private_thread_stays_in_it(world, tmp_path, private):
    await restore(world, STOPS["format-1 ball over"], tmp_path, private=private)
    assert ("is empty" in (await world.gm.slash("journal", channel=world.channel)).text) == private
