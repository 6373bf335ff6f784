"""What an intrigue's guests have learned of each other, for the journal."""

from collections.abc import Iterator

from rules.core.journal import Note
from rules.l5r.intrigue.state import Intrigue


def notes(intrigue: Intrigue) -> Iterator[Note]:
    for seat, guest in intrigue.guests.items():
        for key, finding in guest.notes.items():
            yield Note("answer", f"{seat}/{key}", finding, seat)
