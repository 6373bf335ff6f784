"""What refers to a character follows its rename, and lets go when it is deleted."""

from msgspec.structs import replace

from rules.l5r.sheet import Sheet as Samurai
from rules.temeraire.sheet import Resource, Sheet
from tests.support.crew import CAST, THREES, new_clock
from tests.support.dice import hits
from tests.support.party import give, sheets


async def rename(player, name):
    await player.slash("sheet")
    await player.tap("Edit")
    return await player.submit(await player.tap("Details"), {"name": name})


async def crews(world):
    return {name: sheet.crew for name, sheet in (await sheets(world)).items() if sheet.crew}


async def delete(player, name):
    await player.tap("Delete", on=await player.slash("character delete", character=name))


async def erase(player):
    await player.tap("Delete", on=await player.slash("privacy delete"))


async def test_a_crew_follows_its_dragons_new_name_and_her_undo(world, crew):
    stranger = Sheet(name="Elsewhere", crew="Vesperia")
    await give(world, world.member("Ida"), stranger, world.add_channel())
    before = await crews(world)
    await rename(crew.vesperia, "Lily")
    assert await crews(world) == before | dict.fromkeys(("Harrow", "Kit", "Wren"), "Lily")
    await crew.vesperia.tap("Undo", on=await crew.vesperia.slash("undo"))
    assert await crews(world) == before and "Vesperia" in await sheets(world)
    await rename(crew.vesperia, "Lily")
    card = await crew.gm.slash("call", skill="guile", who="Lily’s crew")
    assert set(card.pings) == {crew.harrow.id, crew.kit.id, crew.wren.id}


async def test_a_namesake_takes_nobodys_crew_along(world, crew):
    ida, before = world.member("Ida"), await crews(world)
    await give(world, ida, CAST[0])
    await rename(ida, "Lily")
    assert "Lily" in await sheets(world) and await crews(world) == before


async def test_a_call_neither_waits_nor_rolls_for_a_deleted_pc(world, crew):
    await crew.gm.slash("party")
    await new_clock(crew.gm)
    card = await crew.gm.slash("call", skill="guile", who="vesperia's crew", clock="french van")
    await delete(crew.kit, "Kit")
    assert "**Kit** did not roll" in card.now.text and "Kit" not in card.now.text.split("⏳")[1]
    await crew.gm.tap("GM…")
    world.dice.script(*hits(0, of=3), *hits(2, of=3))
    await crew.gm.tap("Roll for Harrow, Wren")
    assert "2/6" in card.now.text and "Roll" not in card.now.buttons


async def test_a_deleted_pcs_hits_stay_and_their_cost_is_not_awaited(world, crew):
    card = await crew.gm.slash("call", skill="guile", who="Kit")
    world.dice.script(*hits(1, of=3))
    await crew.kit.tap("Roll")
    assert "Waiting for Kit" in card.now.text
    await delete(crew.kit, "Kit")
    assert "Waiting" not in card.now.text and "1 hit" in card.now.text


async def test_an_l5r_call_lets_go_of_someone_who_erases_their_data(world):
    ida, ren = world.member("Ida"), world.member("Ren")
    await world.gm.slash("table gm", add=world.gm)
    await ida.slash("l5r create", name="Aiko")
    await give(world, ren, Samurai(name="Ren"))
    card = await world.gm.slash("l5r call", skill="courtesy", tn=2)
    await erase(ida)
    assert "someone** did not roll" in card.now.text
    assert "Roll for Ren" in (await world.gm.tap("GM…", on=card.now)).buttons


async def test_a_deleted_blocker_blocks_nothing(world, crew):
    card = await crew.harrow.slash("opposed block", skill="force", target="Wren")
    await delete(crew.harrow, "Harrow")
    assert "was deleted" in card.now.text
    world.dice.script(*hits(2, of=3))
    await crew.wren.tap("Roll 3 dice", on=card.now)
    assert "Success" in card.now.text


async def test_nobody_can_roll_a_deleted_rivals_blank_sheet(world, crew):
    world.dice.script(*hits(2, of=3))
    card = await crew.kit.slash("opposed competition", skill="force", opponent="Wren")
    stale = card.custom_id("Roll")
    await delete(crew.wren, "Wren")
    assert "was deleted" in card.now.text and not card.now.buttons
    assert (await crew.gm.press(stale, on=card)).private and "hits" not in card.now.text


async def test_erasing_takes_back_a_gifts_words_wherever_it_went(world, crew):
    ida, held = world.member("Ida"), (Resource("Aunt Ida’s rum", 3), Resource("Rope"))
    giver = replace(CAST[2], name="Ida", resources=held, equipment=("Ida’s locket",))
    await give(world, ida, giver)
    await give(world, world.member("Tom"), Sheet(name="Tom", attributes=THREES, resources=held[1:]))
    await ida.slash("resource give", name="Aunt Ida’s rum", to="Wren")
    await ida.slash("resource give", name="Ida’s locket", to="Wren")
    await ida.slash("resource give", name="Rope", to="Tom")
    await crew.wren.slash("resource give", name="Aunt Ida’s rum", to="Kit", uses=1)
    await erase(ida)
    now = await sheets(world)
    assert now["Wren"].resources == (Resource("[…]", 2),) and now["Wren"].equipment == ("[…]",)
    assert now["Kit"].resources == (Resource("[…]", 1),)
    assert now["Tom"].resources == (Resource("Rope", 2),)
    assert "Ida" not in (await crew.kit.slash("history")).text
