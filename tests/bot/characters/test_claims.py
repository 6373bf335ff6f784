"""/character give, and Claim."""

from msgspec.structs import replace

from bot.characters.queries import characters
from rules.temeraire.sheet import Sheet
from tests.bot.characters.stored import everyone
from tests.support.party import give, sheets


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
    assert "**Julia** · claimed" in card.now.text and not card.now.buttons
    await winner.slash("character give", member=lucy)
    assert winner.mention not in card.now.text


async def test_an_offer_is_withdrawn_by_whoever_could_make_it(world, lucy):
    sam = world.member("Sam")
    card = await lucy.slash("character give")
    claim = card.custom_id("Claim")
    assert "player or a GM" in (await sam.tap("Withdraw")).text
    await lucy.tap("Withdraw")
    assert "No longer on offer" in card.now.text and not card.now.buttons
    assert "withdrawn" in (await sam.press(claim, on=card.now)).text
    assert await owners(world) == {"Julia": lucy.id}


async def test_an_npc_is_shown_or_given_to_a_player_only_after_a_warning(world, lucy):
    await world.gm.slash("table gm", add=world.gm)
    id_ = await give(
        world, world.gm, Sheet(name="Magnus", npc=True, notes="A spy", gm_notes="French")
    )
    assert (await world.gm.slash("sheet", character="Magnus", visibility="public")).private
    assert "A spy" not in world.transcript(world.channel)
    await world.gm.tap("Post it anyway")
    assert "A spy" in world.transcript(world.channel)

    warning = await world.gm.slash("character give", character="Magnus", member=lucy)
    assert warning.private and (await owners(world))["Magnus"] == world.gm.id
    await world.gm.tap("Give Magnus")
    assert not (await sheets(world))["Magnus"].gm_notes
    noted = replace((await sheets(world))["Magnus"], gm_notes="French")
    await world.app.db.write(lambda conn: characters.save(conn, id_, noted))
    (file,) = (await lucy.slash("character export", character="Magnus")).files.values()
    assert b"Magnus" in file and b"A spy" not in file and b"French" not in file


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
    await world.gm.tap("Give Magnus")
    await world.gm.slash("character give", character="Julia")
    await sam.tap("Claim")
    assert await owners(world) == {"Julia": sam.id, "Magnus": sam.id}
