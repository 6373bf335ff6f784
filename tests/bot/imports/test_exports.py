"""What the bot hands out comes back in: its cards, its exports, its templates and its casts."""

import re

import pytest
from msgspec.structs import replace

from bot.imports.readers.documents import export
from rules.l5r import edits
from rules.l5r.sheet import Peculiarity
from rules.l5r.techniques import Spend, Technique
from rules.l5r.terms import ActionType, Demeanor, Derived, Group, Ring, Skill, Stat, Trait
from rules.temeraire.sheet import Devotion, Resource
from rules.temeraire.terms import Attribute, Danger, DevotionKind
from tests.bot.characters.stored import everyone, give, sheet_of, whole_sheet
from tests.bot.imports.samples import CAST, read
from tests.bot.imports.test_commands import upload


def aviator():
    sheet = whole_sheet()
    duty, desire = DevotionKind
    devotions = (
        *(held for held in sheet.devotions if held.kind is duty),
        Devotion(duty, "Body 3; *Name*: none (2)", 2, promised_to="Ann"),
        *(held for held in sheet.devotions if held.kind is desire),
    )
    return replace(
        sheet,
        portrait="",
        notes=sheet.notes + "\nBody 2\n- Duties",
        devotions=devotions,
        resources=(*sheet.resources, Resource("£10,000; or 3", 2)),
        equipment=(*sheet.equipment, "Portrait", "Steel 2"),
        lost_equipment=("Hat",),
        breed="Regal Copper",
        weight_class="heavyweight",
    )


def samurai():
    rings = dict(zip(Ring, (3, 2, 1, 2, 3), strict=True))
    numbers = {Skill.COURTESY: 2, Skill.GAMES: 1, Skill.MELEE: 1, Stat.HONOR: 45, Stat.STRIFE: 9}
    spends = (Spend(1, "They flinch"), Spend(2, "They are [Flustered]"))
    barb = Technique("Barb", (ActionType.SCHEME,), Skill.COURTESY, Ring.AIR, "vigilance", True)
    sheet = replace(
        edits.created("Kitsu Hana", rings | numbers | {Stat.VOID_POINTS: 1}, npc=False),
        pronouns="she/her",
        school_rank=2,
        ninjo="Tea, and peace",
        giri="Status: guard it",
        peculiarities=(
            Peculiarity(Trait.DISTINCTION, "Tall, very"),
            Peculiarity(Trait.ANXIETY, "Fire"),
        ),
        unmasked=True,
        notes="Air 1",
    )
    known = [
        replace(barb, effect="Fire: it stings", spends=spends),
        Technique("Calm", tn=2),
        Technique("Idle"),
    ]
    return edits.with_techniques(sheet, known)


def courtier():
    numbers = {Ring.VOID: 6, Group.SOCIAL: 3, Derived.COMPOSURE: 13, Derived.VIGILANCE: 4}
    sheet = edits.created("Old Monk", numbers, npc=True)
    return edits.with_demeanor(sheet, Demeanor.GRUFF.modifiers)


def as_copied(markdown):
    """What selecting the drawn card gives."""
    text = re.sub(r"\\(.)|(?m:^(?:#+|-#) )|\*\*|~~", lambda found: found[1] or "", markdown)
    return re.sub(r"<@\d+>", "@Kit", text)


@pytest.mark.parametrize("locale", ["en-US", "ja"])
async def test_the_text_of_a_card_is_the_same_character(world, locale):
    kit = world.member("Kit", locale=locale)
    (hale,) = read("Name: Hale\nNPC: yes\nManners 3\nRank: Major\nCrew: Vespera")
    sheets = [aviator(), hale, samurai(), courtier()]
    await give(world, kit, *sheets)
    for sheet in sheets:
        text = (await kit.slash("sheet", character=sheet.name)).text
        assert read(text) == read(as_copied(text)) == read(export(sheet)) == [sheet], text


