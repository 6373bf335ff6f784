"""A round's beginning and end: the order, reactions to Stress, and the GM's call for the next."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from rules.core.decisions import GM, SETUP, Answer, Button, Field, Menu, Option, Question, ask
from rules.core.dice import shuffled
from rules.core.errors import IllegalError
from rules.core.facts import Item, Text, Who, fact
from rules.temeraire import arrival
from rules.temeraire.ball import agendas, dance_card, effects, recap
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import WATCHERS, Charge, Phase, Round, Scene
from rules.temeraire.ball.terms import Dance
from rules.temeraire.house import GUESSED_PAIRINGS
from rules.temeraire.pool import PoolOptions, build
from rules.temeraire.roll import Roll, show, throw
from rules.temeraire.terms import Attribute, Skill

_WORDS = Field("words", fact("ball-reaction-field"))

ONWARD = "onward"


def begin_round(floor: Floor) -> None:
    ball = floor.ball
    if not ball.guests:
        raise IllegalError("error-ball-no-guests")
    if ball.round is None:
        # Sheets are often finished while the guests gather, which is no news for the recap.
        for seat, guest in ball.guests.items():
            guest.arrival = arrival.of(floor.sheet(seat))
    rolls = {seat: _order_roll(floor, seat) for seat in ball.guests}
    order: list[str] = []
    notes = []
    for tied in _ranked(list(rolls), lambda seat: _standing(floor, seat, rolls[seat])):
        if len(tied) == 1 or floor.npc(*tied):
            order += shuffled(floor.step, tied)
            continue
        again = {seat: _order_roll(floor, seat).left() for seat in tied}
        for still_tied in _ranked(tied, again.__getitem__):
            for seat in shuffled(floor.step, still_tied):
                order.append(seat)
                lots = len(still_tied) > 1
                notes.append(fact("ball-order-reroll", who=Who(seat), hits=again[seat], lots=lots))

    dance, number = ball.next_dance, ball.number + 1
    ball.next_dance = next(iter(ball.dances[number:]), Dance.PLAIN)
    # The card that called for this round grows into its floor.
    card = floor.topic("end") if ball.round else SETUP
    ball.round = Round(number, dance, order, Scene(WATCHERS), card=card)
    ball.phase = Phase.CHOOSING

    tell = floor.marker(card).tell
    tell(fact("ball-round", number=ball.number, dance=dance, named=dance is not Dance.PLAIN))
    if dance is not Dance.PLAIN:
        tell(fact("small", text=fact("ball-dance-rule", dance=dance.value)))
    if number == 1:
        tell(fact("ball-order"))
    for place, seat in enumerate(order, 1):
        roll = rolls[seat]
        hits = fact("hits", hits=roll.left())
        tell(fact("ball-order-place", place=place, who=Who(seat), hits=hits, dice=show(roll)))
    for note in notes:
        tell(note)
    if number == 1 and not floor.by_post:
        tell(fact("ball-plan-hint"))


def _order_roll(floor: Floor, seat: str) -> Roll:
    options = PoolOptions(
        skill=None if floor.npc(seat) else Skill.PROPRIETY,
        attribute=Attribute.MANNERS,
        favorable=floor.favored(seat),
    )
    pool = build(options, floor.sheet(seat), floor.ball.house)
    return throw(replace(pool, guarantee=bool(pool.guarantee), burden=0), floor.step)


def _standing(floor: Floor, seat: str, roll: Roll) -> tuple[int, ...]:
    manners = floor.sheet(seat).attributes[Attribute.MANNERS]
    return roll.left(), not floor.npc(seat), roll.pool.rank.grade, manners


def _ranked(seats: list[str], key: Callable[[str], int | tuple[int, ...]]) -> list[list[str]]:
    """Return the seats in groups that tie, best first."""
    return [list(tied) for _, tied in groupby(sorted(seats, key=key, reverse=True), key)]


def end_round(floor: Floor) -> None:
    ball = floor.ball
    for scene in floor.round.scenes:
        for part in scene.parts:
            if part.pick and floor.npc(part.seat):
                agendas.remember(floor, scene, part)
    for seat in floor.round.order:
        dance_card.carry_over(floor, seat)
    ball.phase = Phase.INTERVAL
    floor.round.overdue.clear()
    # After the last dance the GM's call has no story of its own, so the recap can take its card.
    last = ball.number == ball.rounds and floor.round.latest
    floor.step.tell(last or floor.topic("end"), fact("ball-round-ends", number=ball.number))
    for seat in floor.round.reacting:
        ball.charges.append(Charge(seat, "reaction", _reaction_topic(floor, seat), ball.number))
        # The ball is about to end with no interval, so no prompt would be seen.
        if ball.last_round and called_ahead(floor):
            floor.step.tell(_reaction_topic(floor, seat), fact("ball-reaction", who=Who(seat)))


def _reaction_topic(floor: Floor, seat: str) -> str:
    return floor.paged(floor.round.reacting.index(seat), "reactions")


def _unplayed(floor: Floor) -> dict[str, str]:
    """Return those who have yet to react to this round, each with the topic of their prompt."""
    round_ = floor.round
    return {
        seat: _reaction_topic(floor, seat) for seat in round_.reacting if seat not in round_.reacted
    }


def _next_round(floor: Floor) -> None:
    """Begin a round. A reaction that has not been played stays open, and so does its charge."""
    ball, unplayed = floor.ball, _unplayed(floor) if floor.ball.round else {}
    begin_round(floor)
    floor.round.overdue = unplayed
    ball.charges = [
        charge
        for charge in ball.charges
        if charge.until >= ball.number or unplayed.get(charge.seat) == charge.topic
    ]


def dance_menu(current: Dance, label: Item, *, tucked: bool = False) -> Menu:
    options = tuple(
        Option(d.value, d.fact, fact("ball-dance-rule", dance=d.value), d is current) for d in Dance
    )
    return Menu("dance", label, options, tucked=tucked, stays=True)


def call(floor: Floor) -> Question:
    """Ask the GM for Begin or Next round. There is no default: only they move the evening on."""
    ball = floor.ball

    def resolve(answer: Answer) -> None:
        if answer.control == "dance":
            ball.next_dance = Dance(answer.choice)
        elif answer.control == "harm":
            effects.change_harm(floor, answer.choice)
        elif answer.control == "end":
            recap.end(floor)
        else:
            _next_round(floor)
            if ball.number == 1 and GUESSED_PAIRINGS.keys() - ball.house.pairings.keys():
                floor.step.tell(floor.round.card, fact("ball-guesses"), only=(GM,))

    dances = dance_menu(ball.next_dance, fact("ball-dance-pick"))
    if ball.round is None:
        begin_ = Button("begin", fact("ball-begin"), "primary")
        prompt = fact("ball-setup", pace=ball.pace)
        return Question("begin", SETUP, GM, ask(prompt, dances, begin_), resolve)
    last = ball.last_round
    asked = ask(
        fact("ball-interval", last=last),
        effects.harm_menu(floor),
        dances,
        Button("next", fact("ball-next", last=last), "plain" if last else "primary"),
        Button(
            "end",
            fact("ball-end"),
            "primary" if last else "plain",
            confirm=fact("ball-end-confirm") if ball.rounds and not last else None,
        ),
    )
    planned = Answer("end" if last else "next") if called_ahead(floor) else None
    key, topic = floor.topic("next"), floor.topic("end")
    return Question(key, topic, GM, asked, resolve, planned=planned, pings=False)


def interval_questions(floor: Floor) -> Iterator[Question]:
    yield from (_reaction(floor, seat, topic) for seat, topic in _unplayed(floor).items())
    yield call(floor)


def overdue_reactions(floor: Floor) -> Iterator[Question]:
    """Yield last round's reactions, which stay open until this round ends."""
    if floor.ball.round:
        yield from (_reaction(floor, seat, topic) for seat, topic in floor.round.overdue.items())


