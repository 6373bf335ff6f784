"""/l5r and /intrigue"""

from collections.abc import Sequence
from typing import cast

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.characters import service as characters
from bot.characters.cards import sheet as sheet_cards
from bot.characters.cards import suggest
from bot.chat import options
from bot.chat.bot import Bot
from bot.chat.options import VISIBILITIES, anywhere, shared_group
from bot.chat.reply import Reply, respond
from bot.games.l5r.cards import party, sheet
from bot.games.l5r.cards.editor import editor
from bot.games.l5r.cards.rolls import odds_card
from bot.games.l5r.service import checks
from bot.i18n.terms import read_term
from bot.i18n.translator import choices, described
from bot.party.cards import forms
from bot.party.service.calls import Request
from bot.plays.cards import solo
from bot.plays.service.actions import Visibility
from rules.core import limits
from rules.core.character import read_name
from rules.core.facts import Text, fact
from rules.core.text import tidy
from rules.l5r import edits
from rules.l5r.dice import MOST_ASSISTANTS, MOST_DICE, MOST_EXTRA_DICE, TOP_TN
from rules.l5r.sheet import TOP_NPC_RING, TOP_RING, TOP_SKILL, TOP_STANDING, TOP_TRACK, Sheet
from rules.l5r.terms import Demeanor, Group, Ring, Skill, Stat

RingDice = Range[int, 1, MOST_DICE]
SkillDice = Range[int, 0, MOST_DICE]
TargetNumber = Range[int, 1, TOP_TN]
Helpers = Range[int, 0, MOST_ASSISTANTS]
BonusDice = Range[int, 0, MOST_EXTRA_DICE]
PcRing = Range[int, 1, TOP_RING]
NpcRing = Range[int, 1, TOP_NPC_RING]
_NAMES = suggest.character_names(Sheet, "change")
_TECHNIQUES = suggest.list_entries(Sheet, checks.technique_names)
_CHARACTER = {"character": described("option-character")}
_CREATE = {
    "name": described("cmd-l5r-name"),
    **{ring.value: described(f"cmd-l5r-{ring.value}") for ring in Ring},
}


def _described(*options: str) -> dict[str, app_commands.locale_str]:
    return {option: described(f"cmd-l5r-{option.replace('_', '-')}") for option in options}


async def _create(reply: Reply, sheet: Sheet) -> None:
    await sheet_cards.show_new(reply, await characters.create(reply.app, reply.actor, sheet))


def _rings(values: Sequence[int]) -> dict[Ring, int]:
    return dict(zip(Ring, values, strict=True))


