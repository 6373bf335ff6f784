"""The history card."""

from bot.characters.cards import changes
from bot.characters.service.history import Logged
from bot.characters.service.ledger import sheet_line
from bot.chat.card import Card, Select
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from bot.i18n.catalog import Names
from bot.i18n.markdown import clip
from bot.plays.cards import solo
from bot.plays.cards.prompts import Blocks
from bot.plays.service import solos
from bot.plays.service.loaded import LoadedPlay
from rules.core.decisions import Option
from rules.core.facts import Fact, Item, Many, Text, Who, fact

_NOTE_IN_HISTORY = 60
_MOST_TOLD = 3
_HIDDEN = ("private", "gm")


def history_card(found: list[LoadedPlay], changed: list[Logged]) -> Card:
    rows = [
        fact(
            "history-row",
            roll=standing_alone(summary, loaded.names),
            at=str(int(loaded.row.started_at)),
            hidden=loaded.row.visibility in _HIDDEN,
        )
        for loaded in found
        if (summary := solos.summary(loaded))
    ]
    hidden = [
        Option(loaded.id, standing_alone(summary, loaded.names))
        for loaded in found
        if loaded.row.visibility in _HIDDEN and (summary := solos.summary(loaded))
    ]
    menu = Select(reveal.id(), fact("history-reveal"), hidden) if hidden else None
    rolls: Blocks = [fact("history-heading"), *rows, menu] if rows else []
    edits: Blocks = [fact("history-changes"), *map(_change, changed)] if changed else []
    return Card([*rolls, *edits] or [fact("history-empty")])


def _change(logged: Logged) -> Item:
    row, what = logged.row, logged.row.edit.what
    more = [fact("history-more", more=len(what) - _MOST_TOLD)] if what[_MOST_TOLD:] else []
    line = sheet_line(logged.entry.name, [*what[:_MOST_TOLD], *more])
    told = fact("history-change", line=line, origin=changes.origin(row), undone=row.undone)
    return standing_alone(told, {})


@route("history-reveal", "update")
async def reveal(reply: Reply, press: Press) -> None:
    await solo.show_table(reply, press.chosen[0])


def standing_alone(item: Item, names: Names, most: int | None = _NOTE_IN_HISTORY) -> Item:
    """Return the item with its names written in, since two rolls may use one seat's key."""
    match item:
        case Who(seat):
            name = names.get(seat) or fact("seat-unknown")
            return name if isinstance(name, Fact) else Text(name)
        case Text(text):
            return Text(clip(text, most)) if most else item
        case Many(items, join):
            return Many(tuple(standing_alone(inner, names, most) for inner in items), join)
        case Fact(kind, values):
            return Fact(
                kind,
                {
                    key: value
                    if isinstance(value, int | str)
                    else standing_alone(value, names, most)
                    for key, value in values.items()
                },
            )
