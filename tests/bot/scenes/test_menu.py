"""What only the ⋯ menu and the journal offer: several guests at once, GMs, and old logs."""

import pytest

from tests.support import more
from tests.support.example_ball import CAST
from tests.support.party import Party, ball, give
from tests.support.user import NotOffered


async def test_a_gm_sets_one_guest_away_and_back(world):
    party = await ball(world)
    await more.away(party.gm, "Julia")
    assert "Away: Julia" in party.board.text
    with pytest.raises(NotOffered):
        await more.away(party.Marco, "Julia")
    await more.away(party.gm, "Julia")
    assert "Away" not in party.board.text


async def test_a_player_sets_just_one_of_their_two_away(world):
    party = await (await Party(world, ["Julia", "Magnus"]).write_sheets()).open()
    await give(world, party.Julia, CAST["Marco"], world.channel)
    await party.Julia.tap("Bring another", on=await more.cast(party.Julia))
    await party.Julia.choose("Marco")
    await more.away(party.Julia, "Marco")
    assert "Away: Marco\n" in party.board.text + "\n"


async def test_a_gms_menu_is_ten_buttons_at_most(world):
    party = await ball(world)
    await party.gm.choose("Julia", menu="Invite")
    menu = (await more.menu(party.gm)).message
    assert len(menu.buttons) <= 10 and len(menu.menus) == 2


async def test_a_bot_is_not_made_a_gm(world):
    party = await ball(world)
    robot = world.member("Robot", channel=party.thread)
    world.env.backend.users[robot.id].bot = True
    assert "A bot cannot be a GM" in (await more.gm(party.gm, robot)).text


async def test_the_journal_has_a_past_scenes_log(world):
    party = await ball(world)
    await party.gm.slash("ball end")
    reader = world.member("Ida")
    await reader.slash("journal")
    await reader.tap("Recap")
    log, _ = (await reader.tap("Log")).files.values()
    assert "The Governor’s Ball" in log.decode()


async def test_a_private_scenes_log_is_only_in_its_threads_journal(world):
    party = await Party(world, ["Magnus", "August"]).write_sheets()
    thread = world.add_thread("Plots", private=True)
    world.env.backend.add_thread_member(thread.id, world.bot.user.id)
    await world.gm.slash("ball start", name="The Cabal", channel=thread)
    party.go_to(thread)
    for name in party.names:
        await more.add(world.gm, name)
    await party.begin()
    await world.gm.slash("ball end")
    if "End it now" in world.messages(thread, world.gm)[-1].buttons:
        await world.gm.tap("End it now")
    await world.gm.slash("journal")
    recap = await world.gm.tap("Recap")
    assert (await world.gm.tap("Log", on=recap)).files
    outsider = world.member("Ida", manager=True)
    assert "Recap" not in (await outsider.slash("journal")).buttons
    assert not (await outsider.press(recap.custom_id("Log"))).files
