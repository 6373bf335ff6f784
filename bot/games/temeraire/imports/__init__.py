"""Temeraire sheets from an export, a cast list, pasted lines or a Foundry VTT actor."""

from bot.games.temeraire.imports import entry, exported, foundry, headings, updating
from bot.imports.importer import Importer
from rules.core.facts import fact
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Rank

IMPORTER = Importer[Sheet](
    sheet=Sheet,
    title=fact("import-game-temeraire"),
    labels=headings.LABELS,
    put=entry.put,
    order=headings.order,
    checked=exported.checked,
    readers={Rank: headings.read_rank},
    from_foundry=foundry.read,
    updated=updating.updated,
    restocked=updating.restocked,
    has_uses=lambda sheet: bool(sheet.resources),
    template=headings.TEMPLATE,
)
