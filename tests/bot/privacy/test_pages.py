"""Export and deletion work a page at a time, and a deletion can be taken up again."""

import asyncio
import json

import pytest
from msgspec.structs import replace
from sqlalchemy import Engine, event

from bot.db import schema
from bot.db.engines import StorageError
from bot.i18n.catalog import words
from bot.privacy import queries as privacy_queries
from bot.privacy.service import authorship, erasure
from bot.privacy.service import export as export_service
from bot.privacy.service.holdings import HOLDINGS
from tests.bot.privacy.test_privacy import a_promise_to_julia, delete, export, roll
from tests.support.example_ball import CAST
from tests.support.party import give
from tests.support.stored import holding


def test_every_column_that_names_a_user_is_exported_and_erased():
    columns = (column for table in schema.metadata.sorted_tables for column in table.c)
    naming = {str(c) for c in columns if c.name in ("user_id", "owner_id", "target_id")}
    of_plays = {"plays.user_id", "seats.user_id", "steps.user_id"}
    assert naming - of_plays <= {str(holding.owner) for holding in HOLDINGS}


async def test_more_rolls_take_no_more_statements_and_no_page_is_lost(world, monkeypatch):
    lucy, statements, counts = world.member("Lucy"), [], []

    def count(*arguments):
        statements.append(arguments[2])

    event.listen(Engine, "before_cursor_execute", count)
    try:
        for more in (1, 4):
            for _ in range(more):
                await roll(world, lucy, note=f"Leap {len(counts)}")
            statements.clear()
            await export_service.export(world.app, lucy.id, words("en"))
            counts.append(len(statements))
    finally:
        event.remove(Engine, "before_cursor_execute", count)
    assert counts[0] == counts[1] > 0

    monkeypatch.setattr(authorship, "PAGE", 2)
    monkeypatch.setattr(privacy_queries, "PAGE", 2)
    for name in "ABCDE":
        await give(world, lucy, replace(CAST["Julia"], name=name))
    exported = json.loads(await export(lucy))
    assert sorted(c["sheet"]["name"] for c in exported["characters"]) == list("ABCDE")
    assert len(exported["plays"]) == 5
    await delete(lucy)
    assert await holding(world.url, lucy.id, "Leap") == set()


async def test_a_deletion_that_keeps_failing_still_gets_there(world, monkeypatch):
    party = await a_promise_to_julia(world)
    world.dice.face = 2
    await party.Constance.slash("roll", dice=2, channel=world.channel)
    await party.Constance.choose("Bring me", channel=world.channel)
    write, left, erasing = world.app.db.write, 0, asyncio.current_task()

    async def failing(work):
        nonlocal left
        # The outbox writes meanwhile, whenever it happens to be ready.
        if asyncio.current_task() is erasing and (left := left - 1) < 0:
            raise StorageError("full")
        return await write(work)

    with monkeypatch.context() as patched:
        patched.setattr(world.app.db, "write", failing)
        for allowed in range(1, 6):
            left = allowed
            with pytest.raises(StorageError):
                await erasure.erase(world.app, party.Julia.id)
    await delete(party.Julia)
    assert await holding(world.url, party.Julia.id, "Julia", "Zanzibar") == set()
