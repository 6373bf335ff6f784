"""The headings of a Temeraire sheet."""

import re

from bot.i18n.terms import spellings
from bot.imports.readers.cards import phrase
from bot.imports.readers.cells import is_blank, shown
from bot.imports.readers.labels import Labels, Pair, Part
from rules.core.errors import MalformedError
from rules.core.facts import Term, fact
from rules.core.text import fold
from rules.temeraire.fields import FIELDS, SERVICE, Burden
from rules.temeraire.terms import Attribute, Danger, Kind, Rank, Skill


class Own(Term):
    __family__ = "import-part"
    DUTIES = "duties"
    DESIRES = "desires"
    RESOURCES = "resources"
    EQUIPMENT = "equipment"
    LOST_EQUIPMENT = "lost-equipment"
    GUARANTEE = "guarantee"


_BOXED = re.compile(r"([■□]{1,5}) ([^·]{1,30}?)(?: · (.{1,20}))?")


def rank_of(text: str) -> Rank | None:
    """A word, its start or initial, or a grade from 0 to 3."""
    word = re.sub(r"(?<=\d)[.,]0+$|\.$", "", fold(text[:80]))
    if is_blank(word) or word == "false":
        return Rank.UNTRAINED
    meant = (rank for rank in Rank if rank.value.startswith(word) or word == str(rank.grade))
    return next(meant, None) or spellings(Rank).get(word)


def read_rank(text: str, skill: Term = Part.SKILLS) -> Rank:
    if (rank := rank_of(text)) is None:
        raise MalformedError("error-import-rank", skill=skill, text=shown(text))
    return rank


def _card_line(line: str) -> list[Pair] | None:
    if boxed := _BOXED.fullmatch(line):
        heading = LABELS.heading(boxed[2])
        if isinstance(heading, Danger) and boxed[3]:
            return [(heading, f"{boxed[3]} {boxed[1]}")]
        if isinstance(heading, Burden):
            return [(heading, str(boxed[1].count("■")))]
    for always in (True, False):
        if phrase(fact("sheet-preference", guarantee=always), line):
            return [(Own.GUARANTEE, str(always))]
    return None


def order(heading: Term) -> int:
    return int(heading is Own.DESIRES)


LABELS: Labels = Labels(
    scores=(*(field.heading for field in FIELDS.numbers), *Danger),
    main=tuple(Attribute),
    ranked=tuple(Skill),
    is_rank=lambda word: rank_of(word) is not None,
    words=(*(field.heading for field in FIELDS.texts if not field.prose), Own.GUARANTEE),
    prose=[field.heading for field in FIELDS.texts if field.prose],
    lists=(Own.RESOURCES, Own.EQUIPMENT, Own.LOST_EQUIPMENT),
    skill_lists=tuple(Rank),
    sentences=(Own.DUTIES, Own.DESIRES),
    counted=(Own.DUTIES, Own.DESIRES, Own.RESOURCES),
    kinds=tuple(Kind),
    card_line=_card_line,
)

TEMPLATE = (
    *(Part.NAME, Part.NPC, Part.KIND, Part.PRONOUNS, *SERVICE.headings, *Attribute, *Skill),
    *(Own.DUTIES, Own.DESIRES, Own.RESOURCES, Own.EQUIPMENT, Part.NOTES),
)
