"""L5R sheets from an export, a cast list, pasted lines or a Foundry VTT actor."""

from bot.games.l5r.imports import entry, exported, foundry, headings
from bot.imports.importer import Importer
from rules.core.facts import fact
from rules.l5r.sheet import Sheet

IMPORTER = Importer[Sheet](
    sheet=Sheet,
    title=fact("import-game-l5r"),
    labels=headings.LABELS,
    put=entry.put,
    order=headings.order,
    checked=exported.checked,
    from_foundry=foundry.read,
    updated=exported.updated,
    template=headings.TEMPLATE,
)
