"""A call's stakes, its reminders and its latecomers, and what the party's screen tells a GM."""

import pytest

from bot.games.temeraire.service import stakes
from rules.core.errors import RefusalError
from rules.core.facts import Text, fact
from rules.temeraire.attempt import Cost
from rules.temeraire.terms import Danger
from tests.support.crew import screen
from tests.support.dice import hits
from tests.support.party import sheets
from tests.support.stored import holding

DAY = 24 * 3600
LABEL = fact("call-field-cost")


@pytest.mark.parametrize(
    ("typed", "cost"),
    [
        ("stress", Cost(Danger.STRESS, 2)),
        ("3 Wounds, The mast falls", Cost(Danger.WOUNDS, 3, complication=Text("The mast falls"))),
        ("負傷３マス、落下", Cost(Danger.WOUNDS, 3, complication=Text("落下"))),
        ("A scandal at court", Cost(complication=Text("A scandal at court"))),
        ("Lose 2 hours", Cost(complication=Text("Lose 2 hours"))),
        (" ", None),
    ],
)
def test_stakes_are_a_danger_or_words_or_both(typed, cost):
    assert stakes.read(typed, LABEL) == cost


@pytest.mark.parametrize("typed", ["2 stres", "2 Stress, 1 Scandal", "1 Stress level", "99 stress"])
def test_stakes_that_look_like_a_mark_are_never_taken_as_words(typed):
    with pytest.raises(RefusalError):
        stakes.read(typed, LABEL)


async def marked(world, danger):
    held = (await sheets(world)).items()
    return {name: s.dangers[danger].boxes for name, s in held if s.dangers[danger].boxes}


async def test_the_stakes_come_first_and_each_is_one_tap(world, crew):
    card = await crew.gm.slash(
        "call", skill="guile", cost="1 Stress", consequence="3 Wounds, a fall"
    )
    assert "Unstable: 1 Stress" in card.text and "Defeat: 3 Wounds, a fall" in card.text
    world.dice.script(*hits(1, of=3), *hits(0, of=3), *hits(0, of=3))
    await crew.kit.tap("Roll", on=card)
    await crew.kit.tap("Accept")
    await crew.harrow.tap("Roll", on=card)
    early = card.now.custom_id("GM: apply to Harrow")
    await crew.vesperia.tap("Roll", on=card)
    await world.restart()
    await crew.gm.press(early, on=card.now)
    assert "Only a GM" in (await crew.kit.tap("GM: apply", on=card.now)).text
    assert not await marked(world, Danger.WOUNDS)

    await crew.gm.tap("GM: apply", on=card.now)
    assert await marked(world, Danger.STRESS) == {"Kit": 1}
    assert await marked(world, Danger.WOUNDS) == {"Harrow": 3, "Vesperia": 3}
    assert not any("apply" in label for label in card.now.buttons)

    await crew.gm.slash("undo")
    await crew.gm.tap("Undo")
    assert len(await marked(world, Danger.WOUNDS)) == 1


async def test_a_secret_calls_consequence_is_told_to_nobody(world, crew):
    card = await crew.gm.slash(
        "call", skill="guile", who="Kit", consequence="wounds", visibility="gm"
    )
    world.dice.script(*hits(0, of=3))
    await crew.kit.tap("Roll", on=card)
    before = world.transcript(world.channel)
    await crew.gm.tap("GM…")
    await crew.gm.tap("GM: apply to Kit")
    assert await marked(world, Danger.WOUNDS) == {"Kit": 2}
    assert "apply" not in before and world.transcript(world.channel) == before


async def test_a_gms_stakes_go_with_their_data(world, crew):
    card = await crew.gm.slash("call", skill="guile", cost="a torn coat", consequence="a long fall")
    world.dice.script(*hits(0, of=3))
    await crew.kit.tap("Roll", on=card)
    await crew.gm.tap("GM: apply")
    await crew.gm.slash("privacy delete")
    await crew.gm.tap("Delete")
    shown = (await crew.kit.tap("My roll…", on=card.now)).text
    assert "torn coat" not in shown and "long fall" not in shown


