"""Reads a challenge roll typed as text: `guile fav asset # past the sentry`, `4d6+1`, `4b6>=5`."""

import re
from typing import Any

from bot.core.actor import Actor
from bot.core.app import App
from bot.games.temeraire.service import rolls
from bot.games.temeraire.service.rolls import Request
from bot.plays.service.shorthand import Shorthand, UnclearError, Vocabulary, set_once, split_note
from rules.core.errors import AmbiguousError
from rules.core.facts import Term, Text, fact
from rules.core.text import fold, within
from rules.temeraire.pool import MOST_DICE, MOST_MODIFIER, PoolOptions
from rules.temeraire.terms import Attribute, Rank, Skill


class Flag(Term):
    __family__ = "flag"
    FAVORABLE = "favorable"
    ASSET = "asset"
    FORMIDABLE = "formidable"
    GUARANTEE = "guarantee"
    DIE = "die"


_TOKEN = re.compile(
    r"""(?P<lowest>2[db]6\ ?(?:kl|dh|l|(?:keep\ |take\ )?lowest|drop\ highest)1?(?![0-9a-z]))
      | (?P<modifier>[+-]\ ?(?:[0-9]{1,9}|(?=d6)))
        (?:[db]6(?![0-9])|[db](?![0-9a-z])|\ ?dice\b)?(?![0-9]|d[0-9%])
      | (?P<dice>[0-9]{1,9}+|(?=d6(?![0-9])))
        (?:\ ?[db](?:6(?![0-9])|(?![0-9a-z%]))|\ ?dice\b|(?!d[0-9%]))
      | (?P<target>(?:cs)?(?P<sign>>=|≧|≥|>|(?:tn?|s|hits?)(?=\ ?[0-9]))\ ?(?P<least>[0-9]{1,9}))
      | (?P<gap>[ ,、・/():+]+?|(?<=[a-z])-(?=[a-z]))
      | (?P<word>[^ ,、・/():+-]+|-)""",
    re.VERBOSE,
)
_COUNTER = re.compile("(?<=[0-9]) ?(?:個|ダイス)")
# A Japanese keyboard's minus key gives a long vowel.
_LONG_VOWEL = re.compile("(?<![ァ-ヶ])ー(?= ?[0-9])")
_FIELDS: dict[type[Term], str] = {Skill: "skill", Attribute: "attribute", Rank: "rank"}
_VOCABULARY = Vocabulary(*_FIELDS, Flag)
_LOWEST_HIT = 5
_HITS = re.compile(r"([+-]) ?([0-9]{1,9}) ?(?:hits?|success(?:es)?|ヒット|成功)$")


def read(text: str, character: str | None = None) -> Request:
    head, note = split_note(text)
    found: dict[str, Any] = {}
    modifier = 0
    spaced = _LONG_VOWEL.sub("-", _VOCABULARY.spaced(_COUNTER.sub(" ", fold(head))))
    if hits := _HITS.search(spaced.strip()):
        raise _about_hits(hits, character, note)
    for token in _TOKEN.finditer(spaced):
        if token["lowest"]:
            # This is how a pool of no dice is rolled.
            set_once(found, "dice", 0, token[0])
        elif signed := token["modifier"]:
            modifier += int(signed.replace(" ", "").ljust(2, "1"))
        elif token["dice"] is not None:
            dice = within(int(token["dice"] or 1), fact("shorthand-dice"), 0, MOST_DICE)
            set_once(found, "dice", dice, token[0])
        elif token["target"] and int(token["least"]) + (token["sign"] == ">") != _LOWEST_HIT:
            raise AmbiguousError("error-shorthand-target", text=Text(token[0]))
        elif token["word"]:
            set_once(found, *_meaning(_VOCABULARY.term(token[0])), token[0])
    within(modifier, fact("shorthand-modifier"), -MOST_MODIFIER, MOST_MODIFIER)
    return Request(PoolOptions(modifier=modifier, **found), character, note=note)


def _about_hits(hits: re.Match[str], character: str | None, note: Text | None) -> UnclearError:
    """Ask about "+1 hit". Only a Master adds a hit, and only a formidable roll loses one."""
    sign, count = hits.groups()
    rule = Rank.MASTER if sign == "+" else Flag.FORMIDABLE
    meanings = [rule.value] * (count == "1") + [sign + count]
    before, after = (
        f"{character or ''} {hits.string[: hits.start()]}",
        f"# {note.text}" if note else "",
    )
    return UnclearError("error-shorthand-hits", text=Text(hits[0])).offering(
        *(" ".join(f"{before} {meaning} {after}".split()) for meaning in meanings)
    )


def _meaning(term: Term) -> tuple[str, object]:
    if term is Flag.DIE:
        return "guarantee", False
    return (term.value, True) if isinstance(term, Flag) else (_FIELDS[type(term)], term)


async def _choices(app: App, actor: Actor, request: Request) -> tuple[str, ...]:
    pool = (await rolls.pool(app, actor, request))[0]
    return (Flag.DIE.value, Flag.GUARANTEE.value) if pool.guarantee is None else ()


SHORTHAND = Shorthand[Request](
    read=read,
    vocabulary=_VOCABULARY,
    roll=rolls.roll,
    choices=_choices,
    spending=rolls.spending,
)
