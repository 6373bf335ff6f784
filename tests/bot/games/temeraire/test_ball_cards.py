"""How a ball reads: each thing once, under its heading, and in the order that it was said."""

import pytest
from msgspec.structs import replace

from tests.bot.games.temeraire import example
from tests.support import more
from tests.support.crew import Crew
from tests.support.dice import SeededDice, hits
from tests.support.example_ball import CAST
from tests.support.party import ball, give

PLAYERS = ("August", "Constance", "Marco", "Julia")


async def two_pairs(world):
    """By post, August dances with Constance and Marco with Julia. Nobody has rolled."""
    party = await ball(world, PLAYERS, pace="play-by-post")
    asking = example.prompt(party, "Dance cards, please")
    for name, whom in zip(
        PLAYERS[::-1], ("Watch", "Invite Julia", "Watch", "Invite Constance"), strict=True
    ):
        await party[name].choose("Learn", menu="What for", on=asking)
        await party[name].choose(whom, menu="With whom")
    return party


async def roll(player, name):
    labels = (label for card in player.world.messages(player.channel) for label in card.buttons)
    await player.tap(next(label for label in labels if label.endswith(f" · {name}")))


async def say(party, name, words):
    card = example.prompt(party, f"**{name}** · Learn about")
    say_and_roll = [c for c in card.components if c.get("label") == "Say and roll…"]
    form = await party[name].press(say_and_roll[0]["custom_id"], on=card)
    await party[name].submit(form, {"What do you say": words})


@pytest.mark.slow(postgres=True)
async def test_the_company_is_one_line_and_a_result_is_told_once_beside_its_dice(world):
    party = await ball(world)
    assert party.story.count("👥") == 1 and "is announced" not in party.story
    await example.to_the_reveal(party)
    await example.magnus_and_julia(party)
    scene = party.story.partition("Magnus & Julia")[2]
    (line,) = (line for line in scene.splitlines() if "Success" in line)
    assert "**Magnus**" in line and line.count("✓") == 3 and "rolls" not in scene
    assert "Convince ✅" in party.board.text and "Convince ❌" in party.board.text


async def test_a_dance_card_opens_on_two_questions_and_stays_on_the_page_that_was_used(world):
    party = await ball(world, PLAYERS)
    card = await party.Julia.tap("Dance card")
    assert list(card.message.menus) == ["With whom?", "What for?"]
    await party.Julia.tap("More", on=card)
    card = await party.Julia.choose("Decline", menu="If I am")
    assert "If I watch…" in card.message.menus and "With whom?" not in card.message.menus
    assert "With whom?" in (await party.Julia.tap("‹ Back", on=card)).message.menus


async def test_a_player_who_owes_a_card_is_pinged_once_and_then_for_what_it_left_open(world):
    party = await ball(world, PLAYERS, pace="play-by-post")

    def pings():
        return sum(party.Julia.id in message.pings for message in world.messages(party.thread))

    await party.August.choose("Julia", menu="Invite")
    assert pings() == 1 and party.Julia.id in party.last.pings
    await party.Julia.tap("Ask me as it comes")
    assert party.Julia.id in party.last.pings and "will you dance with" in party.last.text


async def test_scenes_grow_side_by_side_but_later_speech_goes_below_under_its_heading(world):
    party = await two_pairs(world)
    world.app.dice, cards = SeededDice(1), len(world.messages(party.thread))
    await say(party, "Marco", "First words")
    assert len(world.messages(party.thread)) == cards
    await say(party, "August", "Second words")
    assert party.last.text.startswith("### 🎶 August & Constance")
    assert party.story.index("First words") < party.story.index("Second words")
    await party.gm.tap("Undo", on=await more.undo(party.gm))
    assert "Second words" not in party.story


async def test_a_prompt_has_the_words_that_it_asks_about_until_it_is_answered(world):
    party = await two_pairs(world)
    question = "Is the letter yours?"
    world.dice.script(6, 6, 1, 1)
    await roll(party.Marco, "Marco")
    await roll(party.Julia, "Julia")
    await party.Marco.submit(await party.Marco.tap("Write the question"), {"words": question})
    assert party.Julia.id in party.last.pings and question in party.last.text
    await party.gm.slash("ball status")
    assert question in example.prompt(party, "what is the answer").text
    assert question in (await more.answer_for(party.gm, "Julia")).text
    await party.Julia.tap("Answer yes")
    assert party.story.count(question) == 1


