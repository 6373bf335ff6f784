"""The party's screen: who is on it, its clocks, and keeping it current."""

import json

import pytest
from msgspec.structs import replace

from bot.db import schema
from bot.privacy.service import retention
from rules.core import limits
from rules.l5r.sheet import Sheet as Samurai
from rules.temeraire.sheet import Resource, Sheet, Track
from rules.temeraire.terms import Danger
from tests.support.crew import VAN, new_clock, screen
from tests.support.party import give, sheets


async def test_the_party_is_whoever_is_played_here_and_whom_a_gm_adds(world, crew):
    gm, visitor = crew.gm, world.member("Visitor")
    await give(world, gm, Sheet(name="Lien", npc=True, gm_notes="A spy"))
    await give(world, gm, Sheet(name="Pregen"))
    await give(world, visitor, Sheet(name="Tharkay"), world.add_channel("elsewhere"))
    await gm.slash("party")
    assert screen(world).text.splitlines()[1:] == [
        "-# 🐉 Vesperia and crew",
        *(f"**{name}**" for name in ("Vesperia", "Harrow", "Kit", "Wren")),
    ]
    for button in ("Call a roll", "Mark", "Clocks", "Members"):
        assert "Only a GM" in (await visitor.tap(button)).text
    assert "Lien" not in (await gm.tap("Members")).options
    await gm.choose("Tharkay", menu="Add")
    await visitor.tap("Accept the invitation", channel=world.channel)
    await gm.choose("Kit", "Wren", menu="Drop")
    await world.restart()
    await visitor.slash("danger mark", danger="stress", boxes=5)
    await crew.kit.slash("character create", name="Dyer")
    text = screen(world).text
    assert "**Tharkay** Stress\xa01\xa0■□□□" in text and "Dyer" in text and "Kit" not in text
    assert "Wren" not in (await gm.slash("call")).text

    first = screen(world)
    copy = await visitor.slash("party")
    assert copy.private and copy.text == first.text and not first.deleted
    assert copy.buttons == ["Leave the party…"]
    await gm.slash("party")
    assert first.deleted
    world.delete(screen(world))
    await world.settle()
    await visitor.slash("danger mark", danger="stress")
    assert not any(message.pinned for message in world.messages())


async def test_a_gm_clears_and_gives_for_several_in_both_games(world, crew):
    gm = crew.gm
    await give(world, world.member("Aki"), Samurai(name="Doji", void_points=0))
    world.revoke("pin_messages")
    await gm.slash("party")
    shown = world.messages()[-1]
    assert "could not pin" in shown.text

    async def change(label, values, nth=0):
        return await gm.submit(await gm.tap(label, on=shown, nth=nth), values)

    pair = {"Which PCs": ["Kit", "Wren"]}
    assert "change nothing" in (await change("Clear", pair | {"Danger": "Wounds"})).text
    told = await change("Give", pair | {"Resource": "Prize money", "Uses": "２"})
    assert not told.private and told.text.count("gains Prize money (2 uses)") == 2
    await change("Mark", pair | {"Danger": "Wounds", "Boxes": "3"})
    await change("Clear", {"Which PCs": ["Kit"], "Danger": "Wounds"})
    assert "**Kit** Wounds\xa00\xa0■■□□\n-# Prize money ×2" in shown.now.text
    assert "Strife 0 → 5" in (await change("Mark", {"How much": "5"}, 1)).text
    await change("Give", {"Void": "3"}, 1)
    assert "Compromised\n-# Strife 5/4 · Fatigue 0/4 · Void 1/1" in shown.now.text


async def test_twelve_pcs_take_two_lines_each_and_a_bursts_edits_merge(world):
    gm = world.gm
    kit = tuple(Resource(f"A letter from the Admiralty, number {n}") for n in range(50))
    for n in range(12):
        sheet = Sheet(name=f"Midwingman {n}", resources=kit)
        sheet = replace(sheet, dangers=sheet.dangers | {Danger.STRESS: Track(1, 2)})
        await give(world, world.member(f"Player {n}"), sheet)
    await gm.slash("table gm", add=gm)
    await gm.slash("party")
    lines = screen(world).text.splitlines()
    assert len(lines) == 1 + 2 * 12 and max(map(len, lines)) <= 55

    # The simulation sits out any shorter wait before it takes the next tap.
    world.bot.outbox.board_seconds = 200
    path = f"/messages/{screen(world).id}"

    def edited():
        return sum(e.method == "PATCH" and e.path.endswith(path) for e in world.env.http_requests)

    before = edited()
    for name in list(await sheets(world))[:6]:
        await gm.slash("danger mark", danger="wounds", character=name)
    assert screen(world).text.count("Wounds") == 1
    await world.advance(21)
    assert edited() - before == 2 and screen(world).text.count("Wounds") == 6


@pytest.mark.slow(postgres=True)
async def test_clocks_are_ticked_changed_limited_exported_and_erased(world, crew):
    gm = crew.gm
    await gm.slash("party")
    await new_clock(gm, "*Storm*", size="2", seen="Only GMs")
    assert "already a clock" in (await new_clock(gm, " *storm* ")).text
    await gm.tap("+1")
    form = await gm.choose("*Storm*")
    assert not any("Storm" in message.text for message in world.messages())
    await gm.tap("+1")
    await gm.submit(form, {"Who sees it": "Everyone"})
    assert r"**\*Storm\*** ■■ 2/2" in screen(world).text
    await gm.submit(await gm.choose("*Storm*"), {"Filled": "1"})
    assert "the clock is full" in (await gm.tap("+1")).text
    await gm.submit(await gm.choose("*Storm*"), {"Who sees it": "Nobody"})
    assert "Storm" not in screen(world).text

    form = await gm.tap("New clock")
    for n in range(limits.CLOCKS):
        await new_clock(gm, f"{VAN} {n}")
    assert "10 clocks at most" in (await gm.submit(form, {"Name": "One more"})).text

    await world.advance(400 * retention.DAY)
    await retention.expire(world.app)
    (export,) = (await gm.slash("privacy export")).files.values()
    assert f"{VAN} 3" in [clock["name"] for clock in json.loads(export)["clocks"]]
    for user in crew.kit, gm:
        await user.slash("privacy delete")
        await user.tap("Delete")
    assert "Wren" in screen(world).text
    assert VAN not in screen(world).text and "Kit" not in screen(world).text


async def test_a_server_that_has_left_takes_its_clocks_and_its_party_with_it(world, crew):
    await crew.gm.slash("party")
    await new_clock(crew.gm)
    await crew.gm.tap("Members")
    await crew.gm.choose("Kit", menu="Drop")

    async def rows():
        async with world.app.db.read() as conn:
            held = schema.clocks, schema.party, schema.posts
            return [len((await conn.execute(table.select())).all()) for table in held]

    assert await rows() == [1, 1, 1]
    await retention.note_presence(world.app, world.guild.id, present=False)
    world.app.clock = lambda: world.clock() + 31 * retention.DAY
    await retention.review_servers(world.app, lambda _: False)
    assert await rows() == [0, 0, 0]
