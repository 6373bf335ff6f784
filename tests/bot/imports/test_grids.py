"""Every cell of a grid is used, or named with its place."""

import csv
import io
import random
from itertools import pairwise

import pytest

from bot.i18n.catalog import words
from bot.imports.readers import casts, workbooks
from bot.imports.readers.cells import Reading
from rules.core.errors import RefusalError
from rules.temeraire.sheet import Devotion, Sheet
from rules.temeraire.terms import Attribute, DevotionKind, Rank, Skill
from tests.bot.imports.samples import IMPORTERS, built, faults, read, read_all
from tests.bot.imports.workbooks import ods, rows, spans_of, xlsx

ANN = "Name,Body,Cunning\nAnn,1,3"
SPIES = "Name,NPC,Body\nHale,yes,1\nCrane,yes,2"
PAIR = "Name,Body,Steel\nAnn,1,\nBob,,2"

TEXTS = {
    ANN: [
        'Name,"Body\n(0-4)",Cunning [0–4]\nAnn,1,3',
        '"Character\nname",Body 0-4,"Cunning\nroll this"\nAnn,1,3',
        "Name,Body,Cunning\n,(0-4),(0-4)\nAnn,1,3",
        "Name,Body,Cunning\nIn full,0-4,0 to 4\nAnn,1,3",
        "Name,Attributes,\n,Body,Cunning\nAnn,1,3",
        "Name,Attributes,\nin full,Body,Cunning\nAnn,1,3",
        "Name,Body,Cunning\nAnn,1,3\n* Body may rise,later,\n〃,,2",
        ",Attributes,\nName,Body,Cunning\nAnn,1,3",
        "Name,Body,Cunning,Total,NPC\nAnn,1,3,4,FALSE\n" + ",,,0,FALSE\n" * 999,
        "Name,Body,Cunning\nHumans\nAnn,1,3\nLast updated 3 March",
        "Name,Body,Cunning\nExample: Joe,2,2\nAnn,1,3\n,,\nLast updated 3 March,,",
        "Character sheet,,,\nName:,Ann,,\nBody,1,Cunning,3",
        "Name,Ann\n\nBody,Cunning\n1,3",
        "Ann\nBody,1\nCunning,,3",
    ],
    "Name,Body\nAnn Reed,1": [
        "First name,Last name,Body\nAnn,Reed,1",
        "Name,,Attributes\nFirst,Last,Body\nAnn,Reed,1",
        "Surname,Given name,Body\nReed,Ann,1",
        "Last name: Reed\nFirst name: Ann\nBody: 1",
        "姓,名,Body\nAnn,Reed,1",
    ],
    SPIES: [
        *(f"{title},\nName,Body\nHale,1\nCrane,2" for title in ("NPCs", "NPC list", "NPC一覧")),
        "Non-player characters\nCharacters\nName,Body\nHale,1\nCrane,2",
        "Name,Body\nNPCs,\nHale,1\nOfficers,\nCrane,2",
        "NPCs\nName,Hale,Crane\nBody,1,2",
        ",NPCs,\nName,Hale,Crane\nBody,1,2",
        ",Name,Body\nNPCs,Hale,1\n,Crane,2",
        "Hale (NPC)\nBody 1\n\nCrane (NPC)\nBody 2",
        "Guests (NPC)\nHale\nBody 1\n\nCrane\nBody 2",
        "NPC name,Body\nHale,1\nCrane,2",
        "Name,Role,Body\nHale,NPC,1\nCrane,npc,2",
        "Name,Body\nHale (NPC),1\n[npc] Crane,2",
        "NPCs\n\nName: Hale\nBody: 1\n\nName: Crane\nBody: 2",
    ],
    PAIR: [
        "Name: Ann\nBody: 1\n\nBob\nSteel: 2",
        "Ann\nBody 1\n\nBob\nSteel 2",
        "Ann:\nBody 1\n\nBob:\nSteel 2",
        "Ann\nBody 1\n\nName: Bob\nSteel 2",
    ],
}
BOOKS = {
    ANN: [
        {"Ann": "Ann, / Body,1 / Cunning,3"},
        {"Ann": "Body,1 / Cunning,3"},
        {"Ann (PC)": "Attributes,<,Skills,< / Body,1,Guile, / Cunning,3,Force,"},
        {"Ann": "Aerial Corps,< / Body,1 / Cunning,3"},
        {"Sheet1": "Ann,<,<,< / Body,1,Cunning,3"},
        {"One": "Name,<,Ann,< / Body,1,Cunning,3"},
        {"Cast": "Name,Attributes,< / ^,Body,Cunning / Ann,1,3"},
        {"Cast": "Name: Ann / Body: 1 / Cunning 3"},
        {"One": "Name,[your name] / Body,0", "Two": "Name,Ann / Body,1 / Cunning,3"},
        {"Template": "Body,0 / Cunning,0", "Ann": "Body,1 / Cunning,3"},
    ],
    SPIES: [
        {"Cast": "Type,Name,Body / NPC,Hale,1 / ^,Crane,2"},
        {"Cast": ",Name,Body / NPCs,Hale,1 / ^,Crane,2"},
        {"Cast": ",NPCs,< / Name,Hale,Crane / Body,1,2"},
        {"Cast": "Name,Body / NPCs,< / Hale,1 / Crane,2"},
        {"Ball NPCs": "Name,Body / Hale,1 / Crane,2"},
    ],
    "Name: Ann\nBody: 1\nDuties: Serve; Fly": [
        {"Cast": "Name,Body,Duties / Ann,1,Serve / ^,^,Fly"},
        {"Cast": "Name,Body,Duties,< / ^,^,1,2 / Ann,1,Serve,Fly"},
        {"Ann": "Body,1,,Duties / ,,,Serve / ,,,Fly"},
        {"Ann": "Body,1 / Duties,Serve / ,Fly / Luck,3"},
    ],
    "Name: Ann\nDuties: Serve (2); Obey; Fly (3)": [
        {"Ann": "Duty,Level / Serve,2 / Obey, / Fly,3"},
        {"Ann": "Duty,<,Level / Serve,<,2 / Obey,<,1 / Fly,<,3"},
    ],
}


