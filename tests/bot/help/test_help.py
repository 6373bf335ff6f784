"""/help, the setup card and the permission check."""

from bot.chat.codes import MENTIONS
from bot.chat.permissions import PERMISSIONS
from tests.support import reference


async def test_a_gm_gets_from_help_to_a_table_by_taps(world):
    card = await world.gm.slash("help")
    assert card.private and card.text.index("/sheet") < card.text.index("/ball start")
    assert "I’m the GM" not in (await world.gm.tap("I’m the GM")).buttons
    setup = await world.gm.tap("Settings")
    assert "every permission" in setup.text and "English" in setup.options
    assert f"{world.gm.mention} is now a GM" in world.transcript()


async def test_what_needs_a_gm_offers_the_setup_card_when_there_is_none(world):
    refused = await world.gm.slash("roll", dice=2, visibility="gm")
    assert "none is named" in refused.text and "I’m the GM" in refused.buttons
    refused = await world.member("Ida").slash("roll", dice=2, visibility="gm")
    assert "Manage Server" in refused.text and "I’m the GM" not in refused.buttons


async def test_help_is_for_the_game_that_the_channel_plays(world):
    ida, gm = world.member("Ida"), world.gm
    assert "/l5r" not in (await ida.slash("help")).text
    assert "/l5r roll" in (await ida.tap("Legend of the Five Rings")).text
    assert "/intrigue prepare" in (await ida.choose("gm")).text
    await ida.slash("l5r create", name="Ren")
    card = await ida.slash("help")
    assert "/l5r roll" in card.text and not {"Make a character", "Temeraire"} & {*card.buttons}
    assert "Playing a ball" not in card.options
    assert "strife" in (await ida.slash("help", topic="party")).text
    assert "House rules" not in (await gm.slash("table show")).text
    gm.channel = world.add_channel()
    assert "/l5r" not in (await gm.slash("help")).text
    await gm.slash("intrigue start", name="Court")
    assert "/l5r roll" in (await gm.slash("help", channel=world.thread())).text


async def test_every_topic_opens_even_in_a_dm(world):
    ida = world.member("Ida")
    ida.channel = ida.dm
    pages = {(await ida.slash("help")).text}
    topics = world.bot.tree.get_command("help").parameters[0].choices
    for topic in topics[1:]:
        pages.add((await ida.choose(topic.value)).text)
    assert len(pages) == len(topics) > 8


async def test_the_check_names_each_missing_permission_and_what_breaks(world):
    world.revoke("pin_messages", "attach_files")
    report = (await world.member("Ida").slash("table check")).text
    assert "**Pin Messages**: the board is not pinned" in report and "**Attach Files**" in report
    assert "Send Messages" not in report
    world.revoke(*(name for name, on in PERMISSIONS if on))
    assert (await world.gm.slash("table check")).text.count("\n- **") == 9


async def test_the_command_reference_is_current(world):
    stale = "docs/commands.md is stale: run python -m tests.support.reference"
    assert reference.PAGE.read_text(encoding="utf-8") == reference.page(world.bot.tree), stale


async def test_a_command_is_a_link_unless_it_is_an_example_or_a_players_words(world):
    await world.restart()
    ids = {name: world.env.backend.find_command(name, None)["id"] for name in ("roll", "opposed")}
    page = (await world.gm.slash("help", topic="rolling")).text
    assert f"</roll:{ids['roll']}>" in page and f"</opposed block:{ids['opposed']}>" in page
    assert "`/odds dice:4`" in page
    await world.gm.slash("character create", name="Kit")
    assert "</roll" not in (await world.gm.slash("say", text="Type `/roll` now")).text
    MENTIONS.use({})
    assert "`/roll`" in (await world.gm.slash("help", topic="rolling")).text
