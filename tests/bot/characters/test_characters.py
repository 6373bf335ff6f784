"""Making, finding, listing and deleting characters."""

from rules.core import limits
from rules.temeraire.sheet import Sheet
from tests.bot.characters.stored import biggest_sheet, everyone, give, sheet_of


async def test_a_name_is_found_however_it_is_typed(world):
    kit = world.member("Kit")
    for name in ("Kit O'Dare", "Annabel", "Ann"):
        await kit.slash("character create", name=name)
    for typed in ("kit o’dare", " ＫＩＴ　Ｏ'ＤＡＲＥ ", "kit"):
        assert "## Kit O'Dare\n" in (await kit.slash("sheet", character=typed)).text
    assert "## Ann\n" in (await kit.slash("sheet", character="Ann")).text
    assert await kit.autocomplete("sheet", "character", "ann") == ["Ann", "Annabel"]
    assert "Did you mean: Annabel" in (await kit.slash("sheet", character="Anabel")).text
    assert "already" in (await kit.slash("character create", name="ANN")).text


async def test_typed_text_stays_text(world):
    wren = world.member("Wren")
    await wren.slash("character create", name="_Wren_ **Hale**")
    await wren.submit(await wren.tap("Details"), {"Notes": "@everyone [x](https://example.com)"})
    card = await wren.slash("sheet", visibility="public")
    assert r"\@everyone \[x\](https\://example.com)" in card.text and not card.private
    marked = await wren.slash("danger mark", danger="stress")
    for reply in (card, marked, await wren.slash("character list")):
        assert r"\_Wren\_ \*\*Hale\*\*" in reply.text and not reply.pings


async def test_a_suggestion_works_by_label_value_and_name(world):
    await world.gm.slash("npc create", name="Magnus", manners=3)
    (suggestion,) = await world.gm.autocomplete("sheet", "character", "mag")
    assert suggestion == "Magnus · NPC"
    for typed in (str(suggestion), suggestion.value, "Magnus"):
        assert "Manners 3" in (await world.gm.slash("sheet", character=typed)).text


async def test_the_last_of_26_npcs_can_be_chosen(world):
    names = [f"Guest {n:02} ".ljust(64, "_") for n in range(26)]
    await give(world, world.gm, *(Sheet(name=name, npc=True) for name in names))
    await world.gm.slash("npc list")
    await world.gm.tap("Next")
    last = await world.gm.tap("Next")
    assert "Page 3 of 3" in last.text and last.buttons == ["Previous"]
    assert "## Guest 25" in (await world.gm.choose(names[-1])).text
    assert len(await world.gm.autocomplete("sheet", "character", "guest")) == 25
    assert await world.gm.autocomplete("sheet", "character", "25") == [f"{names[-1]} · NPC"]


async def test_each_channel_remembers_its_character(world, lucy):
    other = world.add_channel()
    await lucy.slash("character create", name="Iskierka", kind="dragon", channel=other)
    for channel, name in [(world.channel, "Julia"), (other, "Iskierka")] * 2:
        assert name in (await lucy.slash("danger mark", danger="wounds", channel=channel)).text
    assert "Iskierka" in (await lucy.slash("sheet", channel=world.add_thread(channel=other))).text
    await lucy.slash("character use", character="iskierka")
    await world.restart()
    assert "**Iskierka** · ▶" in (await lucy.slash("character list")).text

    third = world.add_channel("third")
    assert "Which character" in (await lucy.slash("character edit", channel=third)).text
    assert (await lucy.slash("sheet", channel=third)).options == ["Iskierka", "Julia"]
    assert "## Julia" in (await lucy.choose("Julia", channel=third)).text


async def test_anyone_reads_a_pc_but_only_its_owner_and_gms_change_it(world, lucy):
    sam = world.member("Sam")
    for read in (
        await sam.slash("sheet", player=lucy),
        await sam.slash("sheet", player=lucy, character="julia"),
        await sam.context_menu("Character sheet", lucy),
    ):
        assert "## Julia" in read.text and read.private and not read.buttons
    assert "has no character" in (await lucy.slash("sheet", player=sam)).text
    assert "PC of your own" in (await sam.slash("character use", character="Julia")).text

    before = await sheet_of(world, "Julia")
    card = await lucy.slash("sheet", visibility="public")
    for user in (sam, world.gm):
        for refused in (
            await user.tap("Edit", on=card),
            await user.tap("Mark", on=card),
            await user.slash("character delete", character="Julia"),
            await user.slash("danger mark", danger="stress", character="Julia"),
        ):
            assert "one of their GMs" in refused.text and refused.private
    assert await sheet_of(world, "Julia") == before

    await world.gm.slash("table gm", add=sam)
    assert "Done" in (await sam.tap("Edit", on=card)).buttons
    assert card.now.buttons == ["Roll", "Mark", "Edit"]


