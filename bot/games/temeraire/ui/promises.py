"""What becomes of a duty or desire once the promise behind it is broken. Its player decides."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.games.temeraire.services import devotions as service
from bot.services.characters import Id, Stored
from bot.services.journal import promises
from bot.services.journal.reading import JournalRow
from bot.ui.card import Block, Button, Card, mention
from bot.ui.plays import solo
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from rules.core.errors import StaleError
from rules.core.facts import Who, fact
from rules.temeraire import devotions
from rules.temeraire.sheet import Sheet


def ask(maker: Stored[Sheet], row: JournalRow) -> Iterator[Block]:
    held = devotions.by_key(maker.sheet).get(row.written.note.kept_as)
    if held is None:
        return
    user = mention(maker.entry.owner_id or 0)
    yield fact("promise-ask", user=user, who=Who(row.seat), kind=held.kind)
    yield Button(answer.id(row.id, "keep"), fact("promise-keep"))
    if not held.denied:
        yield Button(answer.id(row.id, "deny"), fact("promise-deny"))
    if held.marked:
        yield Button(answer.id(row.id, "test"), fact("promise-test"))
    yield Button(answer.id(row.id, "remove"), fact("promise-remove"), "bad")


@route("promise-duty", "update")
async def answer(reply: Reply, press: Press) -> None:
    id_, way = press.arguments

    def edit(sheet: Sheet, key: str) -> Sheet:
        held = devotions.by_key(sheet).get(key)
        if held is None:
            raise StaleError("error-sheet-entry-gone")
        ways = {"deny": replace(held, denied=True), "remove": None}
        return devotions.change(sheet, key, ways.get(way, held))

    page, changed = await promises.answer_for(reply.app, reply.actor, id_, Sheet, edit)
    note = page.rows[0].written.note
    kind = devotions.by_key(changed.before)[note.kept_as].kind
    told = fact("promise-answered", who=Who(note.seat), kind=kind, way=way)
    await reply.update(Card([fact("promise-broken"), note.text, told], "bad", page.names))
    if way == "test":
        tested = await service.test(reply.app, reply.actor, kind, note.kept_as, Id(note.seat))
        await solo.show(reply, tested)
