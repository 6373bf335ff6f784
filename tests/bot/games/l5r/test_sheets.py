"""L5R sheets through the real cogs, and NPCs typed on a line."""

import pytest

from bot.games.l5r.readers.npc_line import read_line
from rules.core.errors import RefusalError
from rules.l5r.terms import Demeanor, Derived, Ring, Skill
from tests.support.example_intrigue import sheet
from tests.support.party import sheets


async def fill(user, button, **values):
    return await user.submit(await user.tap(button), {k: str(v) for k, v in values.items()})


async def test_a_samurai_is_made_edited_exported_and_imported(world):
    kit = world.member("Kit")
    made = await kit.slash("l5r create", name="_Doji_ Ren", air=3, earth=2, fire=1, water=2, void=3)
    assert "Focus 4 · Vigilance 3" in made.text and "Void points 2 / 3" in made.text
    await fill(kit, "Social", courtesy=3)
    await fill(kit, "Martial arts", melee=1)
    await fill(kit, "Standing", honor=55, status="３５")
    await fill(kit, "Ninjō and giri", ninjo="To paint")
    await fill(kit, "Advantages", distinction="Keen hearing\nFamous", anxiety="Fear of deep water")
    card = await kit.slash("sheet")
    for shown in (
        "\\_Doji\\_ Ren",
        "**Social:** Courtesy 3",
        "composure 8",
        "endurance 6",
        "Famous",
    ):
        assert shown in card.text
    before = (await sheets(world))["_Doji_ Ren"]
    assert before.skills == {Skill.COURTESY: 3, Skill.MELEE: 1} and before.status == 35

    (file,) = (await kit.slash("character export")).files.items()
    await kit.slash("character delete", character="_Doji_ Ren")
    await kit.tap("Delete")
    await kit.slash("character import", file=file)
    await kit.tap("Save")
    assert await sheets(world) == {"_Doji_ Ren": before}


async def test_strife_unmasking_and_the_end_of_a_scene(world):
    kit = world.member("Kit")
    await kit.slash("l5r create", name="Ren")
    assert "not above composure 4" in (await kit.slash("l5r unmask")).text
    marked = await kit.slash("l5r strife", amount=5)
    assert not marked.private and "Strife 0 → 5 · ⚠️ Compromised" in marked.text
    assert "Strife 5 → 0" in (await kit.slash("l5r unmask")).text
    await kit.slash("l5r strife", to=9)
    assert "already unmasked" in (await kit.slash("l5r unmask")).text
    assert "Incapacitated" in (await kit.slash("l5r fatigue", amount=5)).text
    assert "Strife 9 → 2 · Fatigue 5 → 2" in (await kit.slash("l5r end-scene")).text
    assert "from 0 to 1" in (await kit.slash("l5r void-points", to=2)).text
    await kit.slash("l5r strife", amount=3)
    await kit.slash("sheet")
    assert "unmasks" in (await kit.tap("Unmask")).text
    assert "loses Unmasked" in (await kit.slash("history")).text


async def test_an_npc_stays_behind_the_screen(world):
    gm = world.gm
    await gm.slash("l5r create-npc", name="Ren", air=6, demeanor="gruff")
    await fill(gm, "Derived values", vigilance=2)
    await gm.choose("shrewd", menu="Pick a demeanor")
    assert "Air +2, Fire −2, Void +1" in (await fill(gm, "Demeanor", void="1")).text
    ren = (await sheets(world))["Ren"]
    assert ren.given == {Derived.VIGILANCE: 2} and ren.rings[Ring.AIR] == 6
    assert (await gm.slash("l5r strife", character="Ren")).private
    assert "Vigilance" not in (await world.member("Kit").slash("sheet", character="Ren")).text


@pytest.mark.parametrize(
    "line",
    [
        "Lady Doji 3 2 2 3 2 social 3 school rank 4 shrewd",
        "- Lady Doji: 3/2/2/3/2, Social: 3, rank 4, Shrewd.",
        "Lady Doji　３　２　２　３　２　social３ rank=4 (shrewd)",
        "Lady Doji shrewd air 3 earth 2 fire 2 water 3 void 2 social 3 rank 4",
        "Lady Doji - 3-2-2-3-2; social 3; rank 4; SHREWD",
    ],
)
def test_an_npc_line_however_it_is_typed(line):
    wanted = sheet(
        "Lady Doji", (3, 2, 2, 3, 2), npc=True, demeanor="shrewd", social=3, school_rank=4
    )
    assert read_line(line) == wanted


def test_names_on_an_npc_line():
    assert read_line("Old Gruff").name == "Old Gruff"
    assert read_line("Guard 2: gruff").demeanor == Demeanor.GRUFF.modifiers
    assert read_line("Guard #2 1 1 1 1 1").name == "Guard #2"


@pytest.mark.parametrize(
    "line",
    [
        "Doji 3 2 2",
        "Doji 3 2 2 3 2 sly",
        "Doji: wits 3",
        "Doji 3 2 2 3 2 air 1",
        "Doji air 0",
        "Doji status -5",
        "Doji 3 2 2 3 2 gruff shrewd",
        "3 2 2 3 2",
    ],
)
def test_an_npc_line_that_is_not_understood_is_refused(line):
    with pytest.raises(RefusalError):
        read_line(line)
