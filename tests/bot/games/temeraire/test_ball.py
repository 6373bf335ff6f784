"""A ball in a thread: its doors, its prompts and its end."""

import pytest
from msgspec.structs import replace

from rules.temeraire.sheet import Track
from rules.temeraire.terms import Danger, DevotionKind
from tests.bot.games.temeraire import example
from tests.support import more
from tests.support.dice import SeededDice, hits
from tests.support.example_ball import CAST
from tests.support.party import Party, ball, give, sheets

PAIR = ("Magnus", "Julia")


async def test_it_opens_a_thread_and_brings_the_gm_in(world):
    reply = await world.gm.slash("ball start", name="A Ball", rounds=5, description="Candles")
    thread = world.thread("A Ball")
    assert f"<#{thread.id}>" in reply.text and not reply.private
    board, door = world.messages(thread)
    assert board.pinned and door.pings == [world.gm.id]
    assert "Candles" in door.text and "a long evening" in door.text


async def test_typed_in_a_thread_it_plays_there_and_only_one_at_a_time(world):
    world.gm.channel = thread = world.add_thread()
    await world.gm.slash("ball start", name="First")
    assert "Begin" in world.messages(thread)[-1].buttons
    assert "already running" in (await world.gm.slash("ball start", name="Second")).text


async def test_once_a_gm_is_named_only_gms_start_one(world):
    await world.gm.slash("table gm", add=world.gm)
    assert "Only a GM" in (await world.member("Ida").slash("ball start", name="Mine")).text


async def test_a_captain_and_a_dragon_can_both_come(world):
    party = await (await Party(world, ["Magnus"]).write_sheets()).open()
    player = world.member("Kim")
    for name in ("Kit", "Vesper"):
        await give(world, player, replace(CAST["Julia"], name=name))
    player.channel = party.thread
    assert (await player.tap("Join")).private
    await player.choose("Kit", "Vesper")
    assert "**Kit**" in party.board.text and "**Vesper**" in party.board.text


async def test_npcs_are_typed_a_line_each_and_a_bad_line_adds_nobody(world):
    party = await (await Party(world, ["Julia"]).write_sheets()).open()
    gm = party.gm
    await gm.tap("Add NPCs")
    typed = "Lady Ashby 1 2 3 2\n\nMr Fenn: manners 2, charm 3"
    form = await gm.tap("Type NPCs")
    assert "A name, then Body" in form.modal.text
    refused = await gm.submit(form, {"NPCs": typed})
    assert "charm" in refused.text and "Lady Ashby 1 2 3 2" in refused.text
    assert list(await sheets(world)) == ["Julia"]
    await gm.submit(await gm.tap("Type NPCs"), {"NPCs": typed.replace("charm", "steel")})
    assert "Lady Ashby" in party.board.text and "Mr Fenn" in party.board.text
    assert "Only a GM" in (await party.Julia.tap("Add NPCs")).text


async def test_a_stale_or_foreign_press_changes_nothing(world):
    party = await ball(world, PAIR)
    await party.gm.choose("Julia", menu="Invite")
    invitation = party.last
    assert "is for **Julia**" in (await world.member("Ida").tap("Accept", on=invitation)).text
    await party.Julia.tap("Accept")
    story = party.story
    stale = await party.Julia.press(invitation.custom_id("Decline"), on=invitation)
    assert stale.private and "nothing changed" in stale.text
    assert party.story == story


async def test_a_button_pressed_twice_at_once_acts_once(world):
    party = await ball(world, PAIR)
    await party.gm.choose("Julia", menu="Invite")
    prompt = party.last
    decline = prompt.custom_id("Decline")
    await world.together(*(party.Julia.press(decline, on=prompt) for _ in "ab"))
    assert (await sheets(world))["Julia"].dangers[Danger.SCANDAL] == Track(1)


async def test_a_press_in_the_older_of_two_balls_changes_only_that_one(world):
    party = await ball(world, PAIR, name="Older")
    await party.gm.choose("Julia", menu="Invite")
    older, invitation = party.thread, party.last
    await (await party.open("Newer")).begin()
    await party.gm.choose("Julia", menu="Invite")
    newer = party.story
    await party.Julia.tap("Accept", on=invitation)
    assert "**Julia** accepts" in world.transcript(older)
    assert party.story == newer


@pytest.mark.slow(postgres=True)
async def test_old_buttons_work_after_a_month_and_a_restart_and_picks_stay_hidden(world):
    party = await ball(world)
    await example.pair_off(party)
    panel = await example.pick(party, "Julia", "Learn")
    await example.pick(party, "August", "Present")
    await world.advance(30 * 86400)
    await world.restart()
    assert "Picked: **Embarrass Magnus**" in (await party.Julia.tap("Embarrass", on=panel)).text
    await example.pick(party, "Constance", "Learn")
    await more.answer_for(party.gm, "Julia")
    log = await more.log(party.gm)
    await more.undo(party.gm)
    seen = world.transcript(party.thread, party.gm) + b"".join(log.files.values()).decode()
    assert "Picked" not in seen and "**Embarrass Magnus" not in seen and "embarrass**" not in seen


