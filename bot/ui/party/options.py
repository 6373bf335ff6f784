"""Suggestions for the options that both games' calls have."""

import discord

from bot.i18n.catalog import language_of, words
from bot.services import characters
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.party import calls, clocks, members
from bot.ui import suggest
from rules.core.facts import Item, Text, fact
from rules.core.step import C
from rules.core.text import fold


def who(game: type[C], crew: calls.Crew[C]) -> suggest.Autocomplete:
    async def source(
        app: App, actor: Actor, asked: discord.Interaction, typed: str
    ) -> suggest.Suggestions:
        party, say = (
            await members.of_game(app, actor, game),
            words(language_of(asked.locale.value)).say,
        )
        groups: list[tuple[Item, str]] = [
            (group.label, group.key)
            for group in calls.groups(party, crew)
            if typed in fold(say(group.label, plain=True))
        ]
        pcs = await characters.listed(app, actor, game) if typed else [s.entry for s in party]
        return [*groups, *suggest.matching(actor, (e for e in pcs if not e.npc), typed)]

    return suggest.suggests(source)


@suggest.suggests
async def clock(app: App, actor: Actor, _: discord.Interaction, typed: str) -> suggest.Suggestions:
    return (
        (fact("clock-label", name=Text(c.name), filled=c.filled, size=c.size), c.id)
        for c in await clocks.listed(app, actor)
        if typed in fold(c.name)
    )
