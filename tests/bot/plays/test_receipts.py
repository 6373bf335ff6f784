"""A change whose answer a kill stopped is not made again by its second try."""

from unittest import mock

import pytest

from bot.chat.reply import Reply
from bot.core import memory
from tests.support.crew import new_clock, screen
from tests.support.dice import hits
from tests.support.stored import everything


async def killed(world, interaction):
    """Nothing that would follow the commit happens, and then the bot starts again."""
    with (
        world.too_late(),
        mock.patch.object(Reply, "answer", return_value=None),
        mock.patch.object(memory, "keep_receipt"),
        mock.patch.object(memory, "spend_receipt"),
        mock.patch.object(world, "check"),
    ):
        await interaction
    await world.restart()


@pytest.mark.parametrize(
    ("command", "options", "table"),
    [
        ("danger mark", {"danger": "Wounds", "boxes": 1}, "edits"),
        ("roll", {"dice": 3, "visibility": "private"}, "plays"),
    ],
)
async def test_a_second_try_after_a_kill_is_told_that_the_first_went_through(
    world, crew, command, options, table
):
    world.dice.script(*hits(2, of=3) * 2 * (command == "roll"))
    await killed(world, crew.kit.slash(command, **options))
    assert "gone through" in (await crew.kit.slash(command, **options)).text
    assert len((await everything(world.url))[table]) == 1
    await crew.kit.slash(command, **options)
    assert len((await everything(world.url))[table]) == 2


async def test_marking_again_after_a_clearing_is_no_second_try(world, crew):
    wound = {"danger": "Wounds", "boxes": 1}
    await killed(world, crew.kit.slash("danger mark", **wound))
    await crew.kit.slash("danger clear", **wound)
    assert "gone through" not in (await crew.kit.slash("danger mark", **wound)).text
    assert len((await everything(world.url))["edits"]) == 3


async def test_a_clock_is_ticked_once(world, crew):
    await crew.gm.slash("party")
    await new_clock(crew.gm)
    panel = await crew.gm.tap("Clocks", on=screen(world))
    await killed(world, crew.gm.tap("+1", on=panel))
    assert "gone through" in (await crew.gm.tap("+1", on=panel)).text
    assert "■□□□□□" in screen(world).text


async def test_a_mark_that_was_answered_can_be_repeated_after_a_restart(world, crew):
    await crew.kit.slash("danger mark", danger="Wounds", boxes=1)
    await world.restart()
    await crew.kit.slash("danger mark", danger="Wounds", boxes=1)
    assert len((await everything(world.url))["edits"]) == 2


async def test_a_public_roll_needs_no_receipt_since_its_card_is_posted(world, crew):
    world.dice.script(*hits(2, of=3))
    with mock.patch.object(memory, "note_receipt") as note:
        await crew.kit.slash("roll", dice=3)
    note.assert_not_called()
