"""A gift made before gifts had authors is still found by `/privacy delete`."""

from sqlalchemy import delete, select

from bot.db.schema import gifts
from migrations import upgrades
from rules.temeraire.sheet import Resource, Sheet
from tests.support.party import give


async def test_the_upgrade_finds_the_author_of_a_recorded_gift(world):
    ida, tom = world.member("Ida"), world.member("Tom")
    await give(world, ida, Sheet(name="Ida", resources=(Resource("Rum"),), equipment=("Sabre",)))
    await give(world, tom, Sheet(name="Tom"))
    for name in ("Rum", "Sabre"):
        await ida.slash("resource give", name=name, to="Tom")

    async def upgraded(conn):
        noted = set(await conn.execute(select(gifts)))
        await conn.execute(delete(gifts))
        await conn.run_sync(upgrades._note_gifts)
        return noted, set(await conn.execute(select(gifts)))

    noted, found = await world.app.db.write(upgraded)
    assert found == noted
    assert {(row.words, row.user_id) for row in found} == {("Rum", ida.id), ("Sabre", ida.id)}
