"""/session: the opening card, the summary, winding up, and how long a log's makings last."""

import pytest
from msgspec.structs import replace

from bot.privacy.service import retention
from bot.story.queries import sessions
from rules.l5r.sheet import Sheet as Samurai
from rules.l5r.terms import Ring
from rules.temeraire.sheet import Devotion, Sheet
from rules.temeraire.terms import DevotionKind
from tests.bot.privacy.test_privacy import PROMISE, a_promise_to_julia, delete, export, roll
from tests.bot.story.pages import logs
from tests.bot.story.test_journal import end, undo
from tests.bot.story.test_notes import CLUE, OWED, write
from tests.support.courtiers import Courtiers
from tests.support.example_intrigue import STEPS, until
from tests.support.party import give, sheets
from tests.support.stored import everything, holding

NAME = "The Road to Dover"
SUMMARY = "We outran the storm.\nThe dispatch is a forgery."


async def close(gm, summary=SUMMARY):
    return await gm.submit(await gm.slash("session end"), {"summary": summary})


async def latest(world):
    async with world.app.db.read() as conn:
        session = await sessions.latest(conn, world.channel.id)
        return session, session and await sessions.members(conn, session)


async def test_the_next_session_opens_with_the_last_summary(world, crew):
    gm = crew.gm
    assert "Only a GM" in (await crew.kit.slash("session start")).text
    assert "No session is running" in (await gm.slash("session end")).text
    first = await gm.slash("session start", name=NAME)
    assert not first.private and NAME in first.text and "Previously" not in first.text
    assert "End it first" in (await gm.slash("session start")).text
    assert "Only a GM" in (await crew.kit.slash("session end")).text
    await write(crew.kit, CLUE)

    second_form = await gm.slash("session end")
    await world.restart()
    assert SUMMARY in (await close(gm)).text
    late = await gm.submit(second_form, {"summary": "Something that took long to type"})
    assert late.private and "already ended" in late.text and "took long" in late.text

    await gm.slash("session start")
    await close(gm, "")
    opening = (await gm.slash("session start")).text
    order = [opening.index(part) for part in ("Previously…", SUMMARY, CLUE, "session begins")]
    assert order == sorted(order)


async def test_previously_tells_a_balls_story_without_its_numbers(world):
    party = await a_promise_to_julia(world)
    await party.Julia.slash("danger mark", danger="stress", boxes=2)
    await end(party.gm, "ball")
    assert "Stress" in party.story.split("is over")[-1]
    party.go_to(world.channel)
    opening = (await party.gm.slash("session start")).text
    assert "The Governor’s Ball is over" in opening and opening.count(PROMISE) == 1
    assert "Stress" not in opening and "→" not in opening and "□" not in opening


@pytest.mark.slow(postgres=True)
async def test_previously_tells_an_intrigues_story_without_its_numbers(world):
    court = await Courtiers(world).open()
    await court.play([*until("discern"), *STEPS["discern"][:-1]])
    await end(court.gm, "intrigue")
    assert "→" in court.story.split("ends after")[-1]
    opening = (await court.gm.slash("session start", channel=world.channel)).text
    assert "ends after" in opening and "→" not in opening


async def test_the_journal_lists_sessions_and_a_gm_rewords_a_summary(world, crew):
    gm, kit = crew.gm, crew.kit
    for number in range(6):
        await gm.slash("session start", name=f"Evening {number}")
        await close(gm, f"{number}" + "*約" * 749)
    page = await kit.slash("journal")
    assert "Evening 5" in page.text and "Evening 0" not in page.text
    assert "Evening 0" in (await kit.tap("Older")).text
    assert (await kit.tap("Open")).buttons == ["Log", "Script", "Back"]
    assert "Evening 0" in (await kit.tap("Back")).text
    assert (await gm.slash("session start")).text.count("約") == 749

    await gm.slash("journal")
    await gm.tap("Open", nth=1)
    form = await gm.tap("Reword…")
    assert SUMMARY in (await gm.submit(form, {"summary": SUMMARY})).text
    await undo(gm)
    assert SUMMARY not in (await kit.slash("journal")).text


