"""The Quickstart's example round, through the real cogs and buttons, with five people."""

import re

from rules.temeraire.sheet import Track
from rules.temeraire.terms import Danger
from tests.bot.games.temeraire import example
from tests.support.example_ball import CAST, QUESTION
from tests.support.party import ball, sheets


async def track(world, name, danger):
    return (await sheets(world))[name].dangers[danger]


async def test_the_example_round(world):
    party = await ball(world)
    assert party.board.pinned
    assert re.findall(r"`\d` ([A-Za-z ]+) [*\d]", party.story) == list(CAST)

    await example.first_invitations(party)
    assert "**Marco**, will you dance or watch?" in party.last.text
    assert party.Marco.mention in party.last.text and party.Marco.id not in party.last.pings

    await example.marco_is_refused(party)
    assert await track(world, "Marco", Danger.SCANDAL) == Track(3)
    assert await track(world, "Constance", Danger.SCANDAL) == Track(1)

    await example.felix_asks(party)
    assert "Decline (both gain a Scandal level)" in party.last.buttons
    await party.Constance.tap("Accept")

    picked = await example.pick(party, "Julia", "Convince")
    assert picked.private and "Picked: **Convince Magnus**" in picked.text
    await world.restart()
    await example.pick(party, "Constance", "Embarrass")
    await example.august_and_marco_pick(party)
    await example.npcs_pick(party)
    for secret in ("**Embarrass Felix", "**Convince Chiara", "embarrass**"):
        assert secret not in world.transcript(party.thread, party.gm)

    await example.magnus_and_julia(party)
    assert (
        "Opposed" in party.story and "**Magnus** · Convince · **Success** (2 hits)" in party.story
    )
    await party.Julia.tap("Mark 6 Stress (level 0 → 1)")
    assert await track(world, "Julia", Danger.STRESS) == Track(1, 2)

    await example.the_watchers(party)
    assert "**Marco** · Convince Chiara · **Defeat**" in party.story
    assert [r.temporary for r in (await sheets(world))["Chiara"].resources] == [True]

    assert "Waiting for August or the GM" in party.last.text
    await example.august_and_anna_maria(party)
    assert [r.uses for r in (await sheets(world))["August"].resources] == [1]

    await example.felix_and_constance(party)
    assert await track(world, "Felix", Danger.SCANDAL) == Track(1, 2)
    assert QUESTION in party.story and "**Constance** answers: **yes**" in party.story

    assert "**Julia**, your Stress has risen" in party.story

    before = await sheets(world)
    await example.next_round(party)
    assert "Round 2" in party.board.text and "Dancing" not in party.board.text
    assert await sheets(world) == before
    assert not world.dice.left

    assert max(player.taps for player in party.players.values()) <= 9
    assert party.gm.taps <= 20
