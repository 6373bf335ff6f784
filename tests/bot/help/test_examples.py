"""Every command in the help and the docs exists, and every example with options runs."""

import re
from pathlib import Path

import pytest
from discord import AppCommandOptionType as Type
from discord import app_commands

from bot.i18n.catalog import LOCALES, languages, words
from rules.core.facts import fact
from tests.support.dice import SeededDice

ROOT = Path(__file__).parents[3]
DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
PAGES = [page for page in DOCS if "`/" in page.read_text(encoding="utf-8")]

_SPAN = re.compile(r"`/([a-z0-9]+(?: [^`{]*)?)`")
_OPTION = re.compile(r"(?:^| )([a-z_-]+): ?")
_READERS = {Type.integer: int, Type.boolean: {"True": True, "False": False}.__getitem__}


@pytest.fixture
def dice():
    return SeededDice(1)


def examples(paths):
    text = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    return list(dict.fromkeys(" ".join(span.split()) for span in _SPAN.findall(text)))


def parse(tree, example):
    """The command, and its options as Discord's client would read them when pasted."""
    command, rest = tree, example
    while not isinstance(command, app_commands.Command) and rest:
        name, _, rest = rest.partition(" ")
        command = command.get_command(name)
        assert command, f"there is no /{example}"
    if not rest:
        return command, None
    unnamed, *named = _OPTION.split(rest)
    given = dict(zip(named[::2], named[1::2], strict=True))
    if unnamed:
        assert command.parameters[0].required, f"/{example} must name its options"
        given[command.parameters[0].display_name] = unnamed
    types = {option.display_name: option.type for option in command.parameters}
    return command, {name: _READERS.get(types[name], str)(value) for name, value in given.items()}


async def run_all(world, paths, locale="en-US"):
    """In order, as one new user with a table of their own would."""
    user, ran = world.member("Reader", manager=True, locale=locale), 0
    for example in examples(paths):
        command, options = parse(world.bot.tree, example)
        if options:
            reply = await user.slash(command.qualified_name, **options)
            assert reply.modal or not reply.text.startswith("⚠️"), f"/{example}: {reply.text}"
            ran += 1
    return ran


@pytest.mark.parametrize("language", languages())
async def test_the_help_and_every_other_message(world, language):
    files = sorted((LOCALES / language).glob("*.ftl"), key=lambda path: path.name != "help.ftl")
    locale = words(language).say(fact("language-locales")).split()[0]
    assert await run_all(world, files, locale) > 15


async def test_the_docs(world):
    ran = 0
    for page in PAGES:
        world.channel = world.add_server(page.name)
        ran += await run_all(world, [page])
    assert ran > 8
