"""What a scene's record keeps when people, threads and portraits change around it."""

import base64
from unittest import mock

from bot.characters.queries import characters
from bot.db import codec
from bot.plays.queries.steps import Record
from rules.core.decisions import GM
from tests.bot.games.temeraire import example
from tests.support import more
from tests.support.courtiers import Courtiers
from tests.support.example_intrigue import Tap, sheet
from tests.support.party import ball
from tests.support.stored import everything


async def paint(party, name, image):
    """Store a portrait as if it had been uploaded just now."""
    now, id_ = party.world.env.backend.snowflake(), party.ids[name]
    await party.world.app.db.write(lambda conn: characters.put_image(conn, id_, image, now))


async def in_log(party, *images):
    page = next(d for n, d in (await more.log(party.Julia)).files.items() if n.endswith(".html"))
    return [image for image in images if base64.b64encode(image) in page]


async def test_an_npcs_portrait_is_in_the_log_only_if_it_had_it_in_the_scene(world):
    party = await ball(world)
    await more.remove(party.gm, "Felix")
    await party.gm.tap("Remove")
    await paint(party, "Felix", b"Felix unmasked")
    await paint(party, "Chiara", b"Chiara as she came")
    await example.first_invitations(party)
    assert await in_log(party, b"Felix unmasked", b"Chiara as she came") == [b"Chiara as she came"]
    await party.gm.slash("ball end")
    await party.gm.tap("End")
    await paint(party, "Magnus", b"Magnus unmasked")
    await paint(party, "Julia", b"Julia in a new hat")
    shown = await in_log(party, b"Magnus unmasked", b"Chiara as she came", b"Julia in a new hat")
    assert shown == [b"Chiara as she came", b"Julia in a new hat"]


async def test_a_scenes_history_goes_with_it_to_its_new_thread(world):
    party = await ball(world)
    await example.first_invitations(party)
    await example.marco_is_refused(party)
    assert "Scandal" in (await party.Julia.slash("history")).text
    world.lock(party.thread)
    await party.gm.slash("ball status", channel=world.channel)
    await party.gm.tap("Carry on", channel=world.channel)
    party.go_to(world.thread())
    assert "Scandal" in (await party.Julia.slash("history")).text


async def test_take_back_is_refused_once_another_player_would_lose_a_pick(world):
    cast = {name: sheet(name, honor=honor) for name, honor in (("Aiko", 10), ("Ren", 20))}
    court, world.app.dice = await Courtiers(world, cast).open(), mock.Mock(roll=lambda sides: 1)
    await court.tap(Tap(GM, "begin"))
    while not (now := await court.loaded()).play.state.round:
        asked = next(decision for decision in now.decisions if decision.owed)
        keys = [control.key for control in asked.ask.controls]
        await court.tap(Tap(now.names[asked.seat], "air" if "air" in keys else "keep"))
    await court.play([Tap("Aiko", "turn"), Tap("Aiko", "breath"), Tap("Ren", "pass")])
    preview = await court["Ren"].slash("undo")
    assert "Take back" in preview.buttons
    # Ren's pass began the second round, which is the only place for Aiko's new stance.
    await court.play([Tap("Aiko", "turn"), Tap("Aiko", "stance", "fire")])
    assert "Take back" not in (await court["Ren"].slash("undo")).buttons
    assert "nothing was undone" in (await court["Ren"].tap("Take back", on=preview)).text
    assert (await court.loaded()).play.state.round == 2


async def test_words_left_as_a_form_opened_are_not_put_down_to_whoever_sent_it(world):
    party = await ball(world)
    await party.gm.choose("Magnus", menu="Open an agenda")
    await party.gm.choose("Convince Julia", menu="Add an aim")
    form = await party.gm.tap("Edit 1")
    await party.gm.submit(form, {"words": "Speak to the admiral"})
    await party.gm.submit(await party.gm.tap("Edit 1"), {"round": "2"})
    steps = (await everything(world.url))["steps"]
    records = [codec.load(step["record"], Record) for step in steps]
    assert [text for record in records for text in record.typed] == ["Speak to the admiral"]
