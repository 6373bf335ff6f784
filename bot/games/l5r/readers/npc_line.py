"""Reads an L5R NPC from one typed line, such as `Lady Doji 3 2 2 3 2 social 3 status 45 shrewd`."""

from bot.games.l5r.readers.headings import Own
from bot.i18n import terms
from bot.i18n.terms import spellings
from bot.imports.readers import npcs
from rules.core.errors import MalformedError
from rules.core.facts import Term, Text
from rules.l5r import edits
from rules.l5r.sheet import Sheet
from rules.l5r.terms import Demeanor, Derived, Group, Ring, Stat


def read_line(text: str) -> Sheet:
    """Five bare numbers are the rings. Any other number follows its name."""
    if sheet := npcs.read_line(text, _read):
        return sheet
    raise MalformedError("error-l5r-npc-line", text=Text(text.strip()[:100]))


def _term(key: str) -> Term | None:
    families = (Ring, Group, Derived, Stat)
    initial = next((ring for ring in Ring if ring.value[0] == key), None)
    return next((term for family in families if (term := spellings(family).get(key))), initial)


def _read(tokens: list[str]) -> Sheet | None:
    known = spellings(Demeanor)
    places = [place for place, token in enumerate(tokens) if token in known]
    modifiers = {}
    if places:
        place, modifiers = places[0], known[tokens[places[0]]].modifiers
        labelled = place > 0 and spellings(Own).get(tokens[place - 1]) is Own.DEMEANOR
        tokens = [*tokens[: place - labelled], *tokens[place + 1 :]]
    numbers = terms.scores(tokens, list[Term](Ring), _term)
    if numbers is None:
        return None
    return edits.with_demeanor(edits.created("", numbers, npc=True), modifiers)
