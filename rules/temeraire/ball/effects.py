"""What a success does to its target: Convince, Embarrass, Learn and Learn a secret."""

import dataclasses
from collections.abc import Iterator

from msgspec.structs import replace

from rules.core import limits
from rules.core.decisions import GM, Answer, Button, Field, Menu, Option, Question, ask
from rules.core.facts import Fact, Text, Who, fact, lines
from rules.temeraire import dangers, devotions
from rules.temeraire.ball import benefits
from rules.temeraire.ball.floor import Floor, held_answer
from rules.temeraire.ball.state import Effect, Exchange, Harm, Part, Phase, Promise, Scene, Stage
from rules.temeraire.ball.terms import Aim
from rules.temeraire.dangers import Marker
from rules.temeraire.sheet import TOP_DANGER, Devotion, Track
from rules.temeraire.terms import Danger, DevotionKind

EMBARRASS_PER_HIT = 2
CONVINCE_PER_HIT = 3
WATCHERS_STRESS = 2
FOLLOW_UP_HITS = 3
PRESENT_BENEFITS = 3

EMBARRASSMENTS = (Danger.SCANDAL, Danger.DISHONOR, Danger.STRESS)

_QUESTION = Field("words", fact("ball-question-field"))


def size(floor: Floor, scene: Scene, part: Part, hits: int) -> int:
    """Return how much so many hits buy: boxes, questions or benefits."""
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
            _put_question(marker, part, effect, part.words)


def advance(scene: Scene) -> None:
    if not any(part.effect for part in scene.parts):
        scene.stage = Stage.DONE


def questions(floor: Floor, scene: Scene) -> Iterator[Question]:
    open_ = [(part, part.effect) for part in scene.parts if part.effect]
    harm_pending = any(part.aim is Aim.EMBARRASS for part, _ in open_)
    # A live question is two prompts, which would push a promise's words off a phone's screen.
    promising = any(part.aim is Aim.CONVINCE for part, _ in open_)
    question_waits = promising and scene.dancing and not floor.by_post
    for part, effect in open_:
        match part.aim:
            case Aim.EMBARRASS:
                yield _embarrass(floor, scene, part, effect)
            case Aim.CONVINCE:
                yield _convince(floor, scene, part, effect)
                if not (effect.words or floor.npc(part.seat, part.target)):
                    yield _word_promise(floor, scene, part, effect)
            case Aim.LEARN | Aim.SECRET if not question_waits:
                yield from _learn(floor, scene, part, effect)
            case Aim.PRESENT | Aim.COMPOSURE if not harm_pending:
                yield held_answer(benefits.question(floor, scene, part, effect), part)


_PROMISE = Field("words", fact("ball-promise-field"))
_KIND = Field(
    "kind", fact("ball-promise-kind"), options=tuple(Option(k.value, k.fact) for k in DevotionKind)
)


def _requested(part: Part, effect: Effect) -> Fact:
    return fact("ball-promise-asked", who=Who(part.seat), words=Text(effect.words))


def _request(marker: Marker, part: Part, effect: Effect, words: str) -> None:
    effect.words = words
    marker.tell(_requested(part, effect))


def _word_promise(floor: Floor, scene: Scene, part: Part, effect: Effect) -> Question:
    """Offer to word the promise. Play does not wait, since it has usually been said aloud."""
    marker, label = floor.stage(scene, part.seat), fact("ball-promise-word", who=Who(part.seat))
    return Question(
        key=f"{marker.topic}/word/{part.seat}",
        topic=marker.topic,
        seat=part.seat,
        ask=ask(None, Button("word", label, form=(_PROMISE,))),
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
            part.resisted = True
            marker.tell(fact("ball-resists", who=who, other=other))
            marker.mark(seat, Danger.STRESS, effect.left)
            return
        kind = DevotionKind(answer.fields.get("kind", answer.control))
        words = answer.fields.get("words", effect.words)
        devotion = Devotion(kind, words, promised_to=floor.sheet(part.seat).name)
        number = 1 + max((held.private for held in floor.sheet(seat).devotions), default=0)
        private = number if floor.ball.secluded else 0
        _promise(floor, marker, Promise(seat, part.seat, devotion, private))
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
            None
            if effect.words
            else Button("own", fact("ball-promise-own"), form=(_PROMISE, _KIND)),
            about=_requested(part, effect) if effect.words else None,
        ),
        resolve=resolve,
        # Nobody is bound to a promise in their absence while there is another way.
        default=Answer("stress" if can_resist else DevotionKind.DUTY.value),
    )


