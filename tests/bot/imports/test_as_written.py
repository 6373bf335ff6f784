"""Sheets and NPC lines as people really write them, beside the plain way to say the same."""

import csv
import io
import json
import random

import pytest
from msgspec.structs import replace

from bot.games import installed
from bot.i18n.catalog import words
from bot.imports.readers import npcs
from bot.imports.readers.documents import export
from rules.core.errors import RefusalError
from rules.l5r import sheet as l5r
from rules.l5r.terms import Demeanor, Ring
from rules.temeraire.sheet import Devotion, Resource, Track
from rules.temeraire.terms import Danger, DevotionKind, Kind
from tests.bot.imports.samples import CAST, faults, read, read_all
from tests.bot.imports.workbooks import ods, xlsx, zipped

ROWS = list(csv.reader(io.StringIO(CAST)))
TEMERAIRE, L5R = (game.read_npc for game in installed().known)
SCORES = "Body: 1\nCunning: 3\nManners: 2\nSteel: 1"
RINGS = "Air: 3\nEarth: 2\nFire: 2\nWater: 2\nVoid: 1"

AFTER_A_NAME = {
    "Duty: Serve the Corps (3)": [
        *(f"Duty: Serve the Corps{n}" for n in (" (level 3)", " [Lv 3]", " (0/3)", "\nLevel: 3")),
        "Duty - Serve the Corps (3)",
        *(f"Duties:\n{b}Serve the Corps (3)" for b in ("-", "● ", "o ", "\uf0b7\t", "a) ", "①")),
        "Duty 2: Serve the Corps (3)",
        "【義務】\n・Serve the Corps（３）",
    ],
    "Duties: Serve; Obey": ["Duty 1: Serve\nDuty 2:\nDuty 3: Obey", "Duties\nServe\nObey"],
    f"Desire: Fly\n{SCORES}": [
        "Desires:\n- Fly\nBody 1 Cunning 3 Manners 2 Steel 1",
        "Desires:\nFly\nBODY 1 CUNNING 3\nMANNERS 2 STEEL 1",
        "Desire\nFly\nBody\n1\nCunning:\n3\nManners\n2\nSteel\n1",
        "Body: 1 Cunning: 3 Manners: 2 Steel: 1 Desire: Fly",
        "- Desires\n  - Fly\n- Body 1 | Cunning 3 | Manners 2 | Steel 1",
        "Desires:\n- Fly\nStats: Body 1 - Cunning 3 - Manners 2 - Steel 1",
        "Desires:\n- Fly\nBody\tCunning\tManners\tSteel\n1\t3\t2\t1",
        "肉体1機知3作法2胆力1\n願望：Fly",
    ],
    "Equipment: Portrait; Steel sabre; Notes; Master key": [
        "Equipment:\n- Portrait\n- Steel sabre\n- Notes\n- Master key",
        "Gear: Portrait, Steel sabre, Notes, Master key",
    ],
    "Equipment: 2 Steel; 2 pistols; 3 flags": ["Equipment:\n- 2 Steel\n- 2 pistols\n- 3 flags"],
    "Guile: adept\nForce: trained": [
        "Guile - Adept\nForce – T",
        "Guile adept Force trained",
        "Skills: Adept Guile, Force (1)",
        "Adept\nGuile\nTrained:\n- Force",
    ],
    "Equipment: Notes, tied; Portrait - Jane": ["Equipment:\n- Notes, tied\n- Portrait - Jane"],
    "Resources: ₹1,00,000 (2); Rum": ["Resources: ₹1,00,000 (2/3), Rum (1 use left)"],
    "Resources: Brandy (3); Rum": ["Resources: Brandy x3, Rum", "Resources: Brandy 3 uses, Rum"],
    RINGS: [
        "Air 3, Earth 2, Fire 2, Water 2, Void 1",
        "Rings\n風3地2火2水2空1",
    ],
    f"{RINGS}\nCourtesy: 2\nMelee: 1": [
        f"{RINGS}\nSkills: Courtesy 2, Martial Arts [Melee] 1",
        f"{RINGS}\nSocial: Courtesy 2\nMartial:\n- Melee 1",
    ],
}


