"""Uploaded portraits: what is made of a picture, where it shows, and who can be rid of it."""

import base64
import io
import json
import random
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from bot.characters.service import portraits, thumbnail
from bot.core import sandbox
from bot.db import codec
from bot.imports import service as imports
from migrations import upgrades
from rules.core.errors import RefusalError
from rules.l5r.sheet import Sheet as Samurai
from tests.bot.characters.stored import give, sheet_of, whole_sheet
from tests.bot.privacy.test_privacy import delete, export
from tests.support.stored import everything

RED, BLUE, THUMBNAIL = (200, 30, 30), (30, 30, 200), 11


def saved(picture, format_="PNG", **options):
    picture.save(file := io.BytesIO(), format_, **options)
    return file.getvalue()


def flag(size=(800, 400)):
    """Red on the left and blue on the right."""
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (0, 0, size[0] // 2, size[1]))
    return picture


def shrunk(data):
    return Image.open(io.BytesIO(portraits.shrink(data)))


def near(picture, place, colour):
    return picture.convert("RGB").getpixel(place) == pytest.approx(colour, abs=12)


def portrait_on(reply):
    """The file that a card's thumbnail shows, or else its address."""
    for shown in (c for c in reply.message.components if c["type"] == THUMBNAIL):
        return reply.files.get(shown["media"]["url"].rpartition("/")[2], shown["media"]["url"])
    assert not reply.files
    return None


async def upload(user, data):
    return await user.submit(await user.tap("Portrait"), {"Picture": ("me.png", data)})


@pytest.mark.parametrize(
    ("format_", "mode"),
    [
        ("PNG", "P"),
        ("PNG", "RGBA"),
        ("JPEG", "CMYK"),
        ("WEBP", "RGB"),
        ("AVIF", "RGB"),
        ("GIF", "RGB"),
    ],
)
def test_each_format_is_shrunk_with_its_shape_and_colours(format_, mode):
    picture = flag().quantize() if mode == "P" else flag().convert(mode)
    more = {"save_all": True, "append_images": [flag().rotate(180)]} if format_ == "GIF" else {}
    small = shrunk(saved(picture, format_, **more))
    assert (small.format, small.size, small.n_frames) == ("WEBP", (384, 192), 1)
    assert near(small, (20, 90), RED) and near(small, (360, 90), BLUE)


def test_a_phones_photo_is_turned_upright_and_tells_nothing_of_where_it_was_taken():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "Secret Street"})
    photo = saved(flag(), "JPEG", exif=exif, xmp=b"Secret", icc_profile=b"Secret", comment="Secret")
    small = shrunk(photo)
    assert small.size == (192, 384) and near(small, (90, 20), RED)
    assert b"Secret" not in portraits.shrink(photo) and not small.getexif()


def test_an_iphones_heic_is_turned_upright():
    small = shrunk(Path(__file__).with_name("flag.heic").read_bytes())
    assert small.size == (192, 384) and near(small, (90, 20), RED) and near(small, (90, 360), BLUE)


def test_a_mistyped_exif_tag_spoils_nothing():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "A street"})
    # The description's tag becomes that of the resolution, which should be a fraction.
    mistyped = exif.tobytes().replace(b"\x01\x0e\x00\x02", b"\x01\x1a\x00\x02")
    assert mistyped != exif.tobytes()
    assert shrunk(saved(flag(), "JPEG", exif=mistyped)).size == (192, 384)


@pytest.mark.slow
def test_a_picture_that_takes_too_long_is_given_up(monkeypatch):
    photo = saved(Image.new("L", (7000, 7000)), "JPEG", progressive=True)
    last_scan = photo[photo.rindex(b"\xff\xda") : -2]
    monkeypatch.setattr(sandbox, "SECONDS", 0.5)
    with pytest.raises(RefusalError, match="error-portrait-costly"):
        portraits.shrink(photo[:-2] + last_scan * 10_000 + photo[-2:])


def test_transparency_and_deep_greys_survive_and_noise_stays_small():
    assert shrunk(saved(Image.new("LA", (9, 9)))).getpixel((4, 4))[3] == 0
    assert near(shrunk(saved(Image.new("I;16", (9, 9), 0x8000))), (4, 4), (128, 128, 128))
    noise = Image.frombytes("RGBA", (300, 300), random.Random(0).randbytes(360_000))
    assert len(portraits.shrink(saved(noise))) <= thumbnail.LARGEST_KEPT


