"""The polonaise's price: both partners mark Stress, or neither dances."""

from collections.abc import Iterator

from rules.core.decisions import Answer, Button, Question, ask
from rules.core.facts import Who, fact, many
from rules.temeraire import dangers
from rules.temeraire.ball import watching
from rules.temeraire.ball.floor import Floor, only_answer
from rules.temeraire.ball.state import Part, Phase, Scene
from rules.temeraire.ball.terms import Dance
from rules.temeraire.terms import Danger

STRESS = 1


def advance(floor: Floor) -> None:
    round_ = floor.round
    agreed = all(part.willing for pair in round_.pairs for part in pair.parts)
    if agreed or round_.dance is not Dance.POLONAISE:
        floor.ball.phase = Phase.SCENES


def questions(floor: Floor) -> Iterator[Question]:
    for pair in floor.round.pairs:
        # The GM answers once for a pair of NPCs.
        groups = [pair.parts] if floor.npc(*pair.seats) else [[part] for part in pair.parts]
        yield from (_question(floor, pair, parts) for parts in groups if not parts[0].willing)


def _question(floor: Floor, pair: Scene, parts: list[Part]) -> Question:
    marker, seat = floor.marker(floor.topic("polonaise", pair.key)), parts[0].seat
    who = many(Who(part.seat) for part in parts)
    spent = [s for s in pair.seats if not dangers.can_choose(floor.sheet(s), Danger.STRESS)]

    def resolve(answer: Answer) -> None:
        if answer.control == "leave":
            leaver = Who(spent[0] if spent else seat)
            marker.tell(fact("ball-polonaise-left", who=leaver, spent=bool(spent)))
            floor.round.pairs.remove(pair)
            watching.send(floor, pair.seats, marker.topic)
            return
        for part in parts:
            part.willing = True
        if all(part.willing for part in pair.parts):
            one, other = map(Who, pair.seats)
            marker.tell(fact("ball-polonaise-danced", who=one, other=other))
            for dancer in pair.seats:
                marker.mark(dancer, Danger.STRESS, STRESS)

    price = marker.price(seat, Danger.STRESS, STRESS)
    asked = ask(
        fact("ball-polonaise", who=who),
        None if spent else Button("dance", fact("ball-polonaise-dance", price=price), "primary"),
        Button("leave", fact("ball-polonaise-leave")),
    )
    track = floor.sheet(seat).dangers[Danger.STRESS]
    costly = spent or track.boxes + STRESS >= track.size
    return Question(
        key=f"{marker.topic}/{seat}",
        topic=marker.topic,
        seat=seat,
        ask=asked,
        resolve=resolve,
        default=Answer("leave" if costly else "dance"),
        planned=only_answer(asked),
    )
