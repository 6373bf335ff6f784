"""/r, as people write a roll for this bot and for others."""

import random

import pytest

from bot.games import installed
from bot.games.l5r.service.checks import Request as Check
from bot.i18n.catalog import words
from bot.plays.service import shorthand, typed_line
from bot.plays.service.shorthand import UnclearError
from rules.core.errors import RefusalError
from rules.core.facts import Text
from rules.l5r.terms import Ring, Skill
from tests.bot.imports.test_commands import upload

GAMES = [game.shorthand for game in installed().known]
NAMES = ["peredur", "master chen"]


def read(text, games=GAMES):
    found = typed_line.read(text, games, NAMES)
    return found.times, found.readings[0][1]


SAME = {
    "1": ["d6", "1d6", "D6"],
    "5": [
        "5d6 t5",
        "5d6 tn 5",
        "5d6t5",
        "5d6>4",
        "5d6cs>=5",
        "5d6cs>4",
        "5d6 >= 5",
        "/r 5d6",
        "[[5d6]]",
    ],
    "0": ["2d6kl1", "2d6kl", "2d6dh1", "2d6 keep lowest"],
    "4 +1": ["4d6+d6", "4d6 + 1d6", "!roll 4+1", "4 +1 dice"],
    "manners propriety": ["manners/propriety", "Manners (Propriety)", "manners-propriety"],
    "4 # past the sentry": ["4d6 past the sentry", "4d6 ! past the sentry", "4 - past the sentry"],
    "guile fav # to slip by": ["guile fav to slip by", "guile fav // to slip by"],
    "4 # sentry": ["4#sentry", "4d6 sentry"],
    "4 # force the door": ["4#force the door"],
    "guile # 見張りをかわす": ["策略　見張りをかわす"],
    "2#guile": ["2# guile", "２＃策略", "x2 guile", "2x guile", "guile x2", "repeat 2 guile"],
    "x2 guile": ["guile 2x", "guile twice", "策略2回", "roll for guile x2"],
    "3#4d6": ["3x4d6", "4d6x3"],
    "4 # 見張り": ["4d6見張り"],
    "guile": ["策略で判定"],
    "3#4d6+1 # volley": ["x3 4d6+1 volley", "4d6+1 x3 # volley"],
    "1d20+3": ["d20 + 3", "１ｄ２０＋３", "3+1D20", "d20+5-2"],
    "d100 # loot": ["d% loot", "1d100 #loot"],
    "air courtesy tn2": [
        "Courtesy (Air) TN 2",
        "air/courtesy tn:2",
        "風礼儀目標値２",
        "tn2 cour air",
        "air courtesy difficulty 2",
        "air courtesy at tn 2",
    ],
    "3r2s": ["3 ring 2 skill", "3dr+2ds", "5k3", "3 ring dice, 2 skill dice"],
    "fire melee vp": ["fire martial arts [melee] void point"],
    "peredur force": ["peredur: force"],
}


@pytest.mark.parametrize("meant", SAME)
def test_each_way_to_write_a_roll(meant):
    for typed in SAME[meant]:
        assert read(typed) == read(meant), typed


def test_what_they_mean():
    assert read("2#guile")[0] == 2 and read("2 # guile")[0] == read("3#fav")[0] == 1
    assert read("0")[1].options.dice == 0 and read("2d6+3")[1].options.modifier == 3
    assert read("d20-d4+3")[1] == shorthand.Sum(((1, 20), (-1, 4)), 3, None)
    assert read("4+1d8")[1] == shorthand.Sum(((1, 8),), 4, None)
    assert read("2d6+3", GAMES[1:])[1] == shorthand.Sum(((2, 6),), 3, None)
    assert read("air courtesy tn2")[1] == Check(Ring.AIR, Skill.COURTESY, tn=2)
    assert read("air 3 courtesy 2")[1] == Check(Ring.AIR, Skill.COURTESY, 3, 2)
    _, asked = read("Master Chen guile past Peredur")
    assert (asked.character, asked.note) == ("Master Chen", Text("past Peredur"))


