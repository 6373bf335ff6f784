"""Who may see it: hidden rolls, hidden clocks, private threads, and names that were never heard."""

import json

import pytest
from sqlalchemy import create_engine, text

from bot.plays.queries import plays
from bot.story.queries import journal
from bot.story.service import entries
from migrations import upgrades
from rules.temeraire.sheet import Sheet
from tests.support import more, tapper
from tests.support.crew import Crew, new_clock, screen
from tests.support.dice import hits
from tests.support.party import give, sheets
from tests.support.seams import HUSH, SeamPlayer

PUBLIC = "which everyone can see"


@pytest.fixture
async def crew(world):
    return await Crew(world).muster()


@pytest.fixture
async def table(world):
    return await SeamPlayer(world, 1).sit_down()


async def test_what_the_gm_gives_for_a_hidden_roll_changes_only_the_sheet_until_it_is_revealed(
    world, crew
):
    gm, kit, wren = crew.gm, crew.kit, crew.wren
    world.dice.script(*hits(3, of=3))
    panel = await gm.tap("View", on=await kit.slash("roll", skill="guile", visibility="gm"))
    assert PUBLIC in panel.text
    before = world.transcript()
    await gm.submit(await gm.tap("Benefit", on=panel), {"A resource": "A map"})
    assert world.transcript() == before and (await sheets(world))["Kit"].resources
    for player in (kit, wren):
        assert "map" not in (await player.slash("history", character="Kit")).text
        assert "map" not in repr(await player.slash("undo"))
    assert "gains A map" in (await gm.slash("history")).text
    await gm.tap("Reveal", on=panel)
    assert "gains A map" in (await wren.slash("history")).text


@pytest.mark.parametrize(("seen", "owner_knows"), [("private", True), ("gm", False)])
async def test_a_secret_calls_benefit_is_listed_only_for_those_who_see_its_dice(
    world, crew, seen, owner_knows
):
    gm = crew.gm
    card = await gm.slash("call", skill="guile", who="Wren", visibility=seen)
    world.dice.script(*hits(3, of=3))
    await crew.wren.tap("Roll", on=card)
    await gm.tap("GM…", on=card)
    assert PUBLIC in (await gm.choose("Wren", menu="Open the roll")).text
    await gm.submit(await gm.tap("Benefit"), {"A resource": "A map"})
    assert "map" not in world.transcript() + (await crew.kit.slash("history")).text
    assert ("map" in (await crew.wren.slash("history")).text) is owner_knows
    await gm.tap("Reveal", on=await gm.tap("GM…", on=card))
    assert "gains A map" in (await crew.kit.slash("history")).text


async def test_a_secret_calls_card_does_not_say_that_the_gm_settled_a_cost(world, crew):
    gm = crew.gm
    card = await gm.slash("call", skill="guile", who="Wren", visibility="private")
    world.dice.script(*hits(1, of=3))
    await crew.wren.tap("Roll", on=card)
    before = card.now.text
    await gm.tap("GM…", on=card)
    await gm.choose("Wren", menu="Open the roll")
    await gm.tap("Answer for")
    assert "answered for" in (await gm.choose("2 Stress")).text
    assert card.now.text == before


async def test_a_private_rolls_spending_is_its_rollers_alone(world, crew):
    await crew.kit.slash("resource add", name="Rum")
    world.dice.script(*hits(2, of=4))
    await crew.kit.slash("roll", skill="guile", resource="Rum", visibility="private")
    assert "×1 → ×0" in (await crew.kit.slash("history")).text
    for other in (crew.wren, crew.gm):
        assert "×0" not in (await other.slash("history")).text


async def test_hidden_rolls_do_not_crowd_open_ones_out_of_the_history(world, crew):
    world.dice.script(*hits(2, of=3) * 32)
    await crew.wren.slash("roll", skill="guile", note="In the open")
    for _ in range(31):
        await world.advance(5)
        await crew.kit.slash("roll", skill="guile", visibility="private")
    assert "In the open" in (await crew.wren.slash("history")).text


