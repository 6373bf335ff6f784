"""What a ball keeps from its table, and what its prompts say."""

import pytest

from tests.bot.games.temeraire import example
from tests.support.party import ball, sheets


async def test_a_planned_refusal_is_not_taken_back_and_a_gift_clears_a_pick(world):
    party = await ball(world, ["August", "Constance", "Marco"])
    await party.Constance.tap("Dance card")
    await party.Constance.tap("More")
    await party.Constance.choose("Decline", menu="If I am")
    await party.August.choose("Constance", menu="Invite")
    assert "turns **August** down" in party.story
    assert "Take back my last step…" not in (await party.August.tap("⋯")).buttons

    await party.Constance.choose("Marco", menu="Invite")
    await party.Marco.tap("Accept")
    await example.pick(party, "Marco", "Embarrass")
    await party.Marco.slash("character give", member=party.gm)
    assert "**Marco** has changed hands" in party.story
    await example.pick(party, "Constance", "Present")
    assert "to **embarrass**" not in party.story and "Marco" in party.board.text.split("⏳")[-1]


@pytest.mark.slow(postgres=True)
async def test_buttons_name_their_owner_and_composure_shows_only_its_chances_of_hits(world):
    party = await ball(world)
    await example.to_the_reveal(party)
    await example.magnus_and_julia(party)
    await party.Julia.tap("Mark 6 Stress")
    await example.the_watchers(party)
    assert (await sheets(world))["Chiara"].resources[-1].name not in "The Governor’s Ball"

    party = await ball(world, ["Marco"], name="A Lonely Ball")
    assert "Marco" in party.last.buttons[0] and "%" in party.last.text
    assert "Defeat" not in party.last.text and "Unstable" not in party.last.text
