"""After a SIGKILL and a sweep, every public card shows what is stored."""

import re
from itertools import cycle, islice

import pytest

from bot.characters.queries import characters
from bot.db.schema import plays, posts, speech
from rules.temeraire.sheet import Resource, Sheet
from tests.process.crashes import Crashes, how_many
from tests.support.crew import THREES, VAN, new_clock, screen

CREW = ("Harrow", "Kit")
ACTS = ("call", "undo", "say", "give", "answer", "roll", "undo", "hidden", "tick", "edit", "party")
MOMENTS = ("request 2", "request 1", "request 1", "soon", "request 3")


def lasting(message):
    """A card's text without its dice, which are numbers until their pictures have been uploaded."""
    return re.sub(r"(?m)^.*  →  ", "", message.text)


class Table(Crashes):
    """Each of ACTS prepares, and returns the one interaction that has the kill in it."""

    async def set_table(self):
        loopback, self.gm = self.loopback, self.loopback.gm
        self.players = {name: loopback.member(name) for name in CREW}
        async with self.database.begin() as conn:
            for name, player in self.players.items():
                sheet = Sheet(name=name, attributes=THREES, resources=(Resource("Rum", 9),))
                place = loopback.guild.id, loopback.channel.id, player.id
                await characters.add(conn, name.lower(), *place, sheet)
        await self.start()
        await self.gm.slash("table gm", add=self.gm)
        await self.gm.slash("party")
        await self.caught_up()
        await new_clock(self.gm, size="8")

    @property
    def player(self):
        return self.players[self.rng.choice(CREW)]

    async def roll(self):
        return self.player.slash("roll", skill="Force")

    async def hidden(self):
        return self.player.slash("roll", dice=2, visibility=self.rng.choice(("gm", "private")))

    async def call(self):
        return self.gm.slash("call", skill="Force", clock=VAN)

    async def answer(self):
        card = await (await self.call())
        await self.caught_up()
        return self.player.tap("Roll", on=card.now)

    async def tick(self):
        await self.gm.tap("Clocks", on=screen(self.loopback))
        return self.gm.tap("+1")

    async def say(self):
        return self.player.slash("say", text=f"Sail ho, number {self.rng.randrange(10**6):06}")

    async def edit(self):
        player, words = self.player, f"Belay number {self.rng.randrange(10**6):06}"
        card = await player.slash("say", text="Hands aloft")
        await self.caught_up()
        form = await player.tap("Edit", on=card)
        return player.submit(form, {"text": words})

    async def give(self):
        giver, taker = self.rng.sample(CREW, 2)
        return self.players[giver].slash("resource give", name="Rum", to=taker, uses=1)

    async def party(self):
        return self.gm.slash("party")

    async def undo(self):
        await (await self.rng.choice((self.roll, self.answer))())
        await self.caught_up()
        await self.gm.slash("undo")
        return self.gm.tap("Undo")

    def cards(self):
        return {
            message.id: (lasting(message), message.buttons) for message in self.loopback.messages()
        }

    async def check(self):
        stored, shown = await self.rows(posts), self.cards()
        posted = {post.message_id for post in stored}
        assert posted <= shown.keys() and len(posted) == len(stored)
        public = await self.rows(plays, plays.c.visibility != "private", plays.c.over)
        assert {play.id for play in public} <= {post.play_id for post in stored}
        assert {said.id for said in await self.rows(speech)} <= {post.speech_id for post in stored}
        for id_, (text, buttons) in shown.items():
            assert id_ in posted or not buttons, f"a card with buttons has no post: {text}"
            assert not re.match(r"<@\d+>( <@\d+>)*\n", text), f"a ping stayed as text: {text}"
        assert sum(message.pinned for message in self.loopback.messages()) == 1
        # Drawing everything again from the database must change nothing.
        async with self.database.begin() as conn:
            await conn.execute(posts.update().values(unsent=posts.c.unsent + 1))
        await self.caught_up()
        assert self.cards() == shown


@pytest.mark.parametrize("kills", how_many(few=4, many=55))
async def test_every_public_card_shows_what_is_stored(loopback, database_url, pytestconfig, kills):
    """The long one gives each act each moment."""
    settings = {"TEST_SWEEP_SECONDS": "0.3", "PYTHONPATH": str(pytestconfig.rootpath)}
    table = Table(loopback, database_url, seed=kills, **settings)
    try:
        await table.set_table()
        for act, moment, lost in islice(zip(cycle(ACTS), cycle(MOMENTS), cycle((1, 0))), kills):
            await table.caught_up()
            interaction = await getattr(table, act)()
            table.arm(moment, lost)
            await interaction
            await table.restart()
            await table.check()
    finally:
        await table.database.dispose()
