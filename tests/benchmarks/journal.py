"""Turning the journal's pages, in a long campaign against a short one."""

import re

from bot.services.app import App
from bot.storage import characters
from bot.storage.database import Database
from tests.benchmarks import payloads, stored, subjects
from tests.benchmarks.measures import _against, _scaled
from tests.support import journals

SIZES = 1000, 100
_OLDER = re.compile(r'"custom_id":"(1:journal:[^"]*:older)"')


async def _fill(data):
    app = App(await Database.open(data.url))
    try:
        for (gm, player, *_), size in zip(data.servers, SIZES, strict=True):
            async with app.db.read() as conn:
                (own,) = await characters.entries_of(conn, gm.guild_id, player.user_id)
            await journals.fill(app, gm.guild_id, gm.channel_id, size, own.id)
    finally:
        await app.db.close()


async def _pages(bot, person):
    """Opens the journal and reads to its oldest promise, over and over. Yields each full page."""
    while True:
        shown = await bot.ask(payloads.slash(person, "journal"))
        while shown.text.count("owes") == 5:
            yield shown.wait
            press = {"custom_id": _OLDER.search(shown.text)[1], "component_type": 2}
            shown = await bot.ask(
                payloads.interaction(person, payloads.PRESS, press, on=shown.message)
            )
        assert "owes" in shown.text, shown.text


async def journal(folder, scale):
    data = await stored.database(folder / "bot.sqlite3", [8] * len(SIZES))
    await _fill(data)
    async with subjects.bot(data) as bot:
        for place, reader in ((1, "who has learned every answer"), (2, "who has learned none")):
            readers = [_pages(bot, people[place]) for people in data.servers]
            waits = [[await anext(pages) for pages in readers] for _ in range(_scaled(500, scale))]
            name = f"A page of a journal of {SIZES[0]:,} entries, for a player {reader}"
            yield _against(name, *zip(*waits, strict=True), f"one of {SIZES[1]}")
