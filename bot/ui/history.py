"""The history card."""

from bot.i18n.catalog import Names
from bot.i18n.markdown import clip
from bot.services.plays import solos
from bot.services.plays.loaded import LoadedPlay
from bot.ui.card import Card
from rules.core.facts import Fact, Item, Many, Text, Who, fact

_NOTE_IN_HISTORY = 60


def history_card(found: list[LoadedPlay]) -> Card:
    rows = [
        fact(
            "history-row",
            roll=_standing_alone(summary, loaded.names),
            at=str(int(loaded.row.started_at)),
            hidden=loaded.row.visibility in ("private", "gm"),
        )
        for loaded in found
        if (summary := solos.summary(loaded))
    ]
    return Card([fact("history-heading"), *rows] if rows else [fact("history-empty")])


def _standing_alone(item: Item, names: Names) -> Item:
    """With names written in, since two rolls may call different people by one seat."""
    match item:
        case Who(seat):
            name = names[seat]
            return name if isinstance(name, Fact) else Text(name)
        case Text(text):
            return Text(clip(text, _NOTE_IN_HISTORY))
        case Many(items, join):
            return Many(tuple(_standing_alone(inner, names) for inner in items), join)
        case Fact(kind, values):
            return Fact(
                kind,
                {
                    key: value if isinstance(value, int | str) else _standing_alone(value, names)
                    for key, value in values.items()
                },
            )
