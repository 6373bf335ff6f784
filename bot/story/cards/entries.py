"""Adding, wording and removing a note or a promise, and marking a promise kept or broken."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

from bot.characters.service import Stored
from bot.chat.card import NEW_ROW, Block, Button, Card, Divider, Form, mention
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from bot.core.games import GameRules, game_of
from bot.plays.cards.news import telling
from bot.plays.cards.prompts import Blocks
from bot.story.cards import wind_up
from bot.story.cards.journal import card, told, turn
from bot.story.service import journal, notes
from bot.story.service.journal import Fate, JournalRow, Page, Settled
from rules.core.character import C, Character
from rules.core.decisions import Field, Option, Tone, read_form
from rules.core.facts import Fact, Text, fact
from rules.core.game import Mood

_FATES: dict[Fate, Tone] = {"kept": "good", "broken": "bad", "released": "plain", "open": "plain"}
_MOODS: dict[Fate, Mood] = {"kept": "good", "broken": "bad"}


@dataclass(frozen=True, kw_only=True)
class WithPromises(GameRules[C]):
    """The part of a game's manifest that follows up a promise."""

    on_broken_promise: Callable[[Stored[C], JournalRow], Iterable[Block]] | None = None
    """What the player who made a promise is asked when it is marked broken."""
    on_worded_promise: notes.Wording[C] | None = None


async def _go_back(reply: Reply, shelf: str, place: Sequence[str]) -> None:
    """Redraw the panel that led here: a page of the journal, or the wind-up."""
    about, past, way = place or ("", "", "")
    if way == wind_up.WAY:
        await reply.panel(await wind_up.panel(reply, int(past)))
    else:
        await reply.panel(await card(reply, shelf, about, past, way != "newer"))


def _words_field(kind: str, words: str | None = None) -> Field:
    return Field("words", fact("journal-field-words", kind=kind), default=words or "")


async def _new_fields(reply: Reply, kind: str) -> list[Field]:
    party = await notes.parties(reply.app, reply.actor) if kind == "promise" else []
    options = tuple(Option(entry.id, Text(entry.name)) for entry in party)
    by = Field("by", fact("journal-field-by"), False, options)
    to = Field("to", fact("journal-field-to"), False, options)
    return [_words_field(kind), *((by, to) if options else ())]


@route("entry-new", "form")
async def ask_new(reply: Reply, press: Press) -> None:
    kind = press.arguments[0]
    title = fact("journal-add-promise") if kind == "promise" else fact("journal-add-note")
    await reply.form(Form(add.id(*press.arguments), title, await _new_fields(reply, kind)))


def _quoting(reply: Reply, lead: str, page: Page) -> list[Card]:
    (row,) = page.rows
    said = fact(lead, user=mention(reply.actor.user_id), kind=row.written.note.kind)
    return [Card([said, row.text], names=page.names)]


@route("entry-add", "update")
async def add(reply: Reply, press: Press) -> None:
    (kind, *place), app, actor = press.arguments, reply.app, reply.actor
    read = read_form(await _new_fields(reply, kind), press.fields)
    async with telling(reply, partial(_quoting, reply, "journal-added")) as tell:
        if kind == "promise":
            by, to = read.get("by", ""), read.get("to", "")
            row = await notes.add_promise(app, actor, read["words"], by, to, tell)
        else:
            row = await notes.add_note(app, actor, read["words"], tell)
        await _go_back(reply, row.shelf, place)


@route("entry", "update")
async def choose(reply: Reply, press: Press) -> None:
    (id_, *place), actor = press.arguments, reply.actor
    page = await journal.entry(reply.app, actor, id_)
    (row,) = page.rows
    was = row.written.fate
    blocks: Blocks = [told(row)]
    if journal.may_settle(actor, page, row):
        blocks += [
            Button(settle.id(id_, was, fate, *place), Fact(f"journal-fate-{fate}"), tone)
            for fate, tone in _FATES.items()
            if fate != was
        ]
        blocks.append(NEW_ROW)
    if notes.may_word(actor, page, row):
        label = fact("journal-word", again=bool(row.words))
        blocks.append(Button(ask_words.id(id_, *place), label))
    if notes.may_remove(actor, row):
        blocks.append(Button(remove.id(id_, *place), fact("journal-remove"), "bad"))
    back = wind_up.show.id(place[1]) if place[2] == wind_up.WAY else turn.id(row.shelf, *place)
    await reply.panel(Card([*blocks, Button(back, fact("journal-back"))], names=page.names))


@route("entry-words", "form")
async def ask_words(reply: Reply, press: Press) -> None:
    page = await journal.entry(reply.app, reply.actor, press.arguments[0])
    row = notes.require_wording(reply.actor, page)
    field = _words_field(row.written.note.kind, row.words)
    await reply.form(Form(word.id(*press.arguments), field.label, [field]))


@route("entry-word", "update")
async def word(reply: Reply, press: Press) -> None:
    (id_, *place), app, actor = press.arguments, reply.app, reply.actor
    (row,) = (await journal.entry(app, actor, id_)).rows
    kind = row.written.note.kind
    words = read_form([_words_field(kind, row.words)], press.edited)["words"]

    def onto(sheet: Character, promise: JournalRow, new: str) -> Character:
        wording = app.games.named(WithPromises, game_of(sheet)).on_worded_promise
        return wording(sheet, promise, new) if wording else sheet

    async with telling(reply, partial(_quoting, reply, "journal-worded")) as tell:
        await notes.word(app, actor, id_, words, onto, tell)
        await _go_back(reply, row.shelf, place)


@route("entry-remove", "update")
async def remove(reply: Reply, press: Press) -> None:
    (id_, *place), user = press.arguments, mention(reply.actor.user_id)

    def cards(row: JournalRow) -> list[Card]:
        return [Card([fact("journal-removed", user=user, kind=row.written.note.kind)])]

    async with telling(reply, cards) as tell:
        row = await notes.remove(reply.app, reply.actor, id_, tell)
        await _go_back(reply, row.shelf, place)


@route("promise-settle", "update")
async def settle(reply: Reply, press: Press) -> None:
    id_, was, fate, *place = press.arguments
    async with telling(reply, partial(_settled, reply)) as tell:
        await journal.settle(reply.app, reply.actor, id_, was, cast(Fate, fate), tell)
        await _go_back(reply, "promises" if was == "open" else "settled", place)


def _settled(reply: Reply, settled: Settled) -> list[Card]:
    (row,) = settled.page.rows
    lead = fact("promise-told", user=mention(reply.actor.user_id), fate=row.written.fate)
    asked, pings = _asking(reply, settled.asked, row) if settled.asked else ([], [])
    mood = _MOODS.get(row.written.fate, "neutral")
    return [Card([lead, row.text, *asked], mood, settled.page.names, pings)]


def _asking(reply: Reply, maker: Stored[Character], row: JournalRow) -> tuple[Blocks, list[int]]:
    """Return the game's question about a broken promise's duty, and whom to ping."""
    game, owner_id = reply.app.games.named(WithPromises, maker.entry.game), maker.entry.owner_id
    asked = list(game.on_broken_promise(maker, row)) if game.on_broken_promise else []
    if not asked:
        return [], []
    return [Divider(), *asked], [owner_id] if owner_id and owner_id != reply.actor.user_id else []