async def test_a_corrected_cast_updates_the_characters_that_were_claimed(world):
    gm, sam = world.gm, world.member("Sam")
    await gm.slash("table gm", add=gm)
    await upload(gm, CAST.encode())
    await gm.tap("Save and post")
    await sam.tap("Claim Kit")
    await sam.slash("danger mark", danger="stress", boxes=2)
    await sam.slash("resource spend", name="Letters of credit")
    await sam.slash("desire edit", desire="See Canton", marked=1)
    owners = {stored.entry.id: stored.entry.owner_id for stored in await everyone(world)}

    corrected = CAST.replace("Human,2,1,3", "Human,2,2,3").replace("See Canton", "See Kanton (2)")
    refused = await upload(world.member("Ida"), corrected.encode())
    assert "Only a GM" in refused.text and not {"Update", "Save"} & set(refused.buttons)
    assert "Replace" not in (await upload(gm, corrected.encode())).buttons
    await gm.tap("Update")
    assert {s.entry.id: s.entry.owner_id for s in await everyone(world)} == owners
    kit = await sheet_of(world, "Kit O’Dare")
    assert (kit.attributes[Attribute.CUNNING], kit.dangers[Danger.STRESS].boxes) == (2, 2)
    assert kit.devotions[1:] == (Devotion(DevotionKind.DESIRE, "See Kanton", 2, 1),)
    assert kit.resources[0] == Resource("Letters of credit", 2)
    assert "corrected Kit O’Dare" in world.transcript()

    await upload(gm, corrected.encode())
    await gm.tap("Reset uses too")
    kit = await sheet_of(world, "Kit O’Dare")
    assert (kit.resources[0].uses, kit.dangers[Danger.STRESS].boxes) == (3, 2)


async def test_a_large_import_is_kept_and_saved_a_part_at_a_time(world, monkeypatch):
    monkeypatch.setattr("bot.imports.service.ONE_WRITE", 1)
    for body, button in ((1, "Save"), (2, "Cancel"), (3, "Update")):
        cast = f"Name,Body\nAnn,{body}\nBob,{body}\nKit,{body}"
        assert "3 characters" in (await upload(world.gm, cast.encode())).text
        await world.gm.tap(button, nth=0)
    assert [s.sheet.attributes[Attribute.BODY] for s in await everyone(world)] == [3, 3, 3]
    (data,) = (await world.gm.slash("privacy export")).files.values()
    assert b'"draft"' not in data


async def test_personal_data_and_filled_in_templates_import(world):
    kit = world.member("Kit")
    await give(world, kit, aviator(), samurai())
    (data,) = (await kit.slash("privacy export")).files.values()
    assert sorted(read(data), key=lambda sheet: sheet.name) == [aviator(), samurai()]

    await kit.slash("help")
    files = (await kit.tap("Blank cast")).files
    for blank, sheet in zip(files.values(), (aviator(), samurai()), strict=True):
        assert read(blank + b"Ann\n") == [type(sheet)(name="Ann")]


async def test_a_preview_asks_what_it_cannot_tell_and_stays_short(world):
    gm = world.gm
    assert "read as Temeraire" in (await upload(gm, b"Name,Notes\nAnn,Tall")).text
    assert "Air 1" in (await gm.tap("Read as L5R")).text
    preview = await upload(gm, b"Name,Body\nThe Duke,\nAnn,1")
    assert "**1 character**" in preview.text and "Row 2: “The Duke”" in preview.text
    assert "**2 characters**" in (await gm.choose("The Duke", menu="Take")).text

    rows = "".join(f"PC {n},1,Vow {n}\n" for n in range(200))
    assert "Page 1 of 10" in (await upload(gm, f"Name,Body,Duty\n{rows}".encode())).text
    assert "Vow 7" in (await gm.choose("PC 7", menu="See one")).text
    await gm.tap("Save", nth=0)
    assert len(await everyone(world)) == 200


async def test_typed_npcs_are_numbered_past_those_that_are_saved(world):
    gm = world.gm
    await gm.slash("ball start", name="The Assembly")
    gm.channel = world.thread()
    for lines in ("Footman x2\nHale 1 2 3 2 (host)", "Footman 1 0 0 0\nFootman 1 0 0 0"):
        await gm.tap("Add NPCs")
        await gm.submit(await gm.tap("Type"), {"lines": lines})
    names = {stored.sheet.name for stored in await everyone(world)}
    assert names == {"Hale", *(f"Footman {n}" for n in (1, 2, 3, 4))}
