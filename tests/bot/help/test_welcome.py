"""A new table, led by the bot alone."""

from collections import Counter

import pytest

from rules.core import limits
from tests.support.dice import SeededDice

CAST = b"Name,Body,Cunning,Manners,Steel\nAnn,1,3,2,1\nKit,2,1,3,1\n"


@pytest.fixture
def dice():
    return SeededDice(1)


class Newcomer:
    """Counts what a user does. A form costs the tap that opens it too."""

    def __init__(self, user):
        self.user, self.did = user, Counter()

    async def types(self, command):
        self.did["commands"] += 1
        return await self.user.slash(command)

    async def taps(self, label):
        self.did["taps"] += 1
        return await self.user.tap(label)

    async def picks(self, option):
        self.did["taps"] += 1
        return await self.user.choose(option)

    async def fills(self, label, **values):
        self.did["forms"] += 1
        return await self.user.submit(await self.taps(label), values)


async def test_from_help_to_the_first_roll_and_the_first_dance(world):
    gm, ida, tom = map(Newcomer, (world.gm, world.member("Ida"), world.member("Tom")))
    await ida.types("help")
    sheet = await ida.fills(
        "Make a character", name="Kit", scores="2 3 1 2", trained=["Guile", "Agility"]
    )
    assert "**Cunning 3** · Guile (Trained)" in sheet.text
    await ida.taps("Roll")
    assert not (await ida.taps("Roll 4 dice")).private
    assert ida.did == {"commands": 1, "taps": 3, "forms": 1}

    await gm.types("help")
    await gm.taps("I’m the GM")
    await gm.fills("Start a ball", name="The Assembly")
    for newcomer in (gm, ida, tom):
        newcomer.user.channel = world.thread()
    await ida.taps("Join")
    await tom.taps("Join")
    await tom.fills("Make a character", name="Ann", scores="1 2 3 2")
    await gm.taps("Begin")
    await tom.picks("Kit")
    await ida.picks("Present")
    await tom.taps("Present")
    assert "### Dancing" in world.transcript(world.thread())
    assert any(button.startswith("Roll") for button in world.messages(world.thread())[-1].buttons)
    assert gm.did == {"commands": 1, "taps": 3, "forms": 1}
    assert tom.did == {"taps": 4, "forms": 1}
    assert ida.did == {"commands": 1, "taps": 5, "forms": 1}


async def test_each_dead_end_offers_the_next_step(world):
    gm, ida = world.gm, world.member("Ida")
    assert len((await ida.slash("sheet")).buttons) == 3
    assert (await ida.slash("l5r edit")).buttons == ["Make a character", "Import"]
    assert (await gm.slash("call")).buttons == ["I’m the GM"]
    await gm.tap("I’m the GM")
    await gm.slash("party")
    assert "Which game" in (await ida.tap("Make a character", on=world.messages()[-1])).text
    assert (await gm.slash("call")).buttons == ["Make a character", "Import"]
    assert "either a file" in (await gm.submit(await gm.tap("Import"))).text
    await gm.submit(await gm.tap("Import"), {"file": [("cast.csv", CAST)]})
    await gm.tap("Save and post")
    await ida.tap("Claim Ann")

    assert (await gm.slash("npc list")).buttons == ["Type NPCs…", "Import"]
    assert "Felix" in (await gm.submit(await gm.tap("Type NPCs"), {"lines": "Felix 1 2 3 2"})).text
    assert (await gm.slash("journal")).buttons[-2:] == ["Start a ball", "Start a battle"]
    assert (await ida.slash("journal")).buttons == ["Add a note", "Add a promise"]
    await gm.slash("call", skill="Guile")
    assert "Make a character" in (await world.member("Tom").tap("Roll")).buttons


async def test_the_first_form_takes_numbers_as_typed_and_guesses_at_none(world):
    ida = world.member("Ida")
    await ida.slash("l5r edit")

    async def make(rings, skills=""):
        values = {"name": "Ren", "rings": rings, "skills": skills}
        return (await ida.submit(await ida.tap("Make a character"), values)).text

    for rings in ("3 2 2 2", "3 2 2 2 1 1", "good 3 2 2 2 1", "air 3", "3 2 2 2 1 status 40"):
        assert "Type 5 numbers" in await make(rings)
    assert "Put a rank" in await make("3 2 2 2 1", "Courtesy 2, Games")
    assert (await make("9 2 2 2 1")).startswith("⚠️")
    sheet = await make("３、２，2/2 1", "礼儀２、games: 1\nFitness 3")
    assert all(part in sheet for part in ("Air 3", "Courtesy 2", "Games 1", "Fitness 3"))


async def test_starting_a_scene_offers_the_prepared_ones(world):
    gm = world.gm
    await gm.tap("I’m the GM", on=await gm.slash("help"))
    await gm.tap("Load", on=await gm.tap("Load the sample adventure"))
    balls = await gm.tap("Start a ball", on=await gm.slash("help"))
    assert balls.private and balls.buttons == ["The Midwinter Assembly", "A new one…"]
    await gm.tap("The Midwinter Assembly", on=balls)
    assert "Lady Ashby" in world.transcript(world.thread("The Midwinter Assembly"))

    battles = await gm.tap("Start a battle", on=await gm.slash("help"))
    assert battles.buttons == ["The Pay Ship", "A new one…"]
    await gm.submit(await gm.tap("A new one", on=battles), {"name": "Off Dover"})
    assert "Enclume" not in world.transcript(world.thread("Off Dover"))


async def test_a_full_shelf_fits_the_card_that_offers_it(world):
    for number in range(limits.PREPARED):
        await world.gm.slash("ball prepare", name=f"{number} ".ljust(limits.NAME, "x"))
    offered = await world.gm.tap("Start a ball", on=await world.gm.slash("help"))
    assert len(offered.buttons) == limits.PREPARED + 1


async def test_a_player_with_no_character_is_told_of_claiming(world):
    await world.gm.slash("table gm", add=world.gm)
    assert "**Claim**" in (await world.member("Ida").slash("sheet")).text
    assert "**Claim**" not in (await world.gm.slash("sheet")).text
