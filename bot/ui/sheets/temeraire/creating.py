"""What `/character create` and `/npc create` share."""

from collections.abc import Sequence

from discord import app_commands

from bot.i18n.translator import described
from bot.services import characters
from bot.ui.respond import Reply
from bot.ui.sheets.temeraire.card import card
from bot.ui.sheets.temeraire.editor import editor
from rules.core.details import read_name
from rules.temeraire import editing
from rules.temeraire.sheet import TOP_ATTRIBUTE, Sheet
from rules.temeraire.terms import Attribute, Kind

Score = app_commands.Range[int, 0, TOP_ATTRIBUTE]

OPTIONS = {
    "name": described("cmd-character-create-name"),
    "body": described("cmd-character-create-body"),
    "cunning": described("cmd-character-create-cunning"),
    "manners": described("cmd-character-create-manners"),
    "steel": described("cmd-character-create-steel"),
    "kind": described("cmd-character-create-kind"),
}


async def create(reply: Reply, name: str, scores: Sequence[int], kind: str, *, npc: bool) -> None:
    """An NPC is complete at once. A PC goes on to the editor."""
    sheet = Sheet(name=read_name(name), npc=npc, kind=Kind(kind))
    sheet = editing.with_attributes(sheet, dict(zip(Attribute, scores, strict=True)))
    stored = await characters.create(reply.app, reply.actor, sheet)
    await reply.private(card(stored, 1, True) if npc else editor(stored))
