"""/character give, and Claim."""

from tests.bot.sheets.stored import everyone


async def owners(world):
    return {stored.sheet.name: stored.entry.owner_id for stored in await everyone(world)}


async def test_giving_to_a_member(world, lucy):
    sam = world.member("Sam")
    assert (
        "player or a GM" in (await sam.slash("character give", character="Julia", member=sam)).text
    )
    given = await lucy.slash("character give", member=sam)
    assert given.pings == [sam.id] and await owners(world) == {"Julia": sam.id}
    assert "## Julia" in (await sam.slash("sheet")).text
    assert "no character" in (await lucy.slash("sheet")).text

    await lucy.slash("character create", name="julia")
    assert "already a character" in (await lucy.slash("character give", member=sam)).text


async def test_only_one_of_two_claims_wins(world, lucy):
    sam, ann = world.member("Sam"), world.member("Ann")
    card = await lucy.slash("character give")
    assert "already yours" in (await lucy.tap("Claim Julia")).text
    await world.restart()
    claim = card.custom_id("Claim")
    replies = await world.together(sam.press(claim, on=card), ann.press(claim, on=card))
    lost = ["Someone else got" in reply.text for reply in replies]
    assert sorted(lost) == [False, True]
    winner = (sam, ann)[lost.index(False)]
    assert await owners(world) == {"Julia": winner.id}
    assert f"claimed by {winner.mention}" in card.now.text and not card.now.buttons


async def test_manage_server_hands_on_only_a_departed_owners_characters(world, lucy):
    sam = world.member("Sam")
    await lucy.slash("npc create", name="Magnus")
    for name in ("Julia", "Magnus"):
        refused = await world.gm.slash("character give", character=name, member=sam)
        assert "once their owner has left" in refused.text
    lucy.leave()
    assert await sam.autocomplete("character give", "character") == []
    assert "cannot be claimed" in (await world.gm.slash("character give", character="Magnus")).text
    assert (await world.gm.slash("character give", character="Magnus", member=sam)).private
    await world.gm.slash("character give", character="Julia")
    await sam.tap("Claim")
    assert await owners(world) == {"Julia": sam.id, "Magnus": sam.id}
