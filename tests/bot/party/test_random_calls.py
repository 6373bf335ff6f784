"""Everyone presses whatever a call shows them, and its clock always equals its hits."""

import random

import pytest
from msgspec.structs import replace

from bot import demo
from bot.i18n.catalog import words
from bot.plays.service.loaded import calling, load
from tests.support.crew import VAN, new_clock
from tests.support.dice import SeededDice
from tests.support.messages import BUTTON, MENUS
from tests.support.party import give

CALLS = {
    "public": ("ball", "call", {"skill": "force"}),
    "private": ("ball", "call", {"visibility": "private"}),
    "blind": ("ball", "call", {"skill": "guile", "visibility": "gm"}),
    "l5r": ("intrigue", "l5r call", {"skill": "courtesy", "tn": 7, "hidden_tn": True}),
    "l5r-open": ("intrigue", "l5r call", {}),
}


FILE_UPLOAD = 19


@pytest.fixture
def dice():
    return SeededDice(1)


def _fill(field, chance):
    return chance.choice(field["options"])["value"] if "options" in field else "1"


@pytest.mark.slow
@pytest.mark.parametrize("name", CALLS)
async def test_random_presses(world, name):
    (scene, command, options), chance, gm = CALLS[name], random.Random(name), world.gm
    players = [world.member("Ann"), world.member("Ben", locale="ja")]
    pcs = [sheet for sheet in demo.SCENES[scene](words("en")).cast if not sheet.npc]
    for player, sheet in zip([*players, players[0]], pcs[:3], strict=True):
        await give(world, player, replace(sheet, name=sheet.name.ljust(64, "w")))
    await gm.slash("table gm", add=gm)
    await gm.slash("party")
    await new_clock(gm, seen="Only GMs")
    filled = 0
    for _ in range(3):
        await gm.slash(command, clock=VAN, **options)
        card, earlier, panels = world.messages()[-1], filled, {}
        play_id = card.controls(BUTTON)[0]["custom_id"].split(":")[2]
        for _ in range(50):
            user = chance.choice([gm, *players])
            shown = (panels.get(user, card) if chance.random() < 0.7 else card).now
            shown = shown if shown.buttons else card.now
            control = chance.choice(shown.controls(BUTTON, *MENUS))
            values = [_fill(control, chance)] if "options" in control else None
            reply = await user.press(control["custom_id"], on=shown, values=values)
            if reply.modal:
                fields = [f for f in reply.modal.fields.values() if f["type"] != FILE_UPLOAD]
                reply = await user.submit(reply, {f["custom_id"]: _fill(f, chance) for f in fields})
            if own := [message for message in reply.messages if message.private]:
                panels[user] = own[-1]
            assert user is gm or not (VAN in reply.text or "TN 7" in reply.text)
            async with world.app.db.read() as conn:
                loaded = await load(conn, world.app.games, play_id)
            game, state = calling(loaded)
            filled = loaded.clock.hits
            assert filled == earlier + game.filled(state)
    assert filled and VAN not in world.transcript()
