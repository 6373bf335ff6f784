"""A card further up the channel follows what is done later."""

from tests.support.crew import VAN, new_clock, screen
from tests.support.dice import hits
from tests.support.stored import everything


async def undo(user):
    await user.tap("Undo", on=await user.slash("undo"))


async def test_every_call_on_a_clock_shows_it_as_it_stands(world, crew):
    gm = crew.gm
    await gm.slash("party")
    await new_clock(gm)
    older = await gm.slash("call", skill="Force", who="Wren", clock=VAN)
    newer = await gm.slash("call", skill="Force", who="Kit", clock=VAN)
    world.dice.script(*hits(2, of=3))
    await crew.kit.tap("Roll", on=newer)
    assert "■■□□□□" in older.now.text and "■■□□□□" in newer.now.text
    await gm.tap("+1", on=await gm.tap("Clocks", on=screen(world)))
    assert "■■■□□□" in older.now.text and "■■■□□□" in newer.now.text
    await undo(gm)
    assert "■■□□□□" in older.now.text
    await undo(gm)
    assert "□□□□□□" in older.now.text


async def test_the_summary_of_several_rolls_follows_each_undo(world, crew):
    world.dice.script(*hits(2, of=3), *hits(3, of=3))
    summary = await crew.kit.slash("r", text="2x force")
    assert "3 hits" in summary.text and len(world.messages()) == 2
    await undo(crew.kit)
    await world.restart()
    text = summary.now.text
    assert text.count("Undone") == 1 and ("2 hits" in text) != ("3 hits" in text)
    assert len(summary.now.buttons) == 1
    await undo(crew.kit)
    assert "Undone: 2 rolls" in summary.now.text and not summary.now.buttons
    assert not (await everything(world.url))["posts"]


async def test_the_summary_follows_what_is_done_on_a_rolls_own_card(world, crew):
    world.dice.script(*hits(1, of=3), *hits(3, of=3))
    summary = await crew.kit.slash("r", text="2x force")
    await crew.kit.tap("Refuse", on=await crew.kit.tap("Open 1", on=summary))
    assert "Defeat" in summary.now.text and "Defeat" not in summary.text


async def test_deleting_a_pc_frees_a_block_however_old_and_posts_no_new_card(world, crew):
    block = await crew.harrow.slash("opposed block", skill="force", target="Wren")
    for _ in range(3):
        world.dice.script(*hits(1, of=3) * 9)
        await world.advance(1)
        await crew.harrow.slash("r", text="9x guile")
    before = len(world.messages())
    await crew.harrow.slash("character delete", character="Harrow")
    await crew.harrow.tap("Delete")
    assert "was deleted" in block.now.text and len(world.messages()) == before
    world.dice.script(*hits(2, of=3))
    await crew.wren.tap("Roll 3 dice", on=block.now)
    assert "Success" in block.now.text