@pytest.mark.slow
def test_what_is_no_picture_or_too_large_is_refused_with_its_cause():
    def cause(data):
        with pytest.raises(RefusalError) as refused:
            portraits.shrink(data)
        return refused.value.fact.kind.removeprefix("error-portrait-")

    whole = [saved(flag(), format_) for format_ in ("PNG", "JPEG", "WEBP", "GIF")]
    broken = [b"", b"<svg/>", saved(flag(), "TIFF"), *(data[: len(data) // 2] for data in whole)]
    assert {cause(data) for data in broken} == {"unreadable"}
    # Only the header is there, so these are refused before anything is decoded.
    for side in (5000, 60_000):
        assert cause(whole[3][:6] + side.to_bytes(2, "little") * 2 + whole[3][10:60]) == "pixels"
    assert cause(whole[0].ljust(16 * 2**20 + 1)) == "bytes"


@pytest.mark.slow
def test_the_bot_starts_without_pillow():
    check = "import sys, bot.hosting.run; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


async def test_a_portrait_replaces_an_address_and_follows_its_character(world):
    lucy, kim = world.member("Lucy"), world.member("Kim")
    await give(world, lucy, sheet := whole_sheet())
    assert portrait_on(await lucy.slash("sheet")) == sheet.portrait
    await lucy.tap("Edit")
    refused = await upload(lucy, b"%PDF-1.7")
    assert refused.private and "not a PNG" in refused.text
    assert await sheet_of(world, sheet.name) == sheet

    kept = portrait_on(await upload(lucy, saved(flag())))
    assert Image.open(io.BytesIO(kept)).size == (384, 192)
    await world.restart()
    await lucy.tap("Edit")
    assert portrait_on(await lucy.submit(await lucy.tap("Portrait"))) == kept
    assert portrait_on(await lucy.slash("sheet", visibility="public")) == kept
    world.dice.script(6, 6)
    assert not (await lucy.slash("roll", dice=2)).files
    world.revoke("attach_files")
    assert portrait_on(await lucy.slash("sheet", visibility="public")) is None

    await lucy.slash("character edit")
    form = await lucy.tap("Portrait")
    await lucy.slash("character give", member=kim)
    assert (await lucy.submit(form, {"Remove": True})).private
    assert json.loads(await export(lucy))["portraits"] == []
    (hers,) = json.loads(await export(kim))["portraits"]
    assert base64.b64decode(hers["webp_base64"]) == kept
    await delete(kim)
    assert (await everything(world.url))["portraits"] == []


async def test_a_samurais_portrait_is_exported_imported_and_removed(world):
    lucy, kim = world.member("Lucy"), world.member("Kim", locale="ja")
    await give(world, lucy, Samurai(name="Ayame"))
    await lucy.slash("character edit")
    await upload(lucy, saved(flag()))
    (file,) = (await lucy.slash("character export")).files.items()
    await kim.slash("character import", file=file)
    imported = portrait_on(await kim.tap("保存"))
    assert near(Image.open(io.BytesIO(imported)), (20, 90), RED)

    await lucy.slash("character edit")
    assert portrait_on(await lucy.submit(await lucy.tap("Portrait"), {"Remove": True})) is None
    assert portrait_on(await lucy.slash("sheet")) is None
    assert len((await everything(world.url))["portraits"]) == 1


async def test_personal_data_is_imported_with_each_characters_own_portrait(world, monkeypatch):
    monkeypatch.setattr(imports, "ONE_WRITE", 1)
    lucy, kim = world.member("Lucy"), world.member("Kim")
    colours = {"Ayame": RED, "Botan": None, "Chiyo": BLUE}
    for name, colour in colours.items():
        await give(world, lucy, Samurai(name=name))
        if colour:
            await lucy.slash("character edit", character=name)
            await upload(lucy, saved(Image.new("RGB", (9, 9), colour)))
    (file,) = (await lucy.slash("privacy export")).files.items()
    await delete(lucy)
    await kim.slash("character import", file=file)
    await world.restart()
    await kim.tap("Save")
    for name, colour in colours.items():
        shown = portrait_on(await kim.slash("sheet", character=name))
        assert near(Image.open(io.BytesIO(shown)), (4, 4), colour) if colour else shown is None


def test_an_import_left_unsaved_before_the_upgrade_keeps_its_portrait():
    stored = json.loads(codec.dump(imports.PendingImport((Samurai(name="Ayame"),))))
    stored[1]["portrait"] = base64.b64encode(b"picture").decode()
    upgrades._upgrade_import(stored[1], None)
    pending = codec.load(json.dumps(stored), imports.PendingImport[Samurai])
    assert pending.portraits == (("Ayame", b"picture"),)
    assert [(record.name, record.game) for record in pending.taken] == [("Ayame", "l5r")]