async def test_after_talk_a_result_comes_under_its_heading_and_with_its_dice(world):
    party = await two_pairs(world)
    world.app.dice = SeededDice(1)
    await roll(party.August, "August")
    await party.Julia.actor().send(party.thread, "How they dance!")
    await roll(party.Constance, "Constance")
    after = party.story.partition("How they dance!")[2]
    result = next(line for line in after.splitlines() if "**August**: " in line)
    assert (
        "### 🎶 August & Constance" in after and result.rpartition(" · ")[2].strip("*")[0].isdigit()
    )


async def test_six_watchers_who_roll_out_of_order_stay_on_two_cards(world):
    world.app.dice = SeededDice(3)
    players = {name: world.member(name) for name in "ABCDEF"}
    await world.gm.slash("ball start", name="Wallflowers")
    world.gm.channel = thread = world.thread()
    for name, player in players.items():
        await give(world, player, replace(CAST["Julia"], name=name, devotions=(), skills={}))
        player.channel = thread
        await player.tap("Join")
    await world.gm.tap("Begin")
    for _ in players:
        last = world.messages(thread)[-1].text
        if asked := [p for name, p in players.items() if f"**{name}**, will you dance" in last]:
            await asked[0].tap("Watch")
    for player in players.values():
        await player.tap(
            "Keep composure", on=next(m for m in world.messages(thread) if "🤫" in m.text)
        )
    for name in "FADBEC":
        card = next(m for m in world.messages(thread) if f"**{name}** · Manners" in m.text)
        await players[name].tap("Roll", on=card)
    cards = [m.text for m in world.messages(thread) if "to spare" in m.text]
    assert [card.count("to spare**") for card in cards] == [3, 3]
    assert all(card.startswith("### 👀 The watchers") for card in cards)


@pytest.mark.parametrize(
    ("pace", "private"), [("play-by-post", False), ("play-by-post", True), ("live", False)]
)
async def test_a_ball_by_post_pings_the_party_unless_it_is_private(world, pace, private):
    crew = await Crew(world).muster()
    if private:
        crew.gm.channel = world.add_thread(private=True)
        await crew.gm.actor().send(crew.gm.channel, f"<@{world.bot.user.id}>")
    await crew.gm.slash("ball start", name="Letters", pace=pace)
    pinged = {user for message in world.messages(crew.gm.channel) for user in message.pings}
    assert (crew.kit.id in pinged) is (pace != "live" and not private)


async def test_three_watchers_share_one_button_and_each_rolls_their_own_pool(world):
    names = PLAYERS[:3]
    party = await ball(world, names)
    for label in "Watch", "Keep composure":
        for name in names:
            await party[name].tap(label)
    assert party.last.buttons == ["Roll", "Odds, words and pool…", "⋯"]
    assert all(f"**{name}** · Manners" in party.last.text for name in names)
    own = await party.Marco.tap("Odds, words")
    assert "%" in own.text and "August" not in own.text and "Say and roll…" in own.message.buttons
    adept = await party.August.tap("Roll", on=party.last)
    assert any(label.startswith("Guarantee a hit") for label in adept.message.buttons)
    world.dice.script(*hits(1, of=3))
    await party.Constance.tap("Roll", on=party.last)
    assert "🎲 **Constance**" in party.story and "**Constance** · Manners" not in party.story
    assert "Waiting for August, Marco" in party.last.text


async def test_each_place_in_the_order_has_a_line_of_its_own(world):
    party = await ball(world, PLAYERS)
    listed = party.story.partition("The order, by Manners and Propriety:\n")[2].splitlines()
    assert [line[:6] for line in listed[:4]] == [f"-# `{place}`" for place in range(1, 5)]


async def test_the_gm_is_offered_the_next_round_once_in_a_round(world):
    party = await two_pairs(world)
    offers = []
    for unstable, dice, partner in ("Marco", 3, "Julia"), ("Constance", 1, "August"):
        world.dice.script(*hits(1, of=dice), *hits(0, of=1))
        for name in unstable, partner:
            await roll(party[name], name)
        reply = await party.gm.choose("2 Stress", menu="Name a cost")
        offers.append("need not wait for you" in reply.text)
    assert offers == [True, False]
    assert "need not wait for you" in (await party.gm.tap("GM: move on")).text
