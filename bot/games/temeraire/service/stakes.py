"""Reads the stakes of a call: `2 Stress`, `Wounds 3, and the mast falls`, or only words."""

import re

from rapidfuzz import fuzz, process

from bot.i18n.terms import spellings
from rules.core import limits
from rules.core.errors import MalformedError
from rules.core.facts import Fact, Text
from rules.core.text import fold, tidy, within
from rules.temeraire.attempt import Cost
from rules.temeraire.costs import MOST_BOXES, USUAL_BOXES
from rules.temeraire.terms import Danger

_AMOUNT = re.compile(
    r"(?:([0-9]{1,9}) ?(?:box(?:es)?(?: of)? |マス ?)?)?"
    r"(?P<danger>[^0-9 ]+?)"
    r"(?: ?([0-9]{1,9}) ?(?:box(?:es)?|マス)?)?"
)


def read(text: str | None, label: Fact) -> Cost | None:
    said = tidy(text or "", label, limits.TEXT, required=False)
    first, *rest = re.split("[,;、，；] ?", said, maxsplit=1)
    amount, cost = _AMOUNT.fullmatch(fold(first)), Cost()
    danger = spellings(Danger).get(amount["danger"]) if amount else None
    if amount and danger and not (amount[1] and amount[3]):
        boxes = int(amount[1] or amount[3] or USUAL_BOXES)
        cost, said = Cost(danger, within(boxes, label, 1, MOST_BOXES)), "".join(rest)
    if _counts_a_danger(fold(said)):
        raise MalformedError("error-call-stakes", text=Text(said[: limits.NAME]))
    if not (said or cost.danger):
        return None
    return Cost(cost.danger, cost.boxes, complication=Text(said) if said else None)


def _counts_a_danger(text: str) -> bool:
    """Return whether words that would mark nothing look as if they were meant to."""
    names = list(spellings(Danger))
    near = (
        process.extractOne(word, names, scorer=fuzz.ratio, score_cutoff=80)
        for word in re.findall(r"[^\W\d]+", text)
    )
    return bool(re.search("[0-9]", text)) and (any(near) or any(name in text for name in names))
