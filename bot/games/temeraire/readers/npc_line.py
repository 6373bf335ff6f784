"""Reads a Temeraire NPC from one typed line, such as `Magnus 1 2 3 2` or `Felix B1 C3 M2`."""

from bot.i18n import terms
from bot.i18n.terms import spellings
from bot.imports.readers import npcs
from rules.core.errors import MalformedError
from rules.core.facts import Text
from rules.temeraire import edits
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Attribute


def read_line(text: str) -> Sheet:
    """Attributes are all four in the sheet's order, or any of them by name or initial."""
    if sheet := npcs.read_line(text, _read):
        return sheet
    raise MalformedError("error-npc-line", text=Text(text.strip()[:100]))


def _read(tokens: list[str]) -> Sheet | None:
    scores = terms.scores(tokens, list(Attribute), _attribute)
    return None if scores is None else edits.with_attributes(Sheet(name="", npc=True), scores)


def _attribute(word: str) -> Attribute | None:
    """By its name in any language, or by the start of the one on the printed sheet."""
    started = (attribute for attribute in Attribute if word and attribute.value.startswith(word))
    return spellings(Attribute).get(word) or next(started, None)
