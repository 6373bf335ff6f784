"""A samurai's loose end when a session is over: the Void points that the next one starts with."""

from collections.abc import Iterator

from bot.characters import service as characters
from bot.characters.service import Id, Stored
from bot.characters.service.ledger import sheet_line
from bot.chat.card import Beside, Button
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from bot.story.cards.wind_up import panel
from rules.core.errors import StaleError
from rules.core.facts import Fact, Text, fact
from rules.l5r import edits
from rules.l5r.sheet import Sheet
from rules.l5r.terms import Stat


def _change(sheet: Sheet) -> Fact:
    after = edits.for_new_session(sheet).void_points
    return fact("l5r-change", what=Stat.VOID_POINTS, before=sheet.void_points, after=after)


def loose_ends(pc: Stored[Sheet]) -> Iterator[Beside]:
    if edits.for_new_session(pc.sheet) != pc.sheet:
        name, what = Text(pc.sheet.name), fact("wind-up-next-session")
        line = fact("wind-up-line", name=name, what=what, entry=_change(pc.sheet))
        yield Beside(line, Button(reset.id(pc.entry.id), fact("wind-up-reset")))


@route("wind-up-void", "update")
async def reset(reply: Reply, press: Press) -> None:
    def edit(sheet: Sheet) -> Sheet:
        if edits.for_new_session(sheet) == sheet:
            raise StaleError("error-stale")
        return edits.for_new_session(sheet)

    id_, why = Id(press.arguments[0]), fact("why-session-ended")
    changed = await characters.change(reply.app, reply.actor, Sheet, id_, edit, why)
    await reply.update(await panel(reply))
    await reply.public(sheet_line(changed.sheet.name, [_change(changed.before)]))