@pytest.mark.parametrize("meant", AFTER_A_NAME)
def test_pasted_lines(meant):
    for typed in AFTER_A_NAME[meant]:
        assert read(f"Name: Ann\n{typed}") == read(f"Name: Ann\n{meant}"), typed


WHOLE = {
    "Name: Ann\nPronouns: she/her\nBody: 1": [
        "Name: Ann Pronouns: she/her Body: 1",
        "Name: Ann, Pronouns: she/her, Body 1",
        "**Name:** Ann | **Pronouns:** she/her | **Body:** 1",
        "Name:\tAnn\tPronouns:\tshe/her\nBody:\t1",
        "Name\nAnn\nPronouns\nshe/her\nBody\n1",
        "Name=Ann Pronouns=she/her Body=1",
        "Player: Lucy Character: Ann\n【代名詞】she/her\n肉体　１",
        "Name: Lucy\nCharacter: Ann (she/her)\nBody: 1",
        "Name,Ann,Pronouns,she/her\nBody,1,,",
        "Name,Ann,,\nPronouns,she/her,,\nBody,1,,",
    ],
    "Name,Body,Cunning\nAnn,1,3\nBob,0,0": [
        "Name,Ann,Bob\nBody,1,0\nCunning,3,0",
        ",,,\n,Name,Ann,Bob\n,Body,1.00E+00,0\n,Cunning,3,0",
        "Name,Ann,Bob\nBody,1,0\nCunning,3,0\nTotal,4,0",
        "Name,Ann,Bob,Notes\nBody,1,0,4 at most\nCunning,3,0,",
        "Name,Ann,Bob,Total,Comments\nBody,1,0,1,low\nCunning,3,0,3,",
        "#,Name,Body,Cunning\n1,Ann,1,3\n2,Bob,0,0\n,Total,1,3",
        "Name,PC,Body,Cunning\nAnn,yes,1,3\nBob,yes,0,0",
        "Name,Body,Cunning\nAnn,1,3\n\nName,Steel\nBob,0\nDragons,",
        "Body;1;0\nCunning;3;0\nName;Ann;Bob",
        "Name,Body,Cunning\nAviators,,\nAnn,1,3\nThe Admiralty,,\nBob,0,0",
        "Name,Body,Cunning\nLoch Laggan\nAnn,1,3\nDover\nBob,0,0",
        "Name,Body,Cunning\nAviators,-,-\nAnn,1,3\nBob,0,0",
        "Ann\nBody 1 Cunning 3\n\nBob\nBody 0",
        "# Ann\nBody: 1\nCunning: 3\n# Bob\nBody: 0",
        "Player,Character,Body,Cunning\nLucy,Ann,1,3\nSam,Bob,0,0",
        "| Name | Body | Cunning |\n|---|---|---|\n| Ann | 1 | 3 |\n| Bob | 0 | 0 |",
        "Name  Ann  Bob\nBody  1  0\nCunning  3  0",
    ],
    "Name,Body,Cunning\nMajor Hale,1,3\nGuard 2,0,1": [
        "```\nName        Body  Cunning\n----------  ----  -------\nMajor Hale  1     3\n"
        "Guard 2     -     1\n```",
        "Player  Character  Cunning  Body\nLucy  Major Hale  3  1\nSam  Guard 2  1  0",
        "名前　肉体　機知\nMajor Hale　１　３\nGuard 2　０　１",
    ],
    "Name: Hale\nNPC: yes\nKind: dragon\nBody: 2": [
        "Name,NPC,Type,Body\nHale,x,Dragon,2",
        "Name,Type,Body\nHale,NPC dragon,2",
        "Name,Kind,Body\nNPCs,,\nHale,Dragon,2",
        "Name,Body\nNPCs,\nDragons,\nHale,2",
        "Name,NPC,Body\nDragons,,\nHale,TRUE,2",
    ],
    "Name,NPC,Stress\nAnn,no,2\nBob,yes,\nCy,yes,\nDi,yes,": [
        "Name,Stress,Scandal,Type,NPC\nAnn,2,,PC,\nBob,,,NPC,\nCy,,,NPC,\nDi,,,NPC,",
        "Name,PC/NPC,Stress\nAnn,PC,2\nBob,NPC,0\nCy,NPC,0\nDi,NPC,0",
        "Type,PC,NPC,NPC,NPC\nName,Ann,Bob,Cy,Di\nStress,2,0,0,0",
    ],
    "Name: Ann\nDuties: Serve (3); Fly\nResources:\n- Rum, aged (2)": [
        'Name,Duty 1,Duty 1 level,Duty 2,Level,Resource,Uses\nAnn,Serve,3,Fly,,"Rum, aged",2.0',
        'Name,Ann\nDuty,Serve,Level,3\nDuty,Fly\nResource,"Rum, aged",Uses,2',
    ],
    "Name: Ann\nDuty: Serve (3)\nDesire: Fly (2)": [
        "Name,Duty,Desire,Duty level,Desire level\nAnn,Serve,Fly,3,2",
        "願望レベル,名前,願望,義務,義務レベル\n2,Ann,Fly,Serve,3",
    ],
    "Name: Steel": ["Name\tTrained\nSteel", "Name\tAge\nSteel\t23", "Name,Notes,Age\nSteel,,23"],
    f"Name: Ren\n{RINGS}": [
        "Name,Air Ring,Earth Ring,Fire Ring,Water Ring\nRen,3,2,2,2",
        "Name,Air,Earth,Fire,Water,Void\nRen,3,2,2,2,1",
        "名前,風,地,火,水,空\nRen,３,２,２,２,１",
        "名前　地　水　火　風　空\nRen　2　2　2　3　1",
        "Name,Ren,\nAir,3,\nEarth,2,\nFire,2,\nWater,2,\nVoid,1,",
    ],
}


