"""A session's log: what it holds, in what order, and for whom."""

from datetime import UTC, datetime

import pytest

from tests.bot.privacy.test_privacy import PROMISE, a_promise_to_julia, delete
from tests.bot.story.pages import Page, logs
from tests.bot.story.session import played
from tests.bot.story.test_journal import end, undo
from tests.bot.story.test_notes import OWED, write
from tests.bot.story.test_posts import ADD, FEW, said
from tests.bot.story.test_sessions import NAME, SUMMARY, close, latest
from tests.support.crew import VAN, new_clock, screen
from tests.support.party import ball
from tests.support.squadron import battle
from tests.support.stored import holding


def posted(world):
    return [message for message in world.messages() if message.files][-1]


async def asked(user, channel=None):
    session, _ = await latest(user.world)
    user.channel = channel or user.channel
    return await user.press(f"1:log:{session.id}", on=await user.slash("journal"))


@pytest.mark.slow(postgres=True)
async def test_a_session_ends_in_one_page_with_each_scene_as_a_chapter(world):
    text, html = logs(await played(world))
    page = Page(html)
    assert page.is_self_contained() and page.texts("h1") == [NAME]
    order = [
        *("We outran the storm", "Rain drives in", "Come at once", "No room for a dragon"),
        *("The storm breaks", "Landfall", "The convoy gets clear", "Stress", "The seal is French"),
        *("The Governor’s Ball", "She watches him go", "At dawn", "Off Dover", "Hold on tight"),
    ]
    for told in text, page.texts("main")[0]:
        assert sorted(order, key=told.index) == order and "ended" not in told
    ball_chapter, battle_chapter = page.texts("article")
    assert "Julia She watches him go" in ball_chapter and "At dawn" not in ball_chapter
    assert "Pica Hold on tight" in battle_chapter
    assert text.startswith(f"# {NAME}\n") and text.count("\n## ") == 2
    assert SUMMARY in (await world.gm.slash("session start")).text


async def test_a_sessions_log_keeps_each_secret_for_its_own_reader(world, crew):
    gm, kit = crew.gm, crew.kit
    await gm.slash("session start")
    await gm.slash("party")
    await new_clock(gm)
    await new_clock(gm, "The traitor", seen="Only GMs")
    world.dice.script(*[5] * 6)
    await kit.slash("roll", dice=2, note="in the open")
    await kit.slash("roll", dice=2, note="for myself", visibility="private")
    await kit.slash("roll", dice=2, note="for the GM", visibility="gm")
    await kit.slash("danger mark", danger="wounds", boxes=1)
    await undo(kit)
    await write(kit, OWED, "promise", by="Kit")
    await kit.slash("journal")
    await kit.tap("Settle…")
    await kit.tap("Kept")
    await close(gm)

    def held(source):
        secrets = VAN, "in the open", "for myself", "for the GM", "The traitor", "Wounds"
        return [secret for secret in secrets if secret in "".join(logs(source))]

    assert held(posted(world)) == held(await asked(crew.wren)) == [VAN, "in the open"]
    assert held(await asked(kit)) == [VAN, "in the open", "for myself"]
    assert held(await asked(gm)) == [VAN, "in the open", "for the GM", "The traitor"]
    text, _ = logs(posted(world))
    assert OWED in text and "Still open → Kept" in text
    assert "cannot be had here" in (await asked(kit, world.add_channel())).text


async def test_a_session_reads_no_private_thread_and_nothing_outside_its_span(world):
    gm, channel = world.gm, world.channel
    earlier = await ball(world, FEW, name="Untold")
    untold = earlier.thread
    earlier.go_to(channel)
    await world.message_content(True)
    world.post(gm, "Before the session.")
    await gm.slash("session start")
    world.post(gm, "In the earlier scene.", untold)
    await gm.slash("say", text="Said in the earlier scene.", channel=untold)
    closet = world.add_thread("Closet", private=True)
    await gm.slash("ball start", name="A secret ball", channel=closet)
    await gm.slash("say", text="Said in private.", channel=closet)
    world.post(gm, "Posted in private.", closet)
    world.post(gm, "During the session.")
    await close(gm)
    world.post(gm, "While it was over.")
    await undo(gm)
    world.post(gm, "Once it went on.")
    await close(gm)
    world.post(gm, "Afterwards.")

    for source in posted(world), await asked(gm):
        expected = ["Said in the earlier scene.", "During the session.", "Once it went on."]
        assert said(source) == [f"GM {text}" for text in expected]
        assert "secret ball" not in "".join(logs(source))


