"""/roll, /r, /odds, /opposed and /history"""

import inspect
from collections.abc import Callable
from typing import Any, Literal, cast

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.i18n.terms import read_term
from bot.i18n.translator import choices, described
from bot.services import characters, rolls, shorthand
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays import solos
from bot.services.plays.stepping import Visibility
from bot.services.rolls import Request
from bot.ui import rolling, suggest
from bot.ui.plays import solo
from bot.ui.respond import Mode, respond
from rules.core import limits
from rules.core.character import Character
from rules.core.facts import Text, fact
from rules.core.text import fold, tidy
from rules.temeraire import resources
from rules.temeraire.pool import MOST_DICE, MOST_MODIFIER, PoolOptions
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Attribute, Rank, Skill

Callback = Callable[..., Any]

VISIBILITIES = [
    app_commands.Choice(name=described("visibility-roll-public"), value="public"),
    app_commands.Choice(name=described("visibility-roll-private"), value="private"),
    app_commands.Choice(name=described("visibility-roll-gm"), value="gm"),
]


def request(
    skill: str | None = None,
    dice: Range[int, 0, MOST_DICE] | None = None,
    character: str | None = None,
    attribute: str | None = None,
    rank: str | None = None,
    favorable: bool = False,
    asset: bool = False,
    resource: str | None = None,
    helper: str | None = None,
    formidable: bool = False,
    guarantee: bool | None = None,
    modifier: Range[int, -MOST_MODIFIER, MOST_MODIFIER] = 0,
    note: str | None = None,
) -> Request:
    """Its parameters are the pool options of every command here."""
    options = PoolOptions(
        skill=read_term(Skill, skill) if skill else None,
        attribute=Attribute(attribute) if attribute else None,
        dice=dice,
        rank=Rank(rank) if rank else None,
        favorable=favorable,
        asset=asset,
        formidable=formidable,
        guarantee=guarantee,
        modifier=modifier,
    )
    said = tidy(note or "", fact("roll-note"), limits.TEXT, required=False)
    return Request(options, character, resource, helper, Text(said) if said else None)


@suggest.suggests
async def _resources(
    app: App, actor: Actor, interaction: discord.Interaction, typed: str
) -> suggest.Suggestions:
    stored = await characters.find(app, actor, Sheet, interaction.namespace.character, "change")
    return (
        (fact("roll-resource-label", name=Text(r.name), uses=r.uses), key)
        for key, r in resources.usable(stored.sheet).items()
        if typed in fold(r.name)
    )


def with_pool_options(*, note: bool = True) -> Callable[[Callback], Callback]:
    """Declare a callback's `**pool` to Discord as the parameters of `request`."""

    def declare(callback: Callback) -> Callback:
        shared = dict(inspect.signature(request).parameters)
        if not note:
            del shared["note"]
        own = [p for p in inspect.signature(callback).parameters.values() if p.name != "pool"]
        required = [parameter for parameter in own if parameter.default is parameter.empty]
        parameters = [*required, *shared.values(), *own[len(required) :]]
        callback.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        descriptions = {name: described(f"cmd-pool-{name}") for name in shared}
        for decorate in (
            app_commands.describe(**descriptions),
            app_commands.choices(attribute=choices(*Attribute), rank=choices(*list(Rank)[1:])),
            app_commands.autocomplete(
                skill=suggest.terms(Skill),
                character=suggest.character_names(Sheet, "change"),
                helper=suggest.character_names(Sheet, "see"),
                resource=_resources,
            ),
        ):
            decorate(callback)
        return callback

    return declare


def anywhere(callback: Callback) -> Callback:
    """It works in DMs too, and where only the user has installed the app."""
    app_commands.allowed_installs(guilds=True, users=True)(callback)
    return app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(callback)


async def _roll(
    interaction: discord.Interaction, asked: Callable[[], Request], visibility: Visibility
) -> None:
    mode: Mode = "private" if visibility == "private" else "public"
    async with respond(interaction, mode) as reply:
        await solo.show(reply, await rolls.roll(reply.app, reply.actor, asked(), visibility))


async def _oppose(
    interaction: discord.Interaction, kind: Literal["competition", "block"], other: str, pool: Any
) -> None:
    async with respond(interaction, "public") as reply:
        stepped = await rolls.oppose(reply.app, reply.actor, kind, other, request(**pool))
        await solo.show(reply, stepped)


async def setup(bot: commands.Bot) -> None:
    opposed = app_commands.Group(name="opposed", description=described("cmd-opposed"))
    bot.tree.add_command(opposed)

    @bot.tree.command(description=described("cmd-roll"))
    @anywhere
    @app_commands.describe(visibility=described("cmd-roll-visibility"))
    @app_commands.choices(visibility=VISIBILITIES)
    @with_pool_options()
    async def roll(
        interaction: discord.Interaction, visibility: str = "public", **pool: Any
    ) -> None:
        await _roll(interaction, lambda: request(**pool), cast(Visibility, visibility))

    @bot.tree.command(description=described("cmd-r"))
    @anywhere
    @app_commands.describe(text=described("cmd-r-text"))
    async def r(interaction: discord.Interaction, text: str) -> None:
        await _roll(interaction, lambda: shorthand.read(text), "public")

    @bot.tree.command(description=described("cmd-odds"))
    @anywhere
    @with_pool_options(note=False)
    async def odds(interaction: discord.Interaction, **pool: Any) -> None:
        async with respond(interaction, "private") as reply:
            built, names = await rolls.pool(reply.app, reply.actor, request(**pool))
            await reply.private(rolling.odds_card(built, names))

    @opposed.command(description=described("cmd-opposed-competition"))
    @app_commands.describe(opponent=described("cmd-opposed-opponent"))
    @with_pool_options()
    async def competition(interaction: discord.Interaction, opponent: str, **pool: Any) -> None:
        await _oppose(interaction, "competition", opponent, pool)

    @opposed.command(description=described("cmd-opposed-block"))
    @app_commands.describe(target=described("cmd-opposed-target"))
    @with_pool_options()
    async def block(interaction: discord.Interaction, target: str, **pool: Any) -> None:
        await _oppose(interaction, "block", target, pool)

    competition.autocomplete("opponent")(suggest.character_names(Sheet, "see"))
    block.autocomplete("target")(suggest.character_names(Sheet, "see"))

    @bot.tree.command(description=described("cmd-history"))
    @app_commands.describe(character=described("cmd-history-character"))
    @app_commands.autocomplete(character=suggest.character_names(Character, "see"))
    async def history(interaction: discord.Interaction, character: str | None = None) -> None:
        async with respond(interaction, "private") as reply:
            found = await solos.history(reply.app, reply.actor, character)
            await reply.private(rolling.history_card(found))
