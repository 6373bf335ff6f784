"""The fixture is as strict as it says. A toy bot misbehaves on request."""

import asyncio
import contextlib
import io
import logging

import discord
import pytest
from discord import app_commands, ui

from bot.chat.permissions import PERMISSIONS
from bot.chat.sync import command_payload, sync_commands
from tests.support import limits
from tests.support.camera import screenshot


def card(text, *controls):
    view = ui.LayoutView()
    view.add_item(ui.Container(ui.TextDisplay(text), *(ui.ActionRow(c) for c in controls)))
    view.stop()
    return view


class Toy(discord.Client):
    """Answers `/do` and every component with `self.act`."""

    def __init__(self, app):
        super().__init__(intents=discord.Intents(guilds=True))
        self.app = app
        self.tree = app_commands.CommandTree(self)
        self.suggestions = []

        @self.tree.command(description="Do it")
        @app_commands.allowed_installs(guilds=True, users=True)
        async def do(interaction: discord.Interaction, what: str = ""):
            await self.act(interaction)

        @do.autocomplete("what")
        async def suggest(interaction, typed):
            return [app_commands.Choice(name=s, value=s.lower()) for s in self.suggestions]

    async def setup_hook(self):
        await sync_commands(self.tree, self.app)

    async def on_interaction(self, interaction):
        if "custom_id" in interaction.data:
            await self.act(interaction)

    async def act(self, interaction):
        await interaction.response.send_message(view=card(str(interaction.data)), ephemeral=True)


@pytest.fixture
def make_bot():
    return Toy


async def post(world, channel, text, *controls, **options):
    target = world.bot.get_partial_messageable(channel.id)
    return await target.send(view=card(text, *controls), **options)


async def test_people_tap_choose_and_press(world):
    lucy = world.member("Lucy")
    await post(world, world.channel, "Old", ui.Button(label="Accept", custom_id="old"))
    dances = [discord.SelectOption(label=f"{d} (lively)", value=d[0]) for d in ("Reel", "Waltz")]
    menus = ui.Select(custom_id="dance", options=dances), ui.UserSelect(custom_id="who")
    await post(world, world.channel, "New", ui.Button(label="Accept it", custom_id="new"), *menus)
    old, _ = world.messages()

    reply = await lucy.tap("Accept")
    assert "'new'" in reply.text and reply.private
    assert "'old'" in (await lucy.tap("Accept", on=old)).text
    assert "['W']" in (await lucy.choose("Waltz")).text
    assert str(world.gm.id) in (await lucy.choose(world.gm)).text
    assert "'gone'" in (await lucy.press("gone", on=old)).text
    assert lucy.taps == 5
    assert [len(world.messages(viewer=who)) for who in (lucy, world.gm)] == [7, 2]
    with pytest.raises(AssertionError, match="Accept it"):
        await lucy.tap("Refuse")


async def test_a_form_keeps_its_defaults(world):
    async def ask(interaction):
        form = ui.Modal(title="Sheet", custom_id="sheet")
        ranks = [discord.SelectOption(label=r, default=r == "Adept") for r in ("Adept", "Master")]
        form.add_item(ui.Label(text="Name", component=ui.TextInput(default="Lucy")))
        form.add_item(ui.Label(text="Skill name", component=ui.TextInput()))
        form.add_item(ui.Label(text="Rank", component=ui.Select(options=ranks)))
        form.stop()
        del world.bot.act
        await interaction.response.send_modal(form)

    world.bot.act = ask
    reply = await world.gm.submit(await world.gm.slash("do"), {"Skill": "Dancing"})
    assert all(word in reply.text for word in ("Lucy", "Dancing", "Adept"))


async def test_silence_logged_errors_and_swallowed_refusals_all_fail(world):
    async def silent(interaction):
        pass

    async def thinking(interaction):
        await interaction.response.defer()

    async def complaining(interaction):
        logging.getLogger("toy").error("the dragon is loose")
        await interaction.response.send_message("Fine")

    async def too_long(interaction):
        with contextlib.suppress(discord.HTTPException):
            await interaction.response.send_message("x" * 2001)
        await interaction.response.send_message("Fine")

    for world.bot.act, complaint in [
        (silent, "never acknowledged"),
        (thinking, "left thinking"),
        (complaining, "the dragon is loose"),
        (too_long, "50035"),
    ]:
        with pytest.raises(AssertionError, match=complaint):
            await world.gm.slash("do")
    world.bot.act = complaining
    with world.expect_errors() as logged:
        await world.gm.slash("do")
    assert logged == ["the dragon is loose"]


