"""What every game's sheet has, and the checks on it: a name, pronouns, a portrait and notes."""

import re
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.core import limits
from rules.core.errors import IllegalError, MalformedError
from rules.core.facts import Text, Words, fact
from rules.core.text import tidy

# Discord refuses a whole message for one ill-formed address, which would hide the sheet.
_ADDRESS = re.compile(
    r"https?://(?:[a-z0-9](?:[a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]+(?::[0-9]{1,5})?"
    r"(?:[/?#][^\s<>\"\\]*)?",
    re.IGNORECASE,
)


class Character(Struct, frozen=True, kw_only=True, tag_field="game"):
    """What every game's sheet has. Each game extends this, with an explicit tag."""

    name: Words
    npc: bool = False
    pronouns: Words = ""
    portrait: Words = ""
    notes: Words = ""
    pitch: Words = ""
    """A line that tells a player why they might claim this character."""
    gm_notes: Words = ""
    """An NPC's notes that only GMs ever see."""


C = TypeVar("C", bound=Character)


def with_details(sheet: C, name: str, pronouns: str, portrait: str, notes: str) -> C:
    return replace(
        sheet,
        name=read_name(name),
        pronouns=tidy(pronouns, fact("sheet-field-pronouns"), limits.NAME, required=False),
        portrait=read_portrait(portrait),
        notes=tidy(notes, fact("sheet-field-notes"), limits.TEXT, required=False, lines=True),
        pitch=tidy(sheet.pitch, fact("sheet-field-pitch"), limits.PITCH, required=False),
    )


def with_gm_notes(sheet: C, text: str) -> C:
    notes = tidy(text, fact("gm-notes"), limits.TEXT, required=False, lines=True)
    if notes and not sheet.npc:
        raise IllegalError("error-gm-notes-pc", name=Text(sheet.name))
    return replace(sheet, gm_notes=notes)


def read_name(text: str) -> str:
    return tidy(text, fact("sheet-field-name"), limits.NAME)


def read_portrait(text: str) -> str:
    address = tidy(text, fact("sheet-field-portrait"), limits.TEXT, required=False).strip("<>")
    if address and not _ADDRESS.fullmatch(address):
        raise MalformedError("error-sheet-portrait", text=Text(address[:100]))
    return re.sub("^https?", lambda scheme: scheme[0].lower(), address, flags=re.IGNORECASE)
