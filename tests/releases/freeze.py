"""Freezes what today's bot stores: FREEZE=format-3 pytest tests/releases/freeze.py

Do it once for each new format. Never change a folder that has been released.
"""

import json
import os
import sqlite3
from contextlib import closing

from msgspec import to_builtins

from rules.l5r.edits import with_techniques
from rules.l5r.techniques import Spend, Technique
from rules.temeraire.sheet import Sheet
from tests.bot.characters.stored import whole_sheet
from tests.bot.characters.test_portraits import flag, saved, upload
from tests.bot.games.temeraire import example
from tests.bot.party.test_evening import ball_with_a_promise
from tests.bot.story.test_notes import CLUE, write
from tests.bot.story.test_sessions import NAME, close
from tests.releases.frozen import FOLDER, declared, interface
from tests.support.courtiers import Courtiers
from tests.support.crew import THREES, VAN, Crew, new_clock, screen
from tests.support.dice import hits
from tests.support.example_intrigue import CAST, until
from tests.support.party import ball, give, sheets
from tests.support.squadron import Squadron

ADVENTURE = {
    "format": "temeraire-bot adventure",
    "version": 1,
    "game": "temeraire",
    "notes": [{"name": "The plot", "text": ["The pilot is paid", "in French gold."]}],
    "npcs": [{"name": "The Pilot", "gm_notes": "Knows the sands.", "attributes": {"body": 3}}],
    "scenes": [{"kind": "battle", "name": "The Sands", "npcs": ["The Pilot"]}],
    "clocks": [{"name": "The tide turns", "size": 4, "hidden": True}],
}


async def mission(world, buttons):
    """An adventure, a finished session, and a running one whose battle waits for a defence."""
    gm, squadron = world.gm, await Squadron(world, ["Pica", "Bise"]).muster(clock=6)
    file = "adventure.json", json.dumps(ADVENTURE).encode()
    await gm.tap("Load", on=await gm.slash("table import", file=file))
    await gm.slash("session start", name=NAME)
    await write(squadron.Pica, CLUE)
    await close(gm)
    await gm.slash("session start", name="The Convoy")
    await (await squadron.open()).add_foes()
    await gm.tap("Begin")
    await gm.tap("GM: NPCs")
    world.dice.script(*hits(3, of=4))
    await gm.tap("Roll")
    buttons["defend"] = squadron.last.custom_id("Agility")
    gm.channel = world.channel
    return squadron


async def campaign(world, buttons):
    """What a table keeps between scenes."""
    crew, gm = await Crew(world).muster(), world.gm
    gm.channel = world.channel
    await give(world, gm, Sheet(name="Admiral Crake", npc=True, attributes=THREES))
    await ball_with_a_promise(world, crew, "The Assembly", "Stay out of the van")

    await gm.slash("ball prepare", name="The Regatta Ball")
    buttons["prepared"] = (await gm.choose("Round 1: Waltz")).custom_id("NPCs")
    await gm.tap("NPCs")
    await gm.choose("Admiral Crake", menu="Saved")
    await gm.tap("Back")
    await gm.choose("Admiral Crake", menu="What an NPC wants")
    await gm.choose("Convince Wren")
    await gm.submit(await gm.tap("Edit 1"), {"words": "Lend me your quince tree"})

    await crew.wren.slash("character edit")
    await upload(crew.wren, saved(flag()))
    await crew.wren.slash("say", text="All hands, *if* you please")

    await gm.slash("party")
    await new_clock(gm, size="8")
    card = await gm.slash("call", skill="Force", who="Vesperia and crew", clock=VAN)
    world.dice.script(*hits(3, of=3))
    await crew.kit.tap("Roll", on=card)
    buttons["call"] = card.now.custom_id("Roll")
    buttons["mark"] = screen(world).custom_id("Mark")
    form = await gm.tap("Mark", nth=0)
    await gm.submit(form, {"Which PCs": ["Vesperia"], "Danger": "Wounds"})
    return {user.name: user for user in crew.players}


async def test_freeze(world):
    folder = FOLDER / os.environ["FREEZE"]
    folder.mkdir()
    gm, buttons = world.gm, {}
    await gm.slash("table gm", add=gm)
    await gm.slash("table reminders", hours=48)
    squadron = await mission(world, buttons)

    fan = Technique("Open Fan", tn=1, momentum=True, spends=(Spend(1, "They are [Flustered]"),))
    court = await Courtiers(world, CAST | {"Ren": with_techniques(CAST["Ren"], [fan])}).open()
    await court.play(until("keep"))
    buttons["keep"] = world.messages(court.thread)[-1].custom_id("Keep")
    buttons["pass"] = world.messages(court.thread)[-1].custom_id("Pass")

    party = await ball(world)
    await example.pair_off(party)
    buttons["change pick"] = (await example.pick(party, "Julia", "Learn")).custom_id("Convince")
    await example.pick(party, "Constance", "Embarrass")
    await party.Marco.tap("Keep composure")
    # The NPCs have yet to pick, or the first dance would open and settle what Julia chose.
    buttons["pick"] = example.prompt(party, "Dancers, what do you want").custom_id("Present")
    await party.Julia.slash("say", text="What a *crush*")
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

    crew = await campaign(world, buttons)
    (folder / "adventure.json").write_bytes(
        (await gm.slash("table export")).files["adventure.json"]
    )

    people = {"gm": gm, "Kit": kit, **party.players, **court.players, **crew, **squadron.players}
    places = {"table": world.channel, "ball": party.thread, "intrigue": court.thread}
    places["battle"] = squadron.thread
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
    rows = (f"{json.dumps(path)}: {json.dumps(told)}" for path, told in declared(world.bot).items())
    commands = FOLDER / "commands" / f"{folder.name}.json"
    commands.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
    with closing(sqlite3.connect(world.app.db.url.database)) as database:
        dump = "\n".join(database.iterdump())
    (folder / "database.sql").write_text(dump + "\n", encoding="utf-8")
    assert "INSERT" in dump
