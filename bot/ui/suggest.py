"""Autocomplete."""

import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
from itertools import islice
from typing import Any

import discord
from discord.app_commands import Choice

from bot.i18n.catalog import language_of, words
from bot.i18n.markdown import clip
from bot.i18n.terms import spellings
from bot.services import characters
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters import Entry, Need, ownership
from bot.services.characters.list_items import spelled
from bot.ui.layout import MOST_OPTIONS
from bot.ui.respond import actor_of, app_of
from rules.core.character import Character
from rules.core.errors import RefusalError
from rules.core.facts import Item, Term, Text, fact
from rules.core.step import C
from rules.core.text import fold

log = logging.getLogger(__name__)

Suggestions = Iterable[tuple[Item, str]]
"""Labels and values."""
Source = Callable[[App, Actor, discord.Interaction, str], Awaitable[Suggestions]]
Autocomplete = Callable[[discord.Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


def suggests(source: Source) -> Autocomplete:
    """Autocomplete cannot show an error: it offers nothing, and the command will say why."""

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


def matching(actor: Actor, entries: Iterable[Entry], typed: str) -> Suggestions:
    """Exact names first, then those that start alike, and one's own before others'."""
    found = sorted(
        (entry for entry in entries if typed in entry.name_key),
        key=lambda entry: (
            entry.name_key != typed,
            not entry.name_key.startswith(typed),
            entry.owner_id != actor.user_id,
            entry.npc,
        ),
    )
    return ((fact("character-label", name=Text(e.name), npc=e.npc), e.id) for e in found)


def character_names(game: type[Character], need: Need) -> Autocomplete:
    async def source(app: App, actor: Actor, _: discord.Interaction, typed: str) -> Suggestions:
        return matching(actor, await characters.listed(app, actor, game, need), typed)

    return suggests(source)


def terms(family: type[Term]) -> Autocomplete:
    async def source(_app: App, _actor: Actor, _: discord.Interaction, typed: str) -> Suggestions:
        found = {term for spelling, term in spellings(family).items() if typed in spelling}
        return ((term.fact, term.value) for term in family if term in found)

    return suggests(source)


def own_pcs() -> Autocomplete:
    async def source(app: App, actor: Actor, _: discord.Interaction, typed: str) -> Suggestions:
        listed = await characters.listed(app, actor, Character)
        own = (entry for entry in listed if entry.owner_id == actor.user_id and not entry.npc)
        return matching(actor, own, typed)

    return suggests(source)


def givable() -> Autocomplete:
    async def source(app: App, actor: Actor, _: discord.Interaction, typed: str) -> Suggestions:
        return matching(actor, await ownership.givable(app, actor), typed)

    return suggests(source)


def list_entries(game: type[C], labels: Callable[[C], Mapping[str, Item]]) -> Autocomplete:
    """The entries of a list on the sheet that the command's `character` option means."""

    async def source(app: App, actor: Actor, asked: discord.Interaction, typed: str) -> Suggestions:
        stored = await characters.find(app, actor, game, asked.namespace.character, "change")
        return (
            (label, key)
            for key, label in labels(stored.sheet).items()
            if any(typed in spelling for spelling in spelled(label))
        )

    return suggests(source)
