"""/table export, /table import and the sample adventure."""

import io
import json
import random
import re
from pathlib import Path

import pytest
from msgspec.structs import replace
from PIL import Image

from bot.adventures import document
from bot.demo import SCENES
from bot.games import installed
from bot.games.temeraire.demo import SAMPLES
from bot.i18n.catalog import languages, words
from rules.core.errors import RefusalError
from rules.temeraire.terms import DevotionKind, Kind
from tests.support.dice import SeededDice
from tests.support.example_ball import CAST
from tests.support.party import give, sheets
from tests.support.stored import everything, holding

BALL, SECRET = "The Midwinter Assembly", "forged the order to pay his debts"


def sample(language="en"):
    return json.loads(SAMPLES[language].read_text("utf-8"))


def as_file(adventure):
    return "adventure.json", json.dumps(adventure).encode()


async def named(world):
    await world.gm.slash("table gm", add=world.gm)
    return world.gm


async def load(gm, file, button="Load"):
    return await gm.tap(button, on=await gm.slash("table import", file=file))


async def exported(gm):
    reply = await gm.slash("table export")
    assert reply.private
    return reply.files["adventure.json"]


async def elsewhere(world):
    """Move the GM to an empty server."""
    world.gm.channel = world.add_server()
    await world.settle()
    return await named(world)


async def test_an_empty_server_reaches_the_samples_first_round_in_five_taps(world):
    gm, ida, world.app.dice = world.gm, world.member("Ida"), SeededDice(1)
    await gm.slash("help")
    await gm.tap("I’m the GM")
    preview = await gm.tap("Load the sample adventure")
    assert preview.private and "Vesperia" in preview.text and not await sheets(world)
    await world.restart()
    world.app.dice = SeededDice(1)
    await gm.tap("Load", on=preview)
    offer = world.transcript(world.channel, ida)
    assert "fond of being told so" in offer and offer.count("Dragon") == 2
    assert "Fenn" not in offer and "slips away" not in offer
    await ida.tap("Claim Captain Harrow")
    await gm.tap("Start", on=preview, nth=0)
    gm.channel = ida.channel = thread = world.thread(BALL)
    await ida.tap("Join")
    await gm.tap("Begin")
    assert "Round 1" in world.transcript(thread) and gm.taps == 5
    assert "nephew" not in world.transcript(thread, ida)


async def test_the_sample_loads_in_the_tables_language_with_its_notes_and_its_battle(world):
    gm, aki = await named(world), world.member("Aki")
    await gm.slash("table language", language="ja")
    await gm.slash("help")
    loaded = await gm.tap("Load", on=await gm.tap("Load the sample adventure"))
    notes = await gm.tap("GM’s notes")
    assert notes.private and "報告書に何を書くか" in notes.text
    await aki.tap("ヴェスペリア")
    await gm.tap("Start", on=loaded, nth=1)
    assert "アンクリューム" in world.transcript(world.thread("給金船"))


