"""The GM outranks the bot, in the open."""

import pytest

from tests.bot.games.temeraire import example
from tests.support import more
from tests.support.dice import hits
from tests.support.party import Party, ball

PAIR = ("Magnus", "Julia")


async def julia_is_asked(world, **options):
    party = await ball(world, PAIR, **options)
    await party.gm.choose("Julia", menu="Invite")
    return party


async def test_a_gm_who_presses_a_players_button_is_asked_and_the_table_is_told(world):
    party = await julia_is_asked(world)
    asked = await party.gm.tap("Accept")
    assert asked.private and "Answer for **Julia**?" in asked.text
    assert "accepts" not in party.story
    await party.gm.tap("Yes: Accept")
    assert "The GM answered for Julia" in party.story and "**Julia** accepts" in party.story


async def test_answering_a_pick_for_someone_never_shows_their_own(world):
    party = await julia_is_asked(world)
    await party.Julia.tap("Accept")
    await example.pick(party, "Julia", "Embarrass")
    panel = await more.answer_for(party.gm, "Julia")
    assert "answering for **Julia**" in panel.text and "Picked" not in panel.text
    assert "Picked" not in (await party.gm.tap("Learn", on=panel)).text
    assert "The GM answered for Julia" in party.story


@pytest.mark.slow(postgres=True)
async def test_a_gm_fills_in_a_players_form(world):
    party = await ball(world)
    await example.to_the_reveal(party)
    await example.magnus_and_julia(party)
    await party.gm.tap("Write the promise")
    form = await party.gm.tap("Yes: Write the promise")
    await party.gm.submit(form, {"The promise": "A dance", "Take it": "Duty"})
    assert "promises **Magnus**" in party.story


async def test_skip_takes_the_cautious_default(world):
    party = await julia_is_asked(world)
    skip = (await party.gm.tap("⋯")).custom_id("Skip")
    assert "Only a GM" in (await party.Julia.press(skip, values=[party.ids["Julia"]])).text
    await party.gm.choose("Julia", menu="Skip")
    assert "The GM skipped Julia" in party.story and "**Julia** accepts" in party.story


async def test_adjust_changes_a_roll_and_tells_the_table(world):
    party = await ball(world)
    await example.to_the_reveal(party)
    await example.magnus_and_julia(party)
    await more.adjust(party.gm)
    await party.gm.submit(await party.gm.tap("A roll’s"), {"Whose": "Magnus", "Hits": 2})
    assert "The GM adjusts **Magnus**’s roll: 2 hits" in party.story
    assert "Mark 3 Stress" in party.story and "Mark 6 Stress" not in party.story
    assert "Only a GM" in (await party.Julia.tap("GM: adjust")).text


async def test_a_latecomer_joins_by_taps_and_the_gm_names_the_cost(world):
    party = await Party(world, (*PAIR, "Marco")).write_sheets()
    marco = party.players.pop("Marco")
    party.joined.remove("Marco")
    await (await party.open()).begin()
    marco.channel = party.thread
    await marco.tap("⋯")
    await marco.tap("Join")
    assert "From the next round" in party.board.text
    await party.gm.tap("GM: charge a cost")
    await party.gm.choose("2 Scandal")
    assert "late entrance is noticed" in party.story


async def test_staying_away_can_cost(world):
    party = await (await Party(world, PAIR).write_sheets()).open()
    await party.Julia.tap("Stay away")
    await party.gm.tap("GM: charge a cost")
    await party.gm.choose("2 Dishonor")
    assert "It costs: 2 Dishonor → level 0 ■■□□" in party.story and "Julia" not in party.board.text


async def test_removing_whoever_is_waited_for_moves_play_on(world):
    party = await ball(world)
    await party.gm.choose("Julia", menu="Invite")
    asked = await more.remove(party.gm, "Julia")
    assert asked.private and "Julia" in party.board.text
    await party.gm.tap("Remove Julia")
    assert "**Julia** leaves the ball" in party.story and "Julia" not in party.board.text
    assert "Waiting for" in party.last.text


