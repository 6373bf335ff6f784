"""A bot that is killed in the middle of an interaction, and started again."""

import asyncio
import random

from sqlalchemy import select
from sqlalchemy.ext.asyncio import create_async_engine

from bot.storage import engines
from bot.storage.tables import posts


class Crashes:
    def __init__(self, loopback, url, seed):
        self.loopback, self.url, self.rng = loopback, url, random.Random(seed)
        self.database = create_async_engine(engines.parse_url(url))
        self.outcomes = set()

    async def start(self):
        self.bot = await self.loopback.start(
            database_url=self.url, seed=self.rng.randrange(999), TEST_BOARD_SECONDS="0.1"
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

    def arm(self, moment):
        loopback, seen = self.loopback, []

        def watch(method, path):
            seen.append(path)
            if moment == f"request {len(seen)}":
                self.bot.kill_now()
                if self.rng.random() < 0.5:
                    loopback.api.fail(method, path, 503)  # as if it had never been sent

        loopback.api.watchers.append(watch)
        if moment in ("at once", "soon"):
            delay = 0 if moment == "at once" else self.rng.uniform(0.002, 0.03)
            asyncio.get_running_loop().call_later(delay, self.bot.kill_now)

    async def recover(self, reply, column, rows=1):
        """Restart, and say whether the interaction was committed, with its id in `column`."""
        await self.bot.kill()
        self.loopback.api.watchers.clear()
        record = reply.result._interaction
        acknowledged = record.responded and not record.loading and not reply.text.startswith("⚠️")
        await self.start()
        await self.caught_up()
        stored = len(await self.rows(column.table, column == record.id))
        assert stored in (0, rows), "an action was doubled, or stored in part"
        assert stored or not acknowledged, "an acknowledged action is missing"
        self.outcomes.add((bool(stored), acknowledged))
        return bool(stored)
