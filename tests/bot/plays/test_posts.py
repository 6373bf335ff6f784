"""Every public card is a post, so whatever a crash or Discord leaves undone is done later."""

from contextlib import contextmanager
from copy import copy
from unittest import mock

import discord

from bot.plays.queries import posts
from bot.plays.service import delivery
from bot.privacy.service import authorship
from tests.support.crew import Crew, screen
from tests.support.dice import hits
from tests.support.stored import holding


@contextmanager
def dying(owner=None, name=None):
    """Inside, the outbox sends nothing, and this call fails: as if the process had gone."""
    with (
        mock.patch.object(delivery, "pending", return_value=(None, [])),
        mock.patch.object(owner or mock.Mock(), name or "nothing", side_effect=OSError),
    ):
        yield


async def test_a_calls_ping_that_never_became_its_card_does_after_a_restart(world):
    crew = await Crew(world).muster()
    with dying(discord.Interaction, "edit_original_response"):
        await crew.gm.slash("call", skill="Force", who="Harrow")
    ping = world.messages()[-1]
    assert not ping.buttons
    await world.restart()
    assert world.messages()[-1].id == ping.id and "Roll" in ping.now.buttons


async def test_a_roll_that_its_answer_has_shown_leaves_the_outbox_nothing_to_read(world):
    world.dice.script(6, 2, 1)
    with mock.patch.object(delivery, "pending", wraps=delivery.pending) as read:
        await world.gm.slash("roll", dice=3)
    assert not read.called and not await delivery.backlog(world.app)


async def test_a_change_that_a_rolls_answer_missed_does_not_wait_for_the_sweep(world):
    async def changed_first(app, post, message_id):
        with mock.patch.object(app.db, "wake"):
            await app.db.write(lambda conn: posts.revise(conn, [copy(post)]))
        recording.side_effect = sent
        return await sent(app, post, message_id)

    sent = delivery.sent
    world.dice.script(6, 2, 1)
    with mock.patch.object(delivery, "sent", side_effect=changed_first) as recording:
        await world.gm.slash("roll", dice=3)
    assert recording.call_count == 2 and not await delivery.backlog(world.app)


async def test_an_undo_reaches_its_card_and_the_screen_after_a_restart(world):
    crew = await Crew(world).muster()
    await crew.gm.slash("party")
    call = await crew.gm.slash("call", skill="Force", who="Kit")
    world.dice.script(*hits(1, of=3), *hits(2, of=3))
    await crew.kit.tap("Roll", on=call)
    await crew.gm.tap("GM", on=call)
    await crew.gm.choose("Kit")
    await crew.gm.choose("2 Wounds", menu="Name a cost")
    await crew.kit.tap("My roll", on=call)
    await crew.kit.tap("Accept")
    roll = await crew.wren.slash("roll", dice=3)
    assert "Wounds" in screen(world).text
    with dying():
        for player in crew.wren, crew.gm:
            await player.slash("undo")
            await player.tap("Undo")
    assert "Undone" not in roll.now.text and "Waiting for Kit" not in call.now.text
    await world.restart()
    assert "Undone" in roll.now.text and not roll.now.buttons
    assert "Waiting for Kit" in call.now.text and "Wounds" not in screen(world).text


async def test_speech_is_shown_once_whether_or_not_its_message_was_recorded(world):
    crew = await Crew(world).muster()
    with dying(), world.too_late():
        await crew.kit.slash("say", text="Never shown")
    with dying(posts, "mark_sent"), world.expect_errors():
        await crew.wren.slash("say", text="Never recorded")
    await world.restart()
    assert [world.transcript().count(text) for text in ("Never shown", "Never recorded")] == [1, 1]
    await crew.wren.tap("Delete", on=next(m for m in world.messages() if "recorded" in m.text))
    await crew.wren.tap("Delete")
    assert "Never recorded" not in world.transcript()


async def test_a_second_try_after_a_restart_marks_nothing_twice(world):
    crew = await Crew(world).muster()
    with world.too_late():
        await crew.kit.slash("danger mark", danger="stress", boxes=1)
        await crew.kit.slash("sheet")
    await world.restart()
    again = await crew.kit.slash("danger mark", danger="stress", boxes=1)
    assert again.private and "had gone through" in again.text
    assert "Sabre" in (await crew.kit.slash("sheet")).text
    await world.restart()
    assert "■■□□" in (await crew.kit.slash("danger mark", danger="stress", boxes=1)).text


async def test_a_deletion_that_was_cut_short_finishes_by_itself(world):
    crew = await Crew(world).muster()
    await crew.gm.slash("party")
    await crew.kit.slash("privacy delete")
    with dying(authorship, "redact_lone_entries"), world.expect_errors():
        await crew.kit.tap("Delete")
    assert await holding(world.url, "Sabre")
    await world.restart()
    assert not await holding(world.url, "Sabre", str(crew.kit.id))
    assert "Kit" not in screen(world).text


async def test_a_new_roll_closes_the_last_cards_offer_across_a_restart_until_it_is_undone(world):
    crew = await Crew(world).muster()
    world.dice.script(*hits(2, of=3), *hits(2, of=3))
    first = await crew.wren.slash("roll", skill="Force")
    offered = first.options
    await world.restart()
    await crew.wren.slash("roll", skill="Force")
    assert offered and not first.now.options
    await crew.wren.slash("undo")
    await crew.wren.tap("Undo")
    assert first.now.options == offered


async def test_a_cost_named_while_the_players_panel_is_open_reaches_the_card_and_the_panel(world):
    crew = await Crew(world).muster()
    call = await crew.gm.slash("call", skill="Force", who="Kit")
    world.dice.script(*hits(1, of=3))
    panel = (await crew.kit.tap("Roll", on=call)).messages[-1]
    await crew.gm.tap("GM", on=call)
    await crew.gm.choose("Kit")
    await crew.gm.choose("2 Stress", menu="Name a cost")
    assert "2 Stress" in call.now.text
    afresh = await crew.kit.tap("Refuse", on=panel)
    assert afresh.updated and "out of date" in afresh.text and "2 Stress" in afresh.text
    await crew.kit.tap("Accept", on=afresh)
    assert "accepts the cost" in call.now.text


async def test_a_screen_in_a_private_thread_leaves_the_tables_own(world):
    crew = await Crew(world).muster()
    await crew.gm.slash("party")
    thread = world.add_thread(private=True)
    await crew.gm.actor().send(thread, f"<@{world.bot.user.id}>")
    await crew.gm.slash("party", channel=thread)
    await crew.kit.slash("danger mark", danger="wounds")
    assert "Wounds" in screen(world).text and "Wounds" in world.transcript(thread)
