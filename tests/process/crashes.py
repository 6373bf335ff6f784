"""A bot that is killed in the middle of an interaction, and started again."""

import asyncio
import os
import random

import pytest
from sqlalchemy import select
from sqlalchemy.ext.asyncio import create_async_engine

from bot.db import engines
from bot.db.schema import posts
from tests.support.simulator import record_of


def how_many(few, many):
    """Return a short run for both databases and a long one, whose length KILLS can set."""
    return [
        pytest.param(few, marks=pytest.mark.slow(postgres=True)),
        pytest.param(int(os.environ.get("KILLS", many)), marks=pytest.mark.slow),
    ]


class Crashes:
    def __init__(self, loopback, url, seed, **settings):
        self.loopback, self.url, self.rng = loopback, url, random.Random(seed)
        self.database = create_async_engine(engines.parse_url(url))
        self.outcomes = set()
        self.settings = {"TEST_BOARD_SECONDS": "0.1", **settings}

    async def start(self):
        self.bot = await self.loopback.start(
            database_url=self.url, seed=self.rng.randrange(999), **self.settings
        )

    async def rows(self, table, *where):
        async with self.database.connect() as conn:
            return (await conn.execute(select(table).where(*where))).all()

    async def caught_up(self):
        """Wait, with nobody typing, until the outbox is empty."""
        for _ in range(3000):
            if not await self.rows(posts, posts.c.unsent > 0):
                return
            await asyncio.sleep(0.02)
        raise AssertionError(f"the outbox never emptied:\n{self.bot.output}")

    def arm(self, moment, lost=0.5):
        """`lost` is the chance that the request in which the bot dies never arrives."""
        loopback, seen = self.loopback, []

        def watch(method, path):
            # The dice are uploaded in the background, and are no part of the interaction.
            if path.endswith("/emojis"):
                return
            seen.append(path)
            if moment == f"request {len(seen)}":
                self.bot.kill_now()
                if self.rng.random() < lost:
                    loopback.api.fail(method, path, 503)  # as if it had never been sent

        loopback.api.watchers.append(watch)
        if moment in ("at once", "soon"):
            delay = 0 if moment == "at once" else self.rng.uniform(0.002, 0.03)
            asyncio.get_running_loop().call_later(delay, self.bot.kill_now)

    async def restart(self):
        await self.bot.kill()
        self.loopback.api.watchers.clear()
        await self.start()
        await self.caught_up()

    async def recover(self, reply, column, rows=1):
        """Restart, and say whether the interaction was committed, with its id in `column`."""
        await self.restart()
        record = record_of(reply.result)
        acknowledged = record.responded and not record.loading and not reply.text.startswith("⚠️")
        stored = len(await self.rows(column.table, column == record.id))
        assert stored in (0, rows), "an action was doubled, or stored in part"
        assert stored or not acknowledged, "an acknowledged action is missing"
        self.outcomes.add((bool(stored), acknowledged))
        return bool(stored)
