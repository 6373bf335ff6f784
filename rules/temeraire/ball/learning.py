"""Learn and Learn a secret: a yes-or-no question, asked and then answered."""

from collections.abc import Iterator
from dataclasses import replace

from rules.core.decisions import Answer, Button, Field, Question, ask
from rules.core.facts import Text, Who, fact
from rules.temeraire import dangers
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Effect, Exchange, Part, Scene
from rules.temeraire.ball.terms import Aim
from rules.temeraire.marker import Marker
from rules.temeraire.terms import Danger

_WORDS = Field("words", fact("ball-question-field"))


def question(floor: Floor, scene: Scene, part: Part, effect: Effect, stress: int) -> Question:
    """`stress` is the price of keeping a secret."""
    if effect.asked or floor.npc(part.seat, part.target):
        return _answer(floor, scene, part, effect, stress)
    return _ask(floor, scene, part, effect)


def questions(
    floor: Floor, scene: Scene, part: Part, effect: Effect, stress: int
) -> Iterator[Question]:
    """At a live table the question is simply spoken, so its answer is asked for straight away."""
    spoken = floor.merged and not floor.by_post
    if effect.asked or floor.npc(part.seat, part.target) or not spoken:
        yield question(floor, scene, part, effect, stress)
        return
    asking = _ask(floor, scene, part, effect)
    rest = (control for control in asking.ask.controls if control.key != "aloud")
    yield replace(asking, ask=ask(asking.ask.prompt, *rest), owed=False)
    yield _answer(floor, scene, part, effect, stress)


def put(marker: Marker, part: Part, effect: Effect, words: str) -> None:
    who, other = Who(part.seat), Who(part.target)
    effect.asked, effect.words = True, words
    if words:
        marker.tell(fact("ball-asks", who=who, other=other, words=Text(words)))
    else:
        marker.tell(fact("ball-asks-aloud", who=who, other=other))


def _ask(floor: Floor, scene: Scene, part: Part, effect: Effect) -> Question:
    marker, who, other = floor.stage(scene, part.seat), Who(part.seat), Who(part.target)

    def resolve(answer: Answer) -> None:
        part.landed = True
        if answer.control == "pass":
            part.effect = None
            marker.tell(fact("ball-asks-nothing", who=who))
            return
        put(marker, part, effect, answer.fields.get("words", ""))

    return Question(
        key=f"{marker.topic}/ask/{part.seat}",
        topic=marker.topic,
        seat=part.seat,
        ask=ask(
            fact("ball-ask", who=who, other=other, again=part.landed, more=effect.left > 1),
            Button("type", fact("ball-ask-type"), form=(_WORDS,)),
            Button("aloud", fact("ball-ask-aloud")),
            Button("pass", fact("ball-ask-pass")),
        ),
        resolve=resolve,
        default=Answer("pass"),
    )


def _answer(floor: Floor, scene: Scene, part: Part, effect: Effect, stress: int) -> Question:
    marker, seat = floor.stage(scene, part.seat), part.target

    def resolve(answer: Answer) -> None:
        if not (effect.asked or floor.npc(part.seat, seat)):
            put(marker, part, effect, "")
        if answer.control == "stress":
            marker.tell(fact("ball-keeps-secret", who=Who(seat)))
            marker.mark(seat, Danger.STRESS, stress)
        else:
            marker.tell(fact("ball-answers", who=Who(seat), answer=answer.control))
            floor.ball.exchanges.append(Exchange(part.seat, seat, effect.words, answer.control))
        part.landed = True
        part.effect = Effect(effect.left - 1) if effect.left > 1 else None

    may_refuse = part.aim is Aim.SECRET and dangers.can_choose(floor.sheet(seat), Danger.STRESS)
    price = marker.price(seat, Danger.STRESS, stress)
    return Question(
        key=f"{marker.topic}/answer/{part.seat}",
        topic=marker.topic,
        seat=seat,
        ask=ask(
            fact("ball-answer", who=Who(seat), other=Who(part.seat), refuse=may_refuse),
            Button("yes", fact("ball-say-yes"), "primary"),
            Button("no", fact("ball-say-no"), "primary"),
            Button("aloud", fact("ball-answer-aloud")),
            Button("stress", fact("ball-mark", price=price), "bad") if may_refuse else None,
        ),
        resolve=resolve,
        default=Answer("aloud"),
    )
