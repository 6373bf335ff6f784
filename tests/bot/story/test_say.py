"""/say and Add to the log, through the real cogs."""

import json

import pytest

from bot.privacy.service import retention
from tests.bot.story.pages import Page, logs
from tests.support import more
from tests.support.example_ball import CAST
from tests.support.party import ball, give

FEW = ["Magnus", "Julia", "Marco"]
ADD = "Add to the log"


async def post(user, text):
    await user.actor().send(user.channel, text)
    return user.world.messages(user.channel)[-1]


async def exported(user):
    (data,) = (await user.slash("privacy export")).files.values()
    return [row["text"] for row in json.loads(data)["speech"]]


async def speeches(user):
    return Page(logs(await more.log(user))[1]).texts("blockquote")


async def test_speech_outside_a_scene_is_its_authors_to_change(world):
    lucy, kit = world.member("Lucy"), world.member("Kit")
    refused = await lucy.slash("say", text="A fine speech, and nobody to give it")
    assert refused.private and "no character" in refused.text and "A fine speech" in refused.text
    await give(world, lucy, CAST["Julia"])
    await give(world, world.gm, CAST["Magnus"])

    text = f"*Oh!* ||Him?|| @everyone {kit.mention} [gift](https://example.com)\n# Look"
    card = await lucy.slash("say", text=text)
    assert not card.private and not card.pings
    shown = card.message.components[1]["content"]
    assert shown == (
        f"**Julia**\n*Oh!* ||Him?|| \\@everyone {kit.mention} "
        "\\[gift\\](https://example.com)\n\\# Look"
    )
    assert "**Magnus**" in (await world.gm.slash("say", text="Madam.", character="magnus")).text
    assert (await kit.slash("say", text="Boo", character="Julia")).private
    assert (await kit.slash("say", character="Magnus")).private
    assert await lucy.autocomplete("say", "character") == ["Julia"]
    assert "no log" in (await kit.context_menu(ADD, await post(kit, "Hello"))).text

    await world.restart()
    for label in "Edit", "Delete":
        assert "Only whoever wrote" in (await kit.tap(label, on=card)).text
    form = await lucy.tap("Edit", on=card)
    assert form.modal.field("What")["value"] == text
    await lucy.submit(form, {"What": "Good **evening**."})
    assert card.now.text == "**Julia**\nGood **evening**."
    assert await exported(lucy) == ["Good **evening**."]

    await lucy.tap("Delete it", on=await lucy.tap("Delete", on=card))
    assert "evening" not in world.transcript(world.channel) and not await exported(lucy)

    await world.advance((retention.ROLL_DAYS + 1) * retention.DAY)
    await retention.expire(world.app)
    assert not await exported(world.gm)


async def test_the_longest_post_is_never_clipped(world):
    lucy = world.member("Lucy")
    await give(world, lucy, CAST["Julia"])
    longest = "||" + "[🐉] " * 998 + "end!||"
    await lucy.submit(await lucy.slash("say"), {"What": longest})
    cards = world.messages(world.channel)
    assert len(longest) == 4000 and len(cards) > 1
    assert sum(card.text.count("🐉") for card in cards) == 998 and "end!" in cards[-1].text
    assert all(card.text.count("||") == 2 for card in cards)

    await lucy.submit(await lucy.tap("Edit"), {"What": "In short, no."})
    assert [card.text for card in world.messages(world.channel)] == ["**Julia**\nIn short, no."]
    await lucy.submit(await lucy.tap("Edit"), {"What": longest})
    assert world.transcript(world.channel).count("🐉") == 998
    await lucy.tap("Delete")
    await lucy.tap("Delete it")
    assert not world.messages(world.channel)


@pytest.mark.slow(postgres=True)
async def test_speech_takes_its_place_in_a_scene(world):
    party = await ball(world, FEW)
    julia, gm = party.Julia, party.gm
    await world.advance(170)
    await gm.slash("say", text="The candles gutter.")
    await world.advance(100)
    assert not party.last.pings and "gutter" in party.last.text

    early = await post(julia, "She *hides* behind her fan.")
    await gm.choose("Julia", menu="Invite")
    await julia.slash("say", text="Me, sir?")
    await julia.tap("Accept")
    assert party.story.index("Me, sir?") < party.story.index("**Julia** accepts")
    assert "Only **Julia**’s player" in (await gm.slash("say", text="Yes", character="Julia")).text
    assert (await julia.context_menu(ADD, early)).private
    assert "already" in (await julia.context_menu(ADD, early)).text
    text, _ = logs(await more.log(party.Marco))
    order = ["gutter", "> **Julia**  \n> She *hides*", "asks **Julia**", "Me, sir?", "accepts"]
    assert sorted(order, key=text.index) == order and text.count("hides") == 1

    await more.undo(gm)
    await gm.tap("Undo")
    text, _ = logs(await more.log(julia))
    assert "accepts" not in text and "Me, sir?" in text and "Me, sir?" in party.story

    aside = await post(party.Marco, "Marco yawns.")
    assert "author or a GM" in (await julia.context_menu(ADD, aside)).text
    notice = await gm.context_menu(ADD, aside)
    assert not notice.private and gm.mention in notice.text
    assert "bot’s own" in (await gm.context_menu(ADD, notice)).text
    assert (await speeches(gm))[-1] == "M Marco Marco yawns."
    assert (await julia.tap("Take it out", on=notice)).private
    await party.Marco.tap("Take it out", on=notice)
    world.delete(early)
    await world.settle()
    assert await speeches(gm) == ["GM GM The candles gutter.", "J Julia Me, sir?"]

    await julia.slash("privacy delete")
    await julia.tap("Delete everything")
    assert await speeches(gm) == ["GM GM The candles gutter."]
    await gm.slash("ball end")
    if "End it now" in world.transcript(party.thread, gm):
        await gm.tap("End it now")
    for days, kept in (retention.ROLL_DAYS + 1, 1), (retention.ENDED_CONFLICT_DAYS, 0):
        await world.advance(days * retention.DAY)
        await retention.expire(world.app)
        assert len(await exported(gm)) == kept
