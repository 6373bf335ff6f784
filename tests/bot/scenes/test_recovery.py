"""Whatever Discord or a moderator does, a ball is neither lost nor jammed."""

import discord
import pytest

from tests.bot.scenes.test_overrides import PAIR, julia_is_asked
from tests.support import more
from tests.support.party import Party, ball


async def test_a_deleted_board_comes_back_pinned(world):
    party = await julia_is_asked(world)
    world.delete(party.board)
    await world.settle()
    assert party.board.pinned


async def test_a_board_deleted_unnoticed_comes_back_at_the_next_tap(world):
    party = await julia_is_asked(world)
    del world.env.backend.messages[party.thread.id][party.board.id]
    await party.Julia.tap("Accept")
    assert party.board.pinned and "Dancing" in party.board.text


async def test_a_deleted_prompt_comes_back(world):
    party = await julia_is_asked(world)
    world.delete(party.last)
    await world.settle()
    await party.Julia.tap("Accept")
    assert "**Julia** accepts" in party.story


async def test_an_archived_thread_reopens(world):
    party = await julia_is_asked(world)
    world.archive(party.thread)
    await party.Julia.tap("Accept")
    assert not world.env.backend.get_channel(party.thread.id).thread_metadata.archived
    assert "**Julia** accepts" in party.story and "will you dance with" not in party.story


async def test_a_locked_thread_is_explained_and_catches_up_when_unlocked(world):
    party = await julia_is_asked(world)
    world.lock(party.thread)
    told = (await party.Julia.tap("Accept")).message
    assert told.private and "the thread is locked" in told.text
    world.lock(party.thread, False)
    await world.advance(120)
    assert "**Julia** accepts" in party.story and "Dancers, what do you want" in party.story


async def test_a_locked_thread_can_be_left_for_a_new_one(world):
    party = await julia_is_asked(world)
    old = party.thread
    world.lock(old)
    await party.Julia.tap("Accept")
    assert "Only a GM" in (await party.Julia.tap("Carry on")).text
    await party.gm.slash("ball status", channel=world.channel)
    await party.gm.tap("Carry on", channel=world.channel)
    party.go_to(world.thread())
    assert party.thread.id != old.id and party.board.pinned
    assert "Dancers, what do you want" in party.story and party.Julia.id in party.last.pings


async def test_a_lost_answer_to_carrying_on_makes_no_second_thread(world, monkeypatch):
    party = await julia_is_asked(world)
    create = discord.TextChannel.create_thread

    async def asked_twice(channel, **options):
        """As discord.py does when Discord's answer is lost."""
        await create(channel, **options)
        return await create(channel, **options)

    monkeypatch.setattr(discord.TextChannel, "create_thread", asked_twice)
    world.lock(party.thread)
    await party.gm.slash("ball status")
    await party.gm.tap("Carry on")
    assert sum(channel.is_thread for channel in world.env.backend.channels.values()) == 2
    party.go_to(world.thread())
    assert party.board.pinned and f"<#{party.thread.id}>" in world.messages()[-1].text


async def test_the_gm_is_told_of_a_deleted_thread_and_carries_on(world):
    party = await julia_is_asked(world)
    world.delete(party.thread)
    await world.settle()
    notice = world.messages()[-1]
    assert "was deleted" in notice.text and notice.pings == [party.gm.id]
    await party.gm.tap("Carry on", on=notice)
    assert "already moved" in (await party.gm.tap("Carry on", on=notice)).text
    party.go_to(world.thread())
    await party.Julia.tap("Accept")
    assert "Dancing" in party.board.text


async def test_without_pin_messages_it_runs_unpinned_and_says_so_once(world):
    world.revoke("pin_messages")
    party = await julia_is_asked(world)
    await party.gm.slash("ball status")
    await party.Julia.tap("Accept")
    assert not party.board.pinned and party.story.count("**Pin Messages**") == 1


@pytest.mark.parametrize(
    ("lacking", "named"),
    [
        ("send_messages_in_threads", "Send Messages in Threads"),
        ("create_public_threads", "Create Public Threads"),
    ],
)
async def test_a_missing_permission_is_named_and_nothing_is_half_made(world, lacking, named):
    world.revoke(lacking)
    refused = await world.gm.slash("ball start", name="A Ball")
    assert refused.private and named in refused.text
    assert not any(channel.is_thread for channel in world.env.backend.channels.values())
    assert "No ball is running" in (await world.gm.slash("ball status")).text


async def julia_is_last_to_pick(world):
    """The GM, answering for her in private, leaves the scene's card to the outbox."""
    party = await julia_is_asked(world)
    await party.Julia.tap("Accept")
    await party.gm.tap("Learn")
    await more.answer_for(party.gm, "Julia")
    return party


async def test_a_permission_lost_mid_ball_is_named_and_nothing_is_lost(world):
    party = await julia_is_last_to_pick(world)
    world.revoke("send_messages_in_threads")
    assert "Send Messages in Threads" in (await party.gm.tap("Present")).text
    world.grant("send_messages_in_threads")
    await party.gm.slash("ball status")
    assert party.story.count("dances to **present**") == 1


async def test_without_attach_files_the_recap_still_arrives(world):
    party = await ball(world, PAIR)
    world.revoke("attach_files")
    await party.gm.slash("ball end")
    assert "is over" in party.story and "**Attach Files**" in party.last.text
    assert "The ball is over" in world.messages(party.thread)[0].text


@pytest.mark.parametrize("status", [500, 429])
async def test_what_discord_turns_away_is_sent_later_by_itself(world, status):
    party = await julia_is_last_to_pick(world)
    world.env.inject_error("POST", "/channels/*/messages", status=status, times=2)
    assert "will follow by themselves" in (await party.gm.tap("Present")).text
    await world.advance(180)
    assert party.story.count("dances to **present**") == 1 and "Present" in party.board.text


async def test_a_post_that_discord_will_never_take_holds_nothing_up(world):
    party = await ball(world, PAIR)
    await party.gm.choose("Julia", menu="Invite")
    path = f"/channels/*/messages/{party.last.id}"
    world.env.inject_error("PATCH", path, status=400, code=200000, times=1)
    await party.Julia.slash("danger mark", danger="stress", boxes=1)
    assert "would not show" in party.story
    await party.Julia.tap("Open my choices")
    await party.Julia.tap("Accept")
    assert "**Julia** accepts" in party.story and "would not show" not in party.story


async def test_a_refused_edit_is_reposted(world):
    party = await julia_is_asked(world)
    old = party.board
    path = f"/channels/*/messages/{old.id}"
    world.env.inject_error("PATCH", path, status=429, code=30046, times=1)
    await party.Julia.tap("Accept")
    assert old.deleted and party.board.pinned and "Dancing" in party.board.text


async def test_play_goes_on_when_a_player_and_then_the_gm_leave(world):
    party = await Party(world, PAIR).write_sheets()
    await (await party.open()).begin()
    await party.gm.choose("Julia", menu="Invite")
    party.Julia.leave()
    await more.skip(party.gm)
    party.gm.leave()
    admin = world.member("Admin", manager=True, channel=party.thread)
    await more.gm(admin, admin, "hand-over")
    world.dice.script(1, 1, 1)
    await more.remove(admin, "Julia")
    await admin.tap("Remove Julia")
    await admin.slash("ball status")
    assert "**Magnus**" in party.board.text and admin.mention in party.board.text
