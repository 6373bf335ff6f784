"""The polonaise's price: both partners mark Stress, or neither dances."""

from collections.abc import Iterator

from rules.core.decisions import Answer, Button, Question, ask
from rules.core.facts import Item, Who, fact, lines, many
from rules.temeraire import dangers
from rules.temeraire.ball import npcs, watching
from rules.temeraire.ball.agenda_editor import some
from rules.temeraire.ball.floor import Floor, only_answer
from rules.temeraire.ball.state import Part, Phase, Scene
from rules.temeraire.ball.terms import Dance
from rules.temeraire.terms import Danger

STRESS = 1
MOST_PRICED = 6


def advance(floor: Floor) -> None:
    round_ = floor.round
    agreed = all(part.willing for pair in round_.pairs for part in pair.parts)
    if agreed or round_.dance is not Dance.POLONAISE:
        floor.ball.phase = Phase.SCENES


def questions(floor: Floor) -> Iterator[Question]:
    prompt = _prompt(floor)
    for pair in floor.round.pairs:
        # The GM answers once for a pair of NPCs.
        groups = [pair.parts] if floor.npc(*pair.seats) else [[part] for part in pair.parts]
        yield from (_question(floor, pair, g, prompt) for g in groups if not g[0].willing)


def _costly(floor: Floor, seat: str) -> bool:
    track = floor.sheet(seat).dangers[Danger.STRESS]
    return track.boxes + STRESS >= track.size


def _prompt(floor: Floor) -> Item:
    """One for all the dancers, with a word for each player whom it would cost a level."""
    marker = floor.marker(floor.card("polonaise"))
    asked = [p.seat for pair in floor.round.pairs for p in pair.parts if not p.willing]
    warned = [seat for seat in asked if not floor.npc(seat) and _costly(floor, seat)]
    prices = (
        fact("ball-polonaise-price", who=Who(s), price=marker.price(s, Danger.STRESS, STRESS))
        for s in warned[:MOST_PRICED]
    )
    return lines(fact("ball-polonaise", who=some(asked)), *prices)


def _planned(floor: Floor, seats: list[str]) -> Answer | None:
    plans = [floor.plan(seat).polonaise for seat in seats]
    if False in plans:
        return Answer("leave")
    willing = (plan or npcs.course(floor, s).directs for s, plan in zip(seats, plans, strict=True))
    return Answer("dance") if all(willing) else None


def _question(floor: Floor, pair: Scene, parts: list[Part], prompt: Item) -> Question:
    marker, seat = floor.marker(floor.card("polonaise", pair.key)), parts[0].seat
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

    dance = Button(
        "dance",
        fact("ball-polonaise-dance", price=dangers.amount(Danger.STRESS, STRESS)),
        "primary",
    )
    price = marker.price(seat, Danger.STRESS, STRESS)
    asked = ask(
        prompt,
        None if spent else dance,
        Button("leave", fact("ball-polonaise-leave")),
        aside=fact("ball-polonaise-own", who=who, price=price),
        shared=True,
    )
    return Question(
        key=floor.topic("polonaise", pair.key, seat),
        topic=marker.topic,
        seat=seat,
        ask=asked,
        resolve=resolve,
        default=Answer("leave" if spent or _costly(floor, seat) else "dance"),
        planned=only_answer(asked) or _planned(floor, [part.seat for part in parts]),
    )
