"""Where Discord's clients and gateway do something that its API does not make plain."""

import pytest

from bot.chat import reply
from tests.support.dice import hits
from tests.support.example_ball import CAST
from tests.support.party import give
from tests.support.simulator import serializers


async def test_a_menu_can_be_used_again_after_a_refusal(world):
    await world.gm.slash("table gm", add=world.gm)
    card = await world.gm.slash("table show")
    world.env.backend.edit_role(
        world.guild.id, world.roles(world.guild, manager=True)[1].id, {"permissions": 0}
    )
    for _ in range(2):
        refused = await world.gm.choose("GM", on=card)
        assert refused.private and "Manage Server" in refused.text
    assert card.now.text == card.text


async def test_a_file_is_uploaded_only_after_the_first_response(world):
    lucy = world.member("Lucy")
    await give(world, lucy, CAST["Julia"])
    for command in "privacy export", "character export":
        before = len(world.env.http_requests)
        exported = await lucy.slash(command)
        assert exported.files and exported.private
        assert world.env.http_requests[before].json["type"] == 5


async def roll_from_the_builder(world):
    await world.gm.slash("roll")
    world.dice.script(*hits(2, of=5))
    await world.gm.choose("5 dice")
    await world.gm.tap("Roll")
    (card,) = world.messages()
    return card


async def test_a_roll_from_the_builder_is_no_reply_to_a_private_message(world):
    await roll_from_the_builder(world)
    assert not world.strict.orphans


@pytest.mark.parametrize("mishap", ["no permission", "refused"])
async def test_a_roll_from_the_builder_still_arrives_where_the_bot_cannot_write(world, mishap):
    if mishap == "refused":
        world.env.inject_error("POST", "/channels/*/messages", status=403)
    else:
        world.revoke("send_messages")
    card = await roll_from_the_builder(world)
    assert world.strict.orphans == {card.id}


async def test_a_press_under_someone_elses_install_is_not_in_the_server(world, monkeypatch):
    away = world.add_server(bot=False)
    lucy, sam = world.member("Lucy", channel=away), world.member("Sam", channel=away)
    world.dice.script(*hits(1, of=3))
    card = await lucy.slash("roll", dice=3)
    actor_of, actors = reply.actor_of, []

    async def noted(interaction):
        assert not interaction.is_user_integration()
        actors.append(await actor_of(interaction))
        return actors[-1]

    monkeypatch.setattr(reply, "actor_of", noted)
    await sam.tap("Refuse", on=card)
    assert [actor.guild_id for actor in actors] == [None]


async def test_after_a_fresh_login_the_next_tap_makes_up_for_missed_chat(world):
    await world.gm.slash("ball start", name="A Ball")
    thread, chat = world.thread(), world.app.chat
    await world.gm.slash("ball status", channel=thread)
    with pytest.MonkeyPatch.context() as deaf:
        deaf.setattr(world.env.backend, "subscribers", [])
        said = await world.gm.actor().send(thread, "Anyone here?")
    assert chat.last_message(thread.id) < said.id
    backend = world.env.backend
    server = serializers.guild_create_payload(backend, backend.get_guild(world.guild.id))
    backend.emit("GUILD_CREATE", server)
    world.bot.dispatch("shard_connect", 0)
    await world.settle()
    await world.gm.slash("ball status", channel=thread)
    assert chat.last_message(thread.id) == said.id
