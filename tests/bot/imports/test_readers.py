"""Files as people really save them give the same sheets as clean ones."""

import csv
import io
import json
import random

import pytest

from bot.i18n.catalog import words
from bot.imports.readers.documents import export
from rules.core.errors import RefusalError
from rules.temeraire.sheet import Devotion, Resource, Sheet
from rules.temeraire.terms import Attribute, DevotionKind, Rank, Skill
from tests.bot.characters.stored import whole_sheet
from tests.bot.imports.samples import CAST, PASTED, faults, read, read_all

HEADER, *ROWS = csv.reader(io.StringIO(CAST))
EXPORT = export(whole_sheet()).decode()


def saved(rows=(HEADER, *ROWS), **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def wide(text):
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text)


def test_the_docs_examples_are_read():
    duty, desire = DevotionKind
    expected = Sheet(
        name="Hélène Ashby",
        attributes=dict(zip(Attribute, (1, 3, 2, 1), strict=True)),
        skills={
            Skill.ATTENTION: Rank.TRAINED,
            Skill.GUILE: Rank.ADEPT,
            Skill.PERSUASION: Rank.TRAINED,
        },
        devotions=(
            Devotion(duty, "Serve the Corps", 2),
            Devotion(duty, "Protect my brother"),
            Devotion(desire, "Command a formation", 3),
        ),
        resources=(Resource("Prize money", 2),),
        equipment=("Spyglass", "Pistol"),
    )
    helene, kit, vespera = read(CAST)
    assert [helene] == read(PASTED) == [expected]
    assert kit.devotions[0] == Devotion(duty, "Marry well, and soon", 2)
    assert vespera.kind == "dragon"


