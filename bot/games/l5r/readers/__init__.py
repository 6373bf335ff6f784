"""L5R sheets from an export, a cast list, pasted lines or a Foundry VTT actor."""

from bot.games.l5r.readers import entry, exported, foundry, headings
from bot.imports.readers.importer import Importer
from rules.core.facts import fact
from rules.l5r.sheet import Sheet

IMPORTER = Importer[Sheet](
    sheet=Sheet,
    title=fact("import-game-l5r"),
    address=f"{__name__}:IMPORTER",
    labels=headings.LABELS,
    put=entry.put,
    cleared=exported.cleared,
    details=exported.details,
    implies_npc=headings.implies_npc,
    order=headings.order,
    checked=exported.checked,
    from_foundry=foundry.read,
    updated=exported.updated,
    template=headings.TEMPLATE,
)