def _promise(floor: Floor, marker: Marker, promise: Promise) -> None:
    tell, seat, devotion = marker.tell, promise.giver, promise.on_sheet
    floor.ball.promises.append(promise)
    tell(fact("ball-promises", who=Who(seat), other=Who(promise.to), kind=devotion.kind))
    if len(floor.sheet(seat).devotions) >= limits.ENTRIES:
        tell(fact("ball-promise-no-room", who=Who(seat)))
        return
    sheet = floor.step.sheets[seat] = devotions.add(floor.sheet(seat), devotion)
    for warning in [] if sheet.npc else devotions.warnings(sheet):
        tell(warning)


def _embarrass(floor: Floor, scene: Scene, part: Part, effect: Effect) -> Question:
    """Mark an Embarrass at once. The GM can make it another danger until the round ends."""
    marker, who, other = floor.stage(scene, part.seat), Who(part.seat), Who(part.target)

    def resolve(answer: Answer) -> None:
        part.effect, part.landed = None, True
        marker.tell(fact("ball-embarrassed", who=who, other=other))
        _mark(floor, marker, part, Danger(answer.control), effect.left)
        if floor.hint("embarrass") and part.seat not in floor.round.dangers:
            floor.explain("embarrass")
            marker.tell(fact("ball-embarrass-hint"))

    usual = Answer(danger_of(floor, part).value)
    return Question(
        key=f"{marker.topic}/embarrass/{part.seat}",
        topic=marker.topic,
        seat=GM,
        ask=ask(
            fact("ball-embarrass", who=who, other=other),
            *(Button(d.value, marker.price(part.target, d, effect.left)) for d in EMBARRASSMENTS),
        ),
        resolve=resolve,
        default=usual,
        planned=usual,
    )


def _mark(floor: Floor, marker: Marker, part: Part, danger: Danger, boxes: int) -> None:
    seat = part.target
    before, favored = floor.sheet(seat).dangers[danger], floor.favored(seat)
    reacting = seat in floor.round.reacting
    marker.mark(seat, danger, boxes)
    added = _total(floor.sheet(seat).dangers[danger]) - _total(before)
    part.harm = Harm(danger, boxes, added, before, favored, reacting)


def _total(track: Track) -> int:
    return track.level * track.size + track.boxes


def harm_menu(floor: Floor, *, tucked: bool = False) -> Menu:
    options = tuple(_alternatives(floor))
    return Menu("harm", fact("ball-harm-pick"), options, tucked=tucked, stays=True)


def _alternatives(floor: Floor) -> Iterator[Option]:
    """Yield the other dangers that each of this round's embarrassments could mark."""
    for scene, part in embarrassments(floor):
        old = danger_of(floor, part)
        if (part.harm or scene.stage is not Stage.DONE) and part.target in floor.ball.guests:
            for danger in (d for d in EMBARRASSMENTS if d is not old):
                label = fact("ball-harm-option", who=Who(part.target), new=danger, old=old)
                hint = None if part.harm else fact("ball-harm-ahead", who=Who(part.seat))
                yield Option(f"{danger.value}-{part.seat}", label, hint)


def embarrassments(floor: Floor) -> list[tuple[Scene, Part]]:
    """Return each Embarrass of this round that has been revealed."""
    parts = ((s, part) for s in floor.round.pairs if not s.sealed for part in s.parts)
    return [(scene, part) for scene, part in parts if part.pick and part.aim is Aim.EMBARRASS]


def danger_of(floor: Floor, part: Part) -> Danger:
    return part.harm.danger if part.harm else floor.round.dangers.get(part.seat, Danger.SCANDAL)