@pytest.mark.slow(postgres=True)
async def test_a_promise_lands_on_the_sheet_and_in_the_recap(world):
    party = await ball(world)
    await example.to_the_reveal(party)
    await example.magnus_and_julia(party)
    form = await party.Julia.tap("Write the promise")
    await party.Julia.submit(form, {"The promise": "Fly @everyone home", "Take it": "Desire"})
    (promise,) = (await sheets(world))["Julia"].devotions
    assert (promise.kind, promise.text, promise.level) == (
        DevotionKind.DESIRE,
        "Fly @everyone home",
        1,
    )

    await party.gm.slash("ball end")
    recap = party.story.partition("is over")[2]
    assert "Promises made" in recap and r"Fly \@everyone home" in recap
    assert not any("everyone" in message.pings for message in world.messages(party.thread))
    log, _ = party.last.files.values()
    story = log.decode()
    assert story.startswith("# 🕯️ The Governor’s Ball")
    beats = (
        "Round 1",
        "asks **Julia** to dance",
        "rolls **3 hits**",
        "promises **Magnus**",
        "is over",
    )
    assert sorted(beats, key=story.index) == list(beats)
    assert "-# " not in story


async def test_status_brings_the_board_and_the_prompts_to_the_bottom(world):
    party = await ball(world, PAIR)
    old = party.board
    await party.Julia.slash("ball status")
    board, prompt = world.messages(party.thread)[-2:]
    assert old.deleted and board.pinned and board.id == party.board.id
    assert "will you dance or watch" in prompt.text and not prompt.pings
    assert party.story.count("will you dance or watch") == 1


async def test_from_outside_its_thread_only_those_in_it_reach_a_ball(world):
    party = await ball(world, PAIR)
    await party.Julia.slash("ball status", channel=world.channel)
    assert (await more.log(party.Julia, channel=world.channel)).files
    assert "No ball is running" in (await world.member("Ida").slash("ball status")).text


async def test_a_sheet_edited_outside_shows_on_the_board(world):
    party = await ball(world, PAIR)
    await party.Julia.slash("danger mark", danger="scandal", levels=2)
    assert "Scandal 2" in party.board.text


async def test_a_guest_cannot_be_deleted_until_the_ball_ends(world):
    party = await ball(world, PAIR)
    assert f"<#{party.thread.id}>" in await delete(party.Julia)
    await party.gm.slash("ball end")
    await delete(party.Julia)
    assert list(await sheets(world)) == ["Magnus"]


async def delete(player):
    asked = await player.slash("character delete", character="Julia")
    return (await player.tap("Delete") if asked.buttons else asked).text


async def test_a_marked_up_name_stays_text_everywhere(world):
    party = await (await Party(world, ["Magnus"]).write_sheets()).open()
    player = world.member("Kim")
    await give(world, player, replace(CAST["Julia"], name="_Wren_ **Hale**"))
    await player.tap("Join", channel=party.thread)
    world.dice.script(*hits(3, of=3), 1, 1)
    await party.gm.tap("Begin")
    assert "_Wren_ **Hale**" in party.last.options
    log, _ = (await more.log(party.gm)).files.values()
    for text in (party.board.text, party.story.split("<Invite")[0], log.decode()):
        assert r"\_Wren\_ \*\*Hale\*\*" in text and "_Wren_ " not in text


@pytest.mark.slow
async def test_forty_guests_with_the_longest_names_finish_a_round(world):
    world.app.dice = SeededDice(7)
    gm, player = world.gm, world.member("Kim")
    world.env.settle_timeout = 25
    names = [f"{number:02} " + "*_" * 30 + "!" for number in range(40)]
    for name in names[:26]:
        await give(world, gm, replace(CAST["Magnus"], name=name))
    for name in names[26:]:
        await give(world, player, replace(CAST["Julia"], name=name))
    await gm.slash("ball start", name="A Crush")
    gm.channel = player.channel = thread = world.thread()
    await gm.tap("Add NPCs")
    await gm.choose(names[25], menu="Saved")
    await gm.tap("Add NPCs")
    await gm.choose(*names[:25], menu="Saved")
    await player.tap("Join")
    await player.choose(*names[26:])
    await gm.tap("Begin")

    prompt = world.messages(thread)[-1]
    last = list(prompt.menus.values())[1][-1]
    assert len(prompt.options) == 39
    first = gm if gm.mention in prompt.text else player
    await first.choose(last, on=prompt)
    assert last[:2] in world.messages(thread)[-1].text + world.messages(thread)[-2].text

    await more.away(player)
    for _ in range(200):
        if "Round 1 ends" in world.transcript(thread):
            break
        await more.skip(gm)
    board = world.messages(thread)[0]
    assert "Between dances" in board.text
    assert all(f"**{number:02} " in board.text for number in range(40))
