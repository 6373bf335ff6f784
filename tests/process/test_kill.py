"""SIGKILL at seeded moments of an evening's play."""

from itertools import cycle, islice

import pytest

from bot.characters.queries import characters
from bot.db.schema import clocks, edits, plays, posts, speech, steps
from bot.games import installed
from bot.plays.service.loaded import load
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Danger
from tests.process.crashes import Crashes, how_many
from tests.support import example_ball, example_intrigue, more, squadron, tapper
from tests.support.crew import THREES, VAN, new_clock, screen
from tests.support.simulator import record_of

MOMENTS = ("request 2", "request 1", "soon", "afterwards", "request 3", "at once", "request 4")
"""Request 1 is the first after the commit: nothing has been posted yet."""
ACTS = ("dance", "call", "mark", "say", "scheme", "fight")
GUESTS = {
    "ball": ("Julia", "Marco", "August"),
    "intrigue": ("Ayame", "Goro"),
    "battle": ("Pica", "Ames"),
}
CREW = ("Harrow", "Kit")
CLOCK = 4


class Evening(Crashes):
    """Each of ACTS is one interaction with a kill in it, and checks what is left."""

    async def set_table(self):
        loopback, gm = self.loopback, self.loopback.gm
        cast = example_ball.CAST | example_intrigue.CAST | squadron.CAST
        cast |= {name: Sheet(name=name, attributes=THREES) for name in CREW}
        pcs = (*GUESTS["ball"], *GUESTS["intrigue"], *GUESTS["battle"], *CREW)
        self.players, self.threads = {name: loopback.member(name) for name in pcs}, {}
        async with self.database.begin() as conn:
            for name in (*pcs, "Magnus", "Seppun", "Tonnerre"):
                place = loopback.guild.id, loopback.channel.id, self.players.get(name, gm).id
                await characters.add(conn, name.lower(), *place, cast[name])
        await self.start()
        await gm.slash("table gm", add=gm)
        await gm.slash("party")
        await self.caught_up()
        await new_clock(gm, size=str(CLOCK))
        for kind, npc in ("battle", "Tonnerre"), ("intrigue", "Seppun"), ("ball", "Magnus"):
            await gm.slash(f"{kind} prepare", name=kind)
            await gm.tap("NPCs")
            await gm.choose(npc, menu="Saved")
            await gm.tap("Back")
        await gm.choose("Magnus", menu="What an NPC wants")
        await gm.choose("Convince Julia")
        await gm.submit(await gm.tap("Edit 1"), {"words": "Lend me your quince tree"})

    async def scene(self, kind):
        """The running scene of this kind, which is started from its preparation if need be."""
        await self.caught_up()
        if not await self.rows(plays, plays.c.kind == kind, ~plays.c.over):
            await self.loopback.gm.slash(f"{kind} start", name=kind)
            await self.caught_up()
            thread = self.threads[kind] = self.loopback.thread(kind)
            for name in GUESTS[kind]:
                await self.players[name].tap("Join", channel=thread)
                await self.caught_up()
            if kind != "intrigue":
                await self.loopback.gm.tap("Begin", channel=thread)
        return await self.checked(self.threads[kind])

    async def checked(self, thread):
        """The thread's play, of which every post is there once, with a way to each decision."""
        await self.caught_up()
        async with self.database.connect() as conn:
            now = await tapper.play_in(conn, thread)
        stored = await self.rows(posts, posts.c.play_id == now.id)
        public = [m for m in self.loopback.messages(thread) if "The band" not in m.text]
        assert sorted(m.id for m in public) == sorted(post.message_id for post in stored)
        assert now.row.over or (now.owing and all(tapper.ways_in(public, d) for d in now.decisions))
        return now

    async def decide(self, kind, moment):
        loopback = self.loopback
        for _ in range(2):
            # A tap is far cheaper than a restart, and takes the kills deeper into a scene.
            now = await self.scene(kind)
            await tapper.decide_at_random(loopback, self.threads[kind], now, self.rng)
        before, thread = await self.scene(kind), self.threads[kind]
        if self.rng.random() < 0.5:
            # The story then goes on below, in a response, which has no nonce.
            loopback.env.backend.create_message(thread.id, loopback.gm.id, "The band plays on.")
        reply = await tapper.decide_at_random(
            loopback, thread, before, self.rng, ready=lambda: self.arm(moment)
        )
        committed = await self.recover(reply, steps.c.interaction_id)
        after = await self.checked(thread)
        assert after.row.step == before.row.step + committed
        assert committed or (after.play, after.sheets) == (before.play, before.sheets)

    async def dance(self, moment):
        await self.decide("ball", moment)

    async def scheme(self, moment):
        await self.decide("intrigue", moment)

    async def fight(self, moment):
        await self.decide("battle", moment)
        await self.clock()

    async def clock(self):
        (clock,) = await self.rows(clocks)
        assert f"{min(clock.hits, CLOCK)}/{CLOCK}" in screen(self.loopback).text
        return clock.hits

    async def call(self, moment):
        card = await self.loopback.gm.slash("call", skill="Force", who="Harrow", clock=VAN)
        await self.caught_up()
        before = await self.clock()
        self.arm(moment)
        reply = await self.players["Harrow"].tap("Roll", on=card)
        committed = await self.recover(reply, steps.c.interaction_id)
        (row,) = await self.rows(plays, plays.c.interaction_id == record_of(card.result).id)
        async with self.database.connect() as conn:
            (roll,) = (await load(conn, installed(), row.id)).play.state.rolls.values()
        assert bool(roll.attempt.roll) == committed == ("Roll" not in card.now.buttons)
        assert await self.clock() == before + (roll.attempt.roll.hits if committed else 0)

    async def wounded(self):
        async with self.database.connect() as conn:
            crew = await characters.get(conn, Sheet, [name.lower() for name in CREW])
        (track,) = {stored.sheet.dangers.get(Danger.WOUNDS) for stored in crew.values()}
        rows = [screen(self.loopback).text.split(f"**{name}**")[1].split("**")[0] for name in CREW]
        assert {"Wounds" in row for row in rows} == {bool(track and track.boxes)}
        return bool(track and track.boxes)

    async def mark(self, moment):
        gm = self.loopback.gm
        await self.caught_up()
        before = await self.wounded()
        form = await gm.tap("Clear" if before else "Mark", on=screen(self.loopback), nth=0)
        self.arm(moment)
        reply = await gm.submit(form, {"Which PCs": CREW, "Danger": "Wounds"})
        committed = await self.recover(reply, edits.c.interaction_id, rows=len(CREW))
        assert await self.wounded() == (before != committed)

    async def say(self, moment):
        before, thread = await self.scene("ball"), self.threads["ball"]
        words = f"The band is flat in bar {self.rng.randrange(10**6):06}"
        self.arm(moment)
        reply = await self.players["Julia"].slash("say", text=words, channel=thread)
        committed = await self.recover(reply, speech.c.id)
        assert self.loopback.transcript(thread).count(words) == committed
        log, _ = (await more.log(self.loopback.gm, channel=thread)).files.values()
        assert log.decode().count(words) == committed
        assert (await self.checked(thread)).play == before.play


@pytest.mark.parametrize("kills", how_many(few=6, many=42))
async def test_a_killed_bot_loses_nothing_and_repeats_nothing(loopback, database_url, kills):
    """The long one gives each act each moment."""
    evening = Evening(loopback, database_url, seed=kills)
    try:
        await evening.set_table()
        for act, moment in islice(zip(cycle(ACTS), cycle(MOMENTS)), kills):
            await getattr(evening, act)(moment)
    finally:
        await evening.database.dispose()
    # Kills fell after an acknowledgement; given enough, also before a commit and between the two.
    assert (True, True) in evening.outcomes
    if kills > len(MOMENTS):
        assert {(False, False), (True, False)} <= evening.outcomes
        assert await evening.clock() >= CLOCK
