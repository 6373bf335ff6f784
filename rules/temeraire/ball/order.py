"""A round begins: everyone rolls for the order of choosing."""

from collections.abc import Callable
from itertools import groupby

from msgspec.structs import replace

from rules.core.dice import shuffled
from rules.core.engine import SETUP
from rules.core.errors import IllegalError
from rules.core.facts import Who, fact
from rules.temeraire.ball import door
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import WATCHERS, Phase, Round, Scene
from rules.temeraire.ball.terms import Dance
from rules.temeraire.pool import PoolOptions, build
from rules.temeraire.roll import Roll, show, throw
from rules.temeraire.terms import Attribute, Skill


def begin_round(floor: Floor) -> None:
    ball = floor.ball
    if not ball.guests:
        raise IllegalError("error-ball-no-guests")
    if ball.round is None:
        # Sheets are often finished while the guests gather, which is no news for the recap.
        for seat, guest in ball.guests.items():
            guest.arrival = door.arrival(floor.sheet(seat))
    rolls = {seat: _roll(floor, seat) for seat in ball.guests}
    order: list[str] = []
    notes = []
    for tied in _ranked(list(rolls), lambda seat: _standing(floor, seat, rolls[seat])):
        if len(tied) == 1 or floor.npc(*tied):
            order += shuffled(floor.step, tied)
            continue
        again = {seat: _roll(floor, seat).left() for seat in tied}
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
    ball.charges = [charge for charge in ball.charges if charge.until >= ball.number]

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


def _roll(floor: Floor, seat: str) -> Roll:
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
    """Best first, with those who tie together."""
    return [list(tied) for _, tied in groupby(sorted(seats, key=key, reverse=True), key)]
