"""Whatever a custom id holds, its press gets an answer or a refusal, and never an error."""

import random

import pytest

from tests.support.dice import SeededDice


@pytest.fixture
def dice():
    return SeededDice(1)


@pytest.mark.parametrize("rounds", [1, pytest.param(12, marks=pytest.mark.slow)])
async def test_any_arguments_to_any_verb(world, rounds):
    chance, gm = random.Random(rounds), world.gm
    await gm.slash("character create", name="Kit", cunning=2)
    character = (await gm.slash("sheet")).custom_id("Edit").split(":")[2]
    card = await gm.slash("roll", skill="guile")
    play = card.custom_id(card.buttons[0]).split(":")[2]
    pieces = [*[character, play] * 3, "", "0", "-1", "1", "9" * 19, "x", "²", "%00", "keep", "#"]
    anchor, refused = await gm.slash("help"), 0
    for verb in [*world.bot.routes, "", "nothing"] * rounds:
        custom_id = ":".join(("1", verb, *chance.choices(pieces, k=chance.randint(0, 4))))
        values = chance.choice([None, [chance.choice(pieces)]])
        # The world fails the test if the bot logs an error or leaves the press unanswered.
        reply = await gm.press(custom_id[:100], on=anchor, values=values)
        refused += not reply.modal and reply.text.startswith("⚠️")
        if verb.startswith("checkup"):
            # It clears away the card that it was started from.
            anchor = await gm.slash("help")
    assert len(world.bot.routes) * rounds // 2 < refused < len(world.bot.routes) * rounds