@pytest.mark.parametrize("meant", WHOLE)
def test_whole_files(meant):
    for typed in WHOLE[meant]:
        assert read(typed) == read(meant), typed


def test_what_the_plain_ways_mean():
    (ann,) = read(
        "Name,Resources,Duties,Stress,Scandal,Wounds\n"
        'Ann,"£10,000 a year (2), Spyglass, HMS 74",Avenge Trafalgar (1805); Guard Room 101,2,1/3,'
    )
    assert ann.resources == (
        Resource("£10,000 a year", 2),
        Resource("Spyglass"),
        Resource("HMS 74"),
    )
    assert [(duty.text[-4:], duty.level) for duty in ann.devotions] == [("805)", 1), (" 101", 1)]
    assert (ann.dangers[Danger.STRESS], ann.dangers[Danger.SCANDAL]) == (Track(2), Track(0, 1, 3))
    for cast in ("Name\nJames\nSteel", "Name;Player;Body\nJames;;0\nSteel;Lucy;1"):
        assert [sheet.name for sheet in read(cast)] == ["James", "Steel"]
    (hale,) = read("NPC name,Type,Body\nHale,Dragon,2")
    assert hale.npc and hale.kind is Kind.DRAGON
    (ren,) = read(f"Name: Ren\n{RINGS}\nSocial 3\nDemeanor: Shrewd")
    assert isinstance(ren, l5r.Sheet) and ren.npc and list(ren.rings.values()) == [3, 2, 2, 2, 1]
    assert (
        "Age: 23" in faults("Name: Ann Age: 23")
        and read_all("Name: Ann Age: 23").sheets[0].name == "Ann"
    )


@pytest.mark.parametrize(
    "stray",
    [
        "\nBackground",
        "Age 23",
        "B1 C3 M2 S1",
        "Body 1 Cunning 3 Maners 2",
        "\nFamily history: long",
    ],
)
def test_a_line_that_may_not_belong_to_the_list_above_is_named(stray):
    assert stray.strip() in faults(f"Name: Ann\nDuties:\n- Serve\n{stray}")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_million_empty_rows_change_nothing(encoding):
    found = read_all(("名前,肉体\nアシュビー卿夫人,2\n" + ",\n" * 10**6).encode(encoding))
    assert [sheet.name for sheet in found.sheets] == ["アシュビー卿夫人"]
    assert found.encoding == ("Shift-JIS" if encoding == "cp932" else "")


