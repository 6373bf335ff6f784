"""/roll, /odds, /opposed and /call"""

from typing import Literal, TypeVar, cast

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.characters import service as characters
from bot.characters.cards import suggest
from bot.chat import options
from bot.chat.bot import Bot
from bot.chat.options import VISIBILITIES, anywhere
from bot.chat.reply import respond
from bot.core.actor import Actor
from bot.core.app import App
from bot.games.temeraire.cards import party
from bot.games.temeraire.cards.rolls import odds_card
from bot.games.temeraire.service import rolls, stakes
from bot.games.temeraire.service.rolls import Request
from bot.games.temeraire.service.sheets import CREWS
from bot.i18n.terms import read_term
from bot.i18n.translator import choices, described
from bot.party.cards import forms
from bot.party.service import calls
from bot.plays.cards import solo
from bot.plays.service.actions import Visibility
from rules.core import limits
from rules.core.call import Seen
from rules.core.facts import Item, Text, fact
from rules.core.text import fold, tidy
from rules.temeraire import resources
from rules.temeraire.pool import MOST_DICE, MOST_MODIFIER, PoolOptions
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Attribute, Rank, Skill

T = TypeVar("T")
PoolSize = Range[int, 0, MOST_DICE]
Modifier = Range[int, -MOST_MODIFIER, MOST_MODIFIER]
_POOL = (
    "skill dice character attribute rank favorable asset resource helper "
    "formidable guarantee modifier"
)
_ANYONE = suggest.character_names(Sheet, "see")
_CALL_VISIBILITIES = [
    app_commands.Choice(name=described("visibility-roll-public"), value="public"),
    app_commands.Choice(name=described("visibility-call-private"), value="private"),
    app_commands.Choice(name=described("visibility-roll-gm"), value="gm"),
]


