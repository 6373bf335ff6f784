"""Dangers, duties, desires and resources, changed by command."""

from rules.temeraire.sheet import Devotion, Resource, Sheet, Track
from rules.temeraire.terms import Danger, DevotionKind
from tests.bot.characters.stored import give, sheet_of


async def stress(world):
    return (await sheet_of(world, "Julia")).dangers[Danger.STRESS]


async def test_marking_and_clearing(world, lucy):
    marked = await lucy.slash("danger mark", danger="stress", boxes=6)
    assert "marks 6 Stress: ⚠️ **level 1** ■■□□" in marked.text and not marked.private
    assert marked.text.count("level 1") == 1
    assert "clears 2 Stress" in (await lucy.slash("danger clear", danger="stress", boxes=5)).text
    refused = await lucy.slash("danger clear", danger="stress")
    assert "never lowers a level" in refused.text and refused.private
    await lucy.slash("danger mark", danger="stress")
    await lucy.slash("danger clear", danger="stress", levels=1)
    assert await stress(world) == Track(0, 1)


async def test_the_gm_is_told_of_a_full_track(world, lucy):
    await world.gm.slash("table gm", add=world.gm)
    full = await lucy.slash("danger mark", danger="stress", levels=8, boxes=9)
    assert "is full" in full.text and full.pings == [world.gm.id]
    assert "cannot be marked" in (await lucy.slash("danger mark", danger="stress")).text
    assert await stress(world) == Track(8, 4)


async def test_marking_from_the_sheet_card(world, lucy):
    card = await lucy.slash("sheet")
    await lucy.submit(await lucy.tap("Mark"), {"Danger": "Stress", "Boxes": "2"})
    assert "■■□□ Stress" in card.now.text and "marks 2 Stress" in world.transcript()
    await lucy.submit(await lucy.tap("Mark"), {"Danger": "Stress", "Mark or clear": "Clear"})
    assert await stress(world) == Track(0, 1)


async def test_an_npcs_changes_are_private(world):
    await world.gm.slash("npc create", name="Magnus")
    await world.gm.submit(await world.gm.tap("Mark"), {"Danger": "Scandal"})
    await world.gm.slash("danger mark", danger="scandal", character="Magnus")
    await world.gm.slash("resource add", name="Spies", character="Magnus")
    assert (
        "none left" in (await world.gm.slash("resource spend", name="sp", character="Magnus")).text
    )
    assert (await sheet_of(world, "Magnus")).dangers[Danger.SCANDAL].boxes == 2
    assert world.messages() == []


async def test_changes_made_at_once_all_stay(world, lucy):
    await world.gm.slash("table gm", add=world.gm)
    await world.together(
        lucy.slash("danger mark", danger="stress"),
        world.gm.slash("danger mark", danger="stress", boxes=2, character="Julia"),
        lucy.slash("resource add", name="Gold"),
    )
    assert await stress(world) == Track(0, 3)
    assert (await sheet_of(world, "Julia")).resources == (Resource("Gold"),)


async def test_duties_and_desires(world, lucy):
    await lucy.slash("duty add", text="Serve the Corps", level=5)
    await lucy.slash("duty add", text="Serve my father", level=5)
    assert "usual 10 levels" in (await lucy.slash("desire add", text="Fly")).text
    assert "already on the sheet" in (await lucy.slash("desire add", text="FLY")).text
    assert await lucy.autocomplete("desire remove", "desire") == ["Fly"]
    assert "could be any of" in (await lucy.slash("duty remove", duty="serve")).text
    assert "not among the sheet’s Duties" in (await lucy.slash("duty remove", duty="Fly")).text

    await lucy.slash("duty edit", duty="corps", marked=4)
    assert (
        "■■ ~~Obey~~"
        in (await lucy.slash("duty edit", duty="corps", text="Obey", level=2, denied=True)).text
    )
    assert "from 0 to 2" in (await lucy.slash("duty edit", duty="obey", marked=3)).text
    await lucy.slash("duty remove", duty="father")
    await lucy.submit(await lucy.slash("desire edit", desire="fly"), {"Level": "2"})
    assert (await sheet_of(world, "Julia")).devotions == (
        Devotion(DevotionKind.DUTY, "Obey", 2, 2, denied=True),
        Devotion(DevotionKind.DESIRE, "Fly", 2),
    )


async def test_an_entrys_suggestion_works_by_label_and_value(world):
    promise = Devotion(DevotionKind.DUTY, "", promised_to="Marco")
    long = Devotion(DevotionKind.DUTY, "Never " * 50 + "again")
    magnus = Sheet(
        name="Magnus", npc=True, devotions=(promise, long), resources=(Resource("Ale", 3),)
    )
    await give(world, world.gm, magnus)
    for command, option in (("duty remove", "duty"), ("resource spend", "name")):
        for found in await world.gm.autocomplete(command, option, character="Magnus"):
            await world.gm.slash(command, character="Magnus", **{option: str(found)})
    await world.gm.slash("resource spend", name=found.value, character="Magnus")
    sheet = await sheet_of(world, "Magnus")
    assert sheet.devotions == () and sheet.resources == (Resource("Ale", 1),)


async def test_resources(world, lucy):
    await lucy.slash("resource add", name="Gold")
    assert "Gold · 2 uses" in (await lucy.slash("resource add", name="gold")).text
    assert "from 0 to 99" in (await lucy.slash("resource add", name="gold", uses=99)).text
    await lucy.slash("resource add", name="A favour", temporary=True)
    spent = await lucy.slash("resource spend", name="gold")
    assert "**Gold**: 1 left" in spent.text and not spent.private
    await lucy.slash("resource spend", name="gold")
    await lucy.slash("resource spend", name="favour")
    assert "no uses left" in (await lucy.slash("resource spend", name="gold")).text
    assert (await sheet_of(world, "Julia")).resources == (Resource("Gold", 0),)
    await lucy.slash("resource remove", name="gold")
    assert "It has none" in (await lucy.slash("resource spend", name="gold")).text