async def test_a_call_reminds_those_yet_to_roll_three_times_on_one_card(world, crew):
    def cards():
        return [message for message in world.messages() if "My roll…" in message.buttons]

    first = await crew.gm.slash("call", skill="guile", who="vesperia's crew")
    world.dice.script(*hits(2, of=3), *hits(2, of=3))
    await crew.kit.tap("Roll")
    sent = {first.message.id}
    for _ in range(4):
        await world.advance(DAY + 60, ticking=35)
        (card,) = cards()
        sent.add(card.id)
    assert len(sent) == 4 and set(card.pings) == {crew.harrow.id, crew.wren.id}
    await crew.harrow.tap("Roll")
    assert "**Harrow** · Success" in card.now.text


async def test_a_closed_call_reminds_nobody(world, crew):
    card = await crew.gm.slash("call", skill="guile")
    await crew.gm.tap("GM…")
    await crew.gm.tap("Close the call")
    await world.advance(2 * DAY, ticking=35)
    assert world.messages()[-1].id == card.message.id


async def test_a_latecomer_is_pinged_and_has_the_same_stakes(world, crew):
    card = await crew.gm.slash("call", skill="guile", who="Kit", cost="1 Scandal")
    world.dice.script(*hits(2, of=3), *hits(1, of=3))
    await crew.kit.tap("Roll")
    await crew.gm.tap("GM…")
    await crew.gm.tap("Add a latecomer")
    await crew.gm.choose("Harrow")
    assert world.messages()[-1].pings == [crew.harrow.id]
    assert "1 Scandal" in (await crew.harrow.tap("Roll", on=card.now)).text
    await crew.gm.slash("undo")
    await crew.gm.tap("Undo")
    assert "Waiting for Harrow" in card.now.text


async def test_adding_a_latecomer_is_undone_and_leaves_the_other_rolls(world, crew):
    gm, card = crew.gm, await crew.gm.slash("call", skill="guile", who="Kit")

    async def add_harrow():
        await gm.tap("GM…", on=card.now)
        await gm.tap("Add a latecomer")
        await gm.choose("Harrow")

    world.dice.script(*hits(2, of=3), *hits(1, of=3))
    await crew.kit.tap("Roll")
    before = card.now.text
    await add_harrow()
    await crew.harrow.tap("Roll", on=card.now)
    await gm.slash("undo")
    await gm.tap("Undo")
    assert "nothing here" in (await crew.harrow.slash("undo")).text
    await world.restart()
    assert "adding **Harrow** to the call" in (await gm.slash("undo")).text
    await gm.tap("Undo")
    assert card.now.text == before
    await add_harrow()
    assert "Waiting for Harrow" in card.now.text


@pytest.mark.parametrize(("leaver", "kept"), [("kit", True), ("gm", False)])
async def test_the_words_of_a_calls_stakes_are_its_gms(world, crew, leaver, kept):
    words, user = "The mast falls", getattr(crew, leaver)
    await crew.gm.slash("call", skill="guile", consequence=f"3 Wounds, {words}")
    world.dice.script(*hits(2, of=3))
    await crew.kit.tap("Roll")
    exported = (await user.slash("privacy export")).files["my-data.json"].decode()
    assert kept or words in exported
    await user.tap("Delete everything", on=await user.slash("privacy delete"))
    assert bool(await holding(world.url, words)) == kept


async def test_the_screen_lists_duties_and_calls_in_secret(world, crew):
    await crew.gm.slash("party")
    listed = await crew.gm.tap("Duties & desires", on=screen(world))
    assert listed.private and "The Corps" in listed.text
    form = await crew.gm.tap("Call a roll")
    card = await crew.gm.submit(form, {"Who sees the results": "🔒 Only the GM"})
    assert "Only the GM sees the results" in card.text


async def test_a_public_card_keeps_its_language_whoever_presses_it(world, crew):
    aoi = world.member("Aoi", locale="ja")
    await crew.gm.slash("character create", name="Spare")
    card = await crew.gm.slash("character give", character="Spare")
    await aoi.tap("Claim Spare", on=card)
    assert "Spare" in card.now.text and not any("ぁ" <= letter <= "ヿ" for letter in card.now.text)


async def test_one_of_two_latecomers_is_taken_off_without_the_other(world, crew):
    card = await crew.gm.slash("call", skill="guile", who="Kit")
    await crew.gm.tap("GM…")
    menu = await crew.gm.tap("Add a latecomer")
    await crew.gm.choose("Harrow", "Wren", on=menu)
    for left in 1, 0:
        await crew.gm.slash("undo")
        await crew.gm.tap("Undo")
        assert sum(name in card.now.text for name in ("Harrow", "Wren")) == left
    assert "Kit" in card.now.text