def _options(
    skill: str | None,
    dice: int | None,
    attribute: str | None,
    rank: str | None,
    favorable: bool,
    asset: bool,
    formidable: bool,
    guarantee: bool | None,
    modifier: int,
) -> PoolOptions:
    return PoolOptions(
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


def _note(note: str | None) -> Text | None:
    said = tidy(note or "", fact("roll-note"), limits.TEXT, required=False)
    return Text(said) if said else None


@options.suggests
async def _resources(
    app: App, actor: Actor, interaction: discord.Interaction, typed: str
) -> options.Suggestions:
    stored = await characters.find(app, actor, Sheet, interaction.namespace.character, "change")
    usable = resources.usable(stored.sheet)

    def label(key: str, name: Text) -> Item:
        return (
            fact("roll-resource-label", name=name, uses=usable[key].uses) if key in usable else name
        )

    assets = resources.assets(stored.sheet).items()
    return ((label(key, Text(name)), key) for key, name in assets if typed in fold(name))


def _pool_described(command: T) -> T:
    """Give a command the descriptions, choices and suggestions of a pool's options."""
    app_commands.describe(**{name: described(f"cmd-pool-{name}") for name in _POOL.split()})(
        command
    )
    app_commands.choices(attribute=choices(*Attribute), rank=choices(*list(Rank)[1:]))(command)
    return app_commands.autocomplete(
        skill=options.terms(Skill),
        character=suggest.character_names(Sheet, "change"),
        helper=_ANYONE,
        resource=_resources,
    )(command)


@app_commands.command(description=described("cmd-roll"))
@anywhere
@app_commands.describe(note=described("cmd-pool-note"), visibility=described("cmd-roll-visibility"))
@app_commands.choices(visibility=VISIBILITIES)
@_pool_described
async def roll(
    interaction: discord.Interaction,
    skill: str | None = None,
    dice: PoolSize | None = None,
    character: str | None = None,
    attribute: str | None = None,
    rank: str | None = None,
    favorable: bool = False,
    asset: bool = False,
    resource: str | None = None,
    helper: str | None = None,
    formidable: bool = False,
    guarantee: bool | None = None,
    modifier: Modifier = 0,
    note: str | None = None,
    visibility: str | None = None,
) -> None:
    async with respond(interaction, "private" if visibility == "private" else "public") as reply:
        options = _options(
            skill, dice, attribute, rank, favorable, asset, formidable, guarantee, modifier
        )
        asked = Request(options, character, resource, helper, _note(note))
        seen = cast(Visibility | None, visibility)
        rolled = await rolls.roll(reply.app, reply.actor, asked, seen)
        await solo.show(reply, rolled)


@app_commands.command(description=described("cmd-odds"))
@anywhere
@_pool_described
async def odds(
    interaction: discord.Interaction,
    skill: str | None = None,
    dice: PoolSize | None = None,
    character: str | None = None,
    attribute: str | None = None,
    rank: str | None = None,
    favorable: bool = False,
    asset: bool = False,
    resource: str | None = None,
    helper: str | None = None,
    formidable: bool = False,
    guarantee: bool | None = None,
    modifier: Modifier = 0,
) -> None:
    async with respond(interaction, "private") as reply:
        options = _options(
            skill, dice, attribute, rank, favorable, asset, formidable, guarantee, modifier
        )
        asked = Request(options, character, resource, helper)
        await reply.private(odds_card(*await rolls.pool(reply.app, reply.actor, asked)))


def _add_opposed(
    group: app_commands.Group, kind: Literal["competition", "block"], rival: str
) -> None:
    @group.command(name=kind, description=described(f"cmd-opposed-{kind}"))
    @app_commands.rename(other=rival)
    @app_commands.describe(other=described(f"cmd-opposed-{rival}"), note=described("cmd-pool-note"))
    @app_commands.autocomplete(other=_ANYONE)
    @_pool_described
    async def oppose(
        interaction: discord.Interaction,
        other: str,
        skill: str | None = None,
        dice: PoolSize | None = None,
        character: str | None = None,
        attribute: str | None = None,
        rank: str | None = None,
        favorable: bool = False,
        asset: bool = False,
        resource: str | None = None,
        helper: str | None = None,
        formidable: bool = False,
        guarantee: bool | None = None,
        modifier: Modifier = 0,
        note: str | None = None,
    ) -> None:
        async with respond(interaction, "public") as reply:
            options = _options(
                skill, dice, attribute, rank, favorable, asset, formidable, guarantee, modifier
            )
            asked = Request(options, character, resource, helper, _note(note))
            await solo.show(reply, await rolls.oppose(reply.app, reply.actor, kind, other, asked))


@app_commands.command(description=described("cmd-call"))
@app_commands.describe(
    skill=described("cmd-call-skill"),
    who=described("cmd-call-who"),
    formidable=described("cmd-pool-formidable"),
    favorable=described("cmd-pool-favorable"),
    note=described("cmd-pool-note"),
    clock=described("cmd-call-clock"),
    visibility=described("cmd-call-visibility"),
    cost=described("cmd-call-cost"),
    consequence=described("cmd-call-consequence"),
)
@app_commands.choices(visibility=_CALL_VISIBILITIES)
@app_commands.autocomplete(
    skill=options.terms(Skill), who=forms.suggest_who(Sheet, CREWS.name), clock=forms.suggest_clock
)
async def call(
    interaction: discord.Interaction,
    skill: str | None = None,
    who: str | None = None,
    formidable: bool = False,
    favorable: bool = False,
    note: str | None = None,
    clock: str | None = None,
    visibility: str = "public",
    cost: str | None = None,
    consequence: str | None = None,
) -> None:
    async with respond(interaction, "private" if clock else "public") as reply:
        named = read_term(Skill, skill) if skill else None
        called = PoolOptions(named, formidable=formidable, favorable=favorable)
        await party.call_for(
            reply,
            called,
            calls.Request(who or (), note, clock, cast(Seen, visibility)),
            stakes.read(cost, fact("call-field-cost")),
            stakes.read(consequence, fact("call-field-consequence")),
        )


async def setup(bot: Bot) -> None:
    opposed = app_commands.Group(name="opposed", description=described("cmd-opposed"))
    _add_opposed(opposed, "competition", "opponent")
    _add_opposed(opposed, "block", "target")
    bot.tree.add_command(opposed)
    bot.tree.add_command(roll)
    bot.tree.add_command(odds)

    bot.tree.add_command(call)
