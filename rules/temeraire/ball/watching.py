"""Becoming a watcher, and standing near another."""

from collections.abc import Iterable, Iterator

from rules.core.controls import people
from rules.core.decisions import Answer, Button, Menu, Question, ask
from rules.core.facts import Who, fact, many
from rules.temeraire.ball import npcs
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Part
from rules.temeraire.terms import Danger

SNUB = (Danger.STRESS, Danger.SCANDAL)
"""One box of each, for a guest whose neighbour moves away."""
ON_THE_FLOOR = 2
"""How many approaches and offers the floor's card has room for. The rest get their own."""


def send(floor: Floor, seats: list[str], topic: str) -> None:
    """Make watchers of guests who meant to dance. They too may stand near someone."""
    round_, watchers = floor.round, floor.round.watchers
    if len(watchers.parts) == 1:
        # A lone watcher's composure was no choice of theirs.
        watchers.parts[0].pick = None
    watchers.parts += map(Part, seats)
    for seat in seats:
        round_.may_approach[seat] = watchers.others(seat)
        floor.step.tell(topic, fact("ball-left-watching", who=Who(seat)))


def stop(floor: Floor, seat: str) -> None:
    """Standing near lapses when either of the two stops watching."""
    round_ = floor.round
    round_.watchers.drop(seat)
    round_.may_approach.pop(seat, None)
    round_.approaching = {a: b for a, b in round_.approaching.items() if seat not in (a, b)}
    round_.beside = {a: b for a, b in round_.beside.items() if seat not in (a, b)}


def beside_menu(seats: Iterable[str]) -> Menu:
    return Menu("beside", fact("ball-turn-beside"), tuple(people(seats)))


def approach(floor: Floor, seat: str, other: str) -> None:
    topic = floor.card("beside", seat)
    floor.round.may_approach.pop(seat, None)
    floor.round.approaching[seat] = other
    floor.step.tell(topic, fact("ball-approaches", who=Who(seat), other=Who(other)))


def questions(floor: Floor) -> Iterator[Question]:
    round_ = floor.round

    def topic(place: int, seat: str) -> str:
        return floor.card("beside", seat) if place < ON_THE_FLOOR else floor.topic("beside", seat)

    for place, (seat, other) in enumerate(round_.approaching.items()):
        yield _stay(floor, seat, other, topic(place, seat))
    for place, seat in enumerate(round_.may_approach, len(round_.approaching)):
        if others := round_.watchers.others(seat):
            yield _offer(floor, seat, others, topic(place, seat))


def _offer(floor: Floor, seat: str, watchers: list[str], topic: str) -> Question:
    menu = Menu("beside", fact("ball-offer-beside", who=Who(seat)), tuple(people(watchers)))
    return Question(
        key=floor.topic("beside", seat, "offer"),
        topic=topic,
        seat=seat,
        ask=ask(fact("ball-may-approach", who=Who(seat)), menu),
        resolve=lambda answer: approach(floor, seat, answer.choice),
        owed=False,
    )


def _stay(floor: Floor, seat: str, other: str, topic: str) -> Question:
    marker = floor.marker(topic)

    def resolve(answer: Answer) -> None:
        del floor.round.approaching[seat]
        if answer.control == "stay":
            floor.round.beside[seat] = other
            marker.tell(fact("ball-stays", who=Who(other), other=Who(seat)))
            return
        marker.tell(fact("ball-moves-away", who=Who(other), other=Who(seat)))
        for danger in SNUB:
            marker.mark(seat, danger, 1)

    price = many(marker.price(seat, danger, 1) for danger in SNUB)
    stays = npcs.accepts(floor, other, seat)
    if stays is None and floor.npc(seat, other):
        stays = True
    return Question(
        key=floor.topic("beside", seat, "stay"),
        topic=marker.topic,
        seat=other,
        ask=ask(
            fact("ball-approached", who=Who(other), other=Who(seat), price=price),
            Button("stay", fact("ball-stay"), "good"),
            Button("move", fact("ball-move-away"), "bad"),
        ),
        resolve=resolve,
        default=Answer("stay"),
        planned=None if stays is None else Answer("stay" if stays else "move"),
    )
