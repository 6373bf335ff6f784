"""A new L5R PC in one form."""

import re
from collections.abc import Mapping

from bot.i18n.terms import read_term
from bot.ui.welcome.first_form import FirstForm, read_numbers
from rules.core import limits
from rules.core.decisions import Field
from rules.core.errors import AmbiguousError, MalformedError
from rules.core.facts import Text, fact
from rules.l5r import editing
from rules.l5r.sheet import Sheet
from rules.l5r.terms import Ring, Skill

_EXAMPLE = "3 2 2 2 1"
_RANKED = re.compile(r"(\D+?)[\s:：]*(\d{1,9})[\s,;、，；]*")

_RINGS = Field("rings", fact("first-rings"), limit=limits.NAME)
_SKILLS = Field("skills", fact("first-l5r-skills"), required=False)


def _ranks(text: str) -> dict[Skill, int]:
    ranks: dict[Skill, int] = {}
    while found := _RANKED.match(text):
        skill, text = read_term(Skill, found[1]), text[found.end() :]
        if skill in ranks:
            raise AmbiguousError("error-npc-twice", attribute=skill)
        ranks[skill] = int(found[2])
    if text:
        raise MalformedError("error-first-rank", text=Text(text[: limits.NAME]))
    return ranks


def _read(name: str, values: Mapping[str, str]) -> Sheet:
    rings = read_numbers(Ring, _RINGS.read(values["rings"]), _EXAMPLE)
    ranks = _ranks(_SKILLS.read(values.get("skills", "")))
    return editing.created(name, {**rings, **ranks}, npc=False)


FIRST_FORM = FirstForm([_RINGS, _SKILLS], _read)
