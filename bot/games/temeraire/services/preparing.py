"""What is prepared for a ball: its rounds and dances, the usual cost and the agendas."""

from collections.abc import Iterable, Sequence

from bot.games.temeraire.services.house import house_of
from bot.i18n.catalog import words
from bot.services.preparing.parts import Parts
from bot.services.table import Table
from rules.core.decisions import Answer, Ask, Menu, Option, ask
from rules.core.facts import Fact, Item, fact, many
from rules.temeraire.ball import BALL, Ball, agenda_editor, usual_cost
from rules.temeraire.ball.agenda import Agenda
from rules.temeraire.ball.door import USUAL_ROUNDS
from rules.temeraire.ball.terms import MOST_ROUNDS, Dance


def _dance(number: int, dance: Dance) -> Fact:
    return fact("ball-prepare-dance", number=number, dance=dance)


class BallParts(Parts[Ball]):
    game = BALL

    def terms(self, state: Ball) -> Ask:
        rounds = range(1, (state.rounds or USUAL_ROUNDS) + 1)
        counts = (
            Option(str(n), fact("ball-prepare-rounds", rounds=n)) for n in range(MOST_ROUNDS + 1)
        )
        dances = (
            Option(f"{n}-{d.value}", _dance(n, d), fact("ball-dance-rule", dance=d.value))
            for n in rounds
            for d in Dance
        )
        programme = zip(rounds, state.dances, strict=False)
        named = [_dance(n, dance) for n, dance in programme if dance is not Dance.PLAIN]
        cost = fact("ball-usual", cost=usual_cost.name(state.usual_cost))
        return ask(
            fact("small", text=many(named, "dots")) if named else None,
            Menu("rounds", fact("ball-prepare-rounds", rounds=state.rounds or 0), tuple(counts)),
            Menu("dance", fact("ball-dance-pick"), tuple(dances)),
            Menu("usual", cost, usual_cost.options()),
        )

    def set_terms(self, state: Ball, answer: Answer) -> None:
        if answer.control == "rounds":
            state.rounds = int(answer.choice) or None
            del state.dances[state.rounds or USUAL_ROUNDS :]
        elif answer.control == "usual":
            state.usual_cost = usual_cost.COSTS.get(answer.choice)
        else:
            number, dance = answer.choice.split("-")
            state.dances += [Dance.PLAIN] * (int(number) - len(state.dances))
            state.dances[int(number) - 1] = Dance(dance)

    def summary(self, state: Ball, seat: str) -> Item:
        return agenda_editor.summary(state.agendas.get(seat, Agenda()))

    def npc(self, state: Ball, seat: str, people: Sequence[str]) -> Ask:
        agenda = state.agendas.get(seat, Agenda())
        return ask(agenda_editor.describe(seat, agenda), *agenda_editor.controls(agenda, people))

    def set_npc(self, state: Ball, seat: str, answer: Answer) -> None:
        state.agendas[seat] = agenda_editor.change(state.agendas.get(seat, Agenda()), answer)

    def forget(self, state: Ball, seat: str) -> None:
        state.agendas.pop(seat, None)

    def typed(self, state: Ball) -> Iterable[str]:
        return (aim.words for agenda in state.agendas.values() for aim in agenda.aims)

    def ready(self, state: Ball, table: Table, language: str) -> None:
        state.house = house_of(table)
        state.keepsake = words(language).say(fact("ball-keepsake-name"))


BALL_PARTS = BallParts()
