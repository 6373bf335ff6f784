"""Works out which words in a play are one user's, and whose sheets they were copied to."""

from collections import defaultdict
from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import cached_property

from bot.services.plays.loaded import LoadedPlay
from bot.services.privacy.redaction import Redaction, filed_under, strings
from bot.storage.personal import WholeStep
from bot.storage.plays import CHARACTER
from bot.storage.steps import Change
from rules.core import limits

Copies = Mapping[str, Set[str]]
"""By character: the user's words that play has put on somebody else's sheet."""


@dataclass(frozen=True)
class Shared:
    """A play that the user shares with others."""

    loaded: LoadedPlay
    steps: list[WholeStep]
    user_id: int

    @cached_property
    def seats(self) -> set[str]:
        """The user's characters, and deleted ones that they played."""
        cast = self.loaded.characters
        played = {step.record.seat for step in self.steps if step.user_id == self.user_id}
        return {
            s.seat
            for s in self.loaded.seats
            if s.user_id == CHARACTER
            and (
                cast[s.seat].entry.owner_id == self.user_id if s.seat in cast else s.seat in played
            )
        }

    @cached_property
    def changes(self) -> list[Change]:
        return [change for step in self.steps for change in step.record.changes]

    @property
    def started_it(self) -> bool:
        row = self.loaded.row
        starters = (s.user_id for s in self.steps if s.interaction_id == row.interaction_id)
        return next(starters, row.user_id) == self.user_id

    @property
    def title(self) -> set[str]:
        """What was typed to start it. A resource that is named after a ball is cut short."""
        if not self.loaded.is_conflict:
            return strings(getattr(self.loaded.play.state, "note", None))
        state = self.loaded.conflict_state
        return strings([state.name, state.name[: limits.NAME], state.description])

    @property
    def names(self) -> set[str]:
        """Of their characters: now, and when they joined."""
        own, sheets = self.seats, self.loaded.sheets
        joined = [seat.name for seat in self.loaded.seats if seat.seat in own]
        return strings([joined, [sheets[seat].name for seat in own]])

    def typed(self, *, theirs: bool) -> set[str]:
        steps = (step for step in self.steps if (step.user_id == self.user_id) is theirs)
        said = {text for step in steps for text in step.record.typed if text}
        return said | self.title if self.started_it is theirs else said

    def on_sheets(self, seats: Set[str]) -> set[str]:
        sheets, changes = self.loaded.sheets, [c for c in self.changes if c.seat in seats]
        return strings([[sheets[seat] for seat in seats], [(c.before, c.after) for c in changes]])

    def redaction(self, copies: Copies) -> Redaction:
        """Words that someone else has written too are spared."""
        own, cast = self.seats, self.loaded.characters.keys()
        spared = self.typed(theirs=False)
        for seat in cast - own:
            spared |= self.on_sheets({seat}) - copies.get(seat, set())
        words = self.typed(theirs=True) | self.names | self.on_sheets(own)
        words |= strings(list(filed_under(self.loaded.play.state, own)))
        words = words.union(*(copies.get(seat, ()) for seat in cast))
        return Redaction(words - spared - self.loaded.sheets.keys(), self.user_id, spared)


def copies_in(play: Shared) -> Copies:
    copies: defaultdict[str, set[str]] = defaultdict(set)
    others, names = play.loaded.characters.keys() - play.seats, play.names
    written = play.typed(theirs=True) | names
    for change in (c for c in play.changes if c.seat in others):
        copies[change.seat] |= written & (strings(change.after) - strings(change.before))
    for seat in others:
        copies[seat] |= names & strings(play.loaded.characters[seat].sheet)
    return {seat: words for seat, words in copies.items() if words}
