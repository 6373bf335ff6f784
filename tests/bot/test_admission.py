"""How much one user may send, and how often."""

import pytest

from bot.services import rates
from bot.sync import command_payload
from bot.ui import admission
from rules.core import limits
from rules.core.errors import IllegalError
from rules.core.facts import fact
from rules.core.text import fold, tidy
from tests.support.party import ball


def text_options(command):
    for option in command.get("options", ()):
        if option["type"] == 3 and not option.get("choices"):
            yield option
        yield from text_options(option)


async def test_every_text_option_has_a_limit_and_every_costly_name_exists(world):
    tree = world.bot.tree
    options = [o for command in await command_payload(tree) for o in text_options(command)]
    assert len(options) > 50
    assert [o["name"] for o in options if not 0 < o.get("max_length", 0) <= limits.TYPED] == []
    assert admission.COSTLY_COMMANDS.keys() <= {c.qualified_name for c in tree.walk_commands()}
    assert admission.COSTLY_VERBS.keys() <= world.bot.routes.keys()


def test_a_huge_text_is_never_normalised_whole():
    assert fold("a" + "\u0301" * 200_000 + "\u0316" * 200_000) == "a"
    assert len(fold("\ufdfa" * 1_000_000)) <= 18 * limits.TYPED
    assert fold("ｶﾞ" * 250) == "ガ" * 250
    with pytest.raises(IllegalError, match="error-too-long"):
        tidy("a" + " " * 1_000_000, fact("starting-name"), limits.NAME)


async def test_a_user_past_a_rate_waits_and_nobody_else_does(world, monkeypatch):
    monkeypatch.setattr(rates, "ANYTHING", rates.Rate(3, 5))
    monkeypatch.setitem(admission.COSTLY_COMMANDS, "privacy export", rates.Rate(1, 60))
    lucy = world.member("Lucy")
    assert (await lucy.slash("privacy export")).files
    refused = await lucy.slash("privacy export")
    assert refused.private and "60 seconds" in refused.text and not refused.files
    asked = await lucy.slash("privacy delete")
    assert "5 seconds" in (await lucy.tap("Keep my data", on=asked)).text
    assert (await world.gm.slash("privacy export")).files
    await world.advance(60)
    assert (await lucy.slash("privacy export")).files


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
