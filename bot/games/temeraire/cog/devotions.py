"""/duty and /desire: the same commands, built once for each kind."""

from collections.abc import Callable
from functools import partial

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.characters import service as characters
from bot.characters.cards import sheet, suggest
from bot.characters.service import Changed
from bot.chat.bot import Bot
from bot.chat.card import Card
from bot.chat.reply import Reply, respond
from bot.games.temeraire.cards.sheet import devotion_line
from bot.games.temeraire.service import sheets
from bot.i18n.translator import described
from bot.plays.cards import solo
from rules.core.facts import Text, fact
from rules.temeraire import devotions, edits
from rules.temeraire.sheet import TOP_DEVOTION, Devotion, Sheet
from rules.temeraire.terms import DevotionKind

Level = app_commands.Range[int, 1, TOP_DEVOTION]
Marked = app_commands.Range[int, 0, TOP_DEVOTION]

_WHICH = described("option-character")
_NAMES = suggest.character_names(Sheet, "change")


async def _change(reply: Reply, text: str | None, edit: Callable[[Sheet], Sheet]) -> Changed[Sheet]:
    return await characters.change(reply.app, reply.actor, Sheet, text, edit)


def _now_has(sheet: Sheet, devotion: Devotion) -> Card:
    has = fact("sheet-has", name=Text(sheet.name), entry=devotion_line(devotion))
    return Card([has, *devotions.warnings(sheet)])


def _group(kind: DevotionKind) -> app_commands.Group:
    duty = kind is DevotionKind.DUTY
    about = described("cmd-duty") if duty else described("cmd-desire")
    group = app_commands.Group(name=kind.value, description=about)

    labels, key_of = partial(sheets.devotion_labels, kind), partial(sheets.devotion_key, kind)

    @group.command(description=described("cmd-duty-add") if duty else described("cmd-desire-add"))
    @app_commands.describe(
        text=described("cmd-devotion-text"), level=described("cmd-devotion-level"), character=_WHICH
    )
    @app_commands.autocomplete(character=_NAMES)
    async def add(
        interaction: discord.Interaction, text: str, level: Level = 1, character: str | None = None
    ) -> None:
        async with respond(interaction, "private") as reply:
            added = Devotion(kind, text, level)
            changed = await _change(reply, character, lambda s: edits.put_devotion(s, added))
            await reply.private(_now_has(changed.sheet, changed.sheet.devotions[-1]))

    @group.command(description=described("cmd-duty-edit") if duty else described("cmd-desire-edit"))
    @app_commands.rename(which=kind.value)
    @app_commands.describe(
        which=described("cmd-devotion-which"),
        text=described("cmd-devotion-text"),
        level=described("cmd-devotion-level"),
        marked=described("cmd-devotion-marked"),
        denied=described("cmd-devotion-denied"),
        character=_WHICH,
    )
    @app_commands.autocomplete(which=suggest.list_entries(Sheet, labels), character=_NAMES)
    async def edit(
        interaction: discord.Interaction,
        which: str,
        text: str | None = None,
        level: Level | None = None,
        marked: Marked | None = None,
        denied: bool | None = None,
        character: str | None = None,
    ) -> None:
        options = {"text": text, "level": level, "marked": marked, "denied": denied}
        given = {name: value for name, value in options.items() if value is not None}

        def apply(sheet: Sheet) -> Sheet:
            key = key_of(sheet, which)
            held = devotions.by_key(sheet)[key]
            fitted = replace(held, marked=min(held.marked, level or held.level))
            return edits.put_devotion(sheet, replace(fitted, **given), key)

        async with respond(interaction, "private" if given else "form") as reply:
            if not given:
                stored = await characters.find(reply.app, reply.actor, Sheet, character, "change")
                key = key_of(stored.sheet, which)
                await reply.form(sheet.form(reply.app, stored, "devotion", key, on_card=False))
                return
            changed = await _change(reply, character, apply)
            place = list(devotions.by_key(changed.before)).index(key_of(changed.before, which))
            await reply.private(_now_has(changed.sheet, changed.sheet.devotions[place]))

    @group.command(
        description=described("cmd-duty-remove") if duty else described("cmd-desire-remove")
    )
    @app_commands.rename(which=kind.value)
    @app_commands.describe(which=described("cmd-devotion-which"), character=_WHICH)
    @app_commands.autocomplete(which=suggest.list_entries(Sheet, labels), character=_NAMES)
    async def remove(
        interaction: discord.Interaction, which: str, character: str | None = None
    ) -> None:
        async with respond(interaction, "private") as reply:
            changed = await _change(
                reply, character, lambda s: devotions.change(s, key_of(s, which), None)
            )
            lost = devotion_line(devotions.by_key(changed.before)[key_of(changed.before, which)])
            await reply.private(fact("sheet-lost", name=Text(changed.sheet.name), entry=lost))

    @group.command(description=described("cmd-duty-test") if duty else described("cmd-desire-test"))
    @app_commands.rename(which=kind.value)
    @app_commands.describe(which=described("cmd-devotion-which"), character=_WHICH)
    @app_commands.autocomplete(which=suggest.list_entries(Sheet, labels), character=_NAMES)
    async def test(
        interaction: discord.Interaction, which: str, character: str | None = None
    ) -> None:
        async with respond(interaction, "private") as reply:
            await solo.show(
                reply, await sheets.start_test(reply.app, reply.actor, kind, which, character)
            )

    return group


async def setup(bot: Bot) -> None:
    for kind in DevotionKind:
        bot.tree.add_command(_group(kind))
