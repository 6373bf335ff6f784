"""The GM's overrides and the NPCs' roles. The table hears of all but a hidden track."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.core import decisions as asks
from rules.core.decisions import GM, SETUP, Answer, Button, Menu, Option, Question, ask, people
from rules.core.errors import IllegalError, MalformedError
from rules.core.facts import Fact, Text, Who, fact, lines, many
from rules.core.game import Pace
from rules.temeraire import costs, dangers, usual_cost
from rules.temeraire.attempt import Cost
from rules.temeraire.battle import moves, results, roles
from rules.temeraire.battle.field import Field
from rules.temeraire.battle.state import MOST_RESISTANCE, Deed, Fate, Move, Order
from rules.temeraire.pool import MOST_DICE
from rules.temeraire.roll import with_pool
from rules.temeraire.terms import Danger

ROLES = "roles"
_YES_OR_NO = Option("yes", fact("battle-yes")), Option("no", fact("battle-no"))
_ROLL = (
    asks.Field("hits", fact("battle-adjust-hits"), required=False, range=(0, MOST_DICE)),
    asks.Field("dice", fact("battle-adjust-dice"), required=False, range=(0, MOST_DICE)),
    asks.Field("formidable", fact("toggle-formidable"), required=False, options=_YES_OR_NO),
)
_BLOW = (
    asks.Field(
        "danger", fact("cost-field-danger"), options=tuple(Option(d.value, d.fact) for d in Danger)
    ),
    asks.Field("boxes", fact("battle-adjust-boxes"), range=(0, costs.MOST_BOXES)),
)
_MARKED = asks.Field("marked", fact("battle-adjust-marked"), range=(0, MOST_RESISTANCE))


def role_questions(field: Field) -> Iterator[Question]:
    """Yield each NPC's forms: on the first card while the sides gather, and then on the board."""
    return (_role(field, seat) for seat in field.present if field.npc(seat))


def _role(field: Field, seat: str) -> Question:
    battle, role = field.battle, field.battle.role(seat)

    def resolve(answer: Answer) -> None:
        new = battle.roles[seat] = roles.edited(role, answer)
        if battle.round and new != role:
            # A blow that has landed stays as it fell.
            for move in battle.moves:
                if move.seat == seat and move.landed and move.landed.danger:
                    blow = Cost(move.landed.danger, move.landed.amount)
                    same = (new.danger, new.boxes) == (role.danger, role.boxes)
                    move.ruled_blow = move.ruled_blow if same else blow
            shown = replace(new, resistance=0, build=None) if new.hidden else new
            field.tell(fact("battle-recast", who=Who(seat), role=roles.summary(shown)))

    known = replace(role, build=field.build(seat), aboard=field.aboard(seat), resistance=0)
    named = fact("battle-named", who=Who(seat), track=field.track(seat, gm=True))
    asked = ask(
        None,
        *roles.controls(role, [dragon for dragon in field.dragons if dragon != seat]),
        aside=lines(named, fact("small", text=roles.summary(known))),
        opener=fact("battle-roles"),
    )
    topic = ROLES if battle.round else SETUP
    return Question(f"{topic}/{seat}", topic, GM, asked, resolve, False, on_board=topic == ROLES)


def question(field: Field) -> Question:
    battle = field.battle

    def resolve(answer: Answer) -> None:
        given = answer.fields
        match answer.control.partition("-")[0]:
            case "roll":
                _roll(field, _move(field, given["who"]), given)
            case "blow":
                _blow(field, _move(field, given["who"]), Danger(given["danger"]), given["boxes"])
            case "marked":
                _marked(field, given["who"], int(given["marked"]))
            case "move":
                _place(field, given["who"], given["aboard"])
            case "out":
                moves.put_out(field, answer.choice, Fate.RULED)
            case "objectives":
                battle.ignored = [clock for clock in battle.clocks if clock not in answer.chosen]
            case "usual" if usual_cost.CHOICES.get(answer.choice) != battle.usual_cost:
                results.set_usual(field, answer.choice)
            case "pace" if (pace := Pace(answer.choice)) is not battle.pace:
                battle.pace = pace
                field.tell(fact("battle-adjusted-pace", pace=pace))

    clocks = tuple(
        Option(key, Text(clock.name), selected=key not in battle.ignored)
        for key, clock in battle.clocks.items()
    )
    paces = tuple(Option(pace.value, pace.fact) for pace in Pace)
    menus = (
        Menu(
            "out", fact("battle-adjust-out"), tuple(people(field.standing if battle.round else ()))
        ),
        Menu("objectives", fact("battle-adjust-objectives"), clocks, least=0, most=len(clocks)),
        usual_cost.menu(battle.usual_cost),
        Menu("pace", fact("prepare-pace", pace=battle.pace), paces),
    )
    asked = ask(
        None,
        *_buttons(field),
        *(replace(menu, tucked=True, stays=True) for menu in menus),
        aside=fact("battle-adjust"),
        opener=fact("battle-adjust-open"),
    )
    return asks.adjust_question(asked, resolve)