async def test_whoever_opened_a_session_names_it_at_its_end_or_later(world, crew):
    gm = crew.gm
    await gm.slash("session start")
    assert NAME in (await gm.submit(await gm.slash("session end"), {"name": NAME})).text
    await gm.slash("journal")
    await gm.tap("Open")
    assert "Fog" in (await gm.submit(await gm.tap("Reword…"), {"name": "Fog"})).text
    assert "a new name" in (await gm.slash("undo")).text
    await gm.tap("Undo")
    assert NAME in (await gm.slash("journal")).text


async def test_each_player_winds_up_in_private(world, crew):
    lucy = world.member("Lucy’s player")
    duty = Devotion(DevotionKind.DUTY, "The Corps", 3, marked=2)
    sheet = Sheet(name="Lucy", devotions=(duty, replace(duty, text="Home", marked=0)))
    await give(world, lucy, replace(sheet, lost_equipment=("Spyglass",)))
    await crew.gm.slash("session start")
    await write(crew.wren, OWED, "promise", by="Lucy")
    card = await close(crew.gm)
    assert "no loose ends" in (await crew.kit.tap("Wind up", on=card)).text

    panel = await lucy.tap("Wind up", on=card)
    assert panel.private and panel.buttons[:3] == ["Test", "Recover", "Settle…"]
    recovering = panel.custom_id("Recover")
    assert (await crew.kit.press(recovering)).private
    assert (await sheets(world))["Lucy"].lost_equipment
    await lucy.tap("Recover", on=panel)
    assert "recovers Spyglass" in world.messages()[-1].text
    await lucy.tap("Settle…", on=panel.now)
    assert "Winding up" in (await lucy.tap("Back")).text
    await lucy.tap("Settle…")
    await lucy.tap("Kept")
    assert panel.now.buttons == ["Test", "Add a note", "Add a promise"]
    world.dice.script(6, 6)
    await lucy.tap("Test", on=panel.now)
    assert "no loose ends" in world.messages(viewer=lucy)[-1].text
    assert "The Corps" in world.messages()[-1].text
    after = (await sheets(world))["Lucy"]
    assert after.equipment == ("Spyglass",) and after.devotions[0].marked == 0


async def test_the_longest_wind_up_comes_in_pages(world):
    duties = (Devotion(DevotionKind.DUTY, f"{n}" + "*" * 495, 5, marked=5) for n in range(15))
    lucy = world.member("Lucy’s player", locale="ja")
    await give(world, lucy, Sheet(name="*" * 64, devotions=tuple(duties)))
    await world.gm.slash("session start")
    pages = [await lucy.tap("Wind up", on=await close(world.gm))]
    pages += [await lucy.tap("次"), await lucy.tap("次")]
    assert [page.buttons.count("試す") for page in pages] == [7, 7, 1]


async def test_a_samurai_starts_the_next_session_with_half_their_void(world):
    mio = world.member("Mio’s player")
    await give(world, mio, Samurai(name="Mio", rings=dict.fromkeys(Ring, 3), void_points=0))
    await world.gm.slash("session start")
    assert "0 → 2" in (await mio.tap("Wind up", on=await close(world.gm))).text
    await mio.tap("Reset")
    assert (await sheets(world))["Mio"].void_points == 2
    await undo(mio)
    assert (await sheets(world))["Mio"].void_points == 0


async def test_an_end_is_undone_but_posts_made_meanwhile_stay_unread(world, crew):
    gm = crew.gm
    await world.message_content(True)
    before = world.post(crew.kit, "Before")
    await gm.slash("session start", name=NAME)
    during = world.post(crew.kit, "During")
    await close(gm)
    between = world.post(crew.kit, "Between")
    await undo(gm)
    again = world.post(crew.kit, "Again")
    session, _ = await latest(world)
    assert session.end_id is None and not session.summary
    reads = [session.reads(post.id) for post in (before, during, between, again)]
    assert reads == [False, True, False, True]
    await undo(gm)
    assert await latest(world) == (None, None)