async def test_with_the_switch_off_a_post_can_be_added_to_a_sessions_log(world, crew):
    kit = crew.kit
    early = world.post(kit, "Too early.")
    await crew.gm.slash("session start")
    assert "no log" in (await kit.context_menu(ADD, early)).text
    world.post(kit, "Never added.")
    await kit.context_menu(ADD, world.post(kit, "Added."))
    await world.restart()
    await close(crew.gm)
    assert said(posted(world)) == ["Kit Added."]
    assert any(request.path.endswith("/typing") for request in world.env.backend.http_requests)


@pytest.mark.parametrize("carried_over", [False, True])
async def test_the_company_has_a_pc_who_is_only_in_a_scene(world, carried_over):
    gm, table = world.gm, world.gm.channel
    if not carried_over:
        await gm.slash("session start")
    party = await ball(world)
    if carried_over:
        await gm.slash("session start", channel=table)
    await gm.choose("Julia", menu="Invite")
    await party.Julia.tap("Accept")
    gm.channel = table
    await close(gm)
    _, html = logs(posted(world))
    assert "Julia" in Page(html).texts("cast")[0]


async def test_a_deleted_npc_does_not_join_the_players_company(world):
    gm, table = world.gm, world.gm.channel
    await gm.slash("session start")
    await battle(world, ("Vesperia", "Bise"))
    await gm.tap("End", on=await gm.slash("battle end"))
    gm.channel = table
    await gm.tap("Delete", on=await gm.slash("character delete", character="Bise"))
    await close(gm)
    company, fight = Page(logs(posted(world))[1]).texts("cast")
    assert "Vesperia" in company and "Bise" not in company and "Bise" in fight


async def test_a_sessions_log_with_a_japanese_title_is_named_by_its_kind_and_date(world):
    gm = world.gm
    day = f"{datetime.fromtimestamp(world.app.clock(), UTC):%Y-%m-%d}"
    await gm.slash("session start", name="第３話　嵐の夜")
    await close(gm)
    assert list(posted(world).files) == [f"session-{day}-3.md", f"session-{day}-3.html"]
    assert Page(logs(posted(world))[1]).texts("h1") == ["第３話 嵐の夜"]


async def test_a_promise_written_by_hand_names_its_parties(world, crew):
    await crew.gm.slash("session start")
    await write(crew.wren, OWED, "promise", by="Kit", to="Harrow")
    await close(crew.gm)
    assert "**Kit** owes **Harrow**" in logs(posted(world))[0]


async def test_a_deleted_pcs_marks_stay_in_the_log_until_its_player_is_erased(world, crew):
    gm, wren = crew.gm, crew.wren
    await gm.slash("session start")
    world.dice.script(6, 6, 6)
    await wren.slash("roll", skill="Force", note="the capstan")
    await gm.slash("danger mark", character="Wren", danger="wounds", boxes=2)
    await gm.slash("party")
    form = await gm.tap("Mark", on=screen(world), nth=0)
    await gm.submit(form, {"Which PCs": ["Kit", "Wren"], "Danger": "Stress"})
    before, _ = logs(await asked(gm))
    await wren.tap("Delete", on=await wren.slash("character delete"))
    assert logs(await asked(gm))[0] == before and before.count("Wren") == 3

    await undo(gm)
    text, _ = logs(await asked(gm))
    assert "Wounds" in text and "Stress" not in text
    assert "Wounds" not in str(await gm.slash("undo"))
    await delete(wren)
    assert not await holding(world.url, "Wren", wren.id)


async def test_a_deleted_pcs_marks_keep_no_words_of_someone_who_is_erased(world):
    party = await a_promise_to_julia(world)
    gm, constance = party.gm, party.Constance
    await end(gm, "ball")
    party.go_to(world.channel)
    await gm.slash("session start")
    await constance.slash("duty edit", duty="Bring me", level=3)
    await constance.tap("Delete", on=await constance.slash("character delete"))
    assert PROMISE in logs(await asked(gm))[0]
    await delete(party.Julia)
    assert not await holding(world.url, PROMISE, party.Julia.id)
