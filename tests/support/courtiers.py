"""Plays `example_intrigue` through the real cogs, in any language.

    court = await Courtiers(world).open()
    await court.play(until("keep"))       stops with Ayame's dice on the table

Controls are found by their custom ids, among the messages that the person can see.
"""

from bot.games import installed
from bot.plays.queries import plays
from bot.plays.service import loaded
from rules.core.decisions import GM, Button
from tests.support import more
from tests.support.example_intrigue import CAST, Tap
from tests.support.party import give
from tests.support.player import as_offered


class Courtiers:
    """`court["Mio"]` is her player; an NPC's name gives the GM."""

    def __init__(self, world, cast=CAST, **member):
        self.world, self.cast, self.gm = world, cast, world.gm
        pcs = (name for name, sheet in cast.items() if not sheet.npc)
        self.players = {name: world.member(f"{name[:20]}’s player", **member) for name in pcs}

    def __getitem__(self, name):
        return self.players.get(name, self.gm)

    async def open(self, name="The Governor’s Tea", **options):
        world = self.world
        self.ids = {n: await give(world, self[n], sheet) for n, sheet in self.cast.items()}
        await self.gm.slash("intrigue start", name=name, **options)
        self.thread = world.thread(name)
        for person in (self.gm, *self.players.values()):
            person.channel = self.thread
        for player in self.players.values():
            await self.press(player, ":join:")
        for npc in (name for name in self.cast if name not in self.players):
            await more.add(self.gm, self.ids[npc])
        return self

    async def loaded(self):
        async with self.world.app.db.read() as conn:
            row = await plays.in_channel(conn, self.thread.id, ["intrigue"])
            return await loaded.load(conn, installed(), row.id)

    def find(self, user, *parts):
        """The newest control whose id holds one of these."""
        for message in reversed(self.world.messages(self.thread, user)):
            for control in message.components:
                if any(part in control.get("custom_id", "") + ":" for part in parts):
                    return control["custom_id"], message
        return None

    async def press(self, user, *parts, values=None):
        found = self.find(user, *parts)
        assert found, f"{user} sees no {parts}:\n{self.world.transcript(self.thread, user)[-3000:]}"
        return await user.press(found[0], on=found[1], values=values)

    async def tap(self, tap):
        user, seat, now = self[tap.seat], self.ids.get(tap.seat, GM), await self.loaded()
        asked = [d for d in now.decisions if d.seat == seat and d.on_board == tap.on_board]
        named = [self.ids.get(choice, choice) for choice in tap.chosen]
        control, chosen = as_offered(asked, tap.control, named)
        if control != tap.control:
            return await self.tap(Tap(tap.seat, control, *chosen))
        offering = [d for d in asked if any(c.key == tap.control for c in d.ask.controls)]
        assert offering, f"{tap} is not on offer:\n{self.story[-3000:]}"
        decision = offering[0]
        control, own = decision.ask.control(tap.control), f":{decision.id}:{tap.control}:"
        shared = f":mine:{now.id}:{decision.topic}:"
        alone = tap.seat in self.players and decision.ask.shared
        targets = (own, f"{shared}{tap.control}:") if alone else (own,)
        extra = [f":open-extra:{now.id}:{decision.topic}:{decision.id}:"] if control.extra else []
        if not self.find(user, *targets, *extra):
            await self.press(user, f":open:{now.id}:{decision.topic}:", shared)
        if extra and not self.find(user, *targets):
            await self.press(user, *extra)
        await self._turn_pages(user, now, targets)
        self.world.dice.script(*tap.dice)
        values = None if isinstance(control, Button) else [self.ids.get(c, c) for c in tap.chosen]
        reply = await self.press(user, *targets, values=values)
        if reply.modal:
            reply = await user.submit(reply, {k: self.ids.get(v, v) for k, v in tap.fields.items()})
        return reply

    async def _turn_pages(self, user, now, targets):
        for _ in self.cast:
            if self.find(user, *targets):
                return
            panel = self.world.messages(self.thread, user)[-1]
            ids = [c.get("custom_id", "") for c in panel.components]
            await user.press([id_ for id_ in ids if f":open:{now.id}:" in id_][-1], on=panel)

    async def play(self, taps):
        reply = None
        for tap in taps:
            reply = await self.tap(tap)
            assert not self.world.dice.left, f"{tap} left dice unrolled: {reply}"
        return reply

    @property
    def story(self):
        return self.world.transcript(self.thread)

    def seen_by(self, name):
        return self.world.transcript(self.thread, self[name])

    @property
    def board(self):
        return next(message for message in self.world.messages(self.thread) if message.pinned)
