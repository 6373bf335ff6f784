"""GAMES hides a game's commands and help, and nothing more."""

import re

import pytest

from bot import config
from bot.games import installed
from tests.bot.help.test_examples import parse
from tests.releases.frozen import interface
from tests.support.dice import SeededDice


@pytest.fixture
def dice():
    return SeededDice(1)


async def offer(world, *games):
    world.offered = games
    await world.restart()
    return set(interface(world.bot)["commands"])


async def test_each_game_alone_has_its_own_commands_and_the_shared_ones(world):
    both = set(interface(world.bot)["commands"])
    temeraire, l5r = await offer(world, "temeraire"), await offer(world, "l5r")
    assert temeraire | l5r == both
    assert {name.split()[0] for name in both - temeraire} == {"l5r", "intrigue"}
    assert {"roll", "ball start", "character create", "table house-rules"} <= both - l5r
    assert {"sheet", "history", "character import", "npc list"} <= temeraire & l5r


@pytest.mark.parametrize("game", config.GAMES)
async def test_no_help_or_dead_end_sends_anyone_to_a_hidden_command(world, game):
    await offer(world, game)
    topics = world.bot.tree.get_command("help").parameters[0].choices
    empty = ("sheet", "character list", "npc list", "journal", "history", "undo", "table show")
    for ida in (world.member("Ida"), world.member("Aki", locale="ja")):
        cards = [await ida.slash("help", topic=topic.value) for topic in topics]
        cards += [await ida.slash(command) for command in empty]
        cards += [await ida.slash("r", text="zzz"), await ida.slash("sheet", character="Nobody")]
        text = "\n".join(card.text for card in cards)
        # Only what is on offer is drawn as a link, which leaves the examples to check.
        assert text.count("</") > 20
        for example in re.findall("`/([^`]+)`", text):
            parse(world.bot.tree, example)
    assert ("House rules" in (await world.gm.slash("table show")).text) == (game == "temeraire")


async def test_a_hidden_games_sheets_scenes_and_buttons_keep_working(world):
    ida, tom = world.member("Ida"), world.member("Tom")
    await ida.slash("character create", name="Kit", manners=3)
    await tom.slash("character create", name="Ann", manners=2)
    await world.gm.slash("ball start", name="The Assembly")
    help_card = await ida.slash("help")
    await offer(world, "l5r")
    assert "Each 5 or 6" in (await ida.choose("rolling", on=help_card)).text
    assert "Kit" in (await ida.slash("sheet")).text
    assert "Kit" in (await ida.tap("Roll")).text
    for user in (ida, tom, world.gm):
        user.channel = world.thread()
    await ida.tap("Join")
    await tom.tap("Join")
    await world.gm.tap("Begin")
    assert "Round 1" in world.transcript(world.thread())


@pytest.mark.parametrize(
    ("typed", "games"),
    [("", config.GAMES), (" L5R ", ("l5r",)), ("l5r, Temeraire", config.GAMES)],
)
def test_the_setting_is_read_however_it_was_typed(typed, games, tmp_path):
    assert config.load({"GAMES": typed}, tmp_path).games == games


def test_an_unknown_game_is_refused_by_naming_the_known_ones(tmp_path):
    with pytest.raises(config.BadSetting, match="temeraire or l5r"):
        config.load({"GAMES": "chess"}, tmp_path)
    assert tuple(game.name for game in installed().known) == config.GAMES