def _buttons(field: Field) -> Iterator[Button]:
    def listed(found: Sequence[Move]) -> list[Option]:
        return [Option(str(m.number), Who(m.seat), field.label(m.order)) for m in reversed(found)]

    made = field.battle.moves
    aims = {key: order for move in made for key, order in results.aims(field, move.seat).items()}
    targets = tuple(Option(key, field.target(order)) for key, order in aims.items())
    aim = asks.Field("aim", fact("battle-adjust-aim"), False, targets[: asks.MENU_OPTIONS])
    yield from _forms("roll", fact("battle-adjust-roll"), listed(made), *_ROLL, *[aim] * bool(aims))
    blows = [move for move in made if move.landed and move.landed.danger]
    yield from _forms("blow", fact("battle-adjust-blow"), listed(blows), *_BLOW)
    if field.battle.round:
        npcs = people(filter(field.npc, field.present))
        yield from _forms("marked", fact("battle-adjust-resistance"), npcs, _MARKED)
    if dragons := field.dragons:
        places = tuple(Option(*place) for place in roles.places(dragons).items())
        riders = people(seat for seat in field.standing if seat not in dragons)
        where = asks.Field("aboard", fact("battle-field-aboard"), options=places)
        yield from _forms("move", fact("battle-adjust-move"), riders, where)


def _forms(key: str, label: Fact, who: list[Option], *rest: asks.Field) -> Iterator[Button]:
    for page, name, part in asks.paged("battle-page", label, who):
        first = asks.Field("who", fact("battle-who"), options=part)
        yield asks.form_button(f"{key}-{page}", name, first, *rest)


def _move(field: Field, number: str) -> Move:
    return next(move for move in field.battle.moves if move.number == int(number))


def _roll(field: Field, move: Move, given: dict[str, str]) -> None:
    hits, dice, formidable, aim = (given.get(k) for k in ("hits", "dice", "formidable", "aim"))
    if not (hits or dice or formidable or aim):
        raise MalformedError("error-battle-adjust-nothing")
    attempt, who = move.effort.attempt, Who(move.seat)
    assert attempt.roll
    if aim:
        move.order = _aimed(field, move, aim)
        move.against, move.ruled_blow = None, None
        field.tell(fact("battle-applied", who=who, target=field.target(move.order)))
    if not (hits or dice or formidable):
        return
    pool = attempt.roll.pool
    pool = replace(
        pool,
        modifier=pool.modifier + (int(dice) - pool.size if dice else 0),
        formidable=formidable == "yes" if formidable else pool.formidable,
    )
    attempt.roll = with_pool(attempt.roll, pool, field.step)
    move.ruled_hits, move.ruled_blow = int(hits) if hits else None, None
    changes = (
        fact("pool-dice", dice=int(dice)) if dice else None,
        fact("adjust-flag", flag=fact("toggle-formidable"), on=pool.formidable)
        if formidable
        else None,
        fact("hits", hits=int(hits)) if hits else None,
    )
    field.tell(fact("battle-adjusted-roll", who=who, changes=many(changes)))
    if not hits:
        waiting = moves.undefended(field, move)
        moves.tell_roll(field, move.effort, None if waiting else moves.verdict(field, move))


def _aimed(field: Field, move: Move, key: str) -> Order:
    order = results.aims(field, move.seat).get(key)
    if order is None:
        raise IllegalError("error-battle-own-side", who=Who(move.seat))
    assert order.deed in (Deed.ATTACK, Deed.WORK)
    return order


def _blow(field: Field, move: Move, danger: Danger, boxes: str) -> None:
    move.ruled_blow = Cost(danger, int(boxes))
    amount = dangers.amount(danger, int(boxes))
    field.tell(fact("battle-adjusted-blow", who=Who(move.seat), amount=amount))


def _marked(field: Field, seat: str, marked: int) -> None:
    field.fighter(seat).marked = marked
    field.tell(fact("battle-adjusted-resistance", who=Who(seat), track=field.track(seat)))


def _place(field: Field, seat: str, dragon: str) -> None:
    field.put_aboard(seat, "" if dragon == roles.NOWHERE else dragon)
    field.tell(fact("battle-ruled", what=moves.placed(field, seat)))
