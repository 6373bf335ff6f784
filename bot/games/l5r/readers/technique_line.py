"""A technique on one line: `Cutting Remark (Scheme, Courtesy, TN 2)`, or as a card shows it."""

import re

from msgspec.structs import replace

from bot.i18n.terms import spellings
from bot.imports.readers.cards import SLOT, phrase
from rules.core.facts import fact
from rules.core.text import fold
from rules.l5r.techniques import VIGILANCE, Technique
from rules.l5r.terms import ActionType, Derived, Ring, Skill

_NAMED = re.compile(
    r"(.{1,100}?) ?(?:[(（]([^()（）]+)[)）]|(?:: |：)((?:[^:：]|(?<=TN):|(?<=値)：)+))"
)


def read_technique(text: str) -> Technique | None:
    """None unless every word after the name is understood."""
    found = _NAMED.fullmatch(text[:300])
    technique = Technique(found[1]) if found else None
    for part in re.split(" · |[,、/]", found[2] or found[3]) if found else ():
        technique = technique and _with(technique, part.strip())
    return technique


def _with(technique: Technique, part: str) -> Technique | None:
    word = fold(part)
    if kind := spellings(ActionType).get(word):
        return replace(technique, types=(*technique.types, kind))
    if skill := spellings(Skill).get(word):
        return replace(technique, skill=skill)
    if ring := spellings(Ring).get(word):
        return replace(technique, ring=ring)
    tn = phrase(fact("l5r-tn", tn=SLOT), part) or re.fullmatch(r"tn:? ?(.+)", word)
    if tn and re.fullmatch("[0-9]{1,3}", tn[1]):
        return replace(technique, tn=int(tn[1]))
    if (tn and spellings(Derived).get(tn[1]) is Derived.VIGILANCE) or _says(VIGILANCE, part):
        return replace(technique, tn=VIGILANCE)
    if phrase(fact("l5r-technique-momentum"), part):
        return replace(technique, momentum=True)
    return technique if _says("gm", part) or _says("none", part) else None


def _says(tn: str, part: str) -> bool:
    return bool(phrase(fact("l5r-technique-tn", tn=tn), part))
