"""Tells which lines of a form its user changed.

A form may stay open while what it shows moves on, and across a restart. So each prefilled line
carries a stamp of its text in its custom id, and comes back with it.
"""

import dataclasses
import hashlib
from collections.abc import Mapping

from msgspec.structs import replace

from bot.chat.card import Form, Line
from rules.core.decisions import Field

STAMP = "@"
"""Joins a custom id to the stamp of what was prefilled."""


def stamped(form: Form) -> Form:
    """Return the form with a stamp on each prefilled line, and one of them all on its own id."""
    lines = [_stamped_line(line) for line in form.fields]
    # A phone shows a form's first prefilled text again for as long as its id stays the same.
    whole = _stamp(" ".join(line.key for line in lines))
    return dataclasses.replace(form, custom_id=f"{form.custom_id}{STAMP}{whole}", fields=lines)


def unstamped(custom_id: str) -> str:
    return custom_id.partition(STAMP)[0]


def edited(submitted: Mapping[str, str]) -> dict[str, str]:
    """Return by key the lines that no longer hold what they opened with."""
    changed = {}
    for custom_id, text in submitted.items():
        key, _, opened_with = custom_id.partition(STAMP)
        if _stamp(text) != (opened_with or _stamp("")):
            changed[key] = text
    return changed


def _stamped_line(line: Line) -> Line:
    if isinstance(line, Field) and line.prefilled:
        return replace(line, key=f"{line.key}{STAMP}{_stamp(line.prefilled)}")
    return line


def _stamp(text: str) -> str:
    # A client may trim a text, or change its line endings.
    plain = "\n".join(text.strip().splitlines()).encode(errors="replace")
    return hashlib.blake2s(plain, digest_size=4).hexdigest()
