"""Refusals. Each carries a fact that names the cause; nothing has changed when one is raised."""

from rules.core.facts import Fact, Term, Value, fact


class RefusalError(Exception):
    def __init__(self, kind: str, /, **values: Value | Term | bool) -> None:
        self.fact: Fact = fact(kind, **values)
        self.names: dict[str, str | Fact] = {}
        """The names of the seats that the fact mentions, added by whoever knows them."""
        # The message is only the kind, so that a traceback never holds a player's text.
        super().__init__(kind)


class MalformedError(RefusalError):
    """The input was not understood."""


class AmbiguousError(RefusalError):
    """The input could mean several things."""


class IllegalError(RefusalError):
    """The input was understood, and the rules or a limit forbid it."""


class StaleError(IllegalError):
    """The input answers something that is no longer asked."""
