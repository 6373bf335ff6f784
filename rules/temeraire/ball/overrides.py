"""The GM's overrides. Each is told to the table, and none touches a sealed pick."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.decisions import (
    ASIDES,
    MENU_OPTIONS,
    Answer,
    Button,
    Field,
    Menu,
    Option,
    Question,
    adjust_question,
    ask,
    form_button,
    paged,
    people,
)
from rules.core.errors import MalformedError
from rules.core.facts import Fact, Who, fact, many
from rules.core.game import Pace
from rules.temeraire import usual_cost
from rules.temeraire.ball import effects, picks, results, rolls, rounds
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.results import contest
from rules.temeraire.ball.state import Part, Phase, Scene, Stage
from rules.temeraire.ball.terms import Dance
from rules.temeraire.pool import MOST_DICE
from rules.temeraire.roll import with_pool

_ROLL_FIELDS = (
    Field("dice", fact("ball-adjust-dice"), required=False, range=(0, MOST_DICE)),
    Field("hits", fact("ball-adjust-hits"), required=False, range=(0, MOST_DICE)),
    Field(
        "formidable",
        fact("toggle-formidable"),
        required=False,
        options=(Option("yes", fact("ball-answer-yes")), Option("no", fact("ball-answer-no"))),
    ),
)


def question(floor: Floor) -> Question:
    ball = floor.ball

    def resolve(answer: Answer) -> None:
        match answer.control.partition("-")[0]:
            case "roll":
                _roll(floor, answer.fields)
            case "order":
                _order(floor, answer.fields["who"], int(answer.fields["place"]))
            case "pairing":
                _pairing(floor, answer.choice)
            case "harm":
                effects.change_harm(floor, answer.choice)
            case "usual" if usual_cost.CHOICES.get(answer.choice) != ball.usual_cost:
                results.set_usual(floor, ASIDES, answer.choice)
            case "dance" if (dance := Dance(answer.choice)) is not floor.round.dance:
                floor.round.dance = dance
                rule = fact("ball-dance-rule", dance=dance.value)
                floor.step.tell(ASIDES, fact("ball-adjusted-dance", dance=dance, rule=rule))
            case "pace" if (pace := Pace(answer.choice)) is not ball.pace:
                ball.pace = pace
                floor.step.tell(ASIDES, fact("ball-adjusted-pace", pace=pace))

    paces = tuple(
        Option(p.value, p.fact, fact("ball-pace-hint", live=p is Pace.LIVE)) for p in Pace
    )
    asked = ask(
        None,
        *(_round_controls(floor) if ball.round else ()),
        replace(usual_cost.menu(ball.usual_cost), tucked=True, stays=True),
        Menu("pace", fact("ball-adjust-pace", pace=ball.pace), paces, tucked=True, stays=True),
        aside=fact("ball-adjust"),
        opener=fact("ball-adjust-opener"),
    )
    return adjust_question(asked, resolve)


def _round_controls(floor: Floor) -> Iterator[Button | Menu]:
    round_ = floor.round
    open_ = [
        Option(part.seat, Who(part.seat), part.aim.fact)
        for scene in round_.scenes
        for part in scene.acting
        if not any(p.landed for p in contest(floor, scene, part))
    ]
    yield from _forms("roll", fact("ball-adjust-roll"), open_, _ROLL_FIELDS)
    playing = floor.ball.phase is not Phase.INTERVAL
    if playing and len(round_.order) > 1:
        place = Field("place", fact("ball-adjust-place"), range=(1, len(round_.order)))
        guests = people(round_.order)
        yield from _forms("order", fact("ball-adjust-order"), guests, (place,))
    pairings = tuple(
        Option(
            f"{'independent' if pair.opposed else 'opposed'}-{pair.key}",
            picks.scene_name(pair),
            fact("ball-adjust-pairing-hint", opposed=not pair.opposed),
        )
        for pair in round_.pairs
        if len(pair.acting) == 2 and not any(part.landed for part in pair.parts)
    )
    yield Menu("pairing", fact("ball-adjust-pairing"), pairings, tucked=True, stays=True)
    yield effects.harm_menu(floor, tucked=True)
    if playing:
        yield rounds.dance_menu(round_.dance, fact("ball-adjust-dance"), tucked=True)


def _forms(key: str, label: Fact, who: list[Option], rest: tuple[Field, ...]) -> Iterator[Button]:
    for page, name, part in paged("ball-adjust-page", label, who):
        first = Field("who", fact("ball-adjust-who"), options=part)
        yield form_button(f"{key}-{page * MENU_OPTIONS}", name, first, *rest)


def _order(floor: Floor, seat: str, place: int) -> None:
    order = floor.round.order
    order.remove(seat)
    order.insert(place - 1, seat)
    floor.step.tell(ASIDES, fact("ball-adjusted-order", who=Who(seat), place=place))


def _pairing(floor: Floor, choice: str) -> None:
    kind, _, key = choice.partition("-")
    pair = next(pair for pair in floor.round.pairs if pair.key == key and pair.parts)
    pair.opposed = kind == "opposed"
    told = fact("ball-adjusted-pairing", name=picks.scene_name(pair), opposed=pair.opposed)
    floor.stage(pair).tell(told)
    _reopen(pair, pair.acting)


def _roll(floor: Floor, fields: dict[str, str]) -> None:
    seat, dice, hits, formidable = (fields[k] for k in ("who", "dice", "hits", "formidable"))
    if not (dice or hits or formidable):
        raise MalformedError("error-ball-adjust-nothing")
    scene = floor.round.scene_of(seat)
    part = scene.part(seat) if scene else None
    assert scene and part and part.attempt
    attempt = part.attempt
    marker = floor.stage(scene, seat)
    pool = attempt.roll.pool if attempt.roll else attempt.pool(marker)
    modifier = pool.modifier + (int(dice) - pool.size if dice else 0)
    hard = formidable == "yes" if formidable else pool.formidable
    attempt.options = replace(attempt.options, modifier=modifier, formidable=hard)
    if attempt.roll:
        pool = replace(pool, modifier=modifier, formidable=hard)
        attempt.roll = with_pool(attempt.roll, pool, floor.step)
    elif hits:
        attempt.throw(marker)
    changes = (
        fact("pool-dice", dice=int(dice)) if dice else None,
        fact("ball-adjusted-formidable", on=hard) if formidable else None,
        fact("hits", hits=int(hits)) if hits else None,
    )
    marker.tell(fact("ball-adjusted-roll", who=Who(seat), changes=many(changes)))
    if attempt.roll:
        # Hits that the GM has set stand until the dice are set, whichever form set them.
        ruled = int(hits) if hits else None if dice else attempt.roll.ruled_hits
        attempt.roll = replace(attempt.roll, ruled_hits=ruled)
        if not hits:
            rolls.tell_roll(floor, scene, attempt)
    _reopen(scene, contest(floor, scene, part))


def _reopen(scene: Scene, parts: list[Part]) -> None:
    """Read the results afresh. A cost that was paid stays paid."""
    scene.stage = Stage.ROLLING
    for part in parts:
        part.stood, part.ahead = False, ""