async def test_autocomplete_and_commands_are_held_to_the_limits(world):
    world.bot.suggestions = ["Lucy"]
    (lucy,) = await world.gm.autocomplete("do", "what", "l")
    assert (lucy, lucy.value) == ("Lucy", "lucy")
    world.bot.suggestions = ["x" * 101]
    with pytest.raises(AssertionError, match="1 to 100 characters"):
        await world.gm.autocomplete("do", "what")
    (command,) = await command_payload(world.bot.tree)
    command |= {
        "name_localizations": {"ja": "や る"},
        "description_localizations": {"ja": "あ" * 8000},
    }
    assert len(list(limits.commands([command]))) == 3


async def test_commands_are_synced_again_only_once_they_change(world):
    def syncs():
        return sum(request.method == "PUT" for request in world.env.http_requests)

    await world.restart()
    assert syncs() == 1
    world.bot.tree.get_command("do").description = "Do it now"
    await sync_commands(world.bot.tree, world.app)
    assert syncs() == 2


async def test_threads_and_pins_follow_discords_rules(world):
    async def refusal(request):
        with pytest.raises(discord.HTTPException) as error:
            await request
        return error.value.code

    thread = world.add_thread()
    board = await post(world, thread, "Board")
    await board.pin()
    assert [message.pinned for message in world.messages(world.thread())] == [True]
    nested = world.bot.http.start_thread_without_message
    assert await refusal(nested(thread.id, name="a", auto_archive_duration=60, type=11)) == 50024
    world.archive(thread)
    assert await refusal(board.edit(view=card("Edited"))) == 50083
    await post(world, thread, "A send reopens it")
    await board.edit(view=card("Edited"))
    world.revoke("pin_messages", "attach_files")
    assert await refusal(board.unpin()) == 50013
    assert await refusal(board.channel.send(file=discord.File(io.BytesIO(b"a"), "a.md"))) == 50013
    world.lock(thread)
    assert await refusal(post(world, thread, "Locked out")) == 160005


async def test_a_nonce_posts_once_and_an_edit_pings_nobody(world):
    lucy = world.member("Lucy")
    for _ in range(2):
        sent = await post(world, world.channel, lucy.mention, nonce="once")
    await sent.edit(view=card(world.gm.mention))
    assert [message.pings for message in world.messages()] == [[lucy.id]]
    with pytest.raises(AssertionError, match="pings with no text"):
        world.check()


async def test_an_interaction_tells_its_locale_install_type_and_permissions(world):
    seen = []

    async def note(interaction):
        seen.append(interaction)
        await interaction.response.send_message("Noted")

    world.bot.act = note
    aiko = world.member("Aiko", locale="ja")
    await world.gm.slash("do")
    await aiko.slash("do", channel=world.add_server(bot=False))
    await aiko.slash("do", channel=aiko.dm)
    at_home, away, in_private = seen
    assert at_home.app_permissions == PERMISSIONS and at_home.permissions.manage_guild
    assert at_home.is_guild_integration() and not away.is_guild_integration()
    assert away.locale is discord.Locale.japanese and not away.permissions.manage_guild
    assert in_private.guild_id is None


async def test_interactions_sent_together_overlap(world):
    both = asyncio.Barrier(2)

    async def meet(interaction):
        await both.wait()
        await interaction.response.send_message(interaction.user.name)

    world.bot.act = meet
    replies = await world.together(world.gm.slash("do"), world.member("Lucy").slash("do"))
    assert [reply.text for reply in replies] == ["GM", "Lucy"]


async def test_the_clock_moves_only_when_told(world):
    start = world.clock()
    await world.gm.slash("do")
    await world.advance(7 * 86400)
    assert world.clock() - start == pytest.approx(7 * 86400)


@pytest.mark.browser
async def test_the_camera_takes_a_phone_sized_picture(world, tmp_path):
    from PIL import Image

    await post(world, world.channel, "## A card", ui.Button(label="Accept", custom_id="yes"))
    reply = await world.gm.tap("Accept")
    whole = await screenshot(world, world.channel, world.gm, tmp_path / "channel.png", height=700)
    one = await screenshot(world, world.channel, world.gm, tmp_path / "reply.png", of=reply)
    with Image.open(whole) as channel, Image.open(one) as message:
        assert channel.size == (390, 700) and message.height < 700
