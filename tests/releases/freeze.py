"""Freezes what today's bot stores: FREEZE=format-2 pytest tests/releases/freeze.py

Do it once for each new format. Never change a folder that has been released.
"""

import json
import os
import sqlite3
from contextlib import closing

from msgspec import to_builtins

from tests.bot.games.temeraire import example
from tests.bot.sheets.stored import whole_sheet
from tests.releases.frozen import FOLDER, interface
from tests.support.courtiers import Courtiers
from tests.support.example_intrigue import CAST, until
from tests.support.party import ball, give, sheets


async def test_freeze(world):
    folder = FOLDER / os.environ["FREEZE"]
    folder.mkdir()
    gm, buttons = world.gm, {}
    await gm.slash("table gm", add=gm)
    await gm.slash("table reminders", hours=48)

    court = await Courtiers(world).open()
    await court.play(until("keep"))
    buttons["keep"] = world.messages(court.thread)[-1].custom_id("Keep")
    buttons["pass"] = world.messages(court.thread)[-1].custom_id("Pass")

    party = await ball(world)
    await example.pair_off(party)
    buttons["change pick"] = (await example.pick(party, "Julia", "Learn")).custom_id("Convince")
    await example.pick(party, "Constance", "Embarrass")
    await party.Marco.tap("Keep composure")
    await example.npcs_pick(party)
    buttons["pick"] = example.prompt(party, "Dancers, what do you want").custom_id("Present")
    buttons["more"] = party.board.custom_id("⋯")

    kit = world.member("Kit")
    await give(world, kit, whole_sheet())
    world.dice.script(6, 1)
    buttons["cost"] = (await kit.slash("roll", dice=2, note="the gate")).custom_id("Accept a cost")
    buttons["sheet"] = (await kit.slash("sheet")).custom_id("Roll")
    for user, name in ((kit, whole_sheet().name), (gm, CAST["Ren"].name)):
        exported = await user.slash("character export", character=name, channel=world.channel)
        for filename, data in exported.files.items():
            (folder / f"export-{filename}").write_bytes(data)

    people = {"gm": gm, "Kit": kit, **party.players, **court.players}
    places = {"table": world.channel, "ball": party.thread, "intrigue": court.thread}
    manifest = {
        "guild": world.guild.id,
        "people": {name: user.id for name, user in people.items()},
        "places": {name: place.id for name, place in places.items()},
        "buttons": buttons,
        "sheets": to_builtins(await sheets(world)),
        "interface": interface(world.bot),
    }
    text = json.dumps(manifest, indent=1, ensure_ascii=False)
    (folder / "manifest.json").write_text(text + "\n", encoding="utf-8")
    with closing(sqlite3.connect(world.app.db.url.database)) as database:
        dump = "\n".join(database.iterdump())
    (folder / "database.sql").write_text(dump + "\n", encoding="utf-8")
    assert "INSERT" in dump
