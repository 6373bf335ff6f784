"""An undo takes back one thing and nothing else, or says which later change stands in the way."""

import random

import pytest
from msgspec import convert

from bot.characters.service import entries
from bot.plays.queries import clocks
from rules.core.errors import RefusalError
from rules.temeraire import dangers, resources
from rules.temeraire.counts import counts
from rules.temeraire.house import HouseRules
from rules.temeraire.sheet import Resource, Sheet, Track
from rules.temeraire.terms import Danger
from tests.bot.characters.test_portraits import flag, portrait_on, saved, upload
from tests.bot.games.temeraire import example
from tests.bot.games.temeraire.test_editor import fill
from tests.bot.privacy.test_privacy import a_promise_to_julia, delete
from tests.support import tapper
from tests.support.crew import VAN, new_clock, screen
from tests.support.dice import hits
from tests.support.party import ball, give, sheets
from tests.support.stored import holding


async def preview(user, about=None):
    """The latest thing, or the one in the menu that says `about`."""
    shown = await user.slash("undo")
    if about is None:
        return shown
    label = next(label for label in shown.options if about in label)
    return await user.choose(label, menu="Something else", on=shown)


async def undo(user, about=None):
    return await user.tap("Undo", on=await preview(user, about))


async def holdings(world, name):
    return {held.name: held.uses for held in (await sheets(world))[name].resources}


async def wounds(world, name):
    return (await sheets(world))[name].dangers[Danger.WOUNDS]


async def clock_hits(world):
    async with world.app.db.read() as conn:
        return [c.hits for c in await clocks.clocks_at(conn, world.guild.id, world.channel.id)]


async def rolls(player, card, count):
    player.world.dice.script(*hits(count, of=3))
    return await player.tap("Roll", on=card)


async def open_roll(gm, card, name):
    await gm.tap("GM…", on=card)
    return await gm.choose(name, menu="Open the roll")


async def give_rum(crew):
    await crew.kit.slash("resource add", name="Rum", uses=3)
    await crew.kit.slash("resource give", name="rum", to="Wren")


async def test_the_menu_shows_no_raw_mention_and_a_session_is_named_once(world):
    world.dice.script(5, 5)
    await world.gm.slash("roll", dice=2)
    await world.gm.slash("session start", name="Dover")
    preview = await world.gm.slash("undo")
    assert "**Dover**: opened\n" in preview.text
    assert preview.options == ["Success · someone · 2 hits"]


async def test_a_gift_goes_back_and_what_was_gained_since_stays(world, crew):
    await give_rum(crew)
    await crew.wren.slash("resource add", name="Map", channel=world.add_thread("Aside"))
    await undo(crew.gm)
    assert await holdings(world, "Kit") == {"Rum": 3}
    assert await holdings(world, "Wren") == {"Map": 1}
    notice = world.messages()[-1].text
    assert "undid a hand-over" in notice and "\n" not in notice.strip()


async def test_a_gift_that_has_been_spent_names_the_roll_that_stands_in_its_way(world, crew):
    await give_rum(crew)
    world.dice.script(*hits(2, of=4))
    await crew.wren.slash("roll", skill="guile", resource="rum")
    await crew.wren.slash("resource add", name="Map")
    blocked = await preview(crew.gm, "a hand-over")
    assert "stands in the way" in blocked.text and not blocked.buttons
    assert "Rum ×3 → ×2" in blocked.text and "a roll" in blocked.text
    await undo(crew.gm, "Success")
    assert await holdings(world, "Wren") == {"Rum": 3, "Map": 1}
    await undo(crew.gm, "a hand-over")
    assert await holdings(world, "Wren") == {"Map": 1}


async def test_a_hidden_roll_is_not_named_as_what_stands_in_the_way(world, crew):
    await give_rum(crew)
    world.dice.script(*hits(2, of=4))
    await crew.wren.slash("roll", skill="guile", resource="rum", visibility="private")
    blocked = (await preview(crew.gm)).text
    assert "changed again since" in blocked and "a roll" not in blocked
    told = world.transcript()
    await undo(crew.wren)
    assert world.transcript() == told and await holdings(world, "Wren") == {"Rum": 3}


async def test_one_called_roll_goes_without_the_others_their_consequences_or_a_reveal(world, crew):
    gm = crew.gm
    card = await gm.slash("call", skill="guile", visibility="private")
    await rolls(crew.kit, card, 0)
    await rolls(crew.harrow, card, 2)
    await open_roll(gm, card, "Kit")
    await gm.submit(await gm.tap("Consequence"), {"Danger": "Wounds"})
    await gm.tap("GM…", on=card)
    await gm.tap("Reveal")
    await rolls(crew.wren, card, 2)

    await undo(gm, "Harrow")
    assert await wounds(world, "Kit") == Track(0, 2)
    shown = card.now.text
    assert "**Harrow** · 3 dice" in shown and "Defeat" in shown and "**Wren** · Success" in shown
    notice = world.messages()[-1].text
    assert "Harrow" in notice and "#" not in notice and "\n" not in notice.strip()
    await undo(gm, "Kit · Defeat")
    assert await wounds(world, "Kit") == Track() and "**Wren** · Success" in card.now.text