async def test_a_pair_of_npcs_can_be_left_to_narration(world):
    party = await ball(world, ("Magnus", "Felix"))
    await party.gm.choose("Felix", menu="Invite")
    await party.gm.tap("GM: pick for the NPCs")
    await party.gm.tap("Leave this pair")
    assert "the GM tells how it goes" in party.story and "Next round" in party.last.buttons


async def test_a_co_gm_plays_the_npcs_and_handing_over_moves_the_pings(world):
    party = await ball(world, PAIR)
    second = world.member("Second", channel=party.thread)
    menu = await more.menu(party.gm)
    form = await second.press(menu.custom_id("GMs"))
    assert "Only a GM" in (await second.submit(form, {"Who": second})).text
    await more.gm(party.gm, second)
    await second.choose("Julia", menu="Invite")
    await more.gm(party.gm, second, "hand-over")
    assert "now leads this scene" in party.story
    await party.Julia.tap("Accept")
    await more.nudge(party.Julia)
    assert second.id in party.last.pings and party.gm.id not in party.last.pings
    assert "A GM can undo" in (await party.gm.tap("Undo", on=menu)).text


async def test_ending_asks_first_when_it_would_cut_a_player_off(world):
    party = await julia_is_asked(world)
    menu = await more.menu(party.gm)
    assert "still waiting for Julia" in (await party.gm.slash("ball end")).text
    await party.gm.tap("End it now")
    assert "is over" in party.story and party.last.buttons == ["Script"]
    assert "This is over" in (await party.gm.choose("Julia", menu="Skip", on=menu)).text


async def test_away_keeps_taking_the_cautious_default(world):
    party = await ball(world, PAIR, pace="play-by-post")
    await more.away(party.Julia)
    await party.gm.choose("Julia", menu="Invite")
    assert "**Julia** accepts" in party.story and "Away: Julia" in party.board.text
    await party.gm.tap("GM: pick for the NPCs")
    await party.gm.tap("Convince")
    world.dice.script(1, 1, *hits(0, of=3))
    await party.gm.tap("Yes: Convince")
    assert "**Julia** · Present" in party.story and "Next round" in party.story
    await party.Julia.tap("⋯")
    await party.Julia.tap("I’m back")
    assert "Away" not in party.board.text


async def test_by_post_declining_asks_first(world):
    party = await julia_is_asked(world, pace="play-by-post")
    assert "Decline **Magnus**?" in (await party.Julia.tap("Decline")).text
    assert "turns **Magnus** down" not in party.story
    await party.Julia.tap("Yes: Decline")
    assert "turns **Magnus** down" in party.story


async def test_a_plan_is_secret_and_is_played_when_its_moment_comes(world):
    party = await ball(world, PAIR, pace="play-by-post")
    story = party.story
    await party.Julia.tap("Dance card")
    await party.Julia.tap("More")
    assert "Accept anyone" in (await party.Julia.choose("Accept anyone", menu="If I am")).text
    assert party.story == story
    await party.gm.choose("Julia", menu="Invite")
    assert "**Julia** accepts" in party.story


@pytest.mark.parametrize("kind", ["ball", "battle", "intrigue"])
async def test_the_opening_card_and_the_log_never_give_a_pace_that_has_changed(world, kind):
    gm = world.gm
    await gm.slash(f"{kind} start", name="Letters")
    gm.channel = thread = world.thread("Letters")
    assert "The pace is **live**" in world.transcript(thread)
    option = "Pace: play-by-post" if kind == "intrigue" else "play-by-post"
    await gm.choose(option, on=await more.adjust(gm))
    story = world.transcript(thread)
    assert "The pace is **play-by-post**" in story and "live" not in story
    assert "live" not in (await more.log(gm)).files["letters.md"].decode()
