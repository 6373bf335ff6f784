"""Autocomplete."""

from collections.abc import Callable, Iterable, Mapping

import discord

from bot.characters import service
from bot.characters.service import Entry, Need, roster
from bot.characters.service.lookup import spelled
from bot.chat.options import Autocomplete, Suggestions, suggests
from bot.core.actor import Actor
from bot.core.app import App
from rules.core.character import C, Character
from rules.core.facts import Item, Text, fact


def matching(actor: Actor, entries: Iterable[Entry], typed: str) -> Suggestions:
    """Suggest exact names first, then those that start alike, and one's own before others'."""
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
        return matching(actor, await service.listed(app, actor, game, need), typed)

    return suggests(source)


def own_pcs() -> Autocomplete:
    async def source(app: App, actor: Actor, _: discord.Interaction, typed: str) -> Suggestions:
        listed = await service.listed(app, actor, Character)
        own = (entry for entry in listed if entry.owner_id == actor.user_id and not entry.npc)
        return matching(actor, own, typed)

    return suggests(source)


def givable() -> Autocomplete:
    async def source(app: App, actor: Actor, _: discord.Interaction, typed: str) -> Suggestions:
        return matching(actor, await roster.givable(app, actor), typed)

    return suggests(source)


def list_entries(game: type[C], labels: Callable[[C], Mapping[str, Item]]) -> Autocomplete:
    """Return the entries of a list on the sheet that the command's `character` option means."""

    async def source(app: App, actor: Actor, asked: discord.Interaction, typed: str) -> Suggestions:
        stored = await service.find(app, actor, game, asked.namespace.character, "change")
        return (
            (label, key)
            for key, label in labels(stored.sheet).items()
            if any(typed in spelling for spelling in spelled(label))
        )

    return suggests(source)
