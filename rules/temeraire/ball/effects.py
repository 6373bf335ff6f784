"""What a success does. Convince is here, and the other aims have a module each."""

from collections.abc import Iterator

from rules.core import limits
from rules.core.decisions import Answer, Button, Field, Option, Question, ask
from rules.core.facts import Text, Who, fact, lines
from rules.temeraire import dangers, devotions
from rules.temeraire.ball import benefits, embarrassing, learning
from rules.temeraire.ball.floor import Floor, held_answer
from rules.temeraire.ball.state import Effect, Part, Promise, Scene, Stage
from rules.temeraire.ball.terms import Aim
from rules.temeraire.marker import Marker
from rules.temeraire.sheet import Devotion
from rules.temeraire.terms import Danger, DevotionKind

EMBARRASSMENTS = embarrassing.EMBARRASSMENTS
EMBARRASS_PER_HIT = 2
CONVINCE_PER_HIT = 3
WATCHERS_STRESS = 2
FOLLOW_UP_HITS = 3
PRESENT_BENEFITS = 3


def size(floor: Floor, scene: Scene, part: Part, hits: int) -> int:
    """How much so many hits buy: boxes, questions or benefits."""
    if not hits:
        return 0
    match part.aim:
        case Aim.EMBARRASS:
            return EMBARRASS_PER_HIT * hits
        case Aim.CONVINCE:
            return CONVINCE_PER_HIT * hits if scene.dancing else WATCHERS_STRESS
        case Aim.LEARN:
            return 2 if hits >= FOLLOW_UP_HITS else 1
        case Aim.PRESENT:
            return min(hits, PRESENT_BENEFITS) if floor.ball.house.present_per_hit else 1
        case Aim.COMPOSURE:
            return hits
        case Aim.SECRET:
            return 1


def begin(floor: Floor, scene: Scene, part: Part) -> None:
    amount = size(floor, scene, part, part.hits or 0)
    if part.aim is Aim.LEARN and floor.npc(part.seat, part.target):
        learned = fact("ball-npc-learns", who=Who(part.seat), other=Who(part.target), count=amount)
        floor.stage(scene, part.seat).tell(learned)
        part.landed = True
    else:
        part.effect = effect = Effect(amount)
        marker = floor.stage(scene, part.seat)
        if part.words and part.aim is Aim.CONVINCE:
            _request(marker, part, effect, part.words)
        elif part.words and part.aim in (Aim.LEARN, Aim.SECRET):
            learning.put(marker, part, effect, part.words)


def advance(scene: Scene) -> None:
    if not any(part.effect for part in scene.parts):
        scene.stage = Stage.DONE


def questions(floor: Floor, scene: Scene) -> Iterator[Question]:
    open_ = [(part, part.effect) for part in scene.parts if part.effect]
    harm_pending = any(part.aim is Aim.EMBARRASS for part, _ in open_)
    for part, effect in open_:
        match part.aim:
            case Aim.EMBARRASS:
                yield embarrassing.question(floor, scene, part, effect)
            case Aim.CONVINCE:
                yield _convince(floor, scene, part, effect)
                if not (effect.words or floor.npc(part.seat, part.target)):
                    yield _word_promise(floor, scene, part, effect)
            case Aim.LEARN | Aim.SECRET:
                yield from learning.questions(floor, scene, part, effect, WATCHERS_STRESS)
            case Aim.PRESENT | Aim.COMPOSURE if not harm_pending:
                yield held_answer(benefits.question(floor, scene, part, effect), part)


_WORDS = Field("words", fact("ball-promise-field"))
_KIND = Field(
    "kind", fact("ball-promise-kind"), options=tuple(Option(k.value, k.fact) for k in DevotionKind)
)


def _request(marker: Marker, part: Part, effect: Effect, words: str) -> None:
    effect.words = words
    marker.tell(fact("ball-promise-asked", who=Who(part.seat), words=Text(words)))


def _word_promise(floor: Floor, scene: Scene, part: Part, effect: Effect) -> Question:
    """Never waited for: the case has usually been made aloud before the roll."""
    marker, label = floor.stage(scene, part.seat), fact("ball-promise-word", who=Who(part.seat))
    return Question(
        key=f"{marker.topic}/word/{part.seat}",
        topic=marker.topic,
        seat=part.seat,
        ask=ask(None, Button("word", label, form=(_WORDS,))),
        resolve=lambda answer: _request(marker, part, effect, answer.fields["words"]),
        owed=False,
    )


def _convince(floor: Floor, scene: Scene, part: Part, effect: Effect) -> Question:
    marker, seat = floor.stage(scene, part.seat), part.target
    who, other = Who(seat), Who(part.seat)

    def resolve(answer: Answer) -> None:
        part.effect, part.landed = None, True
        floor.explain("promise", seat)
        if answer.control == "stress":
            marker.tell(fact("ball-resists", who=who, other=other))
            marker.mark(seat, Danger.STRESS, effect.left)
            return
        kind = DevotionKind(answer.fields.get("kind", answer.control))
        words = answer.fields.get("words", effect.words)
        devotion = Devotion(kind, words, promised_to=floor.sheet(part.seat).name)
        _promise(floor, marker, Promise(seat, part.seat, devotion))
        if "words" in answer.fields:
            marker.tell(fact("ball-quote", words=Text(words)))

    can_resist = dangers.can_choose(floor.sheet(seat), Danger.STRESS)
    price = marker.price(seat, Danger.STRESS, effect.left)
    return Question(
        key=f"{marker.topic}/convince/{part.seat}",
        topic=marker.topic,
        seat=seat,
        ask=ask(
            lines(
                fact("ball-convinced", who=who, other=other),
                fact("ball-convinced-hint") if floor.hint("promise") else None,
                None if can_resist else fact("ball-convinced-spent"),
            ),
            *(Button(k.value, fact("ball-promise-as", kind=k), "primary") for k in DevotionKind),
            Button("stress", fact("ball-mark", price=price), "bad") if can_resist else None,
            None if effect.words else Button("own", fact("ball-promise-own"), form=(_WORDS, _KIND)),
        ),
        resolve=resolve,
        # Nobody is bound to a promise in their absence while there is another way.
        default=Answer("stress" if can_resist else DevotionKind.DUTY.value),
    )


def _promise(floor: Floor, marker: Marker, promise: Promise) -> None:
    tell, seat, devotion = marker.tell, promise.giver, promise.devotion
    floor.ball.promises.append(promise)
    tell(fact("ball-promises", who=Who(seat), other=Who(promise.to), kind=devotion.kind))
    if len(floor.sheet(seat).devotions) >= limits.ENTRIES:
        tell(fact("ball-promise-no-room", who=Who(seat)))
        return
    sheet = floor.step.sheets[seat] = devotions.add(floor.sheet(seat), devotion)
    for warning in [] if sheet.npc else devotions.warnings(sheet):
        tell(warning)
