"""/character export and import, through the commands."""

import pytest
from msgspec.structs import replace

from bot.imports.readers.documents import export
from tests.bot.characters.stored import biggest_sheet, everyone, give, sheet_of, whole_sheet
from tests.bot.imports.samples import CAST, PASTED, read


async def upload(user, data):
    return await user.slash("character import", file=("cast.csv", data))


async def test_export_then_import_gives_the_same_sheet_with_dms_closed(world):
    world.env.inject_error("POST", "/users/@me/channels", status=403, code=50007)
    kit = world.member("Kit")
    await give(world, kit, whole_sheet())
    exported = await kit.slash("character export")
    assert exported.private and list(exported.files) == ["kit-o-dare.json"]

    kit.channel = world.add_server()
    preview = await upload(kit, exported.files["kit-o-dare.json"])
    assert preview.private and "Guile (Adept)" in preview.text
    assert await everyone(world, kit.channel.guild) == []
    await world.restart()
    save = preview.custom_id("Save")
    await world.together(kit.press(save, on=preview), kit.press(save, on=preview))
    assert [s.sheet for s in await everyone(world, kit.channel.guild)] == [whole_sheet()]
    assert world.messages(kit.dm, kit) == []


async def test_a_gm_hands_out_a_cast(world):
    sam, ann = world.member("Sam"), world.member("Ann")
    assert "**3 characters**" in (await upload(world.gm, CAST.encode("utf-16"))).text
    await world.gm.tap("Save and post")
    await sam.tap("Claim Kit")
    await ann.tap("Claim Vespera")
    (card,) = world.messages()
    assert card.buttons == ["Claim Hélène Ashby", "Withdraw"] and card.text.count("claimed") == 2
    assert "## Vespera" in (await ann.slash("sheet")).text


async def test_pasted_lines_can_be_corrected(world):
    form = await world.gm.slash("character import")
    refused = await world.gm.submit(form, {"lines": PASTED.replace("Guile", "Gile")})
    assert "Line 3: “Gile" in refused.text and refused.private
    again = await world.gm.tap("Correct the text")
    typed = again.modal.field("lines")["value"]
    await world.gm.submit(again, {"lines": typed.replace("Gile", "Guile")})
    assert "Edit" in (await world.gm.tap("Save")).buttons
    assert await sheet_of(world, "Hélène Ashby") == read(CAST)[0]


async def test_a_namesake_is_replaced_or_kept_only_when_asked(world, lucy):
    early = await upload(lucy, b"Name,Body\nBob,1\nAnn,1")
    await lucy.slash("character create", name="Ann")
    assert "already a character" in (await lucy.tap("Save", on=early)).text
    assert len(await everyone(world)) == 2

    assert "Already here: Julia" in (await upload(lucy, b"Name,Body\nJulia,4")).text
    await lucy.tap("Keep both")
    (new,) = read("Name,Body\nJulia,4")
    assert await sheet_of(world, "Julia") != new
    assert await sheet_of(world, "Julia (2)") == replace(new, name="Julia (2)")
    await upload(lucy, b"Name,Body\nJulia,4")
    await lucy.tap("Replace")
    assert await sheet_of(world, "Julia") == new
    unlike = await upload(lucy, export(replace(new, npc=True)))
    assert "cannot replace" in unlike.text and unlike.buttons == ["Keep both", "Cancel"]


async def test_a_preview_names_what_is_odd_and_saves_nothing(world):
    refused = await upload(world.gm, b"Name,Guile\nAnn,adept\n\nBob,expert")
    assert "Row 4: Guile must be" in refused.text and "“expert”" in refused.text
    assert "8 MiB" in (await upload(world.gm, b"x" * (8 * 2**20 + 1))).text
    preview = await upload(world.gm, b"Name,Player\nAnn,Lucy")
    assert "left out “Player”, “Lucy”. Players **Claim**" in preview.text
    await world.gm.tap("Cancel")
    assert "saved or cancelled" in (await world.gm.press(preview.custom_id("Save"))).text
    assert await everyone(world) == []


@pytest.mark.slow(postgres=True)
async def test_a_preview_shows_all_of_the_biggest_sheet(world):
    pages = [await upload(world.gm, export(biggest_sheet()))]
    while "Next" in pages[-1].buttons:
        pages.append(await world.gm.tap("Next"))
    shown = "".join(page.text for page in pages)
    assert "…" not in shown and all(f"vow{n}x" in shown for n in range(50))
    await world.gm.tap("Save")
    assert [stored.sheet for stored in await everyone(world)] == [biggest_sheet()]


@pytest.mark.parametrize(("encoding", "named"), [("cp932", True), ("utf-16", False)])
async def test_the_preview_names_an_encoding_that_is_not_unicode(world, encoding, named):
    file = "cast.csv", "名前,Body\nテメレア,4".encode(encoding)
    preview = (await world.gm.slash("character import", file=file)).text
    assert "テメレア" in preview and ("Shift-JIS" in preview) == ("CSV UTF-8" in preview) == named


async def test_a_japanese_users_short_file_is_never_taken_for_a_western_one(world):
    file = "cast.csv", "Name,Body\nﾃﾒﾚｱ,4".encode("cp932")
    preview = await world.member("Kim", locale="ja").slash("character import", file=file)
    assert "ﾃﾒﾚｱ" in preview.text and "Shift-JIS" in preview.text


@pytest.mark.slow(postgres=True)
async def test_a_large_file_is_read_or_refused_by_another_process(world, monkeypatch):
    monkeypatch.delattr("bot.imports.readers.reading.read")
    # Only the end of this file tells its encoding.
    cast = ("Name,Body,Age\n" + (" " * 999 + "\n") * 300 + "Émile,4,23").encode("cp1252")
    preview = await upload(world.gm, cast)
    assert "Émile" in preview.text and "“23”" in preview.text
    assert "Row 303: An earlier" in (await upload(world.gm, cast + b"\nEmile,1,9")).text
