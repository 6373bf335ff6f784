"""The tables whose rows each belong to one user. Listing one here exports it and erases it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime

from msgspec import json
from sqlalchemy import Column, RowMapping

from bot.storage import codec
from bot.storage.edits import Edit
from bot.storage.speech import Said
from bot.storage.tables import (
    active,
    characters,
    clocks,
    drafts,
    edits,
    journal_words,
    preparations,
    settings,
    speech,
)


@dataclass(frozen=True, slots=True)
class Holding:
    name: str
    """Its key in an export."""
    owner: Column[int]
    """The indexed column that holds the user's id."""
    shown: Callable[[RowMapping], Mapping[str, object]]


def moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def snowflake(number: int | None) -> str | None:
    """As a string: many readers of JSON would round it."""
    return str(number) if number else None


def _place(row: RowMapping) -> dict[str, object]:
    columns = {"server": "guild_id", "channel": "channel_id"}
    return {name: snowflake(row[column]) for name, column in columns.items() if column in row}


def _document(stored: str) -> object:
    return json.decode(stored)[1]


def _edit(row: RowMapping) -> dict[str, object]:
    """Without the fields that an undo restores, which may be a GM's notes."""
    edit = codec.load(row["document"], Edit)
    made = {"character": row["character_id"], "at": moment(row["at"]), "undone": row["undone"]}
    return {**_place(row), **made, "what": edit.what, "why": edit.why}


def _speech(row: RowMapping) -> dict[str, object]:
    said = codec.load(row["document"], Said)
    return {**_place(row), "at": moment(row["at"]), "as": said.name, "text": said.text}


HOLDINGS = (
    Holding("speech", speech.c.user_id, _speech),
    Holding("sheet_changes", edits.c.user_id, _edit),
    Holding(
        "words_in_journals",
        journal_words.c.user_id,
        lambda row: {**_place(row), "words": _document(row["document"])},
    ),
    Holding(
        "characters",
        characters.c.owner_id,
        lambda row: {"id": row["id"], **_place(row), "sheet": _document(row["sheet"])},
    ),
    Holding(
        "active_characters",
        active.c.user_id,
        lambda row: {**_place(row), "character": row["character_id"]},
    ),
    Holding(
        "gm_of", settings.c.target_id, lambda row: {**_place(row), "display_name": row["value"]}
    ),
    Holding(
        "clocks",
        clocks.c.user_id,
        lambda row: {**_place(row), "name": row["name"], "made_at": moment(row["made_at"])},
    ),
    Holding(
        "preparations",
        preparations.c.user_id,
        lambda row: {**_place(row), "kind": row["kind"], "prepared": _document(row["document"])},
    ),
    Holding(
        "unsaved_imports",
        drafts.c.user_id,
        lambda row: {**_place(row), "at": moment(row["at"]), "draft": _document(row["document"])},
    ),
)
