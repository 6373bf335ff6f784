"""A stored play keeps the house rules that it started with, though their defaults have changed."""

import pytest
from sqlalchemy import select

from bot.db import codec
from bot.db.schema import plays, steps
from rules.temeraire.house import HouseRules
from tests.releases import frozen
from tests.releases.test_releases import reopen


@pytest.mark.parametrize("release", frozen.RELEASES[:2], ids=lambda path: path.name)
async def test_plays_from_before_the_adepts_cap_stay_without_it(world, release, tmp_path):
    await reopen(world, release, tmp_path)
    snapshots = select(plays.c.kind, steps.c.snapshot).join(steps).where(steps.c.snapshot != "")
    async with world.app.db.read() as conn:
        rows = [*await conn.execute(select(plays.c.kind, plays.c.document))]
        rows += await conn.execute(snapshots)
    kinds, houses = world.app.games.kinds, []
    for kind, document in (row for row in rows if row[0] in kinds):
        state = codec.load(document, kinds[kind].document).state
        parts = state.rolls.values() if kind == "call" else [state]
        houses += [part.house for part in parts if hasattr(part, "house")]
    assert HouseRules().adept_cap
    assert houses and not any(house.adept_cap for house in houses)
