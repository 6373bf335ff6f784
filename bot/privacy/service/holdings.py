"""The tables whose rows each belong to one user. Listing one here exports it and erases it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime

from msgspec import json
from sqlalchemy import Column, RowMapping

from bot.characters.queries.edits import Edit
from bot.db import codec
from bot.db.schema import (
    active,
    characters,
    clocks,
    drafts,
    edits,
    gifts,
    journal,
    journal_words,
    preparations,
    prepared_words,
    session_members,
    sessions,
    settings,
    speech,
)
from bot.story.queries.speech import Said


@dataclass(frozen=True, slots=True)
class Holding:
    name: str
    """The holding's key in an export."""
    owner: Column[int]
    """The indexed column that holds the user's id."""
    shown: Callable[[RowMapping], Mapping[str, object]]
    blanked: Column[str] | None = None
    """The column with the user's words, if the row is the table's and stays without them."""


def moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def snowflake(number: int | None) -> str | None:
    """Return a Discord id as a string, since many readers of JSON would round the number."""
    return str(number) if number else None


def _place(row: RowMapping) -> dict[str, object]:
    columns = {"server": "guild_id", "channel": "channel_id"}
    return {name: snowflake(row[column]) for name, column in columns.items() if column in row}


def _document(stored: str) -> object:
    return json.decode(stored)[1]


def _edit(row: RowMapping) -> dict[str, object]:
    """Return an edit without the fields that an undo restores, which may be a GM's notes."""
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
        "notes_and_promises",
        journal.c.user_id,
        lambda row: {**_place(row), "words": row["words"]},
        blanked=journal.c.words,
    ),
    Holding(
        "sessions_opened",
        sessions.c.opened_by,
        lambda row: {**_place(row), "at": moment(row["started_at"]), "name": row["name"]},
        blanked=sessions.c.name,
    ),
    Holding(
        "summaries",
        sessions.c.summarised_by,
        lambda row: {**_place(row), "at": moment(row["started_at"]), "summary": row["summary"]},
        blanked=sessions.c.summary,
    ),
    Holding(
        "sessions_that_keep_your_posts",
        session_members.c.user_id,
        lambda row: {"session": snowflake(row["session_id"])},
    ),
    Holding(
        "gifts",
        gifts.c.user_id,
        lambda row: {"character": row["character_id"], "words": row["words"]},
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
        "words_in_others_preparations",
        prepared_words.c.user_id,
        lambda row: {"words": row["words"]},
    ),
    Holding(
        "unsaved_imports",
        drafts.c.user_id,
        lambda row: {**_place(row), "at": moment(row["at"]), "draft": _document(row["document"])},
    ),
)
