"""Every fact in the source has a message that uses just its values, in every language."""

import ast
import builtins
import re
from functools import cache
from pathlib import Path

import pytest
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, visitor
from fluent.syntax import ast as ftl

from bot.i18n.bundle import Bundle
from bot.i18n.catalog import DEFAULT, LOCALES, languages

ROOT = Path(__file__).parents[3]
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
        optional = ("-also", "-gloss")
        return {key: names for key, names in catalog.items() if not key.endswith(optional)}

    assert shown(messages(language)) == shown(messages(DEFAULT))


def test_every_message_is_used():
    """Either by its key, or as one of a family whose keys are built from a prefix."""
    source = "\n".join(path.read_text(encoding="utf-8") for path in SOURCES)
    literal = set(re.findall(r'"([a-z0-9-]+)"', source))
    prefixes = re.findall(r'f"([a-z0-9-]+-)\{', source)
    prefixes += [f"{family}-" for family in re.findall(r'__family__ = "(.+)"', source)]
    unused = [
        key
        for key in messages(DEFAULT)
        if key.removesuffix("-also") not in literal and not key.startswith(tuple(prefixes))
    ]
    assert not unused


def sentences(node):
    """Literals of several words, outside docstrings, logs, asserts and built-in errors."""
    if isinstance(node, ast.Assert) or (
        isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    ):
        return
    if isinstance(node, ast.Call):
        called = ast.unparse(node.func)
        if called.startswith(("log.", "re.")) or called in vars(builtins):
            return
        if called == "Text" and re.fullmatch(r"Text\('[^']+'\)", ast.unparse(node)):
            yield ast.unparse(node)
    if isinstance(node, ast.Constant) and re.search(
        r"[A-Z][a-z]+ [a-z]+|[a-z] [a-z]+[.?!]", str(node.value)
    ):
        yield node.value
    for child in ast.iter_child_nodes(node):
        yield from sentences(child)


@pytest.mark.slow
def test_no_sentence_shown_in_discord_lives_in_python():
    """The command line, which only a host sees, is the exception."""
    facing = (
        "bot/adventures",
        "bot/characters",
        "bot/chat",
        "bot/checkup",
        "bot/core",
        "bot/games",
        "bot/help",
        "bot/imports",
        "bot/party",
        "bot/plays",
        "bot/privacy",
        "bot/scenes",
        "bot/story",
        "bot/tables",
        "bot/undo",
        "rules",
    )
    found = {
        str(path.relative_to(ROOT)): said
        for path in SOURCES
        if path.relative_to(ROOT).as_posix().startswith(facing)
        and (said := list(sentences(ast.parse(path.read_text(encoding="utf-8")))))
    }
    assert not found
    planted = 'Card([Text("Done"), fact("small", text="It is your turn")])'
    assert len(list(sentences(ast.parse(planted)))) == 2


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_a_message_parsed_alone_says_what_it_does_in_its_file(language):
    paths, whole = (
        list((LOCALES / language).glob("*.ftl")),
        FluentBundle([language], use_isolating=False),
    )
    for path in paths:
        whole.add_resource(FluentParser().parse(path.read_text(encoding="utf-8")))
    lazy = Bundle(language, paths)
    for kind, variables in messages(language).items():
        bundles, values = (whole, lazy.holding(kind)), dict.fromkeys(variables, 2)
        one, other = (b.format_pattern(b.get_message(kind).value, values)[0] for b in bundles)
        assert one == other


def test_a_message_brings_all_that_it_refers_to(tmp_path):
    path = tmp_path / "a.ftl"
    path.write_text("# A note\na =\n    b = { b }\n\n## More\nb = { -c }!\n-c = end\n")
    bundle = Bundle("en", [path]).holding("a")
    assert bundle.format_pattern(bundle.get_message("a").value) == ("b = end!", [])
