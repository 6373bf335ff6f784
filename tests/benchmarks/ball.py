"""Eight players who play one ball after another at random, by pressing what the bot has shown."""

import asyncio
import random

from bot.games import installed
from bot.plays.queries import plays, posts
from bot.plays.service.loaded import load
from rules.core.decisions import Button
from tests.benchmarks import payloads
from tests.benchmarks.subjects import REST
from tests.support.player import random_answer

GAMES = installed()
GUESTS = 8
ROUNDS = 3
MOST_REFUSALS = 100


def _controls(component):
    if "custom_id" in component:
        yield component
    for child in filter(None, (*component.get("components", ()), component.get("accessory"))):
        yield from _controls(child)


def _find(messages, start):
    for message in reversed(messages):
        for control in _controls(message):
            if control["custom_id"].startswith(start):
                return message, control["custom_id"]
    return None


class Ball:
    def __init__(self, bot, db, people):
        """`db` is only read, between taps, to learn what is being asked of whom."""
        self.bot, self.db, self.people = bot, db, people[:GUESTS]
        self.rng = random.Random(0)
        self.loaded = None

    async def tap(self):
        """Answer one decision, and return the exchange of the press that settled it."""
        if self.loaded is None or self.loaded.row.over:
            await self._start()
        for _ in range(MOST_REFUSALS):
            step = self.loaded.row.step
            decision = self.rng.choice([d for d in self.loaded.decisions if d.owed])
            exchange = await self._decide(decision, random_answer(decision.ask, self.rng))
            await self._catch_up()
            # A refusal, such as of a form's random entries, is quicker and does not count.
            if self.loaded.row.step > step:
                return exchange
        raise AssertionError(f"no answer to {decision.ask} is taken: {exchange.text}")

    async def _start(self):
        gm, messages = self.people[0], self.bot.discord.messages
        messages.clear()
        start = payloads.slash(gm, "ball start", name="The Governor’s Ball")
        start["data"]["options"][0]["options"] += [{"name": "rounds", "type": 4, "value": ROUNDS}]
        await self.bot.ask(start)
        # The answer comes first, since the thread is made from it.
        rows = []
        async with asyncio.timeout(30):
            while not rows:
                async with self.db.read() as conn:
                    rows = await plays.running_at(conn, gm.guild_id, gm.channel_id, "ball")
                    self.loaded = rows and await load(conn, GAMES, rows[0].id)
                await asyncio.sleep(REST)
        for person in self.people:
            await self._catch_up()
            await self._press(person, *_find(self._thread, "1:join:"))
        await self._catch_up()
        assert len(self.loaded.guests) == len(self.people)

    @property
    def _thread(self):
        return list(self.bot.discord.messages[self.loaded.row.channel_id].values())

    async def _catch_up(self):
        async with asyncio.timeout(30):
            while True:
                async with self.db.read() as conn:
                    unsent = await posts.unsent(conn, self.loaded.id)
                    if all(post.kind == "board" and post.message_id for post in unsent):
                        self.loaded = await load(conn, GAMES, self.loaded.id)
                        return await asyncio.sleep(REST)
                await asyncio.sleep(REST)

    async def _decide(self, decision, answer):
        (user_id,) = self.loaded.users([decision.seat])
        person, play = self.people[0]._replace(user_id=user_id), self.loaded.id
        target = f"{play}:{decision.id}:{answer.control}:"
        start = f"1:{'form' if answer.fields else 'answer'}:{target}"
        if not (found := _find(self._thread, start)):
            opener = f"1:open:{play}:{decision.topic}:{decision.id}:"
            panel = await self._press(person, self._thread[-1], opener)
            found = _find([panel.message], start)
        message, sure = found[0], f"1:answer:{target}sure"
        if answer.fields:
            fields = [{"type": 4, "custom_id": k, "value": v} for k, v in answer.fields.items()]
            data = {"custom_id": sure, "components": [{"type": 1, "components": fields}]}
            return await self._send(person, payloads.FORM, data, message)
        button = isinstance(decision.ask.control(answer.control), Button)
        return await self._press(person, message, sure, None if button else answer.chosen)

    async def _press(self, person, message, custom_id, chosen=None):
        kind = {"component_type": 2} if chosen is None else {"component_type": 3, "values": chosen}
        return await self._send(person, payloads.PRESS, {"custom_id": custom_id} | kind, message)

    async def _send(self, person, kind, data, message):
        place = self.loaded.row.channel_id
        return await self.bot.ask(
            payloads.interaction(person, kind, data, thread_id=place, on=message)
        )
