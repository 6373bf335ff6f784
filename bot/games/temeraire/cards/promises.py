"""What becomes of a duty or desire once its promise is put in words, or broken."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.characters.service import Id, Stored
from bot.chat.card import Block, Button, Card, mention
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from bot.games.temeraire.service import sheets
from bot.plays.cards import solo
from bot.story.service import journal
from bot.story.service.journal import JournalRow
from rules.core.errors import StaleError
from rules.core.facts import Who, fact
from rules.temeraire import devotions
from rules.temeraire.sheet import Sheet


def _key(sheet: Sheet, row: JournalRow) -> str:
    """Return the key of a promise's duty or desire, which changes when it is put in words."""
    kept_as = row.written.note.kept_as
    for key, held in devotions.by_key(sheet).items():
        if held.text == row.words and devotions.key_of(replace(held, text="")) == kept_as:
            return key
    return kept_as


def worded(sheet: Sheet, row: JournalRow, words: str) -> Sheet:
    held = devotions.by_key(sheet).get(key := _key(sheet, row))
    if held is None or held.private:
        return sheet
    return devotions.change(sheet, key, replace(held, text=words))


def ask(maker: Stored[Sheet], row: JournalRow) -> Iterator[Block]:
    held = devotions.by_key(maker.sheet).get(_key(maker.sheet, row))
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

    def edit(sheet: Sheet, row: JournalRow) -> Sheet:
        held = devotions.by_key(sheet).get(key := _key(sheet, row))
        if held is None:
            raise StaleError("error-sheet-entry-gone")
        ways = {"deny": replace(held, denied=True), "remove": None}
        return devotions.change(sheet, key, ways.get(way, held))

    page, changed = await journal.answer_for(reply.app, reply.actor, id_, Sheet, edit)
    (row,) = page.rows
    note, key = row.written.note, _key(changed.before, row)
    kind = devotions.by_key(changed.before)[key].kind
    told = fact("promise-answered", who=Who(note.seat), kind=kind, way=way)
    await reply.update(Card([fact("promise-broken"), row.text, told], "bad", page.names))
    if way == "test":
        tested = await sheets.start_test(reply.app, reply.actor, kind, key, Id(note.seat))
        await solo.show(reply, tested)
