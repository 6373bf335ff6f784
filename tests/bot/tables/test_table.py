"""/table: GMs, language and house rules."""

from bot.core import table
from bot.games.temeraire.cards.house_rules import NAMES
from bot.games.temeraire.service.house_rules import house_of
from rules.temeraire.house import HouseRules
from rules.temeraire.terms import Goal


async def house(world, channel=None):
    return house_of(await table.load(world.app.db, world.guild.id, (channel or world.channel).id))


async def is_gm(user, channel=None):
    """Only a GM's /party comes with the panel of clocks."""
    return bool((await user.slash("party", channel=channel)).buttons)


async def test_a_channels_gms_take_the_place_of_the_servers(world, lucy):
    sam, ann, other = world.member("Sam"), world.member("Ann"), world.add_channel()
    assert "Manage Server" in (await sam.slash("table gm", add=sam)).text
    named = await world.gm.slash("table gm", add=sam, scope="server")
    assert "GM of the whole server" in named.text and not named.private and not named.pings
    await world.gm.slash("table gm", add=ann, channel=world.add_thread(channel=other))
    assert await is_gm(sam) and not await is_gm(ann)
    assert await is_gm(ann, other) and not await is_gm(sam, other)

    assert "not named" in (await world.gm.slash("table gm", remove=sam)).text
    await world.gm.slash("table gm", remove=ann, channel=other)
    assert await is_gm(sam, other)


async def test_a_role_can_be_the_gm(world, lucy):
    sam = world.member("Sam")
    members = world.roles(world.guild, manager=False)[0]
    await world.gm.slash("table gm", add=members)
    assert f"<@&{members.id}>" in (await sam.slash("table show")).text and await is_gm(sam)
    await world.gm.slash("table gm", remove=members)
    assert not await is_gm(sam)


async def test_the_card_names_a_gm_and_removes_one_who_has_left(world, lucy):
    assert "I’m the GM" not in (await lucy.slash("table show")).buttons
    await world.gm.slash("table gm", add=lucy)
    lucy.leave()
    await world.gm.slash("table show")
    await world.gm.tap("I’m the GM")
    await world.gm.choose("Lucy")
    shown = (await world.gm.slash("table show")).text
    assert world.gm.mention in shown and lucy.mention not in shown


async def test_every_house_rule_switches_both_ways(world):
    assert {*NAMES, "pairings"} == set(HouseRules.__struct_fields__)
    await world.gm.slash("table house-rules")
    for rule, name in NAMES.items():
        await world.gm.choose(name)
        assert await house(world) == HouseRules(**{rule: not getattr(HouseRules(), rule)})
        assert f"**{name}** (changed)" in world.messages()[-1].text
        await world.gm.choose(name)
    assert await house(world) == HouseRules()


async def test_a_channel_overrides_the_server_until_it_is_reset(world, lucy):
    other = world.add_channel()
    await world.gm.slash("table house-rules", scope="server")
    await world.gm.choose("overflow")
    assert "**level 1** □□□□" in (await lucy.slash("danger mark", danger="stress", boxes=6)).text

    assert not (await lucy.slash("table house-rules")).options
    await world.gm.slash("table gm", add=lucy)
    assert not (await lucy.slash("table house-rules", scope="server")).options
    panel = await lucy.slash("table house-rules")
    await lucy.choose("overflow")
    assert (
        not (await house(world)).discard_overflow and (await house(world, other)).discard_overflow
    )
    await lucy.tap("Follow the server")
    assert (await house(world)).discard_overflow

    await world.gm.slash("table gm", remove=lucy)
    assert "Only this channel’s GMs" in (await lucy.choose("burden", on=panel)).text


async def test_the_pairings_grid_marks_guesses_until_a_gm_sets_them(world):
    panel = await world.gm.slash("table house-rules")
    assert (
        "Learn     i? i  i? O?\n"
        "Embarrass i  O? i? O?\n"
        "Convince  i? i? O  i \n"
        "Present   O? O? i  i?\n"
    ) in panel.text
    await world.gm.choose("Learn × Present: independent")
    await world.gm.choose("Learn × Learn: independent")
    assert "Learn     i  i  i? i \n" in panel.now.text
    assert not (await house(world)).opposed(Goal.PRESENT, Goal.LEARN)


async def test_language(world, lucy):
    assert "Only this channel" in (await lucy.slash("table language", language="en")).text
    assert "now English" in (await world.gm.slash("table language", language="English")).text
    loaded = await table.load(world.app.db, world.guild.id, world.channel.id)
    assert loaded.values() == {table.LANGUAGE: "en"}


async def test_the_table_is_told_that_an_undo_was_of_its_house_rules(world):
    gm = world.gm
    await gm.slash("table gm", add=gm)
    await gm.choose("burden", on=await gm.slash("table house-rules"))
    await gm.tap("Undo", on=await gm.slash("undo"))
    assert "undid a change to the house rules" in world.messages()[-1].text