def change_harm(floor: Floor, choice: str) -> None:
    """Change an Embarrass's danger. Only what it marked is taken back, and later marks stay."""
    name, _, by = choice.partition("-")
    scene = floor.round.scene_of(by)
    part = scene.part(by) if scene else None
    assert scene and part
    if not part.harm:
        floor.round.dangers[by] = Danger(name)
        return
    ball, harm, seat, danger = floor.ball, part.harm, part.target, Danger(name)
    track = floor.sheet(seat).dangers[harm.danger]
    total = max(0, _total(track) - harm.added)
    level = min(TOP_DANGER, total // track.size)
    track = replace(track, level=level, boxes=total - level * track.size)
    floor.step.sheets[seat] = dangers.with_track(floor.sheet(seat), harm.danger, track)
    if harm.danger is Danger.SCANDAL and harm.favored and total <= _total(harm.before):
        ball.guests[seat].favor = track
    if harm.danger is Danger.STRESS and level <= harm.before.level and not harm.reacting:
        floor.round.reacting = [other for other in floor.round.reacting if other != seat]
        ball.charges = [c for c in ball.charges if (c.seat, c.reason) != (seat, "reaction")]
    marker = floor.stage(scene, by)
    if ball.phase is Phase.INTERVAL:
        marker.topic = floor.topic("end")
    marker.tell(fact("ball-harm-changed", who=Who(seat), new=danger, old=harm.danger))
    _mark(floor, marker, part, danger, harm.boxes)


def _learn(floor: Floor, scene: Scene, part: Part, effect: Effect) -> Iterator[Question]:
    """Yield the question or its answer. Live, the question is simply spoken, so both are open."""
    if effect.asked or floor.npc(part.seat, part.target):
        yield _answer(floor, scene, part, effect)
    elif floor.by_post:
        yield _ask(floor, scene, part, effect)
    else:
        asking = _ask(floor, scene, part, effect)
        rest = (control for control in asking.ask.controls if control.key != "aloud")
        yield dataclasses.replace(asking, ask=ask(asking.ask.prompt, *rest), owed=False)
        yield _answer(floor, scene, part, effect)


def _asked(part: Part, effect: Effect) -> Fact:
    who, other = Who(part.seat), Who(part.target)
    if effect.words:
        return fact("ball-asks", who=who, other=other, words=Text(effect.words))
    return fact("ball-asks-aloud", who=who, other=other)


def _put_question(marker: Marker, part: Part, effect: Effect, words: str) -> None:
    effect.asked, effect.words = True, words
    marker.tell(_asked(part, effect))


def _ask(floor: Floor, scene: Scene, part: Part, effect: Effect) -> Question:
    marker, who, other = floor.stage(scene, part.seat), Who(part.seat), Who(part.target)

    def resolve(answer: Answer) -> None:
        part.landed = True
        if answer.control == "pass":
            part.effect = None
            marker.tell(fact("ball-asks-nothing", who=who))
            return
        _put_question(marker, part, effect, answer.fields.get("words", ""))

    return Question(
        key=f"{marker.topic}/ask/{part.seat}",
        topic=marker.topic,
        seat=part.seat,
        ask=ask(
            fact("ball-ask", who=who, other=other, again=part.landed, more=effect.left > 1),
            Button("type", fact("ball-ask-type"), form=(_QUESTION,)),
            Button("aloud", fact("ball-ask-aloud")),
            Button("pass", fact("ball-ask-pass")),
        ),
        resolve=resolve,
        default=Answer("pass"),
    )


def _answer(floor: Floor, scene: Scene, part: Part, effect: Effect) -> Question:
    marker, seat = floor.stage(scene, part.seat), part.target

    def resolve(answer: Answer) -> None:
        if not (effect.asked or floor.npc(part.seat, seat)):
            _put_question(marker, part, effect, "")
        if answer.control == "stress":
            part.resisted = True
            marker.tell(fact("ball-keeps-secret", who=Who(seat)))
            marker.mark(seat, Danger.STRESS, WATCHERS_STRESS)
        else:
            marker.tell(fact("ball-answers", who=Who(seat), answer=answer.control))
            floor.ball.exchanges.append(Exchange(part.seat, seat, effect.words, answer.control))
        part.landed = True
        part.effect = Effect(effect.left - 1) if effect.left > 1 else None

    may_refuse = part.aim is Aim.SECRET and dangers.can_choose(floor.sheet(seat), Danger.STRESS)
    price = marker.price(seat, Danger.STRESS, WATCHERS_STRESS)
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
            about=_asked(part, effect) if effect.words else None,
        ),
        resolve=resolve,
        default=Answer("aloud"),
    )
