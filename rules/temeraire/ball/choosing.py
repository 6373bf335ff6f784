"""Dance or watch: each guest in order watches, or invites someone who accepts or declines."""

from collections.abc import Iterator

from rules.core.controls import MENU_OPTIONS
from rules.core.decisions import Answer, Button, Menu, Option, Question, ask
from rules.core.facts import Who, fact, lines, many
from rules.temeraire.ball import npcs, watching
from rules.temeraire.ball.floor import Floor, only_answer
from rules.temeraire.ball.state import Part, Phase, Plan, Scene
from rules.temeraire.ball.terms import GOALS, Aim
from rules.temeraire.terms import Danger

_GOALS = tuple(Option(g.value, g.fact, fact("ball-goal-hint", goal=g.value)) for g in GOALS)


def advance(floor: Floor) -> None:
    if not floor.round.unplaced:
        floor.ball.phase = Phase.POLONAISE


def questions(floor: Floor) -> Iterator[Question]:
    round_ = floor.round
    if round_.invitation:
        yield _reply(floor, *round_.invitation)
    # A skip asks again before the phase has moved on, when everyone may be placed.
    elif round_.unplaced:
        yield _turn(floor)


def _turn(floor: Floor) -> Question:
    round_ = floor.round
    seat, dancers = round_.unplaced[0], round_.dancers
    topic, plan = floor.card("turn", seat), floor.plan(seat)
    free = [other for other in round_.order if other != seat and other not in dancers]
    watchers = round_.watchers.seats

    def resolve(answer: Answer) -> None:
        plan.watch, plan.invite = False, None
        floor.explain("turn", seat)
        if watchers:
            floor.explain("beside", seat)
        if answer.control in ("invite", "invite-to"):
            other = answer.choice
            if answer.control == "invite-to":
                goal, _, other = other.partition("-")
                _intend(floor, seat, Aim(goal), other)
            round_.invitation = seat, other
            floor.step.tell(topic, fact("ball-invites", who=Who(seat), other=Who(other)))
            return
        floor.step.tell(topic, fact("ball-watches", who=Who(seat), alone=not free))
        round_.watchers.parts.append(Part(seat))
        if answer.control == "beside":
            watching.approach(floor, seat, answer.choice)

    partners = tuple(
        Option(other, Who(other), fact("ball-is-watching") if other in watchers else None)
        for other in free
    )
    # The shortcut must fit one menu. Present goes first, since any partner will do for it.
    goals = [goal for goal in GOALS if goal.targeted or len(free) * len(GOALS) <= MENU_OPTIONS]
    intents = (
        Option(f"{goal.value}-{other}", fact("ball-invite-to", who=Who(other), goal=goal))
        for other in (free if len(free) * len(goals) <= MENU_OPTIONS else ())
        for goal in goals
    )
    asked = ask(
        lines(
            fact("ball-turn", who=Who(seat)),
            fact("ball-turn-hint") if floor.hint("turn") else None,
            fact("ball-beside-hint") if watchers and floor.hint("beside") else None,
        ),
        Menu("invite", fact("ball-turn-invite"), partners),
        Menu("invite-to", fact("ball-turn-invite-to"), tuple(intents)),
        watching.beside_menu(watchers),
        Button("watch", fact("ball-turn-watch")),
    )
    planned = _planned_turn(floor, seat, free) or only_answer(asked)
    key = floor.topic("turn", seat)
    return Question(key, topic, seat, asked, resolve, default=Answer("watch"), planned=planned)


def _intend(floor: Floor, seat: str, goal: Aim, partner: str) -> None:
    """Pick a goal in the same tap. It is as secret as any pick, and as easily changed."""
    plan = floor.ball.plans.setdefault(seat, Plan())
    plan.goal, plan.partner = goal, partner


def _planned_turn(floor: Floor, seat: str, free: list[str]) -> Answer | None:
    plan = floor.plan(seat)
    target = plan.action.target if plan.action and plan.watch and plan.near else None
    if target and floor.round.watchers.part(target):
        return Answer("beside", (target,))
    if plan.invite or plan.watch:
        wanted = (plan.invite, plan.second) if plan.invite else ()
        other, watches = next((s for s in wanted if s in free), None), plan.watch or plan.settles
    else:
        other, watches = npcs.invitee(floor, seat, free), npcs.course(floor, seat).watches
    if other:
        return Answer("invite", (other,))
    return Answer("watch") if watches else None


def _shamed(floor: Floor, *seats: str) -> list[str]:
    """Who gains a Scandal level from a refusal: the more scandalous, or both."""
    levels = {seat: floor.sheet(seat).dangers[Danger.SCANDAL].level for seat in seats}
    return [seat for seat in seats if levels[seat] == max(levels.values())]


def _reply(floor: Floor, inviter: str, seat: str) -> Question:
    round_, marker = floor.round, floor.marker(floor.card("turn", inviter))
    shamed = _shamed(floor, inviter, seat)

    def resolve(answer: Answer) -> None:
        round_.invitation = None
        floor.explain("reply", seat)
        if answer.control == "accept-to":
            _intend(floor, seat, Aim(answer.choice), inviter)
        if answer.control != "decline":
            marker.tell(fact("ball-accepts", who=Who(seat)))
            watching.stop(floor, seat)
            round_.pairs.append(Scene(inviter, [Part(inviter), Part(seat)]))
            return
        marker.tell(fact("ball-declines", who=Who(seat), other=Who(inviter)))
        if (theirs := floor.plan(inviter)).partner:
            theirs.goal = theirs.partner = None
        for other in shamed:
            marker.mark(other, Danger.SCANDAL, levels=1)
        watching.send(floor, [inviter], marker.topic)

    plan = floor.plan(seat)
    accepts = False if inviter in plan.but else plan.accept
    if accepts is None:
        accepts = npcs.accepts(floor, seat, inviter)
    if accepts is None and floor.npc(inviter, seat):
        accepts = True
    cost = fact("ball-decline-price", who=many(map(Who, shamed)), both=len(shamed) > 1)
    confirm = fact("ball-decline-confirm", other=Who(inviter), price=cost)
    return Question(
        key=floor.topic("turn", inviter, "reply"),
        topic=marker.topic,
        seat=seat,
        ask=ask(
            lines(
                fact("ball-invited", who=Who(seat), other=Who(inviter)),
                fact("ball-invited-hint") if floor.hint("reply") else None,
            ),
            Button("accept", fact("ball-accept"), "good"),
            Button(
                "decline",
                fact("ball-decline", price=cost),
                "bad",
                confirm=confirm if floor.by_post else None,
            ),
            Menu("accept-to", fact("ball-accept-to"), _GOALS),
        ),
        resolve=resolve,
        default=Answer("accept"),
        planned=None if accepts is None else Answer("accept" if accepts else "decline"),
    )
