"""Undo and Take back."""

import random
from contextlib import suppress

import pytest

from bot.plays.queries import steps
from rules.temeraire.sheet import Track
from rules.temeraire.terms import Danger
from tests.bot.games.temeraire import example
from tests.support import more, tapper
from tests.support.dice import SeededDice
from tests.support.party import ball, sheets
from tests.support.user import NotOffered


async def undo(party, button="Undo"):
    await more.undo(party.gm)
    return await party.gm.tap(button)


async def now(party):
    async with party.world.app.db.read() as conn:
        return await tapper.play_in(conn, party.thread)


async def refused_marco(world):
    party = await ball(world)
    await example.first_invitations(party)
    await example.marco_is_refused(party)
    return party


async def scandal(world):
    return (await sheets(world))["Marco"].dangers[Danger.SCANDAL]


async def test_undo_shows_what_it_reverts_and_restores_the_sheet(world):
    party = await refused_marco(world)
    preview = await more.undo(party.gm)
    assert preview.private and "turns **Marco** down" in preview.text
    assert "**Marco:** Scandal level 3 → 2" in preview.text
    assert await scandal(world) == Track(3)

    await party.gm.tap("Undo")
    assert await scandal(world) == Track(2)
    assert "turns **Marco** down" not in party.story and "The GM undid a step" in party.story
    assert party.Constance.mention in party.last.text
    await party.Constance.tap("Accept")
    log, _ = (await more.log(party.Marco)).files.values()
    assert b"turns **Marco** down" not in log and b"**Constance** accepts" in log


async def test_it_goes_several_steps_deep_and_old_buttons_stay_dead(world):
    party = await ball(world)
    first = party.last
    start = (await now(party)).play.state
    await example.first_invitations(party)
    await more.undo(party.gm)
    for _ in range(5):
        await party.gm.tap("Undo")
    assert (await now(party)).play.state == start
    assert "nothing changed" in (await party.gm.press(first.custom_id("Watch"))).text


async def test_it_reaches_every_step_that_is_kept_and_no_further(world, monkeypatch):
    monkeypatch.setattr(steps, "SNAPSHOTS", 4)
    party = await ball(world)
    await example.first_invitations(party)
    panel = await more.undo(party.gm)
    for _ in range(4):
        panel = await party.gm.tap("Undo", on=panel)
    assert "no earlier step" in panel.text and "**Magnus** asks **Julia**" in party.story


async def test_it_refuses_when_another_step_has_landed(world):
    party = await ball(world)
    await party.gm.choose("Julia", menu="Invite")
    preview = await more.undo(party.gm)
    await party.Julia.tap("Accept")
    assert "Something else has happened" in (await party.gm.tap("Undo", on=preview)).text
    assert "**Julia** accepts" in party.story
    undo = (await more.menu(party.gm)).custom_id("Undo")
    assert "Undo" not in (await party.Julia.press(undo)).buttons


async def test_a_mark_made_since_stays_when_a_step_is_undone(world):
    party = await refused_marco(world)
    await party.Marco.slash("danger mark", danger="scandal", boxes=1)
    await undo(party)
    assert await scandal(world) == Track(2, 1)


async def test_a_step_can_be_undone_around_a_change_that_stands_in_its_way(world):
    party = await refused_marco(world)
    early = await more.undo(party.gm)
    await party.Marco.slash("danger clear", danger="scandal", levels=2)
    assert "now stands in the way" in (await party.gm.tap("Undo", on=early)).text
    assert "Scandal level 3 → 1" in (await more.undo(party.gm)).text
    await party.gm.tap("Undo the rest")
    assert await scandal(world) == Track(1) and "turns **Marco** down" not in party.story


@pytest.mark.slow(postgres=True)
async def test_advancing_undoing_and_advancing_is_advancing_once(world):
    party = await ball(world)
    await example.to_the_reveal(party)
    await example.magnus_and_julia(party)
    await party.Julia.tap("Mark 6 Stress")
    once = (await now(party)).play.state, await sheets(world)
    log = (await more.log(party.gm)).files
    for _ in range(2):
        await undo(party)
    world.dice.script(6, 2, 2, 6, 6, 6)
    await party.Julia.tap("Roll")
    await party.Julia.tap("Mark 6 Stress")
    assert ((await now(party)).play.state, await sheets(world)) == once
    assert (await more.log(party.gm)).files == log


