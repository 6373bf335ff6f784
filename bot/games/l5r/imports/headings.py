"""The headings of an L5R sheet."""

import re

from bot.games.l5r.imports.technique_line import read_technique
from bot.imports.cards import phrase
from bot.imports.labels import Labels, Pair, Part
from rules.core.facts import Term, fact
from rules.l5r.terms import Derived, Group, Ring, Skill, Stat, Trait


class Own(Term):
    __family__ = "import-part"
    DEMEANOR = "demeanor"
    NINJO = "ninjo"
    GIRI = "giri"
    TECHNIQUES = "techniques"
    EFFECT = "effect"
    UNMASKED = "unmasked"


_CONDITIONS = (fact("l5r-compromised"), fact("l5r-incapacitated"))
_UNMASKED = fact("l5r-has-unmasked")


def _card_line(line: str) -> list[Pair] | None:
    if line.startswith(("⚡ ", "🩸 ", "☯️ ")):
        return LABELS.scores_in(line.partition(" ")[2].replace("／", " ", line[0] != "☯")) or None
    if line.startswith(("⚠️", "🎭")):
        parts = line.split(" · ")
        if all(any(phrase(said, part) for said in (*_CONDITIONS, _UNMASKED)) for part in parts):
            return [(Own.UNMASKED, "yes")] if phrase(_UNMASKED, parts[-1]) else []
    described = " · " in line or ": " in line or "：" in line
    if described and LABELS.heading(re.split("[:：]", line)[0]) is None and read_technique(line):
        return [(Own.TECHNIQUES, line)]
    return None


def order(heading: Term) -> int:
    """What is derived comes after what it is derived from, and vigilance depends on strife."""
    if heading is Derived.VIGILANCE:
        return 4
    if isinstance(heading, Ring | Skill) or heading is Part.SKILLS:
        return 0
    return 1 if isinstance(heading, Group) or heading is Own.DEMEANOR else 3


LABELS: Labels = Labels(
    scores=(*Ring, *Skill, *Derived, *Stat),
    main=tuple(Ring),
    words=(Own.DEMEANOR, Own.UNMASKED),
    prose=(Own.NINJO, Own.GIRI),
    lists=(*Trait, Own.TECHNIQUES),
    groups=tuple(Group),
    sentences=(Own.EFFECT,),
    subtitle=Stat.SCHOOL_RANK,
    small_print=(Own.TECHNIQUES, Own.EFFECT),
    card_line=_card_line,
)

TEMPLATE = (
    *(Part.NAME, Part.NPC, Part.PRONOUNS, *Ring, Stat.SCHOOL_RANK),
    *(Stat.HONOR, Stat.GLORY, Stat.STATUS, Part.SKILLS, Own.NINJO, Own.GIRI, *Trait),
    *(Own.TECHNIQUES, *Group, Own.DEMEANOR, Part.NOTES),
)