async def test_an_export_does_not_tell_how_a_roll_for_the_gm_went(world, crew):
    exported = []
    for player, count in ((crew.kit, 1), (crew.wren, 2)):
        world.dice.script(*hits(count, of=3))
        await player.slash("roll", skill="guile", visibility="gm")
        (data,) = (await player.slash("privacy export")).files.values()
        (roll,) = json.loads(data)["plays"]
        exported.append({key: roll[key] for key in ("over", "as_you_see_it", "your_secrets")})
    assert exported[0] == exported[1]


async def test_a_clock_that_secret_calls_fill_is_shown_only_with_them(world, crew):
    gm, cards = crew.gm, []
    await gm.slash("party")
    await new_clock(gm, "The plot", seen="Only GMs")
    for who in ("Kit", "Wren"):
        await gm.slash("call", skill="guile", who=who, visibility="gm", clock="plot")
        cards.append(world.messages()[-1])
    world.dice.script(*hits(2, of=3))
    await crew.kit.tap("Roll", on=cards[0])

    form = await gm.choose("The plot", on=await gm.tap("Clocks", on=screen(world)))
    refusal = await gm.submit(form, {"Who sees it": "Everyone"})
    assert refusal.private and "give their hits away" in refusal.text
    await world.advance(5)
    assert "The plot" not in world.transcript()

    await gm.tap("Reveal the rolls and show it", on=refusal)
    await world.advance(5)
    assert "2/6" in screen(world).text and "Success" in cards[0].now.text
    assert all("Only the GM" not in card.now.text for card in cards)


async def test_changes_in_a_thread_are_listed_there_and_to_the_sheets_owner(world, table):
    await table.move("aside")
    for options in ({}, {"character": "Tully"}):
        assert HUSH not in (await table.kit.slash("history", **options)).text
        assert HUSH not in (await table.gm.slash("history", **options)).text
        assert HUSH in (await table.gm.slash("history", channel=table.aside, **options)).text
    assert HUSH in (await table.tully.slash("history", character="Tully")).text


async def promise(table):
    """Plays the secret ball until Tully has made a promise."""
    while not (await sheets(table.world))["Tully"].devotions:
        assert len(table.played) < 30
        await table.move("secret_ball")


async def test_a_promise_made_in_private_reaches_the_sheet_without_words_or_name(world, table):
    await promise(table)
    shown = (await table.kit.slash("sheet", character="Tully")).text
    assert "Private promise 1" in shown and HUSH not in shown
    here = {"channel": table.aside}
    assert HUSH in (await table.tully.slash("journal", **here)).text

    exported = await table.tully.slash("character export", character="Tully")
    ((name, data),) = exported.files.items()
    assert HUSH.encode() not in data
    await table.kit.slash("character import", file=(name, data.replace(b"Tully", b"Twin")))
    await table.kit.tap("Save")
    assert (await sheets(world))["Twin"].devotions == (await sheets(world))["Tully"].devotions

    count = len((await sheets(world))["Tully"].devotions)
    await table.tully.tap("Settle…", nth=0, **here)
    await table.tully.tap("Broken", **here)
    await table.tully.tap("Strike", **here)
    assert len((await sheets(world))["Tully"].devotions) == count - 1


async def test_a_deleted_private_threads_scene_carries_on_in_private_with_its_journal(world, table):
    await promise(table)
    await table.move("lose_thread")
    assert HUSH not in world.transcript(viewer=table.kit)
    assert world.env.backend.get_channel(table.aside.id).type == 12
    assert HUSH in (await table.tully.slash("journal", channel=table.aside)).text
    assert HUSH not in (await table.kit.slash("journal")).text


async def test_a_locked_private_threads_scene_never_moves_somewhere_public(world, table):
    await table.move("secret_ball")
    await table.open_secret_ball()
    world.lock(table.aside)
    world.revoke("create_private_threads")
    public, own = world.add_thread("Open"), world.add_thread("Ours", private=True)
    world.env.backend.add_thread_member(own.id, world.bot.user.id)
    for place in (table.aside, public, world.channel):
        stranded = await table.gm.slash("ball status", channel=place)
        assert "Create Private Threads" in (await table.gm.tap("Carry on", on=stranded)).text
    await table.gm.tap("Carry on", on=await table.gm.slash("ball status", channel=own))
    assert HUSH in world.transcript(own)
    assert HUSH not in world.transcript() + world.transcript(public)


