"""The odds card, and the dice's drawings."""

from bot.chat.card import Card, bar, tenths
from bot.chat.faces import Face
from rules.core.facts import fact
from rules.l5r import dice, odds
from rules.l5r.dice import TOP_TN, Die

_SYMBOLS = {"S": "success", "E": "explosive", "O": "opportunity", "T": "strife"}
DICE = [Die(skill, face) for skill in (False, True) for face in dict.fromkeys(Die(skill, "").faces)]


def name_of(die: Die) -> str:
    symbols = "_".join(_SYMBOLS[letter] for letter in die.face) or "blank"
    return f"{'skill' if die.skill else 'ring'}_{symbols}"


FACES = [
    Face(name_of(die), (dice.label(die), fact("l5r-tile", die=dice.label(die)))) for die in DICE
]


def odds_card(ring: int, skill: int, tn: int, keep: int, compromised: bool) -> Card:
    """Return the odds of a TN and of its neighbours, which are also those of bonus successes."""
    near = range(max(1, tn - 2), min(TOP_TN, tn + 4) + 1)
    shares = {n: odds.chance(ring, skill, n, keep, compromised=compromised) for n in near}
    rows = (
        fact("l5r-odds-row", bar=bar(share), percent=tenths(share).rjust(5), tn=n, asked=n == tn)
        for n, share in shares.items()
    )
    pool = fact("l5r-pool", rings=ring, skills=skill, keep=keep)
    heading = fact("l5r-odds-heading", percent=tenths(shares[tn]), tn=tn)
    return Card([heading, *rows, fact("l5r-odds-method", pool=pool, compromised=compromised)])