@pytest.mark.slow(postgres=True)
async def test_undoing_a_reveal_has_its_picks_made_again(world):
    party = await ball(world)
    await example.to_the_reveal(party)
    assert "cleared, and made again" in (await more.undo(party.gm)).text
    await party.gm.tap("Undo")
    assert "Waiting for Magnus, Julia" in party.board.text


async def test_an_ending_pressed_by_mistake_can_be_undone(world):
    party = await ball(world)
    await party.gm.slash("ball end")
    await undo(party)
    assert "is over" not in party.story and ".md" not in party.story
    await party.gm.choose("Julia", menu="Invite")
    assert party.Julia.mention in party.last.text


async def test_a_player_takes_back_their_own_step_until_someone_else_acts(world):
    party = await refused_marco(world)
    assert "Take back my last step…" not in (await party.Marco.tap("⋯")).buttons
    await party.Constance.tap("⋯")
    assert "turns **Marco** down" in (await party.Constance.tap("Take back")).text
    await party.Constance.tap("Take back")
    assert await scandal(world) == Track(2) and "Constance took back" in party.story

    await party.Constance.tap("Decline")
    await party.Constance.tap("⋯")
    menu = await party.Constance.tap("Take back")
    await party.gm.tap("Watch")
    assert "nothing was undone" in (await party.Constance.tap("Take back", on=menu)).text


async def test_dice_cannot_be_taken_back(world):
    party = await ball(world)
    await example.to_the_reveal(party)
    await example.magnus_and_julia(party)
    assert "Take back my last step…" not in (await party.Julia.tap("⋯")).buttons
    loaded = await now(party)
    forged = await party.Julia.press(f"1:undo-thing:p{loaded.id}.{loaded.row.step}:0")
    assert "nothing was undone" in forged.text


@pytest.mark.parametrize(
    ("seed", "pace", "moves"),
    [
        (1, "live", 25),
        pytest.param(1, "live", 70, marks=pytest.mark.slow),
        pytest.param(2, "play-by-post", 70, marks=pytest.mark.slow),
    ],
)
async def test_random_play_with_every_interruption_never_jams(world, seed, pace, moves):
    party, rng = await ball(world, pace=pace), random.Random(seed)
    world.app.dice, gm = SeededDice(seed), party.gm
    for _ in range(moves):
        before, sheets_before = await now(party), await sheets(world)
        name = rng.choice(party.names)
        match rng.choice(["tap"] * 10 + ["skip", "door", "edit", "answer-for"]):
            case "skip":
                await more.skip(gm)
            case "door":
                inside = party.ids[name] in before.guests and len(before.guests) > 3
                with suppress(NotOffered):
                    await (more.remove if inside else more.add)(gm, name)
            case "edit":
                await party[name].slash("danger mark", danger="stress", character=name, boxes=3)
            case "answer-for" if name in party.players:
                with suppress(NotOffered):
                    assert "Picked" not in (await more.answer_for(gm, name)).text
            case _:
                await tapper.decide_at_random(world, party.thread, before, rng, optional=0.2)
        after = await now(party)
        async with world.app.db.read() as conn:
            undoable = (await steps.since_snapshot(conn, after.id))[0].number
        if undoable > before.row.step and rng.random() < 0.25:
            latest = await more.undo(gm)
            if "Take back" in (own := await party[name].slash("undo")).buttons:
                await party[name].tap("Take back", on=own)
            else:
                await gm.tap("Undo", on=latest)
            after = await now(party)
            assert await sheets(world) == sheets_before
            assert after.play.state == before.play.state or "made again" in latest.text
        public = world.messages(party.thread)
        assert after.owing and all(tapper.ways_in(public, d) for d in after.decisions)


@pytest.mark.parametrize("ended", [False, True])
async def test_an_undo_warns_of_a_guest_who_has_since_been_deleted(world, ended):
    party = await ball(world, ["Magnus", "Julia", "Marco"])
    gm, julia = party.gm, party.Julia
    if ended:
        await gm.slash("ball end")
    else:
        await gm.tap("Remove Julia", on=await more.remove(gm, "Julia"))
    early = await more.undo(gm)
    await julia.tap("Delete", on=await julia.slash("character delete"))
    assert "deleted" not in early.text
    assert "nothing was undone" in (await gm.tap("Undo", on=early)).text
    assert "**Julia** has been deleted" in (await more.undo(gm)).text
    assert "deleted" not in (await gm.tap("Undo")).text
    await gm.tap("Remove Julia", on=await more.remove(gm, "Julia"))
    assert "Julia" not in party.board.text
