"""What is asked once dice have fallen: a defence, a cost, an invocation, and the GM's word."""

from collections.abc import Iterator
from dataclasses import replace as amend

from msgspec.structs import replace

from rules.core.decisions import GM, Answer, Button, Menu, Option, Question, ask
from rules.core.facts import Fact, Who, fact, lines, many
from rules.core.step import Event
from rules.temeraire import costs, dangers, usual_cost
from rules.temeraire.attempt import Attempt, invoke, invoke_menu
from rules.temeraire.battle import moves
from rules.temeraire.battle.field import Field
from rules.temeraire.battle.state import Deed, Effort, Fate, Move, Order
from rules.temeraire.pool import PoolOptions, best_skill
from rules.temeraire.pool_question import changed, pool_controls, roll_buttons
from rules.temeraire.terms import Skill

_GUARDS = Skill.AGILITY, Skill.ENDURANCE, Skill.FORCE, Skill.LETHALITY, Skill.ATTENTION
"""The skills from which the best is suggested for a defence."""


def questions(field: Field) -> Iterator[Question]:
    defending = set()
    for move in field.battle.moves:
        if moves.undefended(field, move):
            # One defence at a time, since the first may spend what the next would.
            if move.order.target not in defending:
                defending.add(move.order.target)
                yield _defence(field, move)
            continue
        if moves.owes(field, move):
            yield from _costs(field, move)
        if move.order.deed is Deed.OTHER and moves.earned(field, move):
            yield from (_under_action(field, move, q) for q in _application(field, move))
        for effort in (move.effort, move.against):
            if effort and effort.attempt.roll and not field.npc(effort.attempt.seat):
                yield from (_under_action(field, move, q) for q in _invocation(field, move, effort))
    for seat in field.present:
        if field.fighter(seat).leaving:
            yield _retreat(field, seat)
        if field.fighter(seat).stranded and (crew := _crew(field, seat)):
            yield _stranded(field, seat, crew)


def _under_action(field: Field, move: Move, question: Question) -> Question:
    """Have an answer told under its own action's heading, on a new card if others have acted."""
    teller = GM if field.npc(move.seat) else move.seat

    def resolve(answer: Answer) -> None:
        heading = moves.heading(field, move.seat, move.order)
        events, start = field.step.events, len(field.step.events)
        question.resolve(answer)
        # An answer that tells nothing, such as naming a cost, needs no card.
        if told := events[start:]:
            # Only a card that was cut short needs the first of these, so the log leaves it out.
            again = fact("battle-goes-on", action=heading)
            if field.battle.teller != teller:
                again = fact("battle-resumes", action=heading)
            field.turn_to(teller)
            events[start:] = [replace(e, topic=field.topic) for e in (Event("", again), *told)]

    return amend(question, resolve=resolve)


def _defence(field: Field, move: Move) -> Question:
    effort, seat = move.against, move.order.target
    assert effort
    fighter = field.fighter(seat)
    skill = fighter.guard or best_skill(field.sheet(seat), _GUARDS)
    usual = Attempt(seat, PoolOptions(skill=skill))

    def resolve(answer: Answer) -> None:
        effort.attempt.options = changed(usual.options, answer)
        fighter.guard = effort.attempt.options.skill
        field.turn_to(GM)
        moves.throw(field, effort)
        moves.tell_defence(field, move)

    buttons = [
        replace(button, label=fact("battle-guard", skill=skill, roll=button.label))
        for button in roll_buttons(usual.pool(field.marker))
    ]
    skills = next(c for c in pool_controls(usual, field.marker) if c.key == "skill")
    assert isinstance(skills, Menu)
    others = tuple(option for option in skills.options if not option.selected)
    hits = fact("hits", hits=move.effort.hits)
    prompt = fact("battle-defend", who=Who(seat), other=Who(move.seat), hits=hits)
    return Question(
        key=f"m{move.number}/defend",
        topic=field.topic,
        seat=seat,
        ask=ask(
            lines(prompt, _stake(field, move)),
            *buttons,
            Menu("skill", fact("battle-guard-other"), others),
        ),
        resolve=resolve,
        default=Answer(buttons[0].key),
    )


def _stake(field: Field, move: Move) -> Fact | None:
    """Return what a failed defence will bring, unless the GM has ruled on this blow."""
    if move.order.deed is Deed.CROSS:
        return fact("battle-stake-aboard")
    blow = field.battle.role(move.seat)
    stake = fact("battle-stake", amount=dangers.amount(blow.danger, blow.boxes))
    return stake if blow.boxes and not move.ruled_blow else None


