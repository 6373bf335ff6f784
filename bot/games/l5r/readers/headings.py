"""The headings of an L5R sheet."""

import re
from collections.abc import Sequence

from bot.games.l5r.readers.technique_line import read_technique
from bot.imports.readers.cards import phrase
from bot.imports.readers.labels import Labels, Pair, Part
from rules.core.facts import Term, fact
from rules.l5r.fields import FIELDS
from rules.l5r.terms import Derived, Group, Ring, Skill, Stat, Trait


class Own(Term):
    __family__ = "import-part"
    DEMEANOR = "demeanor"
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


def implies_npc(values: Sequence[Pair]) -> bool:
    """Say whether a sheet has skill groups or a demeanor, as only an NPC does, and no skills."""
    given = [(heading, text) for heading, text in values if text != "0"]
    given += [
        pair
        for heading, text in given
        for pair in LABELS.scores_in(text)
        if LABELS.names_skills(heading) and pair[1] != "0"
    ]
    return not any(isinstance(heading, Skill) for heading, _ in given) and any(
        heading is Own.DEMEANOR or (isinstance(heading, Group) and text.isdecimal())
        for heading, text in given
    )


def order(heading: Term) -> int:
    """What is derived comes after what it is derived from, and vigilance depends on strife."""
    if heading is Derived.VIGILANCE:
        return 4
    if isinstance(heading, Ring | Skill) or heading is Part.SKILLS:
        return 0
    return 1 if isinstance(heading, Group) or heading is Own.DEMEANOR else 3


LABELS: Labels = Labels(
    scores=(*(field.heading for field in FIELDS.numbers), *Skill, *Derived),
    main=tuple(Ring),
    words=(*(f.heading for f in FIELDS.texts if not f.prose), Own.DEMEANOR, Own.UNMASKED),
    prose=[field.heading for field in FIELDS.texts if field.prose],
    lists=(*Trait, Own.TECHNIQUES),
    groups=tuple(Group),
    sentences=(Own.EFFECT,),
    subtitle=Stat.SCHOOL_RANK,
    small_print=(Own.TECHNIQUES, Own.EFFECT),
    card_line=_card_line,
)

TEMPLATE = (
    *(Part.NAME, Part.NPC, Part.PRONOUNS, *Ring, Stat.SCHOOL_RANK),
    *(Stat.HONOR, Stat.GLORY, Stat.STATUS, Part.SKILLS, *FIELDS.of("motives").headings, *Trait),
    *(Own.TECHNIQUES, *Group, Own.DEMEANOR, Part.NOTES),
)
