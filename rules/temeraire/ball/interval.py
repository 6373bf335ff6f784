"""Before and between the dances: reactions to Stress, and the GM's call for the next round."""

from collections.abc import Iterator

from rules.core.decisions import GM, Answer, Button, Field, Menu, Option, Question, ask
from rules.core.engine import SETUP
from rules.core.facts import Item, Text, Who, fact
from rules.temeraire.ball import embarrassing, npcs, onward, order, plans, recap
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Charge, Phase
from rules.temeraire.ball.terms import Dance
from rules.temeraire.house import GUESSED_PAIRINGS

_WORDS = Field("words", fact("ball-reaction-field"))


def begin(floor: Floor) -> None:
    ball = floor.ball
    for scene in floor.round.scenes:
        for part in scene.parts:
            if part.pick and floor.npc(part.seat):
                npcs.remember(floor, scene, part)
    plans.carry_over(floor)
    ball.phase, ball.confirmed = Phase.INTERVAL, False
    # After the last dance the GM's call has no story of its own, so the recap can take its card.
    last = ball.number == ball.rounds and floor.merged and floor.round.latest
    floor.step.tell(last or floor.topic("end"), fact("ball-round-ends", number=ball.number))
    # With no interval to react in, they do so as the next round opens.
    hurried = onward.called(floor)
    for seat in floor.round.reacting:
        ball.charges.append(Charge(seat, "reaction", _topic(floor, seat), ball.number + hurried))
        if hurried:
            floor.step.tell(_topic(floor, seat), fact("ball-reaction", who=Who(seat)))


def _topic(floor: Floor, seat: str) -> str:
    return floor.paged(floor.round.reacting.index(seat), "end")


def dance_menu(current: Dance, label: Item, *, tucked: bool = False) -> Menu:
    options = tuple(
        Option(d.value, d.fact, fact("ball-dance-rule", dance=d.value), d is current) for d in Dance
    )
    return Menu("dance", label, options, tucked=tucked, stays=True)


def call(floor: Floor) -> Question:
    """Begin, or Next round. It has no default: only the GM moves the evening on."""
    ball = floor.ball

    def resolve(answer: Answer) -> None:
        if answer.control == "dance":
            ball.next_dance = Dance(answer.choice)
        elif answer.control == "harm":
            embarrassing.change(floor, answer.choice)
        elif answer.control == "end":
            recap.end(floor)
        else:
            order.begin_round(floor)
            if ball.number == 1 and GUESSED_PAIRINGS.keys() - ball.house.pairings.keys():
                floor.step.tell(floor.round.card, fact("ball-guesses"), only=(GM,))

    dances = dance_menu(ball.next_dance, fact("ball-dance-pick"))
    if ball.round is None:
        begin_ = Button("begin", fact("ball-begin"), "primary")
        return Question("begin", SETUP, GM, ask(fact("ball-setup"), dances, begin_), resolve)
    last = ball.last_round
    asked = ask(
        fact("ball-interval", last=last),
        embarrassing.menu(floor),
        dances,
        Button("next", fact("ball-next", last=last), "plain" if last else "primary"),
        Button(
            "end",
            fact("ball-end"),
            "primary" if last else "plain",
            confirm=fact("ball-end-confirm") if ball.rounds and not last else None,
        ),
    )
    planned = Answer("end" if last else "next") if onward.called(floor) else None
    key, topic = floor.topic("next"), floor.topic("end")
    return Question(key, topic, GM, asked, resolve, planned=planned, pings=False)


def questions(floor: Floor) -> Iterator[Question]:
    round_ = floor.round
    yield from (_reaction(floor, seat) for seat in round_.reacting if seat not in round_.reacted)
    yield call(floor)


def _reaction(floor: Floor, seat: str) -> Question:
    marker, who = floor.marker(_topic(floor, seat)), Who(seat)

    def resolve(answer: Answer) -> None:
        floor.round.reacted.append(seat)
        marker.tell(fact("ball-reacts", who=who))
        if words := answer.fields.get("words"):
            marker.tell(fact("ball-quote", words=Text(words)))

    return Question(
        key=f"{marker.topic}/react/{seat}",
        topic=marker.topic,
        seat=seat,
        ask=ask(
            fact("ball-reaction", who=who),
            Button("type", fact("ball-reaction-type"), form=(_WORDS,)),
            Button("aloud", fact("ball-reaction-aloud")),
        ),
        resolve=resolve,
        owed=False,
    )