CAST_VARIANTS = {
    **{name: CAST.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")},
    "returns": CAST.replace("\n", "\r").encode(),
    "semicolons": "sep=;\n" + saved(delimiter=";"),
    "code fence": f"```csv\n{CAST}```\n",
    "tabs": saved(delimiter="\t"),
    "bars": saved(delimiter="|"),
    "quoted": saved(quoting=csv.QUOTE_ALL).replace('","', '" , "'),
    "title": saved([["Characters"], [], ["Name, rank and more"], HEADER, *ROWS]),
    "empty rows": saved([HEADER, [""] * 22, ROWS[0], [], *ROWS[1:]]) + ",,,\n" * 30_000,
    "header again": saved([HEADER, ROWS[0], HEADER, *ROWS[1:]]),
    "case and spaces": saved([[f" {cell.upper()} " for cell in HEADER], *ROWS]),
    "wide": saved([map(wide, HEADER), *([*r[:2], *map(wide, r[2:18]), *r[18:]] for r in ROWS)]),
    "initials": CAST.replace("Trained", "t").replace("Adept", "A").replace("Master", "m."),
    "decimals": saved([HEADER, *([*r[:2], *(f"{n},0" for n in r[2:6]), *r[6:]] for r in ROWS)]),
    "row numbers": saved([["", *HEADER], *([n, *row] for n, row in enumerate(ROWS))]),
    "reversed": saved([row[::-1] for row in (HEADER, *ROWS)]),
    "lines in cells": saved([[cell.replace("; ", "\n") for cell in r] for r in (HEADER, *ROWS)]),
}


@pytest.mark.parametrize("name", CAST_VARIANTS)
def test_a_cast_list_is_read_however_it_was_saved(name):
    assert read(CAST_VARIANTS[name]) == read(CAST)


@pytest.mark.parametrize(
    ("text", "encoding", "name"),
    [
        ("名前,Body\nテメレア,４", "cp932", "テメレア"),
        ("Name,Body\n山田,4", "cp932", "山田"),
        ("Name,Body,Cunning,Manners,Steel\nThérèse,4,1,2,3\n", "cp1252", "Thérèse"),
        ("Name,Body\n★☆Kit☆★,4", "utf-8", "★☆Kit☆★"),
        ("Name,Body\nИван,4", "utf-8", "Иван"),
        ("Name,Body\nÉmile,4", "cp1252", "Émile"),
        ("Name,Body\nO’Dare,4", "cp1252", "O’Dare"),
    ],
)
def test_short_files_in_old_encodings(text, encoding, name):
    (sheet,) = read(text.encode(encoding))
    assert (sheet.name, sheet.attributes[Attribute.BODY]) == (name, 4)


@pytest.mark.parametrize(
    "text",
    [
        PASTED.replace("Name: ", "# "),
        "My character\n\n" + PASTED.replace(": ", " = "),
        PASTED.replace("Guile: adept", "**Guile:** A").replace("Name:", "**NAME**:"),
        PASTED.replace("Guile: adept", "Skills\n• Guile (Adept)"),
        PASTED.replace("Guile: adept", "Ｇｕｉｌｅ：　ａｄｅｐｔ"),
        PASTED.replace("Guile: adept", "Skills: guile adept, attention: T"),
        PASTED.replace("Body 1, Cunning 3,", "Attributes:\nBody\t1\nCunning - 3\n"),
        PASTED.replace("Name: ", "Name,").replace("Guile: ", "Guile,"),
        PASTED.replace("money (2)", "money x2").replace("(3)", "[level 3]"),
    ],
)
def test_pasted_lines_are_read_however_they_were_typed(text):
    assert read(text) == read(PASTED)


@pytest.mark.parametrize(
    "data",
    [
        EXPORT.encode("utf-16"),
        EXPORT.encode("cp932"),
        f"```json\n{EXPORT}```",
        json.dumps([json.loads(EXPORT)["character"]], sort_keys=True),
        json.dumps(json.loads(EXPORT, parse_int=str)),
        json.dumps(json.loads(EXPORT, parse_int=float)),
        EXPORT.replace('"guile": "adept"', '" Guile": "A"').replace('"name"', '"NAME"'),
    ],
    ids=range(7),
)
def test_an_export_is_read_after_an_editor_has_been_at_it(data):
    assert read(data) == [whole_sheet()]


REFUSED = [
    ("", "No character"),
    ("Name,Body\n", "No character"),
    (b"PK\x03\x04", "save it as CSV"),
    ("Name,Body\nAnn,1\nANN,2", "Row 3: An earlier character"),
    ("Name,Body,body\nAnn,1,2", "Row 1: Body is given twice"),
    ("Body,Cunning,Steel\n1,2,3", "Add a `Name`"),
    *(
        (f"{corner},Body,Cunning,Steel\nPC,1,2,3\nNPC,1,1,1", "Add a `Name`")
        for corner in ("Type", "Role", "")
    ),
    (",Body,Cunning\nAnn,1,3\nBob,0,0", "a `Name` column"),
    ("Our cast\nAttribute,Ann,Bob\nBody,1,0\nCunning,3,0", "Add a `Name`"),
    ("Name,Character,Body\nLucy,Ann,1", "Row 1: Name is given twice"),
    (",Body,Cunning,Steel\n1,1,2,3\n2,1,1,1", "a `Name` column"),
    ("Name     Body  Cunning\nGuard 2        3", "Row 2: Columns lined up"),
    ("Name Body Cunning\nAnn 1 2\nMajor Hale 3", "single spaces"),
    ("Name,Duties\nAnn,Serve, always", "Row 2: “always” is in a column that has no heading"),
    ('Name,Body\n"Ann,1\nBob,2', "Row 2: A quotation mark"),
    ("Name\n" + "".join(f"PC {n}\n" for n in range(201)), "200 characters at most"),
    ("Name  Body  Steel\n" + "Ann  1  1\n" * 401, "200 characters at most"),
    ("Guile: adept", "needs a name"),
    ("// mine\n" + EXPORT, "broken at line 1,"),
    (EXPORT[:-9], "broken at line"),
    (EXPORT.replace('"version": 1', '"version": 2'), "newer version"),
    (EXPORT.replace('"temeraire"', '"chess"'), "not a sheet for a game"),
    ("[" + "0," * 300_000 + "0]", "200,000 values"),
    ("Name: Ann\nTrained: " + "Guile," * 999, "50 entries"),
    ("[" * 100_000, "32 levels"),
    ("[" * 40 + "]" * 40, "32 levels"),
]


@pytest.mark.parametrize(("data", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_a_fault_is_refused_with_its_place_and_cause(data, cause):
    with pytest.raises(RefusalError) as refusal:
        read(data)
    assert cause in words("en").say(refusal.value.fact, plain=True)


ODD = [
    ("Cast\nName,Body\nAnn,1\n,2", "Row 4: left out “2”"),
    ("Name,Body\nAnn,5", "Row 2: Body must be from 0 to 4"),
    ("Name,Body\nAnn,1.5", "Row 2: Body must be a whole number"),
    ("Name,Guille\nAnn,A", "Did you mean Guile"),
    ("Name,Duties\nAnn,Serve (6)", "Level must be from 1 to 5"),
    ("Name: Ann\nGuile: adept\nMaster: Guile", "Line 3: Guile is given twice"),
    ("Name: Ann\nBody 1, Charm 2", "Line 2"),
    ("Name: Ann\nDuties:\nServe\nGile: adept", "Line 4"),
    ("Name: Ann\nAttributes: 1 3 2 1", "Line 2"),
    ("Name,Ann\nDuty,Serve,3", "Row 2: left out “3”"),
    ("Name: Ann\nBody: -1", "not -1"),
    (EXPORT.replace('"body": 1', '"body": NaN'), "“body” must be a whole number"),
    (EXPORT.replace('"notes"', '"motes"'), "“motes” is not part of a sheet"),
    (EXPORT.replace('"marked": 2', '"marked": 4'), "Marked boxes must be from 0 to 3"),
]


@pytest.mark.parametrize(("data", "cause"), ODD, ids=[cause for _, cause in ODD])
def test_an_odd_field_is_named_with_its_place_and_cause(data, cause):
    assert cause in faults(data)


def test_only_a_heading_that_people_write_is_suggested():
    assert faults("Name,Body,Attributes\nAnn,1,tall").endswith("left out “Attributes”, “tall”.")


SPLINTERS = [
    *(bytes([byte]) for byte in b'\x00\xff\x82\n\r\t",;:|()[]{}-*#0159 '),
    *(text.encode() for text in ("null", "1e999", "\\ud800", "Name", "Guile", "²", "٣", "\u2028")),
    b"9" * 5000,
]


def mangled(chance, data):
    for _ in range(chance.randint(1, 4)):
        start = chance.randrange(len(data) + 1)
        data = data[:start] + chance.choice(SPLINTERS) + data[start + chance.choice((0, 1, 9)) :]
    return data


@pytest.mark.parametrize("sample", [CAST, PASTED, EXPORT], ids=["cast", "pasted", "export"])
@pytest.mark.slow
def test_a_mangled_file_is_refused_in_words_or_gives_sheets_that_export_whole(sample):
    chance, outcomes = random.Random(3), set()
    for _ in range(250):
        try:
            sheets = read_all(mangled(chance, sample.encode())).sheets
        except RefusalError as refusal:
            words("en").say(refusal.fact).encode()
            outcomes.add("refused")
        else:
            assert [read(export(sheet))[0] for sheet in sheets] == sheets
            outcomes.add("read")
    assert outcomes == {"refused", "read"}