async def test_an_npc_is_hidden_from_all_but_its_owner_and_its_channels_gms(world, lucy):
    sam, other = world.member("Sam"), world.add_channel()
    await world.gm.slash("npc create", name="Magnus")
    await world.gm.slash("table gm", add=sam, channel=other)
    for user, channel in ((lucy, world.channel), (sam, other)):
        assert await user.autocomplete("sheet", "character", "mag", channel=channel) == []
        assert (
            "no character" in (await user.slash("sheet", character="Magnus", channel=channel)).text
        )
        assert "no NPCs" in (await user.slash("npc list", channel=channel)).text
    await world.gm.slash("table gm", add=sam)
    assert "Magnus" in (await sam.slash("npc list", channel=other)).text


async def test_one_server_never_sees_anothers(world, lucy):
    edit = (await lucy.slash("sheet")).custom_id("Edit")
    (julia,) = await lucy.autocomplete("sheet", "character")
    await world.gm.slash("table gm", add=lucy, scope="server")
    lucy.channel = world.add_server()
    assert await lucy.autocomplete("sheet", "character") == []
    for typed in ("Julia", julia.value):
        assert "no character called" in (await lucy.slash("sheet", character=typed)).text
    assert "Nobody" in (await lucy.slash("character list")).text
    assert "No GM" in (await lucy.slash("table show")).text
    assert "deleted" in (await lucy.press(edit)).text


async def test_deleting_asks_first_and_acts_once(world, lucy):
    await lucy.slash("character delete")
    assert "Nothing was deleted" in (await lucy.tap("Keep")).text
    old = await lucy.slash("sheet")
    asked = await lucy.slash("character delete")
    assert len(await everyone(world)) == 1
    delete = asked.custom_id("Delete")
    replies = await world.together(lucy.press(delete, on=asked), lucy.press(delete, on=asked))
    assert sorted("**Julia** has been deleted" in reply.text for reply in replies) == [False, True]
    assert await everyone(world) == []
    assert "has been deleted" in (await lucy.tap("Edit", on=old)).text


async def test_limits_are_named(world, lucy):
    assert "64 characters at most" in (await lucy.slash("character create", name="x" * 65)).text
    assert "cannot be empty" in (await lucy.slash("character create", name="\u200b")).text
    await give(world, lucy, *(Sheet(name=f"Extra {n}") for n in range(limits.CHARACTERS - 1)))
    assert "200 characters" in (await lucy.slash("npc create", name="One more")).text


async def test_the_biggest_sheet_shows_everything(world):
    sheet = biggest_sheet()
    await give(world, world.gm, sheet)
    pages = [await world.gm.slash("sheet", character=sheet.name)]
    while "Next" in pages[-1].buttons:
        pages.append(await world.gm.tap("Next", on=pages[-1]))
    shown = "\n".join(page.text for page in pages).replace("\\", "")
    texts = [d.text for d in sheet.devotions] + [r.name for r in sheet.resources]
    assert all(text in shown for text in (*texts, *sheet.equipment, sheet.notes))
    assert "…" not in shown

    await world.gm.tap("Edit")
    await world.gm.submit(await world.gm.tap("Equipment"))
    await world.gm.submit(await world.gm.choose("means49x"))
    await world.gm.submit(await world.gm.choose("vow49x"))
    assert await sheet_of(world, sheet.name) == sheet


async def test_a_guest_of_a_running_ball_cannot_be_deleted(world, lucy):
    asked = await lucy.slash("character delete")
    await world.gm.slash("ball start", name="Almack’s")
    await lucy.tap("Join", channel=world.thread())
    for refused in (await lucy.tap("Delete", on=asked), await lucy.slash("character delete")):
        assert f"taking part in <#{world.thread().id}>" in refused.text
    assert len(await everyone(world)) == 1


async def test_the_card_opens_the_pool_builder(world, lucy):
    await lucy.slash("sheet")
    builder = await lucy.tap("Roll")
    assert "Julia" in builder.text and "Manners 3" in builder.text and builder.private
