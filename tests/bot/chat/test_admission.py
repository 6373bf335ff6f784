"""How much one user may send, and how often."""

import pytest

from bot.chat import rates
from rules.core import limits
from rules.core.errors import IllegalError
from rules.core.facts import fact
from rules.core.text import fold, tidy
from tests.support.party import ball


async def test_an_option_that_is_too_long_is_refused_by_its_name(world):
    refused = await world.gm.slash("sheet", character="a" * (limits.OPTION + 1))
    assert refused.private and "character can have 1,000 characters at most" in refused.text


def test_a_huge_text_is_never_normalised_whole():
    assert fold("a" + "\u0301" * 200_000 + "\u0316" * 200_000) == "a"
    assert len(fold("\ufdfa" * 1_000_000)) <= 18 * limits.TYPED
    assert fold("ｶﾞ" * 250) == "ガ" * 250
    with pytest.raises(IllegalError, match="error-too-long"):
        tidy("a" + " " * 1_000_000, fact("starting-name"), limits.NAME)


async def test_a_user_past_a_rate_waits_and_nobody_else_does(world, monkeypatch):
    monkeypatch.setattr(rates, "ANYTHING", rates.Rate(3, 5))
    export = world.bot.tree.get_command("privacy").get_command("export")
    assert export.extras["rate"] == rates.PRIVACY
    monkeypatch.setitem(export.extras, "rate", rates.Rate(1, 60))
    lucy = world.member("Lucy")
    assert (await lucy.slash("privacy export")).files
    refused = await lucy.slash("privacy export")
    assert refused.private and "60 seconds" in refused.text and not refused.files
    asked = await lucy.slash("privacy delete")
    assert "5 seconds" in (await lucy.tap("Keep my data", on=asked)).text
    assert (await world.gm.slash("privacy export")).files
    await world.advance(61)
    assert (await lucy.slash("privacy export")).files


async def test_a_costly_button_has_a_rate_of_its_own(world):
    lucy = world.member("Lucy")
    for _ in range(rates.PRIVACY.uses + 1):
        reply = await lucy.press("1:privacy-delete", on=await lucy.slash("privacy delete"))
    assert reply.private and "600 seconds" in reply.text


async def test_an_onlooker_brings_the_board_down_once_a_minute(world):
    party = await ball(world, ["August", "Julia"])
    onlooker = world.member("Onlooker", channel=party.thread)
    await onlooker.slash("ball status")
    board = party.board.id
    assert "60 seconds" in (await onlooker.slash("ball status")).text
    assert party.board.id == board
    for user in (party.Julia, party.Julia, party.gm, party.gm):
        await user.slash("ball status")
        assert board != (board := party.board.id)
