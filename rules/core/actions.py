"""Everything that a person can do to a play."""

from msgspec import Struct

from rules.core.decisions import Answer


class Decide(Struct, frozen=True):
    decision: str
    answer: Answer


class Help(Struct, frozen=True):
    seat: str
    roller: str = ""
    """Who is helped, on a card of several rolls."""


class Join(Struct, frozen=True):
    seats: tuple[str, ...]


class StayAway(Struct, frozen=True):
    seats: tuple[str, ...]


class Remove(Struct, frozen=True):
    seat: str


class Skip(Struct, frozen=True):
    """Take the cautious default of what these seats owe now."""

    seats: tuple[str, ...]


class Away(Struct, frozen=True):
    """Keep taking the cautious default for these seats, or stop."""

    seats: tuple[str, ...]
    away: bool


class End(Struct, frozen=True):
    pass


class HandOn(Struct, frozen=True):
    """This seat's character has a new owner, who must find none of the last one's secrets."""

    seat: str


Action = Decide | Help | Join | StayAway | Remove | Skip | Away | End | HandOn
