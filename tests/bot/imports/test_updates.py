"""The preview is what saving does, and an update changes only what its file says."""

import json
import random

import pytest
from msgspec.structs import replace

from bot.games import installed
from bot.imports.readers import records
from bot.imports.readers.cells import Reading
from bot.imports.readers.documents import export
from rules.l5r.terms import Ring, Skill
from rules.temeraire.terms import Attribute, Kind
from tests.bot.characters.stored import everyone, give, sheet_of, whole_sheet
from tests.bot.imports.samples import read_all
from tests.bot.imports.test_commands import upload
from tests.bot.imports.test_exports import aviator, courtier, samurai


def updated(old, data):
    (record,) = read_all(data).records
    return records.updated(record, installed().of(old).importer, Reading(), old, restock=False)


CHANGES = {
    "temeraire": {
        "Body": ("0", "attributes"),
        "Kind": ("Human", "kind"),
        "Guile": ("Master", "skills"),
        "Pronouns": ("they/them", "pronouns"),
        "Desires": ("Sail", "devotions"),
        "Resources": ("Tea", "resources"),
        "Equipment": ("Flag", "equipment"),
        "Breed": ("Longwing", "breed"),
        "Notes": ("Short", "notes"),
    },
    "l5r": {
        "Honor": ("0", "honor"),
        "Fire": ("3", "rings"),
        "Courtesy": ("0", "skills"),
        "Giri": ("Obey", "giri"),
        "Passion": ("Tea", "peculiarities"),
        "Techniques": ("Still Pond", "techniques"),
        "School rank": ("1", "school_rank"),
    },
}


@pytest.mark.parametrize(("old", "game"), [(aviator(), "temeraire"), (samurai(), "l5r")])
def test_an_update_changes_nothing_that_its_file_leaves_blank(old, game):
    chance, changes = random.Random(1), CHANGES[game]
    for _ in range(60):
        given = chance.sample(list(changes), chance.randint(0, 3))
        cells = [
            changes[h][0] if h in given else chance.choice(["", "-", "#REF!"]) for h in changes
        ]
        new = updated(old, f"Name,{','.join(changes)}\n{old.name},{','.join(cells)}")
        changed = {key for key in old.__struct_fields__ if getattr(old, key) != getattr(new, key)}
        assert changed == {changes[heading][1] for heading in given}, cells


def test_one_value_leaves_the_others_of_its_kind():
    kit, hana = aviator(), samurai()
    new = updated(kit, f"Name,Steel,Guile,Duties,Body\n{kit.name},3,T,Obey,9")
    assert new.attributes == kit.attributes | {Attribute.STEEL: 3}
    assert len(new.skills) == len(kit.skills) and new.devotions[-1] == kit.devotions[-1]
    new = updated(hana, f"Name,Air,Games,Passion\n{hana.name},1,3,Tea")
    assert (new.rings, new.skills) == (hana.rings | {Ring.AIR: 1}, hana.skills | {Skill.GAMES: 3})
    assert set(hana.peculiarities) < set(new.peculiarities)
    part = {"game": "temeraire", "name": kit.name, "attributes": {"steel": 0}, "notes": ""}
    assert updated(kit, json.dumps(part)) == replace(
        kit, attributes=kit.attributes | {Attribute.STEEL: 0}
    )


@pytest.mark.parametrize("sheet", [aviator(), samurai(), courtier()], ids=lambda sheet: sheet.name)
def test_a_sheets_own_export_changes_nothing(sheet):
    assert updated(sheet, export(sheet)) == sheet


async def test_the_preview_of_an_update_shows_before_and_after(world):
    kit, old = world.member("Kit"), whole_sheet()
    await give(world, kit, old)
    preview = await upload(kit, f"Name,Kind,Steel,Desires\n{old.name},Human,3,".encode())
    assert "Steel 4 → 3" in preview.text and "Kind Dragon → Human" in preview.text
    assert preview.text.count("→") == 2 and "loses" not in preview.text
    await world.restart()
    await kit.tap("Update")
    attributes = old.attributes | {Attribute.STEEL: 3}
    assert await sheet_of(world, old.name) == replace(old, kind=Kind.HUMAN, attributes=attributes)


async def test_an_update_need_not_repeat_the_game_or_that_it_is_an_npc(world):
    await give(world, world.gm, courtier())
    await upload(world.gm, b"Name,Notes\nold monk,A spy")
    await world.gm.tap("Update")
    assert await sheet_of(world, "Old Monk") == replace(courtier(), notes="A spy")


async def test_the_gm_says_who_is_an_npc(world):
    preview = await upload(world.gm, b"Name,Body,GM notes\nAnn,1,\nHale,2,A spy")
    assert "No NPCs" in preview.text and "Row 3" in preview.text
    preview = await world.gm.choose("Hale is an NPC", menu="Choose who")
    assert "**NPC:** Hale" in preview.text and "Row 3" not in preview.text
    await world.gm.tap("Save", nth=0)
    found = {(s.sheet.name, s.sheet.npc, s.sheet.gm_notes) for s in await everyone(world)}
    assert found == {("Ann", False, ""), ("Hale", True, "A spy")}


async def test_preparing_previews_a_file_and_updates_a_saved_npc(world):
    gm = world.gm
    await gm.submit(await gm.slash("ball prepare"), {"name": "The Assembly"})
    await gm.tap("NPCs")

    async def bring(data):
        return await gm.submit(await gm.tap("From a file"), {"file": [("cast.csv", data)]})

    preview = await bring(b"Name,Body,Steel\nHale,1,2\nCrane,,")
    assert "“Crane”" in preview.text and await everyone(world) == []
    await gm.choose("Crane", menu="Take")
    listed = await gm.tap("Save")
    assert all(text in listed.text for text in ("The Assembly", "Hale", "Crane"))
    assert "Body 1 → 3" in (await bring(b"Name,Body\nHale,3")).text
    assert "The Assembly" in (await gm.tap("Update")).text
    hale = await sheet_of(world, "Hale")
    assert hale.npc and list(hale.attributes.values()) == [3, 0, 0, 2]


async def test_a_refusal_comes_with_the_blank_cast(world):
    refused = await upload(world.gm, b"Name Body Steel\nAnn 1 2")
    assert "single spaces" in refused.text and (await world.gm.tap("Blank cast")).files