def _costs(field: Field, move: Move) -> Iterator[Question]:
    for question in costs.cost_questions(move.effort.attempt, field.marker, gm_leads=True):
        asked = _under_action(field, move, question)
        if question.seat != GM:
            asked = amend(asked, ask=replace(question.ask, unfolds=True))
        elif question.owed and not field.battle.usual_cost:
            asked = usual_cost.or_from_now_on(asked, lambda choice: set_usual(field, choice))
        # The question follows the story from card to card, and keeps its buttons.
        yield amend(asked, key=question.key.replace(field.topic, f"m{move.number}", 1))


def set_usual(field: Field, choice: str) -> None:
    field.battle.usual_cost = usual_cost.CHOICES.get(choice)
    field.tell(usual_cost.announcement(field.battle.usual_cost))


def _finished(field: Field, order: Order) -> bool:
    if order.deed is Deed.WORK:
        return order.target not in field.battle.clocks or field.full(order.target)
    return bool(order.target and field.fighter(order.target).fate)


def _invocation(field: Field, move: Move, effort: Effort) -> Iterator[Question]:
    """Offer to invoke on a roll that has already landed, so that nobody has to tap Stand."""
    attempt, own = effort.attempt, effort is move.effort

    def worth(hits: int) -> int:
        total = hits + effort.bonus
        counted = moves.left(move, hits=total) if own else moves.left(move, against=total)
        if move.order.deed is Deed.CROSS or (own and _finished(field, move.order)):
            # More hits can then do no more than spare a cost.
            return min(counted, 2 if own and not attempt.accepted else 1)
        return counted

    def resolve(answer: Answer) -> None:
        before = moves.left(move)
        invoke(attempt, field.marker, answer.choice)
        if own and moves.left(move) != before and not moves.undefended(field, move):
            result = moves.verdict(field, move)
            field.tell(
                fact("battle-margin", who=Who(move.seat), hits=moves.left(move), result=result)
            )

    menu = invoke_menu(attempt, field.marker, worth)
    if menu.options and attempt.seat in field.present:
        what = field.label(move.order) if own else fact("battle-defence", other=Who(move.seat))
        aside = fact("battle-invoke", what=what, hits=fact("hits", hits=effort.hits))
        asked = ask(
            None, replace(menu, tucked=True), aside=aside, opener=fact("battle-invoke-open")
        )
        key = f"m{move.number}/invoke/{attempt.seat}"
        yield Question(key, field.topic, attempt.seat, replace(asked, unfolds=own), resolve, False)


def aims(field: Field, seat: str) -> dict[str, Order]:
    """Return where the GM may put someone's hits: on an enemy NPC's Resistance, or on a clock."""
    marks = (Order(Deed.ATTACK, other) for other in field.enemies(seat) if field.npc(other))
    fills = (Order(Deed.WORK, clock) for clock in field.objectives)
    return {order.key: order for order in (*marks, *fills)}


def _application(field: Field, move: Move) -> Iterator[Question]:
    orders = aims(field, move.seat)

    def resolve(answer: Answer) -> None:
        move.order = orders[answer.choice]
        field.tell(fact("battle-applied", who=Who(move.seat), target=field.target(move.order)))

    options = tuple(Option(key, field.target(order)) for key, order in orders.items())
    if options:
        asked = ask(None, Menu("apply", fact("battle-apply", who=Who(move.seat)), options))
        yield Question(f"m{move.number}/apply", field.topic, GM, asked, resolve, owed=False)


def _retreat(field: Field, seat: str) -> Question:
    fighter = field.fighter(seat)

    def resolve(answer: Answer) -> None:
        if answer.control == "agree":
            moves.retreat(field, seat)
        else:
            fighter.leaving = fighter.acted = False
            field.tell(fact("battle-held-back", who=Who(seat)))

    asked = ask(
        fact("battle-retreat", who=Who(seat), riders=many(map(Who, field.riders(seat)))),
        Button("agree", fact("battle-retreat-agree"), "primary"),
        Button("refuse", fact("battle-retreat-refuse")),
    )
    return Question(f"retreat/{seat}", field.topic, GM, asked, resolve, default=Answer("refuse"))


def _crew(field: Field, dragon: str) -> list[str]:
    return [seat for seat in field.riders(dragon) if field.foe(seat) == field.foe(dragon)]


def _stranded(field: Field, dragon: str, crew: list[str]) -> Question:
    def resolve(answer: Answer) -> None:
        field.fighter(dragon).stranded = False
        for seat in crew if answer.control == "out" else ():
            moves.put_out(field, seat, Fate.RULED)

    asked = ask(
        fact("battle-stranded", dragon=Who(dragon), crew=many(map(Who, crew))),
        Button("out", fact("battle-stranded-out"), "primary"),
        Button("on", fact("battle-stranded-on")),
    )
    return Question(f"stranded/{dragon}", field.topic, GM, asked, resolve, default=Answer("on"))
