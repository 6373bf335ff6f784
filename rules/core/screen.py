"""The party's screen, as far as it is a play: the outbox keeps a play's board current."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from rules.core.character import Character
from rules.core.decisions import Question
from rules.core.game import Board, Game
from rules.core.step import Step


class Screen(Struct):
    """It keeps nothing of its own: it shows the sheets and the clocks as they are."""


class ScreenGame(Game[Screen, Character]):
    kind = "party"
    state_type = Screen

    def questions(self, state: Screen, step: Step[Character]) -> Iterable[Question]:
        return ()

    def advance(self, state: Screen, step: Step[Character]) -> None:
        pass

    def board(self, state: Screen, step: Step[Character], seats: Collection[str]) -> Board:
        return Board(())

    def over(self, state: Screen) -> bool:
        return False


SCREEN = ScreenGame()