async def test_a_player_can_undo_their_called_roll_after_a_reveal(world, crew):
    card = await crew.gm.slash("call", skill="guile", visibility="private")
    await rolls(crew.kit, card, 2)
    await crew.gm.tap("GM…", on=card)
    await crew.gm.tap("Reveal")
    assert "**Kit** · Success" in (await preview(crew.kit)).text


async def test_one_of_the_rolls_that_a_gm_made_at_once_goes_alone(world, crew):
    card = await crew.gm.slash("call", skill="guile")
    await crew.gm.tap("GM…", on=card)
    world.dice.script(*hits(2, of=3) * 4)
    await crew.gm.tap("Roll for")
    for left, name in enumerate(("Wren", "Kit"), 1):
        await undo(crew.gm, name)
        assert card.now.text.count("Success") == 4 - left and f"**{name}** · 3" in card.now.text


async def test_a_gm_sees_the_dice_that_a_player_drops_on_a_private_call(world, crew):
    card = await crew.gm.slash("call", skill="guile", visibility="private")
    await rolls(crew.kit, card, 0)
    posted = len(world.messages())
    await undo(crew.kit)
    await rolls(crew.kit, card, 2)
    assert len(world.messages()) == posted and "Undone" not in card.now.text
    seen = (await crew.gm.tap("GM…", on=card)).text
    assert "Undone" in seen and "Defeat" in seen and "Success" in seen


async def test_a_clocks_tick_is_a_thing_and_so_is_its_removal(world, crew):
    gm = crew.gm
    await gm.slash("party")
    await gm.tap("Clocks")
    panel = await new_clock(gm)
    await gm.tap("+1", on=panel)
    await rolls(crew.kit, await gm.slash("call", skill="guile", clock="van"), 2)
    ticked = await preview(gm, "0/6 →")
    assert VAN in ticked.text and "<t:" in ticked.text
    await gm.tap("Undo", on=ticked)
    assert "2/6" in screen(world).text

    await gm.submit(
        await gm.choose(VAN, on=panel.message.now), {"Who sees it": "Nobody: remove this clock"}
    )
    assert await clock_hits(world) == []
    await undo(gm)
    assert "2/6" in screen(world).text


async def test_erasing_takes_a_clocks_name_out_of_other_gms_changes(world, crew):
    gm, other = crew.gm, world.member("Other")
    await gm.slash("table gm", add=other)
    await other.slash("party")
    await other.tap("Clocks")
    await new_clock(other)
    await gm.tap("Clocks")
    await gm.submit(await gm.choose(VAN), {"Who sees it": "Nobody: remove this clock"})
    await delete(other)
    assert await holding(world.url, VAN, other.id) == set()


async def test_a_resized_clock_loses_only_the_undone_rolls_hits(world, crew):
    gm = crew.gm
    await gm.slash("party")
    await gm.tap("Clocks")
    await new_clock(gm, size="4")
    card = await gm.slash("call", skill="guile", clock="van")
    for player in (crew.kit, crew.wren):
        await rolls(player, card, 3)
    await gm.tap("Clocks")
    await gm.submit(await gm.choose(VAN, menu="Change"), {"Size": "8"})
    await undo(crew.wren)
    assert "3/8" in screen(world).text


@pytest.mark.parametrize("seen", ["Everyone", "Only"])
async def test_a_clock_that_was_turned_back_keeps_its_place_when_a_roll_goes(world, crew, seen):
    gm = crew.gm
    await gm.slash("party")
    await gm.tap("Clocks")
    await new_clock(gm, seen=seen)
    await gm.slash("call", skill="guile", clock="van")
    card = next(m for m in reversed(world.messages()) if "Help" in m.buttons)
    await rolls(crew.kit, card, 3)
    await gm.tap("Clocks")
    await gm.submit(await gm.choose(VAN, menu="Change"), {"filled": "1"})
    await rolls(crew.wren, card, 2)
    assert "come off" not in (await preview(gm, "Kit")).text
    await undo(crew.kit)
    assert await clock_hits(world) == [3]
    await undo(gm, "0/6 → ")
    assert await clock_hits(world) == [2]


async def test_a_removed_clock_comes_back_without_the_hits_that_were_undone_meanwhile(world, crew):
    gm = crew.gm
    await gm.slash("party")
    await new_clock(gm)
    card = await gm.slash("call", skill="guile", clock="van")
    await rolls(crew.kit, card, 3)
    await rolls(crew.wren, card, 2)
    await gm.tap("Clocks")
    await gm.submit(await gm.choose(VAN, menu="Change"), {"state": "removed"})
    await undo(crew.kit)
    assert await clock_hits(world) == []
    assert "2/6 → no clock" in (await preview(gm)).text
    await undo(gm)
    assert await clock_hits(world) == [2]