async def test_nobody_outside_a_private_scene_is_led_to_it(world, table):
    await table.open_secret_ball()
    manager, thread = world.member("Mod", manager=True), f"<#{table.aside.id}>"
    reply = await manager.slash("ball status")
    assert not reply.buttons and thread not in reply.text

    elsewhere = world.add_channel()
    await table.gm.slash("table gm", add=table.kit, channel=elsewhere)
    await give(world, table.tully, Sheet(name="Visitor"), elsewhere)
    await more.add(table.gm, "Visitor", table.aside)
    await table.tully.tap("Accept", channel=table.aside)
    for user, is_told in ((table.kit, False), (table.tully, True)):
        refusal = await user.slash("character delete", character="Visitor", channel=elsewhere)
        assert "taking part" in refusal.text and (thread in refusal.text) is is_told


async def test_an_npc_keeps_the_name_that_the_table_last_heard(world, table):
    gm, kit = table.gm, table.kit
    npc = await give(world, gm, Sheet(name="A stranger", npc=True, pronouns="il/lui"))
    await gm.slash("ball start", name="The rout")
    floor = world.thread("The rout")
    await table.begin(floor, table.outsiders, "A stranger")
    await table.name(gm, npc, "Mr Fenn")
    await table.end(floor)
    assert any(b"il/lui" in data for data in (await more.log(kit, floor)).files.values())
    await table.name(gm, npc, "The French spy")

    await kit.slash("ball status", channel=floor)
    log = await more.log(kit, floor)
    export = await kit.slash("privacy export")
    for files in (log.files, export.files):
        assert files and all(b"Mr Fenn" in d and b"French spy" not in d for d in files.values())
    assert not any(b"il/lui" in data for data in log.files.values())
    assert "French spy" not in world.transcript(floor) + (await kit.slash("journal")).text


async def as_if_upgraded(world, thread):
    """Leaves a scene's journal as an upgrade does, before Discord is asked about its thread."""

    async def work(conn):
        loaded = await tapper.play_in(conn, thread)
        await plays.save(conn, loaded.id, visibility=plays.UNSURE)
        await journal.move(conn, world.channel.id, thread.id, loaded.id)

    await world.app.db.write(work)


@pytest.mark.parametrize("deleted", [False, True])
async def test_a_refused_look_up_hides_an_old_scene_only_until_the_next(world, table, deleted):
    await table.gm.slash("ball start", name="The rout")
    await table.begin(floor := world.thread("The rout"), table.outsiders, f"{HUSH} 0")
    await table.end(floor)
    await as_if_upgraded(world, floor)
    world.env.inject_error("GET", f"/channels/{floor.id}", status=403, times=2)
    await entries.catch_up(world.app)
    assert "The rout" not in (await table.kit.slash("journal")).text
    if deleted:
        world.delete(floor)
    assert "The rout" in (await table.kit.slash("journal")).text


@pytest.mark.parametrize("deleted", [False, True])
async def test_an_old_private_threads_scene_stays_out_of_the_tables_journal(world, table, deleted):
    await table.open_secret_ball()
    await table.end(table.aside)
    await as_if_upgraded(world, table.aside)
    if deleted:
        world.delete(table.aside)
    assert HUSH not in (await table.kit.slash("journal")).text


def test_the_upgrade_hides_what_old_hidden_rolls_did():
    rolls = {"private": "maker", "gm": "gms", "public": "all"}
    calls = {"private": "owner", "gm": "gms", "public": "all"}
    with create_engine("sqlite://").begin() as conn:
        run = conn.exec_driver_sql
        run("CREATE TABLE plays (id, kind, visibility, document)")
        run("CREATE TABLE edits (play_id, seen DEFAULT 'all')")
        for seen in rolls:
            called = json.dumps([1, {"state": {"seen": seen}}])
            run("INSERT INTO plays VALUES (?, 'challenge', ?, '')", (f"roll {seen}", seen))
            run("INSERT INTO plays VALUES (?, 'call', 'public', ?)", (f"call {seen}", called))
        run("INSERT INTO edits (play_id) SELECT id FROM plays")
        upgrades._hide_edits(conn)
        found = dict(conn.execute(text("SELECT * FROM edits")).all())
    assert found == {f"roll {k}": v for k, v in rolls.items()} | {
        f"call {k}": v for k, v in calls.items()
    }
