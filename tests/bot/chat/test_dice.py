"""The drawn dice: getting them to Discord, and the text that stands in for them."""

import io
import re

import pytest
from PIL import Image

from bot.chat import emojis, layout, pings
from bot.chat.card import Card
from bot.chat.codes import EMOJIS
from bot.chat.faces import FOLDER, Face
from bot.features import COGS
from bot.games import installed
from bot.i18n.catalog import words
from rules.core.facts import fact, many

FACES = [face for game in installed().known for face in game.faces]
UPLOAD = "POST", "/applications/*/emojis"


@pytest.fixture(autouse=True)
def forget_the_emojis():
    yield
    EMOJIS.use({})


def drawn(card):
    return re.findall(r"<:(\w+):\d+>", card.text)


def uploaded(world):
    return {emoji.name: id_ for id_, emoji in world.env.backend.application_emojis.items()}


def test_every_face_has_a_drawing_of_its_own_that_discord_would_take():
    assert {path.stem for path in FOLDER.iterdir()} == {face.name for face in FACES}
    assert len({face.png() for face in FACES}) == len(FACES)
    for face in FACES:
        assert re.fullmatch("[a-z0-9_]{2,32}", face.name) and len(face.png()) < 256 * 1024
        assert Image.open(io.BytesIO(face.png())).size == (128, 128)


def test_dice_are_text_in_a_notification_and_where_they_would_overflow_a_card():
    def text(count):
        card = Card([many([fact("die-hit", face=6)] * count, "space")])
        return layout.message(card, words("en"))["view"].to_components()[0]["components"][0]

    EMOJIS.use(dict.fromkeys(FACES, 10**18))
    assert text(100)["content"].count("<:hit_6:") == 100
    assert text(200)["content"] == " ".join(["**6✓**"] * 200)
    pinged = Card([fact("die-hit", face=6)], pings=[1])
    assert pings.opening(pinged, words("en"))["content"] == "<@1>\n**6✓**"


async def test_text_stands_in_until_discord_takes_the_dice(world, caplog, monkeypatch):
    async def roll():
        world.dice.script(6, 2, 5)
        return await world.gm.slash("roll", dice=3)

    async def setup(bot):
        await bot.add_cog(emojis.DiceEmojis(bot))

    # Loaded with the other cogs, it keeps the world's time and stops when the world does.
    monkeypatch.setattr("bot.client.COGS", (*COGS, setup))
    world.env.inject_error(*UPLOAD, status=403)
    await world.restart()
    assert "text stands in" in caplog.text
    assert "**6✓** **5✓** 2" in (await roll()).text
    await world.advance(emojis.FIRST_WAIT + 1)
    assert all(EMOJIS.code(face.facts[0]) for face in FACES)
    assert drawn(await roll()) == ["hit_6", "hit_5", "miss_2"]
    (record,) = (await world.gm.slash("privacy export")).files.values()
    assert "6✓" in record.decode() and b"hit_6" not in record

    world.dice.script(6, 3, 10)
    check = await world.gm.slash("l5r roll", ring_dice=2, skill_dice=1, tn=2)
    beside = [c["emoji"]["name"] for c in check.message.components if c.get("emoji")]
    assert beside == ["ring_explosive_strife", "ring_opportunity", "skill_success_opportunity"]
    world.dice.script(*[5] * 8, *[1] * 8)
    check = await world.gm.slash("l5r roll", ring_dice=8, skill_dice=8, tn=2)
    options = [option for c in check.message.components for option in c.get("options", ())]
    beside = [option["emoji"]["name"] for option in options if option.get("emoji")]
    assert beside == ["ring_success"] * 8 + ["skill_blank"] * 8


async def test_only_a_missing_or_redrawn_emoji_is_uploaded_again(world, monkeypatch):
    backend, png = world.env.backend, Face.png
    backend.create_application_emoji("the_hosts_own")
    await emojis.sync(world.bot)
    before = uploaded(world)
    assert len(before) == len(FACES) + 1

    backend.delete_application_emoji(before["miss_1"])
    monkeypatch.setattr(Face, "png", lambda face: png(face) + b"!" * (face.name == "hit_6"))
    await world.restart()
    await emojis.sync(world.bot)
    after = uploaded(world)
    assert {name for name in before if before[name] != after[name]} == {"miss_1", "hit_6"}
    assert len(backend.application_emojis) == len(before)
    assert EMOJIS.code(fact("die-hit", face=6)) == f"<:hit_6:{after['hit_6']}>"
