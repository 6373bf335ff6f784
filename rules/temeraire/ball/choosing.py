"""Dance or watch: each guest in order watches, or invites someone who accepts or declines."""

from collections.abc import Iterator

from rules.core.decisions import Answer, Button, Menu, Option, Question, ask
from rules.core.facts import Who, fact, many
from rules.temeraire.ball import watching
from rules.temeraire.ball.floor import Floor, only_answer
from rules.temeraire.ball.state import Part, Phase, Scene
from rules.temeraire.terms import Danger


def advance(floor: Floor) -> None:
    if not floor.round.unplaced:
        floor.ball.phase = Phase.POLONAISE


def questions(floor: Floor) -> Iterator[Question]:
    round_ = floor.round
    yield _reply(floor, *round_.invitation) if round_.invitation else _turn(floor)


def _turn(floor: Floor) -> Question:
    round_ = floor.round
    seat, dancers = round_.unplaced[0], round_.dancers
    topic, plan = floor.topic("turn", seat), floor.plan(seat)
    free = [other for other in round_.order if other != seat and other not in dancers]
    watchers = round_.watchers.seats

    def resolve(answer: Answer) -> None:
        plan.watch, plan.invite = False, None
        if answer.control == "invite":
            round_.invitation = seat, answer.choice
            floor.step.tell(topic, fact("ball-invites", who=Who(seat), other=Who(answer.choice)))
            return
        floor.step.tell(topic, fact("ball-watches", who=Who(seat), alone=not free))
        round_.watchers.parts.append(Part(seat))
        if answer.control == "beside":
            watching.approach(floor, seat, answer.choice)

    partners = tuple(
        Option(other, Who(other), fact("ball-is-watching") if other in watchers else None)
        for other in free
    )
    asked = ask(
        fact("ball-turn", who=Who(seat), beside=bool(watchers)),
        Menu("invite", fact("ball-turn-invite"), partners),
        watching.beside_menu(watchers),
        Button("watch", fact("ball-turn-watch")),
    )
    planned = Answer("watch") if plan.watch else only_answer(asked)
    if plan.invite and plan.invite in free:
        planned = Answer("invite", (plan.invite,))
    return Question(topic, topic, seat, asked, resolve, default=Answer("watch"), planned=planned)


def _shamed(floor: Floor, *seats: str) -> list[str]:
    """Who gains a Scandal level from a refusal: the more scandalous, or both."""
    levels = {seat: floor.sheet(seat).dangers[Danger.SCANDAL].level for seat in seats}
    return [seat for seat in seats if levels[seat] == max(levels.values())]


def _reply(floor: Floor, inviter: str, seat: str) -> Question:
    round_, marker = floor.round, floor.marker(floor.topic("turn", inviter))
    shamed = _shamed(floor, inviter, seat)

    def resolve(answer: Answer) -> None:
        round_.invitation = None
        if answer.control == "accept":
            marker.tell(fact("ball-accepts", who=Who(seat)))
            watching.stop(floor, seat)
            round_.pairs.append(Scene(inviter, [Part(inviter), Part(seat)]))
            return
        marker.tell(fact("ball-declines", who=Who(seat), other=Who(inviter)))
        for other in shamed:
            marker.mark(other, Danger.SCANDAL, levels=1)
        watching.send(floor, [inviter], marker.topic)

    plan = floor.plan(seat)
    planned = None
    if plan.accept is False or inviter in plan.but:
        planned = Answer("decline")
    elif plan.accept or floor.npc(inviter, seat):
        planned = Answer("accept")
    price = fact("ball-decline-price", who=many(map(Who, shamed)), both=len(shamed) > 1)
    confirm = fact("ball-decline-confirm", other=Who(inviter), price=price)
    return Question(
        key=f"{marker.topic}/reply",
        topic=marker.topic,
        seat=seat,
        ask=ask(
            fact("ball-invited", who=Who(seat), other=Who(inviter), price=price),
            Button("accept", fact("ball-accept"), "good"),
            Button(
                "decline",
                fact("ball-decline", price=price),
                "bad",
                confirm=confirm if floor.by_post else None,
            ),
        ),
        resolve=resolve,
        default=Answer("accept"),
        planned=planned,
    )
