"""A new Temeraire PC in one form."""

from collections.abc import Mapping

from bot.ui.card import Several
from bot.ui.sheets.forms import choice
from bot.ui.welcome.first_form import FirstForm, read_numbers
from rules.core import limits
from rules.core.decisions import Field, Option
from rules.core.facts import fact
from rules.temeraire import editing
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Attribute, Kind, Rank, Skill

_EXAMPLE = "2 3 1 2"
_RANKS = (Rank.TRAINED, Rank.ADEPT)
"""From the lowest, so that a skill ticked in both menus is Adept."""

_SCORES = Field("scores", fact("first-attributes"), limit=limits.NAME)
_KIND = choice("kind", fact("sheet-field-kind"), {k: k.fact for k in Kind}, Kind.HUMAN)
_SKILLS = [Option(skill, skill.fact, skill.attribute.fact) for skill in Skill]


def _read(name: str, values: Mapping[str, str]) -> Sheet:
    scores = read_numbers(Attribute, _SCORES.read(values["scores"]), _EXAMPLE)
    sheet = Sheet(name=name, kind=Kind(_KIND.read(values["kind"])))
    ranks = {Skill(key): rank for rank in _RANKS for key in values.get(rank, "").split(",") if key}
    return editing.with_ranks(editing.with_attributes(sheet, scores), ranks)


FIRST_FORM = FirstForm(
    [
        _KIND,
        _SCORES,
        *(Several(rank, fact("first-skills", rank=rank), _SKILLS, False) for rank in _RANKS),
    ],
    _read,
)
