"""A block: one PC rolls first, to take dice from another's roll."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from rules.core.decisions import Question
from rules.core.facts import Item, Text, Who, fact, lines
from rules.core.game import Board
from rules.core.step import Step
from rules.temeraire import outcome
from rules.temeraire.aftermath import aftermath_questions
from rules.temeraire.attempt import Attempt
from rules.temeraire.challenge import TOPIC, RollGame, caption, throw_if_ready
from rules.temeraire.costs import cost_questions
from rules.temeraire.dangers import Marker
from rules.temeraire.house import HouseRules
from rules.temeraire.outcome import (
    adjust_question,
    dice_lines,
    invoke_question,
    may_invoke,
    result,
    verdict,
)
from rules.temeraire.pool_question import pool_question
from rules.temeraire.roll import with_pool
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Result


class Block(Struct, omit_defaults=True):
    blocker: Attempt
    actor: Attempt
    house: HouseRules
    note: Text | None = None
    building: bool = False
    """Whether the blocker is asked for a pool."""
    stood: bool = False
    """The blocker is done invoking."""

    @property
    def settled(self) -> bool:
        return self.blocker.deleted or (self.stood and result(self.blocker) is not Result.UNSTABLE)


class BlockGame(RollGame[Block]):
    kind = "block"
    state_type = Block

    def advance(self, state: Block, step: Step[Sheet]) -> None:
        marker, blocker = Marker(step, TOPIC, state.house), state.blocker
        if not state.building:
            throw_if_ready(blocker, marker)
        if blocker.roll and not may_invoke(blocker, marker, blocker.roll.pool.read):
            state.stood = True
        if blocker.roll and state.settled:
            succeeded = result(blocker) in (Result.SUCCESS, Result.TRIUMPH)
            lost, actor = blocker.roll.left() if succeeded else 0, state.actor
            actor.options = replace(actor.options, blocked=lost)
            # A ruling on the block reaches dice that have already fallen.
            if actor.roll:
                actor.roll = with_pool(actor.roll, replace(actor.roll.pool, blocked=lost), step)

    def questions(self, state: Block, step: Step[Sheet]) -> list[Question]:
        marker, blocker, actor = Marker(step, TOPIC, state.house), state.blocker, state.actor

        def then(stood: bool) -> None:
            state.stood = stood

        if not blocker.roll and not blocker.deleted:
            return [pool_question(blocker, marker, fact("roll-who", who=Who(blocker.seat)))]
        if blocker.roll and not state.stood:
            asked = [invoke_question(blocker, marker, then, blocker.roll.pool.read)]
        elif not state.settled:
            asked = cost_questions(blocker, marker, gm_leads=False)
        elif actor.roll:
            asked = outcome.rolled_questions(actor, marker, named=True)
        else:
            asked = [pool_question(actor, marker, fact("roll-who", who=Who(actor.seat)))]
        if blocker.roll and state.settled:
            asked += aftermath_questions(blocker, marker, result(blocker), named=True)
        if blocker.roll:
            asked.append(adjust_question(blocker, marker))
        return outcome.one_gm_opener(asked)

    def board(self, state: Block, step: Step[Sheet], seats: Collection[str]) -> Board:
        blocker, actor = state.blocker, state.actor
        block = None
        if blocker.roll:
            said = fact("block-result", about=caption(blocker, None), result=verdict(blocker))
            block = lines(said, dice_lines(blocker.roll))
        if not actor.roll:
            about = fact("block-about", blocker=Who(blocker.seat), actor=Who(actor.seat))
            return Board((fact("roll-building", about=about), lines(state.note, block)))
        shown = caption(actor, state.note), dice_lines(actor.roll), lines(block)
        return Board((outcome.heading(actor), *shown), outcome.mood(actor))

    def summary(self, state: Block, step: Step[Sheet]) -> Item | None:
        if not state.actor.roll:
            return None
        about = fact("block-about", blocker=Who(state.blocker.seat), actor=Who(state.actor.seat))
        return fact("opposed-summary", result=verdict(state.actor), about=about)

    def attempts(self, state: Block) -> tuple[Attempt, Attempt]:
        return state.blocker, state.actor

    def over(self, state: Block) -> bool:
        return state.actor.roll is not None


BLOCK = BlockGame()
