"""What the declarations of several commands share: choices, contexts and autocomplete."""

import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from itertools import islice
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.bot import Bot
from bot.chat.layout import MOST_OPTIONS
from bot.chat.reply import actor_of, app_of
from bot.core.actor import Actor
from bot.core.app import App
from bot.i18n.catalog import language_of, words
from bot.i18n.markdown import clip
from bot.i18n.terms import spellings
from bot.i18n.translator import described
from rules.core.errors import RefusalError
from rules.core.facts import Item, Term
from rules.core.text import fold

log = logging.getLogger(__name__)
Suggestions = Iterable[tuple[Item, str]]
"""Each suggestion's label and value."""
Autocomplete = Callable[[discord.Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]
T = TypeVar("T")
VISIBILITIES = [
    app_commands.Choice(name=described("visibility-roll-public"), value="public"),
    app_commands.Choice(name=described("visibility-roll-private"), value="private"),
    app_commands.Choice(name=described("visibility-roll-gm"), value="gm"),
]

Source = Callable[[App, Actor, discord.Interaction, str], Awaitable[Suggestions]]


def suggests(source: Source) -> Autocomplete:
    """Make an autocomplete from a source of suggestions.

    Autocomplete cannot show an error, so it then offers nothing, and the command will say why.
    """

    async def complete(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        say = words(language_of(interaction.locale.value)).say
        try:
            actor = await actor_of(interaction)
            found = await source(app_of(interaction), actor, interaction, fold(typed))
            return [
                Choice(name=clip(say(label, plain=True, glossed=True), 100), value=value)
                for label, value in islice(found, MOST_OPTIONS)
            ]
        except RefusalError:
            return []
        except Exception:
            log.exception("Autocomplete %d failed", interaction.id)
            return []

    return complete


def terms(family: type[Term]) -> Autocomplete:
    async def source(_app: App, _actor: Actor, _: discord.Interaction, typed: str) -> Suggestions:
        found = {term for spelling, term in spellings(family).items() if typed in spelling}
        return ((term.fact, term.value) for term in family if term in found)

    return suggests(source)


def anywhere(command: T) -> T:
    """Let a command work in DMs too, and where only the user has installed the app."""
    app_commands.allowed_installs(guilds=True, users=True)(command)
    return app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(command)


def shared_group(bot: Bot, name: str) -> app_commands.Group:
    """Return a group such as `/character`, for a game to add its own subcommands to."""
    group = bot.tree.get_command(name)
    assert isinstance(group, app_commands.Group)
    return group
