"""SIGKILL while a session opens or ends, a note is written, or a file is loaded."""

from functools import partial
from itertools import cycle, islice

import pytest

from bot.adventures import document
from bot.db.schema import characters, edits, posts, sessions
from tests.bot.adventures.test_file import as_file
from tests.process.crashes import Crashes, how_many
from tests.support.simulator import record_of

ACTS = ("begin", "end", "adventure", "cast", "note")
MOMENTS = ("request 1", "request 2", "soon", "request 3", "afterwards", "at once")


class Story(Crashes):
    """Each of ACTS is one interaction with a kill in it, and checks what is left."""

    async def set_table(self):
        self.gm = self.loopback.gm
        self.loopback.strict.message_content = True
        await self.start()
        await self.gm.slash("table gm", add=self.gm)

    def showing(self, words):
        return [message for message in self.loopback.messages() if words in message.text]

    async def running(self):
        return await self.rows(sessions, sessions.c.end_id.is_(None))

    async def begin(self, name, arm):
        if await self.running():
            await self.gm.submit(await self.gm.slash("session end"))
            await self.caught_up()
        arm()
        reply = await self.gm.slash("session start", name=name)
        committed = await self.recover(reply, sessions.c.id)
        assert len(self.showing(name)) == committed
        assert [session.reads_posts for session in await self.running()] == [True] * committed

    async def end(self, summary, arm):
        if not await self.running():
            await self.gm.slash("session start")
        form = await self.gm.slash("session end")
        arm()
        reply = await self.gm.submit(form, {"summary": summary})
        committed = await self.recover(reply, sessions.c.end_id)
        assert [card.buttons for card in self.showing(summary)] == [["Wind up"]] * committed
        ended = await self.rows(sessions, sessions.c.end_id.is_not(None))
        assert sum(bool(message.files) for message in self.loopback.messages()) == len(ended)

    async def note(self, words, arm):
        form = await self.gm.tap("Add a note", on=await self.gm.slash("journal"))
        arm()
        reply = await self.gm.submit(form, {"words": words})
        committed = await self.recover(reply, edits.c.interaction_id)
        assert len(self.showing(words)) == committed

    async def save(self, preview, button, name, arm):
        """Save a file of two characters, and press again, as someone would who saw a failure."""

        async def saved():
            return len(await self.rows(characters, characters.c.name.startswith(name)))

        custom_id = preview.custom_id(button)
        arm()
        acknowledged = record_of((await self.gm.press(custom_id, on=preview)).result).responded
        await self.restart()
        assert await saved() in ((2,) if acknowledged else (0, 2))
        self.outcomes.add((bool(await saved()), acknowledged))
        await self.gm.press(custom_id, on=preview)
        assert await saved() == 2
        await self.caught_up()
        (offer,) = self.showing(name)
        assert offer.buttons[:2] == [f"Claim {name} {letter}" for letter in "AB"]

    async def cast(self, name, arm):
        rows = f"Name,Body,Cunning,Manners,Steel\n{name} A,1,2,3,2\n{name} B,2,2,1,3\n"
        preview = await self.gm.slash("character import", file=("cast.csv", rows.encode()))
        await self.save(preview, "Save and post Claim buttons", name, arm)

    async def adventure(self, name, arm):
        pcs = [{"name": f"{name} {letter}"} for letter in "AB"]
        file = as_file({"format": document.FORMAT, "version": 1, "game": "temeraire", "pcs": pcs})
        await self.save(await self.gm.slash("table import", file=file), "Load", name, arm)


@pytest.mark.parametrize("kills", how_many(few=4, many=30))
async def test_sessions_notes_and_imports_happen_once_and_are_told_once(
    loopback, database_url, kills
):
    """The long one gives each act each moment."""
    story = Story(loopback, database_url, seed=kills)
    try:
        await story.set_table()
        for number, (act, moment) in enumerate(islice(zip(cycle(ACTS), cycle(MOMENTS)), kills)):
            await story.caught_up()
            await getattr(story, act)(f"Tale {number:03}", partial(story.arm, moment))
        await story.caught_up()
        assert not await story.rows(posts, posts.c.kind == "news")
    finally:
        await story.database.dispose()
    if kills > len(MOMENTS):
        assert {(False, False), (True, False), (True, True)} <= story.outcomes