# Contexts belong to a whole group, so outside a server its sheet commands say that they need one.
@anywhere
class L5RCog(commands.GroupCog, group_name="l5r", group_description=described("cmd-l5r")):
    @app_commands.command(description=described("cmd-l5r-roll"))
    @app_commands.describe(
        **_described("ring", "skill", "ring_dice", "skill_dice", "tn", "void_point"),
        **_described("skilled_help", "unskilled_help", "stance", "hidden_tn", "compromised"),
        **_described("technique", "bonus_ring", "bonus_skill"),
        **_CHARACTER,
        note=described("cmd-pool-note"),
        visibility=described("cmd-roll-visibility"),
    )
    @app_commands.choices(ring=choices(*Ring), visibility=VISIBILITIES[:2])
    @app_commands.autocomplete(skill=options.terms(Skill), character=_NAMES, technique=_TECHNIQUES)
    async def roll(
        self,
        interaction: discord.Interaction,
        ring: str | None = None,
        skill: str | None = None,
        ring_dice: RingDice | None = None,
        skill_dice: SkillDice | None = None,
        tn: TargetNumber | None = None,
        character: str | None = None,
        void_point: bool = False,
        note: str | None = None,
        skilled_help: Helpers = 0,
        unskilled_help: Helpers = 0,
        stance: bool = False,
        hidden_tn: bool = False,
        compromised: bool = False,
        visibility: str | None = None,
        technique: str | None = None,
        bonus_ring: BonusDice = 0,
        bonus_skill: BonusDice = 0,
    ) -> None:
        async with respond(
            interaction, "private" if visibility == "private" else "public"
        ) as reply:
            said = tidy(note or "", fact("roll-note"), limits.TEXT, required=False)
            request = checks.Request(
                ring=Ring(ring) if ring else None,
                skill=read_term(Skill, skill) if skill else None,
                ring_dice=ring_dice,
                skill_dice=skill_dice,
                tn=tn,
                character=character,
                void_point=void_point,
                note=Text(said) if said else None,
                skilled_help=skilled_help,
                unskilled_help=unskilled_help,
                stance=stance,
                hidden_tn=hidden_tn,
                compromised=compromised,
                technique=technique,
                bonus_ring=bonus_ring,
                bonus_skill=bonus_skill,
            )
            seen = cast(Visibility | None, visibility)
            await solo.show(reply, await checks.roll(reply.app, reply.actor, request, seen))

    @app_commands.command(name="odds", description=described("cmd-l5r-odds"))
    @app_commands.describe(**_described("ring_dice", "skill_dice", "tn", "keep", "compromised"))
    async def odds_(
        self,
        interaction: discord.Interaction,
        ring_dice: RingDice,
        skill_dice: SkillDice,
        tn: TargetNumber,
        keep: Range[int, 1, 2 * MOST_DICE] | None = None,
        compromised: bool = False,
    ) -> None:
        async with respond(interaction, "private") as reply:
            card = odds_card(ring_dice, skill_dice, tn, keep or ring_dice, compromised)
            await reply.private(card)

    @app_commands.command(description=described("cmd-l5r-create"))
    @app_commands.describe(**_CREATE)
    async def create(
        self,
        interaction: discord.Interaction,
        name: str,
        air: PcRing = 1,
        earth: PcRing = 1,
        fire: PcRing = 1,
        water: PcRing = 1,
        void: PcRing = 1,
    ) -> None:
        async with respond(interaction, "private") as reply:
            rings = _rings((air, earth, fire, water, void))
            await _create(reply, edits.created(read_name(name), rings, npc=False))

    @app_commands.command(name="create-npc", description=described("cmd-l5r-create-npc"))
    @app_commands.describe(**_CREATE, **_described("social", "status", "demeanor"))
    @app_commands.choices(demeanor=choices(*Demeanor))
    async def create_npc(
        self,
        interaction: discord.Interaction,
        name: str,
        air: NpcRing = 1,
        earth: NpcRing = 1,
        fire: NpcRing = 1,
        water: NpcRing = 1,
        void: NpcRing = 1,
        social: Range[int, 0, TOP_SKILL] = 0,
        status: Range[int, 0, TOP_STANDING] = 0,
        demeanor: str | None = None,
    ) -> None:
        async with respond(interaction, "private") as reply:
            sheet = edits.created(
                read_name(name), _rings((air, earth, fire, water, void)), npc=True
            )
            sheet = edits.with_numbers(sheet, {Group.SOCIAL: social, Stat.STATUS: status})
            modifiers = Demeanor(demeanor).modifiers if demeanor else {}
            await _create(reply, edits.with_demeanor(sheet, modifiers))

    @app_commands.command(description=described("cmd-l5r-edit"))
    @app_commands.describe(**_CHARACTER)
    @app_commands.autocomplete(character=_NAMES)
    async def edit(self, interaction: discord.Interaction, character: str | None = None) -> None:
        async with respond(interaction, "private") as reply:
            stored = await characters.find(reply.app, reply.actor, Sheet, character, "change")
            await reply.private(editor(stored))

    @app_commands.command(description=described("cmd-l5r-unmask"))
    @app_commands.describe(**_CHARACTER)
    @app_commands.autocomplete(character=_NAMES)
    async def unmask(self, interaction: discord.Interaction, character: str | None = None) -> None:
        async with respond(interaction, "private") as reply:
            await sheet.unmask(reply, character)

    @app_commands.command(name="end-scene", description=described("cmd-l5r-end-scene"))
    @app_commands.describe(**_CHARACTER)
    @app_commands.autocomplete(character=_NAMES)
    async def end_scene(
        self, interaction: discord.Interaction, character: str | None = None
    ) -> None:
        async with respond(interaction, "private") as reply:
            await sheet.end_scene(reply, character)


def _add_track(group: app_commands.Group, stat: Stat) -> None:
    @group.command(name=stat.value, description=described(f"cmd-l5r-{stat.value}"))
    @app_commands.describe(**_described("amount", "to"), **_CHARACTER)
    @app_commands.autocomplete(character=_NAMES)
    async def track(
        interaction: discord.Interaction,
        amount: Range[int, -TOP_TRACK, TOP_TRACK] | None = None,
        to: Range[int, 0, TOP_TRACK] | None = None,
        character: str | None = None,
    ) -> None:
        async with respond(interaction, "private") as reply:
            await sheet.mark(reply, character, stat, amount, to)


async def setup(bot: Bot) -> None:
    cog = L5RCog()
    assert cog.app_command
    for stat in (Stat.STRIFE, Stat.FATIGUE, Stat.VOID_POINTS):
        _add_track(cog.app_command, stat)
    await bot.add_cog(cog)

    @shared_group(bot, "l5r").command(description=described("cmd-l5r-call"))
    @app_commands.describe(
        skill=described("cmd-call-skill"),
        tn=described("cmd-l5r-call-tn"),
        who=described("cmd-l5r-call-who"),
        hidden_tn=described("cmd-l5r-call-hidden-tn"),
        note=described("cmd-pool-note"),
        clock=described("cmd-l5r-call-clock"),
    )
    @app_commands.autocomplete(
        skill=options.terms(Skill),
        who=forms.suggest_who(Sheet, party.crew),
        clock=forms.suggest_clock,
    )
    async def call(
        interaction: discord.Interaction,
        skill: str | None = None,
        tn: TargetNumber | None = None,
        who: str | None = None,
        hidden_tn: bool = False,
        note: str | None = None,
        clock: str | None = None,
    ) -> None:
        async with respond(interaction, "private" if hidden_tn or clock else "public") as reply:
            named = read_term(Skill, skill) if skill else None
            await party.call_for(reply, named, tn, hidden_tn, Request(who or (), note, clock))
