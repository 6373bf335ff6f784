"""The party's screen, measured in Chromium. Run with `-m browser`."""

import pytest
from msgspec.structs import replace
from PIL import Image

from rules.temeraire.sheet import Resource, Sheet, Track
from rules.temeraire.terms import Danger, Kind
from tests.support.camera import screenshot
from tests.support.crew import VAN, new_clock, screen
from tests.support.party import give

pytestmark = pytest.mark.browser

PHONE_HEIGHT = 844


async def test_twelve_pcs_in_two_crews_fit_with_two_clocks(world, tmp_path):
    gm, kit = world.gm, (Resource("A letter of credit"), Resource("A spyglass"))
    for dragon in ("Vesperia", "Peredur"):
        crew = (Sheet(name=f"Midwingman {dragon[0]}{n}", crew=dragon) for n in range(5))
        for sheet in (Sheet(name=dragon, kind=Kind.DRAGON), *crew):
            dangers = sheet.dangers | {Danger.STRESS: Track(1, 2)}
            await give(
                world, world.member(sheet.name), replace(sheet, dangers=dangers, resources=kit)
            )
    await gm.slash("table gm", add=gm)
    await gm.slash("party")
    await gm.tap("Clocks")
    await new_clock(gm, VAN)
    await new_clock(gm, "The storm breaks over us")
    assert screen(world).text.count("A letter of credit ×1") == 12
    assert screen(world).text.count("0/6") == 2
    path = await screenshot(world, world.channel, gm, tmp_path / "party.png", of=screen(world))
    with Image.open(path) as picture:
        assert picture.width <= 390 and picture.height <= PHONE_HEIGHT