async def test_a_helpers_spent_resource_is_a_thing(world, crew):
    await crew.wren.slash("resource add", name="Rum", uses=2)
    card = await crew.gm.slash("call", skill="guile", who="Kit")
    await crew.wren.tap("Help", on=card)
    await crew.wren.choose("Rum")
    assert await holdings(world, "Wren") == {"Rum": 1}
    await undo(crew.wren)
    assert await holdings(world, "Wren") == {"Rum": 2} and "Rum" not in card.now.text


@pytest.mark.slow
async def test_rolls_in_a_thread_do_not_hide_the_channels_latest_roll(world, crew):
    await crew.kit.slash("resource add", name="Rum")
    world.dice.script(*[6] * 101)
    await crew.kit.slash("roll", dice=1, note="The last one here")
    thread = world.add_thread("Aside")
    for _ in range(100):
        world._skipped += 60
        await crew.kit.slash("roll", dice=1, channel=thread)
    assert "The last one here" in (await preview(crew.kit)).text


async def test_a_wrong_mark_is_reached_past_a_roll_and_a_refused_undo(world, crew):
    kit = crew.kit
    await kit.slash("danger mark", danger="Wounds", boxes=3)
    await kit.slash("danger mark", danger="Wounds", boxes=2)
    world.dice.script(*hits(2, of=3))
    card = await kit.slash("roll", skill="guile")
    await kit.slash("character edit")
    await fill(kit, "Details", {"Name": "Kitty"})
    await give(world, kit, Sheet(name="Kit"))
    assert "already" in (await undo(kit)).text
    await undo(kit, "□□□□ → ■■■□")
    assert await wounds(world, "Kitty") == Track(0, 2) and "Undone" not in card.now.text


async def test_a_broken_promise_and_its_struck_off_duty_are_one_thing(world):
    party = await a_promise_to_julia(world)
    constance, before = party.Constance, await sheets(world)
    await constance.slash("journal")
    for label in ("Settle…", "Broken", "Strike it off"):
        await constance.tap(label)
    assert await sheets(world) != before
    await undo(constance)
    assert await sheets(world) == before
    journal = await constance.slash("journal")
    assert "Settle…" in journal.buttons and "Broken" not in journal.text


async def test_a_portrait_is_a_thing(world, crew):
    kit = crew.kit
    await kit.slash("sheet")
    await kit.tap("Edit")
    first = portrait_on(await upload(kit, saved(flag())))
    await kit.slash("character edit")
    await upload(kit, saved(flag((300, 600))))
    await undo(kit)
    assert first and portrait_on(await kit.slash("sheet")) == first
    await undo(kit)
    assert portrait_on(await kit.slash("sheet")) is None


async def test_take_back_takes_a_players_secret_pick_and_nobody_elses(world):
    party = await ball(world)
    await example.pair_off(party)

    async def state():
        async with world.app.db.read() as conn:
            return (await tapper.play_in(conn, party.thread)).play.state

    await example.pick(party, "August", "Present")
    before = await state()
    await example.pick(party, "Constance", "Present")
    await party.Constance.tap("⋯")
    assert "A private choice" in (await party.Constance.tap("Take back")).text
    await party.Constance.tap("Take back")
    assert await state() == before and "took back" not in party.story
    # Her acceptance comes next, and August keeps his pick through that too.
    preview = await party.Constance.slash("undo")
    assert "**Constance** accepts" in preview.text
    await party.Constance.tap("Take back", on=preview)
    await party.Constance.tap("Accept")
    assert await state() == before


def any_change(rng, house):
    danger, name = rng.choice((Danger.STRESS, Danger.WOUNDS)), rng.choice(("Rum", "Map"))
    amount, gained = rng.randint(1, 5), Resource(name, rng.randint(1, 2), name == "Map")

    def spend(sheet):
        return resources.spend(
            sheet, *(k for k, r in resources.by_key(sheet).items() if r.name == name)
        )

    return rng.choice(
        (
            lambda sheet: dangers.mark(sheet, danger, house, amount),
            lambda sheet: dangers.mark(sheet, danger, house, levels=1),
            lambda sheet: dangers.clear(sheet, danger, amount),
            lambda sheet: resources.gain(sheet, gained),
            spend,
        )
    )


@pytest.mark.parametrize("overflows", [True, False])
def test_a_reverted_sheet_is_as_if_only_that_change_had_never_happened(overflows):
    rng, house, compared = random.Random(22), HouseRules(discard_overflow=not overflows), 0
    for _ in range(400):
        history, made = [Sheet(name="Kit")], []
        while len(made) < 6:
            change = any_change(rng, house)
            try:
                sheet = change(history[-1])
            except (RefusalError, TypeError):
                continue
            if sheet != history[-1]:
                made.append((change, *entries.between("kit", history[-1], sheet)))
                history.append(sheet)
        gone = rng.randrange(len(made))
        fields, later = entries.fields_of(history[-1]), made[gone + 1 :]
        if entries.revert(fields, made[gone][1], later, counts(overflows=overflows)):
            continue
        wanted, got = history[gone], convert(fields, Sheet)
        for change, _ in later:
            wanted = change(wanted)
        assert (got.dangers, set(got.resources)) == (wanted.dangers, set(wanted.resources))
        compared += 1
    assert compared > 150