@pytest.mark.parametrize(
    ("typed", "retypes"),
    [
        ("4d6 force the door", {"4d6 force # the door", "4d6 # force the door"}),
        ("force the door", {"force # the door"}),
        ("4d6 using guille on him", {"4d6 # using guille on him"}),
        ("3#guile at dawn", {"x3 guile at dawn", "3 # guile at dawn"}),
        ("air courtesy 2", {"air courtesy tn2", "air courtesy 2 skill"}),
        ("courtesy air 2", {"courtesy air tn2", "courtesy air 2 ring"}),
        ("4d6 die hard", {"4d6 die # hard", "4d6 # die hard"}),
        ("4d6 persuade him", {"4d6 # persuade him"}),
        ("4d6 drop lowest", {"4d6 # drop lowest"}),
        ("guile not fav", {"guile # not fav"}),
        ("guile adv", {"guile # adv"}),
        ("guile 不利", {"guile # 不利"}),
        ("force Peredur", {"force # Peredur", "Peredur force"}),
    ],
)
def test_a_note_that_may_be_part_of_the_roll_is_asked_about(typed, retypes):
    with pytest.raises(UnclearError) as unclear:
        read(typed)
    assert set(unclear.value.retypes) == retypes


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("11#guile", "from 1 to 10"),
        ("5d6>5", "always a hit"),
        ("5d6 t4", "always a hit"),
        ("4d6 kh3", "not understood"),
        ("4d6!", "not understood"),
        ("gile fav", "guile"),
        ("4 guille", "guile"),
        ("guile force", "clashes"),
        ("25d6", "from 0 to 20"),
        ("21d20", "from 1 to 20"),
        ("d1001", "from 2 to 1,000"),
        ("air tn2 courtsy", "courtesy"),
        ("air courtesy +1", "not understood"),
        ("air tn 0", "from 1 to 20"),
    ],
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(RefusalError) as refusal:
        read(typed)
    assert cause in words("en").say(refusal.value.fact, plain=True)


@pytest.mark.parametrize("lines", [500, pytest.param(2500, marks=pytest.mark.slow)])
def test_any_line_is_a_roll_or_a_refusal_in_words(lines):
    chance, outcomes = random.Random(1), set()
    pieces = [*"0123456789dbkx%+-#>= ,/(!　＋\n", "guile", "fav", "per", "air", "tn", " the ", "d6"]
    pieces += ["peredur ", " x2", "2#", "9" * 30, "\ud800", "é", "²", "٣", "策略", " door"]
    for _ in range(lines):
        try:
            times, asked = read("".join(chance.choices(pieces, k=chance.randint(0, 6))))
        except RefusalError as refusal:
            words("ja").say(refusal.fact)
            outcomes.add("refused")
        else:
            assert 1 <= times <= 10
            outcomes.add(type(asked))
    assert len(outcomes) == 4


async def test_repeats_sums_and_other_characters_at_the_table(world):
    kim = world.member("Kim")
    await kim.slash("character create", name="Kit", cunning=2)
    await kim.slash("character create", name="Peredur", body=3)
    await kim.slash("character skill", skill="guile", rank="adept", character="Kit")
    await kim.slash("character use", character="Kit")

    asked = await kim.slash("r", text="2#guile # twice")
    assert asked.private and "2#guile die # twice" in asked.text.replace("\\", "")
    world.dice.script(5, 6, 1, 5, 1, 1)
    card = await kim.tap("Roll", nth=0)
    assert not card.private and "2 rolls" in card.text and card.text.count("twice") == 2
    assert "Success" in card.text and "Unstable" in card.text
    assert "cost" in (await kim.tap("Open 2")).text
    assert (await kim.slash("history")).text.count("twice") == 2

    world.dice.script(5, 6, 6)
    assert "**Peredur** · Force" in (await kim.slash("r", text="peredur force")).text
    assert "not understood" in (await world.member("Ida").slash("r", text="peredur force")).text
    world.dice.script(14)
    card = await kim.slash("r", text="1d20+3 weather")
    assert "## 17" in card.text and "plain sum" in card.text and "weather" in card.text


async def test_an_npcs_rolls_are_private_in_either_game(world):
    for cast in (b"NPC name,Body\nHale,2", b"NPC name,Air\nDoji,2"):
        await upload(world.gm, cast)
        await world.gm.tap("Save")
    for text in ("hale force", "2#hale force", "doji air courtesy tn2", "x2 doji air courtesy tn2"):
        world.dice.script(5, 5, 5, 5)
        card = await world.gm.slash("r", text=text)
        assert card.private and ("Hale" in card.text or "Doji" in card.text), text
    assert "Hale" not in world.transcript() and "Doji" not in world.transcript()


async def test_with_only_l5r_it_makes_checks_and_sums(world):
    world.offered = ("l5r",)
    await world.restart()
    await world.gm.slash("l5r create", name="Ren", air=2, earth=1, fire=1, water=1, void=1)
    world.dice.script(5, 5, 3, 4)
    card = await world.gm.slash("r", text="air courtesy tn2")
    assert "Courtesy (Air)" in card.text and "TN 2" in card.text
    assert "## 7" in (await world.gm.slash("r", text="2d6")).text
    world.dice.script(3, 4)
    assert "## 34" in (await world.gm.slash("r", text="d66")).text