@pytest.mark.parametrize("meant", TEXTS)
def test_a_text_is_read_as_it_was_meant(meant):
    for typed in TEXTS[meant]:
        assert read(typed) == read(meant), typed


@pytest.mark.parametrize("meant", BOOKS)
def test_a_workbook_is_read_as_it_was_meant(meant):
    for tabs in BOOKS[meant]:
        assert read(xlsx(**{name: rows(text) for name, text in tabs.items()})) == read(meant), tabs


def test_merged_cells_are_filled_in_an_ods_file_too():
    assert read(ods(Cast=rows("Type,Name,Body / NPC,Hale,1 / ^,Crane,2"))) == read(SPIES)


def test_a_formulas_error_is_named():
    assert "Row 2: Body holds the error “#REF!”" in faults(xlsx(A=rows("Name,Body / Ann,#REF!")))
    assert "Notes holds the error" in faults("Name,Notes\nAnn,#N/A")


@pytest.mark.parametrize("book", [xlsx, ods])
def test_a_formula_that_was_saved_without_its_value_is_named(book):
    named = faults(book(A=rows("Name,Steel,Body / Ann,2,=1+1")))
    assert named.startswith("- A · Row 2: Body is a formula") and "Steel" not in named


def test_a_scripts_zero_is_no_value_of_a_formula_but_an_empty_text_is():
    row = '<row r="5"><c r="A5" t="str"><v>Ann</v></c><c r="C5"><f>1+1</f><v>0</v></c>'
    row += '<c r="D5" t="str"><f>""</f><v></v></c></row>'
    header = rows("Name,Steel,Body,Notes")
    assert faults(xlsx(row, A=header)) == ""
    named = faults(xlsx(row, settings='<calcPr fullCalcOnLoad="1"/>', A=header))
    assert named.startswith("- A · Row 5: Body is a formula") and "Notes" not in named


def test_templates_hidden_tabs_and_lists_of_things_are_only_offered():
    tabs = {f"Cadet {n}": rows("Body,1") for n in range(25)}
    more = {"Template": rows("Body,0"), "Old": rows("Body,2"), "Ships": rows("Name / Reliant")}
    found = read_all(xlsx(hidden=["Old"], **tabs, **more))
    assert [sheet.name for sheet in found.sheets] == list(tabs)
    assert [r.name for r in found.records if r.offered] == ["Template", "Old", "Reliant"]


@pytest.mark.parametrize(
    "text", ["Be home by 5", "Level 2 of the tower", "Dine at 8 - 9", "Row x2"]
)
def test_only_a_number_in_brackets_is_a_level(text):
    (ann,) = read(f"Name,Duties\nAnn,{text}")
    assert ann.devotions == (Devotion(DevotionKind.DUTY, text),)


def test_a_short_western_name_is_not_taken_for_japanese():
    assert read("Name,Body\nÅsa,1".encode("cp1252"))[0].name == "Åsa"


@pytest.mark.parametrize("above", ["Body: 1", "Guile: adept", "Body 1\nDuties:\n- Serve"])
def test_a_bare_name_with_no_empty_line_above_it_is_asked_about(above):
    with pytest.raises(RefusalError) as refusal:
        read(f"Name: Ann\n{above}\nBob\nSteel: 2")
    assert "Is “Bob” another character?" in words("en").say(refusal.value.fact, plain=True)


