"""Reads a check typed as text: `air courtesy tn2`, `3r2s tn 3`, `fire 3 melee 2 vp`."""

import re
from typing import Any

from bot.games.l5r.service import checks
from bot.games.l5r.service.checks import Request
from bot.plays.service.shorthand import Shorthand, UnclearError, Vocabulary, set_once, split_note
from rules.core.facts import Term, Text, fact
from rules.core.text import fold, within
from rules.l5r.dice import MOST_DICE, TOP_TN
from rules.l5r.terms import Ring, Skill


class Flag(Term):
    __family__ = "l5r-flag"
    VOID_POINT = "void-point"
    STANCE = "stance"
    COMPROMISED = "compromised"


_VOCABULARY = Vocabulary(Ring, Skill, Flag)
_NUMBER = "[0-9]{1,9}+"
_TOKEN = re.compile(
    rf"""(?:(?:at\ )?(?:tn?|dc|difficulty)|目標値?|難易度|vs\.?|@)[ :=]?(?P<tn>{_NUMBER})
      | (?P<rolled>{_NUMBER})k(?P<kept>{_NUMBER})
      | (?P<ring_dice>{_NUMBER})\ ?(?:rings?|dr|r|リング)(?:\ dice)?(?![a-z])
      | (?P<skill_dice>{_NUMBER})\ ?(?:skills?|ds|s|技能)(?:\ dice)?(?![a-z])
      | (?P<gap>[ ,、・/():\[\]]|[+-](?!\ ?[0-9]+(?![0-9a-z])))
      | (?:martial\ arts\W*)?(?P<word>void\ points?|[^ ,、・/():\[\]+0-9-]+|.+)
        (?:\ ?(?P<rating>{_NUMBER})(?![a-z]|\ (?:ring|skill)))?""",
    re.VERBOSE,
)


def read(text: str, character: str | None = None) -> Request:
    head, note = split_note(text)
    found: dict[str, Any] = {}
    bare = ""
    for token in _TOKEN.finditer(_VOCABULARY.spaced(fold(head)).replace("  ", " ")):
        numbers = {key: int(token[key]) for key in ("tn", "ring_dice", "skill_dice") if token[key]}
        if token["kept"]:
            kept = int(token["kept"])
            numbers = {"ring_dice": kept, "skill_dice": int(token["rolled"]) - kept}
        elif token["word"]:
            term = _VOCABULARY.term(token["word"])
            if isinstance(term, Flag):
                _VOCABULARY.term(token[0])
                set_once(found, term.value.replace("-", "_"), True, token[0])
            else:
                field = "ring" if isinstance(term, Ring) else "skill"
                set_once(found, field, term, token[0])
                numbers = {f"{field}_dice": int(token["rating"])} if token["rating"] else {}
        bare = token["rating"] or bare
        for field, number in numbers.items():
            set_once(found, field, number, token[0])
    # A lone number after a skill, or after a ring that ends the roll, may be the TN.
    given = found.keys() & {"ring_dice", "skill_dice", "tn"}
    ring = given == {"ring_dice"} and "skill" in found and fold(head).endswith(bare)
    if bare and (ring or given == {"skill_dice"}):
        before, _, after = fold(head).rpartition(bare)
        after += f" # {note.text}" if note else ""
        raise UnclearError("error-shorthand-rating", text=Text(bare)).offering(
            *(
                f"{character or ''} {before}{n}{after}".strip()
                for n in (f"tn{bare}", f"{bare} {'ring' if ring else 'skill'}")
            )
        )
    within(found.get("tn", 1), fact("l5r-field-tn"), 1, TOP_TN)
    within(found.get("ring_dice", 1), fact("typed-ring-dice"), 1, MOST_DICE)
    within(found.get("skill_dice", 0), fact("typed-skill-dice"), 0, MOST_DICE)
    return Request(character=character, note=note, **found)


SHORTHAND = Shorthand[Request](
    read=read,
    vocabulary=_VOCABULARY,
    roll=checks.roll,
)
