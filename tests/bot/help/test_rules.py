"""/rules explains every word of a game that a card uses."""

import importlib
import pkgutil
import re

import pytest

import rules
from bot.games import installed
from bot.help.cards.rules import WithRules
from bot.help.service import SOURCES, exactly
from bot.i18n.catalog import LOCALES, languages, words
from rules.core.facts import Term
from rules.core.text import fold
from tests.bot.i18n.test_catalog import messages

ENTRIES = {game.name: game.entries for game in installed().known_as(WithRules)}
CATALOGS = {"temeraire": ("temeraire", "ball", "battle"), "l5r": ("l5r", "intrigue")}
NOT_RULES = {"intrigue-standing"}
"""Families of terms that are the bot's own states and settings."""
PLAIN = {"Quickstart", "Five", "Foundry"}
"""Capitalised words that are names, or the bot's own buttons."""


def families(game):
    for module in pkgutil.walk_packages(rules.__path__, "rules."):
        importlib.import_module(module.name)
    return [f for f in Term.__subclasses__() if f.__module__.startswith(f"rules.{game}.")]


def capitalised(catalog):
    """The words that a catalog capitalises inside a sentence, as the games do their terms."""
    said = re.sub(r"(?m)^(#.*|(breed|cmd|\S*demo)-.*)|`.*?`|\*\*.*?\*\*", "", catalog)
    return set(re.findall(r"(?<=[a-z0-9,] )[A-Z][a-zō]+", said))


def unexplained(found, game):
    known = {word for entry in ENTRIES[game] for name in entry.spellings for word in name.split()}
    return {word for word in found - PLAIN if not {fold(word), fold(word).rstrip("s")} & known}


@pytest.mark.parametrize("game", ENTRIES)
def test_every_term_of_the_rules_has_an_entry(game):
    terms = [t for family in families(game) if family.__family__ not in NOT_RULES for t in family]
    said = {term.fact.kind: words("en").say(term.fact) for term in terms}
    assert len(said) > 30
    missing = [name for name in said.values() if not exactly(name, ENTRIES[game])]
    assert not missing, f"rules.ftl needs an entry, or an -also, for each of {missing}"


@pytest.mark.parametrize("game", ENTRIES)
def test_every_term_in_a_cards_text_has_an_entry(game):
    paths = [path for path in (LOCALES / "en").glob("*.ftl") if path.stem in CATALOGS[game]]
    found = capitalised("\n".join(path.read_text(encoding="utf-8") for path in paths))
    assert len(found) > 15 and not unexplained(found, game)
    assert unexplained(capitalised("hurt = They mark 2 Vertigo."), game) == {"Vertigo"}


@pytest.mark.parametrize("language", languages())
def test_every_entry_is_listed_and_says_where_it_comes_from(language):
    listed = {entry.name.kind for entries in ENTRIES.values() for entry in entries}
    written = {key for key in messages(language) if key.startswith("rule-")}
    sourced = {key.rpartition("-")[0] for key in written if key.endswith(SOURCES)}
    assert listed == sourced == {key for key in written if not key.endswith((*SOURCES, "-also"))}


async def test_an_entry_is_private_and_marks_its_sources(world):
    card = await world.member("Lucy").slash("rules", term="Formidable")
    assert card.private and "Book:** A task so hard" in card.text
    assert "Our ruling:** The hit is lost last" in card.text


async def test_an_entry_follows_the_tables_house_rules(world):
    assert "takes no dice" in (await world.gm.slash("rules", term="burden")).text
    await world.gm.slash("table house-rules")
    await world.gm.choose("burden", menu="Switch a rule")
    changed = (await world.gm.slash("rules", term="burden")).text
    assert "taken from every pool" in changed and "takes no dice" not in changed


async def test_a_typo_is_forgiven_and_nonsense_gets_the_list(world):
    lucy = world.member("Lucy")
    assert "### Formidable" in (await lucy.slash("rules", term="formidible")).text
    assert "no entry for" in (await lucy.slash("rules", term="zzqx @everyone")).text
    assert "### Adept" in (await lucy.choose("Adept")).text


async def test_a_word_of_both_games_is_shown_for_each_until_the_table_plays_one(world):
    lucy = world.member("Lucy")
    assert (await lucy.slash("rules", term="composure")).text.count("###") == 2
    await lucy.slash("character create", name="Lucy")
    assert (await lucy.slash("rules", term="composure")).text.count("###") == 1
    assert "### Strife" in (await lucy.slash("rules", term="strife")).text


async def test_terms_are_suggested_and_found_in_japanese(world):
    aoi = world.member("Aoi", locale="ja")
    first, *_ = await aoi.autocomplete("rules", "term", "ｱｾｯ")
    assert "うってつけの装備" in (await aoi.slash("rules", term=first.value)).text
    assert "### Danger" in (await aoi.slash("rules", term="醜聞")).text