@pytest.mark.parametrize("line", ["Bob - NPC", "2nd Guard", '"Bob"', "- Bob", "Bob is tall!"])
def test_scores_under_a_line_that_may_be_a_name_never_join_the_character_above(line):
    with pytest.raises(RefusalError) as refusal:
        read(f"Name: Ann\nBody 1\n\n{line}\nSteel 2")
    assert refusal.value.fact.values["cause"].kind == "error-import-whose"


NAMES = ["Ann Reed", "Hélène", "Kit O’Dare", "Guard 2", "Hale, Earl", "テメレア", "**Joe** Average"]
HEADINGS = ["Type", "Body", "Cunning", "Steel", "Guile", "Pronouns", "Duties", "Age"]


def a_cast(chance):
    """Sheets, and each one's cells by heading."""
    for name in chance.sample(NAMES, chance.randint(1, 5)):
        npc, scores = chance.random() < 0.4, {a: chance.randint(0, 4) for a in Attribute}
        scores[Attribute.MANNERS] = 0
        rank = None if npc else chance.choice([None, Rank.ADEPT, Rank.MASTER])
        duties = [Devotion(DevotionKind.DUTY, f"Be home by {n}", n) for n in (2, 5)]
        duties, pronouns = duties[: chance.randint(0, 2)], chance.choice(["", "she/her"])
        sheet = Sheet(
            name=name,
            npc=npc,
            pronouns=pronouns,
            attributes=scores,
            skills={Skill.GUILE: rank} if rank else {},
            devotions=tuple(duties),
        )
        cells = {attribute.value.title(): str(n) for attribute, n in scores.items()} | {
            "Name": name,
            "Type": "NPC" if npc else "PC",
            "Guile": rank.value if rank else "",
            "Pronouns": pronouns,
            "Duties": "; ".join(f"{duty.text} ({duty.level})" for duty in duties),
            "Age": f"junk{chance.randrange(10**6)}",
        }
        yield sheet, cells


def laid_out(chance, cast, shape, merges):
    """Tabs in one shape, with titles, notes and empty rows. All that is not a value says junk."""
    headings = chance.sample(HEADINGS, len(HEADINGS))
    headings.insert(chance.randint(0, 2) * (shape != "forms"), "Name")
    table = [headings, *([cells[heading] for heading in headings] for _, cells in cast)]
    if shape == "forms":
        grids, width = [], chance.choice([2, 4])
        for values in table[1:]:
            flat = [text for pair in zip(headings, values, strict=True) for text in pair]
            grids.append([flat[n : n + width] for n in range(0, len(flat), width)])
    else:
        kind = headings.index("Type")
        for above, row in reversed(list(pairwise(table))):
            row[kind] = (
                ("^" if shape == "rows" else "<")
                if merges and above[kind] == row[kind]
                else row[kind]
            )
        grids = [table if shape == "rows" else list(map(list, zip(*table, strict=True)))]
    for n, grid in enumerate(grids):
        place = chance.randrange(len(grid))
        if "^" not in grid[place]:
            grid.insert(place, [""])
        title = [f"junk title {n}", *["<"] * merges]
        grid[:0] = chance.choice([[], [title], [title, [""]]])
        grid += chance.choice([[], [[""], [f"junk footnote {n}"]]])
        margin, width = chance.randint(0, 2), max(map(len, grid))
        grid[:] = [[*[""] * margin, *row, *[""] * (width - len(row))] for row in grid]
    return {f"Sheet{n}": grid for n, grid in enumerate(grids)}


def in_process(tabs):
    """Read tabs without the sandbox, whose start would take most of the time."""
    found = Reading()
    unpacked = [
        workbooks.Tab(
            name,
            False,
            [(r, c, t) for r, row in enumerate(grid) for c, t in enumerate(row) if t not in "^<"],
            [((r, c), (r + down, c + across)) for (r, c), (down, across) in spans_of(grid)],
        )
        for name, grid in tabs.items()
    ]
    casts.read_tabs(workbooks.filled(unpacked), IMPORTERS, found)
    return built(found)


@pytest.mark.parametrize("merges", [False, True], ids=["text", "workbook"])
@pytest.mark.parametrize("shape", ["rows", "columns", "forms"])
def test_any_cast_reads_back_equal_and_all_else_is_named(shape, merges):
    for seed in range(30):
        chance = random.Random(seed)
        cast = list(a_cast(chance))
        tabs = laid_out(chance, cast, shape, merges)
        everything = [row for grid in tabs.values() for row in (*grid, [])]
        if merges:
            found = in_process(tabs)
        else:
            out = io.StringIO()
            csv.writer(out, delimiter=chance.choice(",;\t|")).writerows(everything)
            found = read_all(out.getvalue())
        assert found.sheets == [sheet for sheet, _ in cast], (seed, everything)
        named = "\n".join(words("en").say(f, plain=True) for f in (*found.unused, *found.faults))
        junk = [text for row in everything for text in row if text.startswith("junk")]
        assert [text for text in junk if text not in named] == [], (seed, everything)