def test_a_missing_number_does_not_shift_the_others():
    (ann,) = read_all("Name: Ann Body 1 Cunning 3 Steel").sheets
    assert not any(ann.attributes.values())
    with pytest.raises(RefusalError):
        TEMERAIRE("Hale Body 1 Cunning 3 Steel")


def test_a_level_beside_no_entry_is_named():
    assert "“2” counts" in faults("Name,Duty,Level,Desire,Level\nAnn,Serve,,,2")


def test_names_in_a_row_are_not_taken_for_one_npc():
    with pytest.raises(RefusalError, match="error-npc-several"):
        npcs.read_lines("Major Hale, Lady Ashby and Mr Crane", TEMERAIRE)
    assert npcs.read_lines("Hale, Earl, KG:", TEMERAIRE)[0].name == "Hale, Earl, KG"


def test_what_a_foundry_actor_says_besides_is_named():
    system = {"rings": dict.fromkeys(Ring, 2), "identity": {"clan": "Crane"}, "notes": "Tall"}
    found = read_all(json.dumps({"name": "R", "type": "npc", "system": system}))
    assert found.left_out == ["clan", "notes"]


def test_spreadsheets_read_as_their_csv_and_no_formula_is_run():
    assert read(xlsx(Cast=[["Our cast"], [], *ROWS])) == read(CAST)
    book = ods(Rules=[["Be kind"]], Cast=ROWS)
    assert read(book) == read(CAST) and "Rules: no character" in faults(book)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: zipped({"xl/workbook.xml": " " * 2**24}), "unpack to 8 MiB"),
        (
            lambda: xlsx('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>', Cast=ROWS),
            "spreadsheet",
        ),
        (lambda: zipped({"word/document.xml": "<a/>"}), "save it as CSV"),
        (lambda: json.dumps({"game": "a" + "\u0301" * 9**5 + "\u0316" * 9**5}), "not a sheet"),
        (lambda: "Name\na" + "\u0301" * 40_000 + "\u0316" * 40_000, "64 characters"),
        (lambda: xlsx(**{f"T{n}": [["Body", "1"]] for n in range(201)}), "200 tabs"),
        (lambda: "Name,Body\n" + ("a," * 999 + "\n") * 999, "100,000 filled cells"),
        (lambda: "[]" * 2**21, "200,000 values"),
        (lambda: "Name: Ann\n" + "Guile: adept\n" * 19_000, "500 lines"),
        (lambda: "Name: Ann\n" + "what\n" * 300, "More than 200 fields"),
    ],
)
def test_a_hostile_file_is_refused(data, cause):
    with pytest.raises(RefusalError) as refusal:
        read(data())
    assert cause in words("en").say(refusal.value.fact, plain=True)


def test_an_actor_of_the_fan_system_for_foundry():
    system = {
        "bio": {"pronouns": "he/him", "breed": "Longwing", "look": "Blue", "age": ""},
        "attributes": {"body": {"value": 4, "force": 2, "agility": 0}, "steel": {"value": None}},
        "dangers": {"stress": {"value": 1, "boxes": 3, "checked": 2}, "wounds": {"boxes": None}},
        "burdens": {"duty": 1, "desire": None},
    }
    items = [
        {"name": "Fly", "type": "desire", "system": {"rank": 3, "checked": 1, "denied": False}},
        {"name": "Gold", "type": "resource", "system": {"uses": 2}},
        {"name": "Harness", "type": "equipment", "system": {}},
        {"name": "Acid", "type": "ability", "system": {}},
    ]
    actor = json.dumps({"name": "Ex", "type": "dragonpc", "system": system, "items": items})
    assert read(actor) == read(
        "Name: Ex\nKind: dragon\nPronouns: he/him\nBreed: Longwing\nBody 4 Force adept\n"
        "Stress: 1 (2/3)\nDuty Burden 1\nDesire: ■□□ Fly\nResource: Gold x2\nEquipment: Harness"
    )
    assert read(actor)[0].devotions == (Devotion(DevotionKind.DESIRE, "Fly", 3, 1),)
    assert read_all(actor).left_out == ["look", "Acid"]


