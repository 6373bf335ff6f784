"""The battle as the engine sees it."""

from collections.abc import Collection, Iterator, Sequence

from rules.core.choices import Choice, Choices
from rules.core.decisions import GM, Question
from rules.core.facts import Fact, fact
from rules.core.game import Board, Conflict, company
from rules.core.step import Step
from rules.temeraire.battle import moves, overrides, panels, results, rounds
from rules.temeraire.battle.board import board
from rules.temeraire.battle.field import Field
from rules.temeraire.battle.state import Battle, Draft, Phase
from rules.temeraire.sheet import Sheet


class BattleGame(Conflict[Battle, Sheet]):
    kind = "battle"
    state_type = Battle
    speeches = ("battle-says",)

    def advance(self, state: Battle, step: Step[Sheet]) -> None:
        if state.phase is Phase.NEW:
            rounds.announce(Field(state, step))
        if state.phase is Phase.FIGHT:
            moves.settle(Field(state, step))

    def questions(self, state: Battle, step: Step[Sheet]) -> Iterator[Question]:
        field = Field(state, step)
        if state.phase is Phase.OVER:
            return
        if state.phase is Phase.FIGHT:
            unsettled = list(results.questions(field))
            yield from unsettled
            yield from (panels.player(field, seat) for seat in field.to_act if not field.npc(seat))
            yield from panels.npcs(field)
            if (field.decided or not field.to_act) and not any(q.owed for q in unsettled):
                yield rounds.call(field)
        else:
            yield rounds.call(field)
        yield from overrides.role_questions(field)
        yield overrides.question(field)

    def board(self, state: Battle, step: Step[Sheet], seats: Collection[str]) -> Board:
        return board(Field(state, step))

    def over(self, state: Battle) -> bool:
        return state.phase is Phase.OVER

    def gathering(self, state: Battle) -> bool:
        return state.phase in (Phase.NEW, Phase.SETUP)

    def guests(self, state: Battle) -> Collection[str]:
        return tuple(seat for seat, fighter in state.fighters.items() if fighter.present)

    def join(self, state: Battle, step: Step[Sheet], seat: str) -> None:
        rounds.join(Field(state, step), seat)

    def stay_away(self, state: Battle, step: Step[Sheet], seat: str) -> None:
        rounds.stay_away(Field(state, step), seat)

    def remove(self, state: Battle, step: Step[Sheet], seat: str) -> None:
        rounds.remove(Field(state, step), seat)

    def end(self, state: Battle, step: Step[Sheet]) -> None:
        rounds.end(Field(state, step))

    def lead(self, told: Sequence[Fact]) -> Sequence[Fact]:
        if sum(said.kind == "battle-joins" for said in told) > 1:
            folded = company(told, "battle-joins", ("battle-leaves", "battle-stays-away"))
            told = [
                fact("battle-company", who=said.values["who"])
                if said.kind == "play-company"
                else said
                for said in folded
            ]
        return moves.under_attacks([*moves.headed_once(told)])

    def choices(self, state: Battle) -> Choices:
        return [_draft(state, seat) for seat in self.guests(state)]


BATTLE = BattleGame()


def _draft(battle: Battle, seat: str) -> Choice[Draft]:
    def put(draft: Draft | None) -> None:
        battle.drafts.pop(seat, None)
        if draft:
            battle.drafts[seat] = draft

    holder = GM if battle.fighters[seat].npc else seat
    return Choice(holder, f"{seat}/draft", battle.drafts.get(seat), put)
