"""Every stored string says whether a person typed it, so that privacy deletion misses none."""

import importlib
import pkgutil
from typing import Any, get_args, get_type_hints

import pytest
from msgspec import Struct

import rules
from rules.core.character import Character
from rules.core.facts import Key, Words
from rules.core.game import Game
from rules.core.play import Play

for module in pkgutil.walk_packages(rules.__path__, "rules."):
    importlib.import_module(module.name)


def descendants(base):
    for child in base.__subclasses__():
        if child.__module__.startswith("rules."):
            yield child
        yield from descendants(child)


SHEETS = list(descendants(Character))
STATES = [game.state_type for game in descendants(Game) if hasattr(game, "state_type")]


def unmarked(hint, where, seen):
    if hint in (Words, Key) or hint in seen:
        return
    if hint in (str, Any, object, list, tuple, dict, set, frozenset):
        yield where
    elif isinstance(hint, type) and issubclass(hint, Struct):
        for name, inner in get_type_hints(hint, include_extras=True).items():
            if name in hint.__struct_fields__:
                yield from unmarked(inner, f"{hint.__name__}.{name}", {*seen, hint})
    else:
        for inner in get_args(hint):
            yield from unmarked(inner, where, seen)


@pytest.mark.parametrize("stored", [Play, *SHEETS, *STATES])
def test_every_stored_string_is_marked_as_words_or_as_a_key(stored):
    assert list(unmarked(stored, "", set())) == []


def test_the_sheets_and_states_of_both_games_are_checked():
    for found in (SHEETS, STATES):
        assert {stored.__module__.split(".")[1] for stored in found} >= {"l5r", "temeraire"}


def test_a_bare_string_is_found_however_deep_it_lies():
    class Inner(Struct):
        marked: dict[Key, Words]
        bare: dict[Key, list[tuple[int, str | None]]]

    class Outer(Struct):
        inner: Inner | None

    assert list(unmarked(Outer, "", set())) == ["Inner.bare"]
