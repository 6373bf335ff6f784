"""Where Discord behaves differently: voice chats, private threads, user installs."""

from msgspec.structs import replace

from bot.scenes.service import conflicts
from rules.core.errors import IllegalError
from tests.bot.scenes.test_overrides import PAIR
from tests.support import more
from tests.support.dice import hits
from tests.support.example_ball import CAST
from tests.support.party import Party, give


def threads(world):
    return [channel for channel in world.env.backend.channels.values() if channel.is_thread]


async def test_a_ball_opens_in_a_voice_channels_chat(world):
    voice = world.guild.create_voice_channel("Mess")
    await world.gm.slash("ball start", name="A Ball", channel=voice)
    await world.advance(61)
    board, door = world.messages(voice)
    assert "A Ball" in board.text and not board.pinned and "Join" in door.buttons


async def test_in_a_private_thread_the_bot_asks_to_be_mentioned(world):
    thread = world.add_thread(private=True)
    told = await world.gm.slash("ball start", name="A Ball", channel=thread)
    mention = f"<@{world.bot.user.id}>"
    assert f"Mention {mention}" in told.text and not world.messages(thread)
    await world.gm.actor().send(thread, mention)
    await world.advance(31)
    assert "Join" in world.messages(thread)[-1].buttons


async def test_those_who_join_are_added_to_the_thread(world):
    party = await (await Party(world, PAIR).write_sheets()).open()
    assert {party.gm.id, party.Julia.id} <= threads(world)[0].thread_members.keys()


async def test_a_thread_that_nothing_came_of_is_closed_and_not_announced(world, monkeypatch):
    async def refused(*arguments, **options):
        raise IllegalError("error-gm-only")

    monkeypatch.setattr(conflicts, "start", refused)
    assert "Only a GM" in (await world.gm.slash("ball start", name="A Ball")).text
    assert threads(world)[0].thread_metadata.archived and not world.messages()


async def test_a_roll_that_discord_makes_private_keeps_its_card(world):
    abroad = world.add_server(bot=False, external_apps=False)
    world.dice.script(*hits(1, of=3))
    card = await world.gm.slash("roll", dice=3, channel=abroad)
    assert card.private and "Unstable" in card.text
    assert "Defeat" in (await world.gm.tap("Refuse", on=card)).text


async def test_with_no_language_set_a_play_keeps_that_of_whoever_began_it(world):
    party = await Party(world, PAIR).write_sheets()
    world.strict.locales[world.gm.id] = "ja"
    await world.gm.slash("ball start", name="A Ball")
    party.go_to(world.thread())
    joined = await party.Julia.tap("参加")
    assert "Julia" in party.story and "Join" not in party.story and "参加" in str(joined.buttons)
    await world.gm.slash("table language", language="en", channel=world.channel)
    await more.add(world.gm, "Magnus")
    assert "Join" in party.last.buttons


async def test_an_option_can_be_chosen_again_after_its_form_is_cancelled(world):
    lucy = world.member("Lucy")
    await lucy.slash("character create", name="Kit")
    await lucy.submit(await lucy.tap("+ Desire"), {"Desire": "Fly"})
    for _ in range(2):
        assert (await lucy.choose("Fly")).modal


async def test_a_portrait_that_links_to_an_attachment_outlives_its_signature(world):
    link = "https://cdn.discordapp.com/attachments/1/2/julia.png"
    lucy = world.member("Lucy")
    await give(world, lucy, replace(CAST["Julia"], portrait=f"{link}?ex=1&is=2&hm=3&"))
    card = (await lucy.slash("sheet")).message
    assert [c["media"]["url"] for c in card.components if "media" in c] == [link]