def test_npc_lines():
    doji = L5R("Lady Doji: 3 2 2 3 2 shrewd")
    assert doji.demeanor == Demeanor.SHREWD.modifiers and doji.rings[Ring.WATER] == 3
    for ending in ("Demeanor: Shrewd", "(attitude = shrewd)", "物腰：老獪"):
        assert L5R(f"Lady Doji 3 2 2 3 2 {ending}") == doji
    assert L5R("Lady Doji A3 E2 F2 W3 V2 shrewd") == doji
    assert L5R("Doji (shrewd)") == L5R("Doji - shrewd") == L5R("Doji: shrewd")
    assert L5R("Doji the Shrewd 3 2 2 3 2").name == "Doji the Shrewd"
    assert npcs.read_lines("Guests:\nLouis X 1 2 3 2", TEMERAIRE)[0].name == "Louis X"
    assert L5R("Old Gruff: 1 1 1 1 1").name == "Old Gruff"
    for line in (
        "Doji 3 2 2 3 2 Mood: shrewd",
        "Doji 3 2 2 3 2 (Demeanor: Shrwed)",
        "Doji 3 2 2 3 2, shrwed",
        "Doji status 45 Mood: shrewd",
        "Doji 3 2 2 3 2 (status 400)",
    ):
        with pytest.raises(RefusalError):
            L5R(line)
    for ending in ("(host)", "[host]", "- host"):
        hale = TEMERAIRE(f"Major Hale 1 2 3 2 {ending}")
        assert hale == replace(TEMERAIRE("Major Hale 1 2 3 2"), notes="host")
    three = [TEMERAIRE(f"Footman {n}: 1 1 0 2") for n in (1, 2, 3)]
    for text in (
        "Footman x3 1 1 0 2",
        "- Footman 1 1 0 2 ×3",
        "3x Footman 1 1 0 2",
        "Footman 3x 1 1 0 2",
        "Footman ３名 1 1 0 2",
    ):
        assert npcs.read_lines(text, TEMERAIRE) == three
    assert npcs.read_lines("Footman 1 1 0 2\n" * 2, TEMERAIRE, ["footman 1"]) == three[1:]


def test_any_mixture_of_lines_is_refused_in_words_or_gives_sheets_that_export_whole():
    chance, outcomes = random.Random(5), set()
    texts = [text for table in (AFTER_A_NAME, WHOLE) for texts in table.values() for text in texts]
    lines = [line for text in texts for line in text.split("\n")]
    lines += [
        "## Kit",
        "-# Human · a",
        "■□ Stress · level 9",
        "Techniques",
        "A: Air · TN 99",
        "²",
        "",
    ]
    for _ in range(150):
        parts = ["Name: Kit\n", *chance.choices(lines, k=chance.randint(1, 6))]
        text = "".join(part + chance.choice("\n\n\n ,") for part in parts[chance.random() < 0.3 :])
        try:
            sheets = read_all(text).sheets
        except RefusalError as refusal:
            words("ja").say(refusal.fact)
            outcomes.add("refused")
        else:
            assert [read(export(sheet))[0] for sheet in sheets] == sheets, text
            outcomes.add("read")
    assert outcomes == {"refused", "read"}


@pytest.mark.parametrize("read_npc", [TEMERAIRE, L5R], ids=["temeraire", "l5r"])
def test_any_npc_line_is_refused_in_words_or_is_a_legal_npc(read_npc):
    chance, outcomes = random.Random(4), set()
    pieces = [*"0159 :()#-,\n²٣", "Doji ", " 1 2 3 2", " 3", " x2", " air", " m", "shrewd", "作法"]
    for _ in range(500):
        try:
            found = npcs.read_lines(
                "".join(chance.choices(pieces, k=chance.randint(1, 6))), read_npc
            )
        except RefusalError as refusal:
            words("en").say(refusal.fact)
            outcomes.add("refused")
        else:
            assert found[0].npc and read(export(found[0])) == found[:1]
            outcomes.add("read")
    assert outcomes == {"refused", "read"}
