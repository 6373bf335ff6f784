"""Temeraire sheets from an export, a cast list, pasted lines or a Foundry VTT actor."""

from bot.games.temeraire.readers import entry, foundry, headings, updating
from bot.imports.readers.importer import Importer
from rules.core.facts import fact
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Rank

IMPORTER = Importer[Sheet](
    sheet=Sheet,
    title=fact("import-game-temeraire"),
    address=f"{__name__}:IMPORTER",
    labels=headings.LABELS,
    put=entry.put,
    cleared=updating.cleared,
    details=updating.details,
    order=headings.order,
    checked=entry.checked,
    readers={Rank: headings.read_rank},
    from_foundry=foundry.read,
    updated=updating.updated,
    restocked=updating.restocked,
    has_uses=lambda sheet: bool(sheet.resources),
    template=headings.TEMPLATE,
)