async def test_a_session_that_another_has_followed_stays_ended(world, crew):
    gm = crew.gm
    await gm.slash("session start", name=NAME)
    await close(gm)
    ending = (await gm.slash("undo")).custom_id("Undo")
    await gm.slash("session start")
    assert "stays ended" in (await gm.press(ending)).text
    await gm.slash("undo")
    assert "Undo" not in (await gm.choose(f"{NAME}: opened")).buttons


async def test_a_private_threads_session_is_its_own(world, crew):
    gm, secret = crew.gm, world.add_thread(private=True)
    await gm.slash("session start")
    assert "No session" in (await gm.slash("session end", channel=secret)).text
    gm.channel = secret
    await gm.slash("session start", name=NAME)
    assert "could not post the log" in (await close(gm)).message.text
    assert NAME in logs(await gm.tap("Log"))[0]
    await gm.slash("journal")
    opening = (await gm.tap("Open")).custom_id("Reword…")

    gm.channel = world.add_thread("In the open")
    assert NAME not in (await gm.slash("journal")).text
    assert "no longer in the journal" in (await gm.press(opening)).text
    assert f"log is in <#{world.channel.id}>" in (await close(gm, "")).message.text
    assert SUMMARY not in (await gm.slash("session start", channel=world.channel)).text


async def test_summaries_names_and_membership_are_personal_data(world, crew):
    gm, second = crew.gm, world.member("Second GM")
    guest, lurker = world.member("A guest"), world.member("A lurker")
    await gm.slash("table gm", add=second)
    await gm.slash("session start", name=NAME)
    await roll(world, guest)
    await lurker.slash("journal")
    await close(gm, "We outran the storm")
    assert (await latest(world))[1] == {u.id for u in (gm, second, guest, *crew.players)}
    copy = await export(gm)
    assert NAME in copy and "We outran the storm" in copy

    await second.slash("journal")
    await second.tap("Open")
    await second.submit(await second.tap("Reword…"), {"summary": "It rained"})
    await delete(gm)
    assert await holding(world.url, gm.id, NAME, "outran") == set()
    assert "It rained" in (await second.slash("session start")).text
    await delete(second)
    assert await holding(world.url, second.id, "It rained") == set()


@pytest.mark.slow(postgres=True)
async def test_what_a_log_needs_lasts_as_long_as_it_is_offered(world, crew):
    gm, kit = crew.gm, crew.kit

    async def after(days):
        world._skipped += days * retention.DAY
        await retention.expire(world.app)
        found = await holding(world.url, "Too soon", "In time", "Spoken", "Too late", "Gala")
        places = ("plays.document", "speech.document")
        return {one.split(": ")[1] for one in found if one.startswith(places)}

    await roll(world, kit, note="Too soon")
    await after(1)
    await gm.slash("session start")
    await roll(world, kit, note="In time")
    await kit.slash("say", text="Spoken")
    await kit.slash("danger mark", danger="stress", boxes=1)
    await gm.slash("ball start", name="Gala")
    gm.channel = world.thread("Gala")
    await end(gm, "ball")
    await after(100)
    await close(gm)
    await after(1)
    await roll(world, kit, note="Too late")

    assert await after(363) == {"In time", "Spoken", "Gala"}
    assert any(row["character_id"] for row in (await everything(world.url))["edits"])
    await kit.slash("journal")
    assert "Log" in (await kit.tap("Open")).buttons
    assert await after(2) == set()
    left = await everything(world.url)
    assert not left["edits"] and not left["session_members"]
    await kit.slash("journal")
    kept = await kit.tap("Open")
    assert SUMMARY in kept.text and kept.buttons == ["Back"]


async def test_a_roll_beside_a_scene_lasts_as_long_as_the_scene(world, crew):
    await crew.gm.slash("ball start", name="Gala")
    crew.gm.channel = crew.kit.channel = world.thread("Gala")
    await roll(world, crew.kit, note="picks the lock")
    await end(crew.gm, "ball")
    for days, kept in (364, True), (2, False):
        world._skipped += days * retention.DAY
        await retention.expire(world.app)
        assert bool(await holding(world.url, "picks the lock")) is kept