def skeleton(value):
    if isinstance(value, dict):
        return {key: skeleton(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return list(map(skeleton, value))
    return value if not isinstance(value, str) else ""


@pytest.mark.parametrize("language", languages())
def test_the_sample_has_six_torn_pcs_in_two_crews_and_the_same_numbers_in_each_language(language):
    read = document.read(SAMPLES[language].read_bytes(), installed())
    pcs = [sheet for sheet in read.sheets if not sheet.npc]
    dragons = {sheet.name for sheet in pcs if sheet.kind is Kind.DRAGON}
    assert len(pcs) == 6 and {sheet.crew for sheet in pcs} == {"", *dragons} and len(dragons) == 2
    assert all(pc.pitch and {d.kind for d in pc.devotions} == {*DevotionKind} for pc in pcs)
    assert [scene.kind for scene in read.scenes] == ["ball", "battle"]
    assert skeleton(sample(language)) == skeleton(sample())
    assert document.read(document.write(read), installed()) == read


@pytest.mark.slow(postgres=True)
async def test_export_import_and_export_again_give_the_same_file(world):
    gm, ida = await named(world), world.member("Ida")
    await load(gm, as_file(sample() | {"house_rules": {"burden": True}}))
    assert "burden on" in world.transcript(world.channel)
    await ida.tap("Claim Pertinax")
    # A namesake, the other game's cast and scene, and a portrait all travel.
    await give(world, ida, replace(CAST["Julia"], name="Hida Goro"))
    court = SCENES["intrigue"](words("en")).cast
    for sheet in court:
        await give(world, gm, sheet)
    await gm.slash("intrigue prepare", name="Tea")
    form = await gm.choose("Bayushi Ren", menu="Add an NPC")
    await gm.submit(form, {"goal": "discredit", "person": "Doji Ayame"})
    Image.effect_noise((500, 500), 40).save(picture := io.BytesIO(), "PNG")
    await gm.slash("character edit", character="Lady Ashby")
    await gm.submit(await gm.tap("Portrait"), {"Picture": ("a.png", picture.getvalue())})
    first, before = await exported(gm), await sheets(world)
    said = json.loads(first)
    assert not re.search(r"\d{15}", first.decode()) and b"portrait_base64" in first
    assert not any(
        row["id"].encode() in first for row in (await everything(world.url))["characters"]
    )
    assert said["scenes"][0] == sample()["scenes"][0] and said["scenes"][1] == sample()["scenes"][1]
    assert said["scenes"][2]["npcs"] == [
        {"name": "Bayushi Ren", "goal": "discredit", "person": "Doji Ayame"}
    ]
    assert (said["notes"], said["clocks"]) == (sample()["notes"], sample()["clocks"])
    assert said["house_rules"] == {"burden": True}
    read = {sheet.name: sheet for sheet in document.read(first, installed()).sheets}
    assert read.keys() == {*before, "Hida Goro (2)"}
    assert all(read[name] == sheet for name, sheet in before.items() if name != "Hida Goro")

    await load(await elsewhere(world), ("adventure.json", first))
    assert await exported(gm) == first


async def test_only_a_named_gm_exports_loads_or_reads_the_notes(world):
    gm, ida = world.gm, world.member("Ida")
    assert not (await gm.slash("table export")).files
    await named(world)
    preview = await gm.slash("table import", file=as_file(sample()))
    help_ = await ida.slash("help")
    assert "Load the sample adventure" not in help_.buttons
    await ida.press(preview.custom_id("Load"), on=help_)
    assert not await sheets(world)
    await gm.tap("Load", on=preview)
    notes = await gm.tap("GM’s notes")
    assert SECRET in notes.text
    for stolen in notes.custom_id("Edit"), preview.now.custom_id("GM’s notes"):
        reply = await ida.press(stolen, on=help_)
        assert not reply.modal and SECRET not in reply.text
    assert not (await ida.slash("table export")).files
    assert "Vesperia" not in (await ida.slash("table import", file=as_file(sample()))).text
    await gm.tap("Delete everything", on=await gm.slash("privacy delete"))
    assert not await holding(world.url, SECRET, "nephew", "slips away")


async def test_nothing_is_overwritten_unasked_and_a_claimed_pc_never(world):
    gm, ida = await named(world), world.member("Ida")
    await load(gm, as_file(sample()))
    await ida.tap("Claim Vesperia")
    before, changed = await exported(gm), sample()
    for sheet in *changed["pcs"], *changed["npcs"]:
        sheet["notes"] = "Rewritten"
    changed["scenes"][0]["rounds"], changed["clocks"][0]["size"] = 5, 6
    await load(gm, as_file(changed), "Load, and keep")
    assert await exported(gm) == before

    await load(gm, as_file(changed), "Replace")
    after, cast = json.loads(await exported(gm)), await sheets(world)
    assert [name for name, sheet in cast.items() if sheet.notes != "Rewritten"] == ["Vesperia"]
    assert after["scenes"][0]["rounds"] == 5 and after["clocks"][0]["size"] == 6


@pytest.mark.slow(postgres=True)
async def test_one_undo_brings_back_all_that_a_load_replaced(world):
    gm, bea, changed = await named(world), world.member("Bea"), sample()
    await gm.slash("table gm", add=bea)
    await load(gm, as_file(sample() | {"house_rules": {"burden": True}}))
    before = await exported(gm)
    changed["npcs"][0]["notes"], changed["notes"][0]["text"] = "Rewritten", "Quince"
    changed["scenes"][0]["rounds"], changed["clocks"][0]["size"] = 5, 6
    changed["house_rules"] = {"burden": False, "unstable": True}
    await load(bea, as_file(changed), "Replace")
    await bea.slash("ball prepare", name=BALL)
    await bea.tap("Delete", on=await bea.tap("Delete"))
    await world.restart()
    for _ in "the deletion", "the load":
        await gm.tap("Undo", on=await gm.slash("undo"))
    assert await exported(gm) == before
    await gm.tap("Delete everything", on=await gm.slash("privacy delete"))
    assert not await holding(world.url, gm.id)
    await bea.tap("Delete everything", on=await bea.slash("privacy delete"))
    assert not await holding(world.url, "nephew", "Quince", bea.id)


async def test_leave_to_replace_covers_only_what_the_preview_named(world):
    gm = await named(world)
    await give(world, gm, replace(CAST["Magnus"], name="Mr Fenn"))
    preview = await gm.slash("table import", file=as_file(sample()))
    await gm.slash("ball prepare", name=BALL)
    assert "has changed" in (await gm.tap("Replace", on=preview)).text
    assert list(await sheets(world)) == ["Mr Fenn"]


async def test_a_limit_met_at_the_last_moment_loads_nothing(world):
    gm, clocks = await named(world), [{"name": f"Bell {n}", "size": 4} for n in range(9)]
    await load(gm, as_file({"format": document.FORMAT, "version": 1, "clocks": clocks}))
    before = await exported(gm)
    assert "10" in (await load(gm, as_file(sample()))).text
    assert await exported(gm) == before


def put(adventure, path, value):
    *way, last = path
    for step in way:
        adventure = adventure[step]
    adventure[last] = value


AIM = "scenes", 0, "npcs", 0, "aims", 0
MISTAKES = [
    (
        (*AIM, "person"),
        "Captain Harow",
        f"{BALL} › npcs › Lady Ashby › aims › 1 › person",
        "Harrow",
    ),
    ((*AIM, "goal"), "flatter", "aims › 1 › goal", "flatter"),
    ((*AIM, "goal"), "embarrass", "npcs › Lady Ashby", "no words"),
    ((*AIM, "wrods"), "x", "aims › 1", "wrods"),
    (("scenes", 0, "npcs", 0, "name"), "Vesperia", "npcs › Vesperia › name", "none of"),
    (("scenes", 0, "rounds"), 2, f"scenes › {BALL}", "more dances"),
    (("scenes", 0, "kind"), "picnic", f"{BALL} › kind", "picnic"),
    (("scenes", 1, "npcs", 3, "resistance"), 99, "Sergent Brac › resistance", "99"),
    (("pcs", 1, "attributes", "body"), 9, "pcs › Captain Harrow", "Body"),
    (("pcs", 1, "attributes", "body"), "n/a", "pcs › Captain Harrow", "number"),
    (("pcs", 1, "dangers", "scandal", "level"), "-", "pcs › Captain Harrow", "number"),
    (("pcs", 1, "pitch"), "x" * 201, "pcs › Captain Harrow", "200"),
    (("pcs", 1, "gm_notes"), "A spy", "pcs › Captain Harrow", "NPC"),
    (("pcs", 1, "portrait_base64"), "!", "Captain Harrow › portrait_base64", "picture"),
    (("npcs", 0, "name"), "vesperia", "npcs › vesperia", "same name"),
    (("clocks", 0, "filled"), 9, "clocks › The pay ship", "filled"),
    (("house_rules",), {"fudge": True}, "house_rules", "burden"),
    (("notes", 0, "text"), "x" * 4000, "Gannet Head › text", "3,500"),
    (("version",), 2, "", "newer"),
    (("format",), "temeraire-bot character", "", "/character import"),
]


@pytest.mark.parametrize(("path", "value", "place", "cause"), MISTAKES)
def test_a_mistake_is_named_with_its_place(path, value, place, cause):
    put(adventure := sample(), path, value)
    with pytest.raises(RefusalError) as refused:
        document.read(as_file(adventure)[1], installed())
    said = words("en").say(refused.value.fact, plain=True)
    assert place in said and cause in said


def paths(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from paths(value[key], (*path, key))


@pytest.mark.slow
def test_any_odd_value_is_refused_or_read_into_a_file_that_reads_the_same():
    chance, games, refusals = random.Random(1), installed(), []
    odd = None, "", "x", 0, -1, 2.5, True, [], [[]], ["x"], {}, {"name": 1}, "\ud800", "Vesperia"
    for path in chance.sample(list(paths(sample())), 120):
        put(adventure := sample(), path, chance.choice(odd))
        try:
            read = document.read(as_file(adventure)[1], games)
        except RefusalError as error:
            refusals.append(words("ja").say(error.fact).encode())
        else:
            assert document.read(document.write(read), games) == read
    assert 40 < len(refusals) < 110


def test_the_manuals_example_is_a_whole_adventure():
    manual = (Path(__file__).parents[3] / "docs" / "tables.md").read_text("utf-8")
    read = document.read(manual.split("```")[1].removeprefix("json").encode(), installed())
    assert read.scenes[0].npcs["Lady Ashby"]["aims"][0]["person"] == "Ann"
    assert read.notes == {"The plot": "One line,\nand another."} and read.clocks[0].hidden


async def test_undoing_a_load_leaves_nothing_of_it(world):
    gm = await named(world)
    await load(gm, as_file(sample()))
    cast, preview = await sheets(world), (await gm.slash("undo")).text
    assert "An import of" in preview and f"{len(cast)} new characters are deleted." in preview
    await gm.tap("Undo")
    left = await everything(world.url)
    assert not (left["characters"] or left["clocks"] or left["preparations"])
