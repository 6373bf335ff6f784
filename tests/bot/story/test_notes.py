"""Notes and promises that people write in the journal themselves."""

import random

import pytest
from msgspec.structs import replace

from bot.story.queries import journal
from bot.story.service import notes
from tests.bot.privacy.test_privacy import a_promise_to_julia, delete, export
from tests.bot.story.test_journal import undo
from tests.support.stored import holding

CLUE, BETTER = "The seal on the dispatch was French", "The seal was Dutch, after all"
OWED = "A berth on the next transport"


async def write(user, words, kind="note", **parties):
    await user.slash("journal")
    return await user.submit(await user.tap(f"Add a {kind}"), {"words": words, **parties})


async def reword(user, words):
    await user.slash("journal")
    await user.tap("Change…")
    return await user.submit(await user.tap("Reword…"), {"words": words})


async def shown(user):
    return (await user.slash("journal")).text


async def test_anyone_adds_a_note_and_only_its_writer_rewords_it(world, crew):
    kit, wren, gm = crew.kit, crew.wren, crew.gm
    await write(kit, CLUE)
    assert CLUE in world.messages()[-1].text and not world.messages()[-1].pings
    page = await wren.slash("journal")
    assert CLUE in page.text and "Change…" not in page.buttons

    await kit.slash("journal")
    own = await kit.tap("Change…")
    assert own.buttons == ["Reword…", "Remove", "Back"]
    for label in ("Reword…", "Remove"):
        assert "Only whoever wrote" in (await wren.press(own.custom_id(label))).text
    await gm.slash("journal")
    assert (await gm.tap("Change…")).buttons == ["Remove", "Back"]

    await world.restart()
    await reword(kit, BETTER)
    assert BETTER in await shown(wren) and CLUE not in await shown(wren)
    await gm.tap("Remove")
    assert "is empty" in await shown(wren)
    assert "removed from the journal" in (await gm.slash("undo")).text
    await gm.tap("Undo")
    assert BETTER in await shown(wren)
    await undo(kit)
    assert CLUE in await shown(wren)
    await undo(kit)
    assert "is empty" in await shown(wren)


async def test_a_promise_over_dinner_is_settled_by_its_parties_and_outlives_them(world, crew):
    refused = await write(crew.wren, OWED, "promise", by="Kit", to="Kit")
    assert "someone else" in refused.text and OWED in refused.text
    await write(crew.wren, OWED, "promise", by="Kit", to="Harrow")
    assert "**Kit** owes **Harrow**" in world.messages()[-1].text
    assert OWED in (await crew.gm.slash("journal", character="Harrow")).text
    assert "Settle…" not in (await crew.vesperia.slash("journal")).buttons
    await crew.kit.slash("journal")
    assert "Reword…" not in (await crew.kit.tap("Settle…")).buttons
    await crew.kit.tap("Broken")
    assert "**broken**" in world.messages()[-1].text and OWED in world.messages()[-1].text
    assert "Undo" not in (await crew.wren.slash("undo")).buttons

    await delete(crew.kit)
    assert await holding(world.url, crew.kit.id, '"Kit"') == set()
    assert "**someone** owes **Harrow**" in (await shown(crew.harrow)).replace("Some", "some")


@pytest.mark.slow(postgres=True)
async def test_a_balls_promise_that_was_only_said_aloud_is_worded_afterwards(world):
    party = await a_promise_to_julia(world)
    await party.Julia.slash("journal")
    assert "Put it in words…" not in (await party.Julia.tap("Settle…")).buttons
    await undo(party.gm)
    await undo(party.gm)
    await party.Constance.tap("Promise, as a Duty")

    await party.Julia.slash("journal")
    await party.Julia.tap("Settle…")
    await party.Julia.submit(await party.Julia.tap("Put it in words…"), {"words": OWED})
    assert OWED in (await party.Constance.slash("sheet")).text
    await party.gm.slash("ball end")
    await party.gm.tap("End")
    assert f"owes **Julia**\n> {OWED}" in await shown(party.August)
    await party.Constance.slash("journal")
    assert "Reword…" not in (await party.Constance.tap("Settle…")).buttons

    assert OWED in await export(party.Julia)
    await delete(party.Julia)
    assert await holding(world.url, party.Julia.id, OWED) == set()
    assert "**Constance** owes" in await shown(party.August)


async def test_a_sheet_follows_its_promises_words_through_an_undo_and_a_breaking(world):
    party = await a_promise_to_julia(world)
    await undo(party.gm)
    await undo(party.gm)
    await party.Constance.tap("Promise, as a Duty")
    for button, said in (("Put it in words…", OWED), ("Reword…", BETTER)):
        await party.Julia.slash("journal")
        await party.Julia.tap("Settle…")
        await party.Julia.submit(await party.Julia.tap(button), {"words": said})
        assert said in (await party.Constance.slash("sheet")).text
    await undo(party.Julia)
    assert OWED in (await party.Constance.slash("sheet")).text and OWED in await shown(party.Julia)

    await party.Julia.tap("Settle…")
    await party.Julia.tap("Broken")
    await party.Constance.tap("Strike")
    assert OWED not in (await party.Constance.slash("sheet")).text


async def test_erasure_reaches_a_note_that_a_gm_removed(world, crew):
    await write(crew.kit, CLUE)
    await crew.gm.slash("journal")
    await crew.gm.tap("Change…")
    await crew.gm.tap("Remove")
    await write(crew.kit, BETTER)
    await delete(crew.kit)
    assert await holding(world.url, crew.kit.id, CLUE, BETTER) == set()
    assert "…" in await shown(crew.wren)


async def test_a_private_threads_note_stays_there(world, crew):
    crew.gm.channel = world.add_thread(private=True)
    await write(crew.gm, CLUE)
    removing = (await crew.gm.tap("Change…")).custom_id("Remove")
    crew.gm.channel = world.channel
    assert "is empty" in await shown(crew.gm)
    assert "no longer in the journal" in (await crew.gm.press(removing)).text
    assert CLUE not in (await crew.gm.slash("undo")).text
    assert CLUE not in (await crew.gm.slash("session start")).text


async def test_a_full_journal_names_its_limit_and_hands_the_words_back(world, crew, monkeypatch):
    monkeypatch.setattr(notes, "MOST_BY_HAND", 1)
    await write(crew.kit, CLUE)
    refused = await write(crew.kit, BETTER)
    assert refused.private and "holds 1 notes" in refused.text and BETTER in refused.text


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.slow)])
async def test_undoing_any_changes_passes_back_through_each_journal(world, crew, seed):
    gm, chance = crew.gm, random.Random(seed)

    async def stored():
        # An undo does not ask again what becomes of a broken promise.
        async with world.app.db.read() as conn:
            rows = await journal.of_play(conn, "")
        return [row._replace(written=replace(row.written, asking=False)) for row in rows]

    states = [await stored()]
    for number in range(8):
        page = await gm.slash("journal")
        opening = next((b for b in ("Settle…", "Change…") if b in page.buttons), None)
        if not opening or chance.random() < 0.25:
            await write(gm, f"Entry {number}", chance.choice(["note", "promise"]))
        else:
            ways = (await gm.tap(opening, on=page, nth=0)).buttons[:-1]
            if (done := await gm.tap(chance.choice(ways))).modal:
                await gm.submit(done, {"words": f"Words {number}"})
        states.append(await stored())
    for state in reversed(states[:-1]):
        await undo(gm)
        assert await stored() == state
