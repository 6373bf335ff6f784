"""Every fact in the source has a message that uses just its values, in every language."""

import ast
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, visitor
from fluent.syntax import ast as ftl

from bot.i18n.catalog import DEFAULT, LOCALES, languages

ROOT = Path(__file__).parents[2]
SOURCES = [path for package in ("bot", "rules") for path in (ROOT / package).rglob("*.py")]


class Variables(visitor.Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)


@cache
def messages(language):
    """Each message's variables, by its key."""
    found = {}
    for path in (LOCALES / language).glob("*.ftl"):
        for entry in FluentParser().parse(path.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ftl.Junk), f"{path} does not parse at:\n{entry.content}"
            if isinstance(entry, ftl.Message):
                assert entry.id.name not in found, f"{entry.id.name} is defined twice"
                found[entry.id.name] = Variables(entry).names
    return found


def facts_in_source():
    """Each literal kind, with the names of the values that it is given."""
    for path in SOURCES:
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.args):
                continue
            kind, name = getattr(call.args[0], "value", None), call.func.id
            refusal = name.endswith("Error") and str(kind).startswith("error-")
            if isinstance(kind, str) and (refusal or name in ("fact", "described")):
                yield (
                    f"{path.relative_to(ROOT)}:{call.lineno}",
                    kind,
                    {k.arg for k in call.keywords},
                )


def test_every_fact_matches_its_message():
    found = list(facts_in_source())
    wrong = [
        (place, kind, given, messages(DEFAULT).get(kind))
        for place, kind, given in found
        if messages(DEFAULT).get(kind) != given and None not in given
    ]
    assert len(found) > 500 and not wrong


@pytest.mark.parametrize("language", languages())
def test_every_language_has_the_same_keys_and_variables(language):
    def shown(catalog):
        return {key: names for key, names in catalog.items() if not key.endswith("-also")}

    assert shown(messages(language)) == shown(messages(DEFAULT))
