"""The words of the command line, in the language of the host's system."""

import locale
import os
from functools import cache

from bot.i18n.catalog import DEFAULT, Words, languages
from rules.core.facts import Fact


def system_language() -> str:
    """Return the system's language if the bot speaks it, and otherwise English.

    Windows sets none of these variables, and has names such as Japanese_Japan for its locales.
    """
    named = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    code = (next(filter(None, named), None) or locale.setlocale(locale.LC_CTYPE))[:2].lower()
    return code if code in languages() else DEFAULT


@cache
def _words(language: str) -> Words:
    # One file of the catalog is enough, and keeps --help quick.
    return Words(language, "hosting.ftl")


def say(said: Fact) -> str:
    return _words(system_language()).say(said, plain=True)
