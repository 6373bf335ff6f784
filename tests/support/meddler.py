"""Plays any conflict at random through the services, with every interruption that a table makes.

It knows a game only by its questions and its private choices.
"""

import random
from contextlib import suppress
from itertools import count

from msgspec.structs import replace

from bot.characters import service as characters
from bot.characters.service import Id, roster
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.table import GM_USER, Table
from bot.db import settings
from bot.db.settings import Setting
from bot.features import LISTENERS
from bot.games import installed
from bot.plays.service import actions
from bot.plays.service.loaded import read
from bot.plays.service.news import Teller
from bot.scenes.service import conflicts
from bot.undo.service import undo
from rules.core.character import Character
from rules.core.decisions import RESUME
from rules.core.errors import RefusalError
from tests.support.dice import SeededDice
from tests.support.player import random_answer

GM_ID, GUILD, CHANNEL, THREAD = 1, 10, 20, 30
_NAMED = Setting(CHANNEL, GM_USER, GM_ID)


class Meddler:
    """Each move returns what it did, or None if it was refused."""

    def __init__(self, db, seed):
        self.rng, ids = random.Random(seed), count(1)
        self.app = App(
            db, SeededDice(seed), lambda: f"i{next(ids)}", lambda: 0.0, installed(), LISTENERS
        )
        self._interactions = count(1)

    def actor(self, user_id=GM_ID):
        table = Table(CHANNEL, (_NAMED,))
        return Actor(user_id, next(self._interactions), GUILD, THREAD, table, self.app.games)

    async def start(self, game, state, cast):
        await self.app.db.write(lambda conn: settings.put(conn, GUILD, _NAMED))
        self.id = (await conflicts.start(self.app, self.actor(), game, state, THREAD)).loaded.id
        self.users = [GM_ID]
        for sheet in cast:
            if not sheet.npc:
                self.users.append(len(self.users) + 1)
            owner = GM_ID if sheet.npc else self.users[-1]
            stored = await characters.create(self.app, self.actor(owner), sheet)
            await conflicts.attend(self.app, self.actor(owner), self.id, [stored.entry.id])
        return self

    async def now(self):
        return await read(self.app, self.actor(), self.id)

    async def answer(self, now, idle):
        """A share `idle` are choices that nobody waits for, but seldom the GM's overrides."""
        asked = [d for d in now.decisions if d.ask.controls]
        optional = [d for d in asked if not d.owed and (d.seat != "gm" or self.rng.random() < 0.3)]
        owed = [d for d in asked if d.owed]
        decision = self.rng.choice(optional if optional and self.rng.random() < idle else owed)
        # Plans wait while play is paused, and they are what can give a secret away.
        if now.play.paused and self.rng.random() < 0.5:
            decision = next(d for d in asked if d.topic == RESUME)
        given = random_answer(decision.ask, self.rng)
        (user,) = now.users([decision.seat])
        if given.control == "end":
            return None
        with suppress(RefusalError):
            actor = self.actor(user)
            stepped = await actions.answer(self.app, actor, self.id, decision.id, given, "sure")
            return user, decision, given, stepped
        return None

    async def skip(self):
        with suppress(RefusalError):
            await conflicts.skip(self.app, self.actor(), self.id, None)

    async def door(self, now):
        seat = self.rng.choice(sorted(now.characters))
        with suppress(RefusalError):
            if seat not in now.guests:
                await conflicts.attend(self.app, self.actor(), self.id, [seat])
            elif len(now.guests) > 3:
                await conflicts.remove(self.app, self.actor(), self.id, seat)

    async def give(self, now):
        entry = now.characters[self.rng.choice(sorted(now.characters))].entry
        to = self.rng.choice([user for user in self.users if user != entry.owner_id])
        await roster.give(self.app, self.actor(), entry, to, owner_left=False, to_gm=to == GM_ID)
        return None if entry.npc and to == GM_ID else entry.id

    async def edit(self, now, harm):
        seat = Id(self.rng.choice(sorted(now.characters)))
        await characters.change(self.app, self.actor(), Character, seat, harm)

    async def note(self, now, words):
        """The GM writes a secret on every NPC."""
        for seat in (seat for seat, stored in now.characters.items() if stored.entry.npc):
            await characters.change(
                self.app, self.actor(), Character, Id(seat), lambda s: replace(s, gm_notes=words)
            )

    async def latest(self, user=GM_ID):
        return (await undo.of_scene(self.app, self.actor(user), self.id))[1]

    async def undo(self, latest):
        """A Take back if the step's maker may, and otherwise the GM's undo."""
        maker = self.actor(latest.user_id)
        own = (await undo.preview(self.app, maker, scene_id=self.id)).reversal
        if own and own.thing.key == latest.key and not own.obstacles and self.rng.random() < 0.5:
            return await self.revert(maker, latest.key)
        return await self.revert(self.actor(), latest.key, passing=True)

    async def revert(self, actor, key, *, passing=False):
        untold = Teller(self.app, actor, lambda _: ())
        return (await undo.revert(self.app, actor, key, untold, passing=passing))[1]
