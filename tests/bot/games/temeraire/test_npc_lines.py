"""NPCs typed a line each."""

import pytest

from bot.games.temeraire.readers.npc_line import read_line
from rules.core.errors import RefusalError


@pytest.mark.parametrize(
    ("line", "name", "scores"),
    [
        ("Magnus 1 2 3 2", "Magnus", "1232"),
        ("Anna Maria: manners 3, cunning 2", "Anna Maria", "0230"),
        ("Felix B1 C3 M2 S1", "Felix", "1321"),
        ("Magnus, 1/2/3/2", "Magnus", "1232"),
        ("Ｍａｇｎｕｓ：　１　２　３　２", "Ｍａｇｎｕｓ", "1232"),
        ("マグヌス１、２、３、２", "マグヌス", "1232"),
        ("- Magnus (1-2-3-2)", "Magnus", "1232"),
        ("2. Magnus - Body: 1; Steel = 4", "Magnus", "1004"),
        ("Magnus\t1\t2\t3\t2", "Magnus", "1232"),
        ("Mr Steel 1 2 3 2", "Mr Steel", "1232"),
        ("2nd Lt. Hale m 2", "2nd Lt. Hale", "0020"),
        ("Guard 2: 1 1 0 2", "Guard 2", "1102"),
        ("Footman #12", "Footman #12", "0000"),
        ("Lady Allendale", "Lady Allendale", "0000"),
    ],
)
def test_a_line_is_read(line, name, scores):
    sheet = read_line(line)
    assert sheet.npc and sheet.name == name
    assert "".join(map(str, sheet.attributes.values())) == scores


@pytest.mark.parametrize(
    "line",
    [
        "",
        "1 2 3 2",
        "Magnus 3",
        "Magnus 1 2 3",
        "Magnus 1 2 3 2 1",
        "Magnus 1 2 3 5",
        "Magnus -1 2 3 2",
        "Magnus 1 2 3 2 tall",
        "Magnus X3 B1",
        "Magnus: charm 3",
        "Magnus: very manners 3",
        "Magnus: tall",
        "Magnus M3 manners 2",
        "Guard2 1 2 3",
        "x" * 65,
    ],
)
def test_nothing_is_skipped(line):
    with pytest.raises(RefusalError):
        read_line(line)
