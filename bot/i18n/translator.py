"""Command descriptions, which live in the catalog like any other sentence."""

import discord
from discord import app_commands

from bot.i18n.catalog import DEFAULT, language_of, words
from rules.core.facts import Fact, Term


def described(kind: str) -> app_commands.locale_str:
    return app_commands.locale_str(words(DEFAULT).say(Fact(kind), plain=True), kind=kind)


def choices(*terms: Term) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=described(t.fact.kind), value=t.value) for t in terms]


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = language_of(locale.value)
        if language == DEFAULT or "kind" not in string.extras:
            return None
        return words(language).say(Fact(string.extras["kind"]), plain=True, glossed=True)
