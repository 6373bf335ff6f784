"""A GM's whole evening around a ball, by the taps that people would make."""

import pytest

from bot.privacy.service.retention import DAY
from rules.temeraire.sheet import Resource, Sheet, Track
from rules.temeraire.terms import Danger
from tests.support.crew import THREES, VAN, new_clock, screen
from tests.support.dice import hits
from tests.support.party import give, sheets

NOTES, AMBUSH = "Means to break up the crew", "The ambush"


async def ball_with_a_promise(world, crew, name, promise):
    """The Admiral convinces Harrow in the first dance, and the GM ends the ball there."""
    gm, harrow = crew.gm, crew.harrow
    await gm.slash("ball start", name=name)
    gm.channel = harrow.channel = world.thread(name)
    await harrow.tap("Join")
    await gm.tap("Add NPCs")
    await gm.choose("Admiral Crake", menu="Saved")
    world.dice.script(*hits(3, of=3), *hits(0, of=3))
    await gm.tap("Begin")
    await harrow.choose("Admiral Crake", menu="Invite")
    await gm.tap("Accept")
    await harrow.tap("Present")
    await gm.tap("Convince", on=await gm.tap("GM: pick for the NPCs"))
    world.dice.script(*hits(0, of=3), *hits(2, of=3))
    if "Stand" in (await harrow.tap("Roll")).buttons:
        await harrow.tap("Stand")
    await gm.submit(await gm.tap("Admiral Crake: write"), {"words": promise})
    await harrow.tap("Promise, as a Duty")
    await gm.slash("ball end")
    gm.channel = harrow.channel = world.channel


@pytest.mark.slow(postgres=True)
async def test_an_evening(world, crew):
    gm, harrow, kit, wren = crew.gm, crew.harrow, crew.kit, crew.wren
    await give(world, gm, Sheet(name="Admiral Crake", npc=True, attributes=THREES, gm_notes=NOTES))
    await ball_with_a_promise(world, crew, "The Assembly", "Stay out of the van")

    # The GM opens with the last scene, and the party.
    await gm.slash("journal")
    previously = (await gm.tap("Previously…")).message
    assert not previously.private and "The Assembly" in previously.text
    assert "Stay out of the van" in previously.text
    await gm.slash("party")
    await new_clock(gm, size="8")
    await new_clock(gm, AMBUSH, seen="Only GMs")
    assert "Vesperia and crew\n**Vesperia**\n**Harrow**\n**Kit**\n**Wren**" in screen(world).text

    # One command calls the roll. Wren helps the Adept, and the dragon's player is away.
    called = {"skill": "Force", "who": "Vesperia and crew", "formidable": True, "clock": VAN}
    card = await gm.slash("call", note="Repel boarders", **called)
    await wren.tap("Help")
    await wren.choose("Harrow")
    await wren.tap("Pitch in")
    for person in gm, *crew.players:
        person.taps = 0
    await harrow.tap("Roll", on=card)
    world.dice.script(*hits(4, of=5))
    await harrow.tap("Roll 5 dice")
    for player, rolled in (kit, 2), (wren, 0):
        world.dice.script(*hits(rolled, of=3))
        await player.tap("Roll", on=card)
    assert (harrow.taps, kit.taps, wren.taps) == (2, 1, 1)
    await world.restart()
    await gm.tap("GM…", on=card)
    world.dice.script(*hits(3, of=3))
    await gm.tap("Roll for Vesperia")
    assert "6/8" in card.now.text and "6/8" in screen(world).text

    # A sabre is lost, a triumph is rewarded, and a wrong mark is taken back.
    await kit.choose("Sabre", menu="Accept a cost")
    assert "**Kit** · Success" in card.now.text
    gm.taps = 0
    await gm.submit(await gm.tap("Benefit (GM) · Harrow"), {"A resource": "A signal book"})
    assert gm.taps == 2 and "A signal book ×1" in screen(world).text
    settled = await sheets(world)
    assert settled["Kit"].lost_equipment == ("Sabre",)
    assert settled["Harrow"].resources == (Resource("A signal book"),)
    gm.taps, picks = 0, {"Which PCs": ["Harrow", "Kit", "Wren"], "Danger": "Wounds"}
    await gm.submit(await gm.tap("Mark"), picks)
    assert gm.taps + len(picks) <= 4 and screen(world).text.count("Wounds") == 3
    assert (await sheets(world))["Wren"].dangers[Danger.WOUNDS] == Track(0, 1)
    await gm.slash("undo")
    assert not (await gm.tap("Undo")).message.private
    assert await sheets(world) == settled and "Wounds" not in screen(world).text

    # A ball leaves a promise, which is broken a week later.
    await ball_with_a_promise(world, crew, "The Victory Ball", "Give up the prize")
    await world.advance(7 * DAY)
    journal = await gm.slash("journal")
    assert journal.text.index("Give up the prize") < journal.text.index("Stay out of the van")
    await gm.tap("Settle…", nth=0)
    asked = (await gm.tap("Broken")).message
    assert asked.pings == [harrow.id] and "Give up the prize" in asked.text
    await harrow.tap("Deny it")
    duties = (await sheets(world))["Harrow"].devotions
    assert {d.text: d.denied for d in duties} == {
        "Stay out of the van": False,
        "Give up the prize": True,
    }

    for player in crew.players:
        seen = world.transcript(viewer=player)
        assert VAN in seen and NOTES not in seen and AMBUSH not in seen
