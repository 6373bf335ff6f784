"""Learn and Learn a secret: a yes-or-no question, asked and then answered."""

from rules.core.decisions import Answer, Button, Field, Question, ask
from rules.core.facts import Text, Who, fact
from rules.temeraire import dangers
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Effect, Exchange, Part, Scene
from rules.temeraire.ball.terms import Aim
from rules.temeraire.terms import Danger

_WORDS = Field("words", fact("ball-question-field"))


def question(floor: Floor, scene: Scene, part: Part, effect: Effect, stress: int) -> Question:
    """`stress` is the price of keeping a secret."""
    if effect.asked or floor.npc(part.seat, part.target):
        return _answer(floor, scene, part, effect, stress)
    return _ask(floor, scene, part, effect)


def _ask(floor: Floor, scene: Scene, part: Part, effect: Effect) -> Question:
    marker, who, other = floor.stage(scene, part.seat), Who(part.seat), Who(part.target)

    def resolve(answer: Answer) -> None:
        part.landed = True
        if answer.control == "pass":
            part.effect = None
            marker.tell(fact("ball-asks-nothing", who=who))
            return
        effect.asked, effect.words = True, answer.fields.get("words", "")
        if effect.words:
            marker.tell(fact("ball-asks", who=who, other=other, words=Text(effect.words)))
        else:
            marker.tell(fact("ball-asks-aloud", who=who, other=other))

    return Question(
        key=f"{marker.topic}/ask/{part.seat}",
        topic=marker.topic,
        seat=part.seat,
        ask=ask(
            fact("ball-ask", who=who, other=other, again=part.landed, more=effect.left > 1),
            Button("type", fact("ball-ask-type"), "primary", form=(_WORDS,)),
            Button("aloud", fact("ball-ask-aloud")),
            Button("pass", fact("ball-ask-pass")),
        ),
        resolve=resolve,
        default=Answer("pass"),
    )


def _answer(floor: Floor, scene: Scene, part: Part, effect: Effect, stress: int) -> Question:
    marker, seat = floor.stage(scene, part.seat), part.target

    def resolve(answer: Answer) -> None:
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
            Button("yes", fact("ball-answer-yes"), "primary"),
            Button("no", fact("ball-answer-no"), "primary"),
            Button("aloud", fact("ball-answer-aloud")),
            Button("stress", fact("ball-mark", price=price), "bad") if may_refuse else None,
        ),
        resolve=resolve,
        default=Answer("aloud"),
    )
