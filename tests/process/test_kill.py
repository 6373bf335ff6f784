"""SIGKILL at seeded moments of a ball. CI runs the long one, with `-m slow`."""

import asyncio
import random

import pytest
from sqlalchemy import select
from sqlalchemy.ext.asyncio import create_async_engine

from bot.storage import engines
from bot.storage.tables import posts, steps
from tests.support import tapper
from tests.support.example_ball import CAST

MOMENTS = ("at once", "request 1", "request 2", "afterwards", "soon", "request 3", "request 4")
"""Request 1 is the first after the commit: nothing has been posted yet."""


class Crashes:
    def __init__(self, loopback, url, seed):
        self.loopback, self.url, self.rng = loopback, url, random.Random(seed)
        self.database = create_async_engine(engines.parse_url(url))
        self.outcomes = set()

    async def start(self):
        self.bot = await self.loopback.start(database_url=self.url, seed=self.rng.randrange(999))

    async def open_a_ball(self):
        loopback, gm = self.loopback, self.loopback.gm
        opening = await gm.slash("ball start", name="A Ball")
        await loopback.until(lambda: "The doors are open" in opening.now.text)
        self.thread = gm.channel = loopback.thread()
        for name in ("Julia", "Marco", "August"):
            player = loopback.member(name, channel=self.thread)
            await player.slash("character create", name=name, **CAST[name].attributes)
            await player.tap("Join")
        await gm.tap("Add NPCs")
        await gm.submit(await gm.tap("Type NPCs"), {"NPCs": "Magnus 1 2 3 2\nFelix 1 3 2 1"})

    async def caught_up(self):
        """Wait, with nobody typing, until the outbox is empty; then read everything."""
        for _ in range(3000):
            async with self.database.connect() as conn:
                stored = (await conn.execute(select(posts))).all()
                if not any(post.unsent for post in stored):
                    acted = list(await conn.scalars(select(steps.c.interaction_id)))
                    return await tapper.play_in(conn, self.thread), stored, acted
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

    async def crash_once(self, moment):
        loopback = self.loopback
        before, _, acted_before = await self.caught_up()
        if self.rng.random() < 0.5:
            # The story then goes on below, in a response, which has no nonce.
            loopback.env.backend.create_message(
                self.thread.id, loopback.gm.id, "The band plays on."
            )
        reply = await tapper.decide_at_random(
            loopback, self.thread, before, self.rng, ready=lambda: self.arm(moment)
        )
        await self.bot.kill()
        loopback.api.watchers.clear()
        record = reply.result._interaction
        acknowledged = record.responded and not reply.text.startswith("⚠️")

        await self.start()
        after, stored, acted = await self.caught_up()
        committed = record.id in acted
        assert committed or not acknowledged, "an acknowledged action is missing"
        assert sorted(acted) == sorted([*acted_before, *[record.id] * committed])
        assert after.row.step == before.row.step + committed
        assert committed or (after.play, after.sheets) == (before.play, before.sheets)
        public = [m for m in loopback.messages(self.thread) if m.raw.author_id != loopback.gm.id]
        assert sorted(m.id for m in public) == sorted(post.message_id for post in stored)
        assert after.owing and all(tapper.ways_in(public, d) for d in after.decisions)
        self.outcomes.add((committed, bool(record.responded)))


@pytest.mark.parametrize("kills", [4, pytest.param(60, marks=pytest.mark.slow)])
async def test_a_killed_bot_loses_nothing_and_repeats_nothing(loopback, database_url, kills):
    crashes = Crashes(loopback, database_url, seed=kills)
    await crashes.start()
    await crashes.open_a_ball()
    try:
        for number in range(kills):
            await crashes.crash_once(MOMENTS[number % len(MOMENTS)])
    finally:
        await crashes.database.dispose()
    # Kills fell after an acknowledgement; given enough, also before a commit and between the two.
    assert (True, True) in crashes.outcomes
    assert kills < 50 or {(False, False), (True, False)} <= crashes.outcomes
