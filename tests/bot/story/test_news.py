"""What a write tells the table is told once, even if its own answer never comes."""

import pytest

from bot.plays.queries import posts
from tests.bot.adventures.test_file import as_file, sample
from tests.bot.plays.test_posts import dying
from tests.bot.privacy.test_privacy import a_promise_to_julia, delete
from tests.bot.story.test_notes import BETTER, CLUE
from tests.bot.story.test_posts import ADD, said
from tests.bot.story.test_sessions import NAME, SUMMARY, close
from tests.support.stored import everything, holding


async def unanswered(world, interaction):
    """The bot dies between the commit and its first request, and starts again."""
    with dying(), world.too_late():
        await interaction
    await world.restart()


async def unrecorded(world, interaction):
    """The bot dies once Discord has its answer, and starts again."""
    with dying(posts, "mark_sent"), world.expect_errors():
        await interaction
    await world.restart()


@pytest.mark.parametrize("killed", [unanswered, unrecorded])
async def test_a_sessions_cards_and_the_journals_notices_come_once(world, crew, killed):
    gm, kit = crew.gm, crew.kit

    async def told(words, interaction):
        await killed(world, interaction)
        assert world.transcript().count(words) == 1

    await world.message_content(True)
    await told("includes ordinary posts", gm.slash("session start", name=NAME))
    post = world.post(kit, "Heard.")
    await told("added", gm.context_menu(ADD, world.post(kit, "Picked.")))
    await kit.slash("journal")
    await told(CLUE, kit.submit(await kit.tap("Add a note"), {"words": CLUE}))
    await kit.slash("journal")
    await kit.tap("Change…")
    await told(BETTER, kit.submit(await kit.tap("Reword…"), {"words": BETTER}))
    await kit.slash("journal")
    await kit.tap("Change…")
    await told("removed a note", kit.tap("Remove"))
    await told("undid", kit.tap("Undo", on=await kit.slash("undo")))
    await told(SUMMARY, gm.submit(await gm.slash("session end"), {"summary": SUMMARY}))
    (log,) = (message for message in world.messages() if message.files)
    assert said(log) == [f"Kit {post.text}", "Kit Picked."]
    assert "Winding up" in (await kit.tap("Wind up")).text
    assert [row["kind"] for row in (await everything(world.url))["posts"]] == ["log"]


async def test_posts_are_read_only_after_a_late_opening_card(world, crew):
    await world.message_content(True)
    with dying(), world.too_late():
        await crew.gm.slash("session start")
    world.post(crew.kit, "Untold.")
    await world.restart()
    world.post(crew.kit, "Told.")
    await close(crew.gm)
    assert said(world.messages()[-1]) == ["Kit Told."]


async def test_an_opening_card_that_discord_refuses_is_forgotten_and_no_post_is_read(world, crew):
    await world.message_content(True)
    world.revoke("send_messages")
    await unanswered(world, crew.gm.slash("session start", name=NAME))
    assert not (await everything(world.url))["posts"]
    world.grant("send_messages")
    world.post(crew.kit, "Untold.")
    await close(crew.gm)
    assert said(world.messages()[-1]) == []


async def test_the_question_about_a_broken_promise_still_pings_and_works(world):
    party = await a_promise_to_julia(world)
    party.go_to(world.channel)
    await party.Julia.slash("journal")
    await party.Julia.tap("Settle…")
    await unanswered(world, party.Julia.tap("Broken"))
    asked = world.messages()[-1]
    assert asked.pings == [party.Constance.id]
    await party.Constance.tap("Strike", on=asked)
    assert not asked.now.buttons


@pytest.mark.parametrize("killed", [unanswered, unrecorded])
async def test_an_adventures_pcs_are_offered_once(world, crew, killed):
    preview = await crew.gm.slash("table import", file=as_file(sample()))
    await killed(world, crew.gm.tap("Load", on=preview))
    (offer,) = (message for message in world.messages() if message.buttons)
    await world.member("Ida").tap("Claim Captain Harrow", on=offer)
    assert "Claim Captain Harrow" in offer.now.disabled


async def test_erasure_reaches_a_notice_that_is_still_waiting(world, crew):
    await crew.kit.slash("journal")
    form = await crew.kit.tap("Add a note")
    with dying():
        with world.too_late():
            await crew.kit.submit(form, {"words": CLUE})
        await delete(crew.kit)
    assert not await holding(world.url, CLUE, crew.kit.id)