def _reaction(floor: Floor, seat: str, topic: str) -> Question:
    marker, who = floor.marker(topic), Who(seat)

    def resolve(answer: Answer) -> None:
        if not floor.round.overdue.pop(seat, None):
            floor.round.reacted.append(seat)
        marker.tell(fact("ball-reacts", who=who))
        if words := answer.fields.get("words"):
            marker.tell(fact("ball-quote", words=Text(words)))

    return Question(
        key=f"{marker.topic}/react/{seat}",
        topic=marker.topic,
        seat=seat,
        ask=ask(
            fact("ball-reaction", who=who),
            Button("type", fact("ball-reaction-type"), form=(_WORDS,)),
            Button("aloud", fact("ball-reaction-aloud")),
        ),
        resolve=resolve,
        owed=False,
    )


def _embarrassments_seen(floor: Floor) -> int:
    return len(effects.embarrassments(floor))


def called_ahead(floor: Floor) -> bool:
    """Whether the GM has called the next round ahead of time, so that nobody waits a day for it.

    The call lapses if another Embarrass is revealed, since its danger is the GM's to choose.
    """
    return floor.by_post and floor.round.onward == _embarrassments_seen(floor)


def onward_questions(floor: Floor, open_: Sequence[Question], dances: Menu) -> Iterator[Question]:
    """Offer to call the next round ahead. The panel opens once none of `open_` awaits the GM."""
    ball, round_ = floor.ball, floor.round
    if not floor.by_post:
        return

    def resolve(answer: Answer) -> None:
        if answer.control == "dance":
            ball.next_dance = Dance(answer.choice)
        elif answer.control == "harm":
            effects.change_harm(floor, answer.choice)
        else:
            round_.onward = _embarrassments_seen(floor) if answer.control == "onward" else None

    done, last = called_ahead(floor), ball.last_round
    button = Button("onward", fact("ball-onward-call", last=last), "primary")
    if done:
        button = Button("wait", fact("ball-onward-wait"))
    asked = ask(
        None,
        effects.harm_menu(floor, tucked=True),
        None if last else dances,
        replace(button, tucked=True, stays=True),
        aside=fact("ball-onward", called=done),
        opener=fact("ball-onward-opener"),
    )
    busy = any(q.owed and (q.seat == GM or floor.npc(q.seat)) for q in open_)
    # A GM who has passed the offer over is left alone, but one whose call has lapsed is told.
    asked = replace(asked, unfolds=not (busy or done), once=round_.onward is None)
    yield Question(floor.topic(ONWARD), ONWARD, GM, asked, resolve, owed=False, on_board=True)
