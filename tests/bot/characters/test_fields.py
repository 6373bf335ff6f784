"""A plain field that a game lists is on its card, in its history and in its imports."""

import pytest

from bot.characters.cards import parts
from bot.games import installed
from bot.i18n.catalog import words
from bot.imports.readers.records import put_field
from rules.core.errors import RefusalError
from rules.core.fields import Fields, TextField, number, text
from rules.core.readings import differences
from rules.l5r import fields as l5r
from rules.l5r.sheet import Sheet as Samurai
from rules.temeraire import fields as temeraire
from rules.temeraire.sheet import Sheet
from tests.support.party import give, sheets

CASES = [
    pytest.param(blank, field, id=f"{type(blank).__struct_config__.tag} {field.key}")
    for blank, fields in [(Sheet(name="Kit"), temeraire.FIELDS), (Samurai(name="Kit"), l5r.FIELDS)]
    for field in fields
]
say = words("en").say


def other_value(field, sheet):
    if isinstance(field, TextField):
        return "Something new"
    low, high = field.bounds(sheet)
    return low if field.get(sheet) == high else high


def card_of(sheet):
    pages = parts.paged(installed().of(sheet).views.preview(sheet))
    return [say(line) for page in pages for line in page]


@pytest.mark.parametrize(("blank", "field"), CASES)
def test_a_listed_field_is_shown_told_and_held_to_its_limits(blank, field):
    game, changed = installed().of(blank), field.put(blank, other_value(field, blank))
    assert card_of(changed) != card_of(blank)
    told = " ".join(map(say, differences(game.readings, blank, changed)))
    assert (say(field.label) in told) != (isinstance(field, TextField) and field.prose)
    assert game.importer.checked(changed) == changed
    with pytest.raises(RefusalError):
        game.importer.put(blank, field.heading, "9" * (getattr(field, "limit", 4) + 1))


@pytest.mark.parametrize(("blank", "field"), CASES)
def test_a_listed_field_is_imported_under_its_heading(blank, field):
    importer, value = installed().of(blank).importer, other_value(field, blank)
    heading = importer.labels.heading(say(field.heading.fact))
    assert field.get(importer.put(blank, heading, str(value))) == value


def test_a_number_needs_only_its_attribute_and_its_bounds():
    fields = Fields(number("honor", "standing", 0, 9, label=l5r.Stat.HONOR.fact), text("giri", "x"))
    sheet = fields.put(Samurai(name="Ren"), {"honor": "7", "giri": " Serve "})
    assert (sheet.honor, sheet.giri) == (7, "Serve")
    assert put_field(fields, sheet, fields.headings[0], "3").honor == 3
    with pytest.raises(RefusalError):
        fields.put(sheet, {"honor": "10"})


async def test_the_history_names_a_changed_line(world):
    ida = world.member("Ida")
    await give(world, ida, Sheet(name="Kit", service_rank="Midwingman"))
    await ida.slash("sheet")
    await ida.tap("Edit")
    await ida.submit(await ida.tap("Rank and crew"), {"service_rank": "Captain"})
    assert (await sheets(world))["Kit"].service_rank == "Captain"
    assert "Midwingman → Captain" in (await ida.slash("history")).text
