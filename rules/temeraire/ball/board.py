"""The ball at a glance. It is the same for everyone, and names each guest once."""

from collections.abc import Iterator

from rules.core.facts import Fact, Item, Text, Who, fact, lines, many
from rules.core.game import Board
from rules.temeraire.ball import results
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Phase, Scene
from rules.temeraire.ball.terms import Aim, Dance
from rules.temeraire.dangers import boxes_of
from rules.temeraire.terms import Danger

CROWD = 16
"""With more guests than this, the description gives up its room."""


def board(floor: Floor) -> Board:
    sections = (_heading(floor), *_guests(floor))
    return Board(sections, "good" if floor.ball.phase is Phase.OVER else "neutral")


def _heading(floor: Floor) -> Item:
    ball = floor.ball
    described = ball.description and len(ball.guests) <= CROWD
    playing = ball.round and ball.phase is not Phase.OVER
    dance = floor.round.dance if playing else Dance.PLAIN
    status = (
        fact("ball-board-round", number=ball.number, rounds=ball.rounds or 0) if playing else None,
        dance.fact if dance is not Dance.PLAIN else None,
        fact("ball-board-phase", phase=ball.phase.value),
        ball.pace.fact if floor.by_post else None,
    )
    rule = fact("small", text=fact("ball-dance-rule", dance=dance.value))
    return lines(
        fact("ball-board-title", name=Text(ball.name)),
        fact("ball-description", text=Text(ball.description)) if described else None,
        many(status, "dots"),
        rule if dance is not Dance.PLAIN else None,
    )


def _guests(floor: Floor) -> Iterator[Item]:
    ball = floor.ball
    if ball.round is None or ball.phase is Phase.OVER:
        if ball.guests:
            yield lines(fact("ball-board-guests"), *(_guest(floor, seat) for seat in ball.guests))
        return
    round_ = ball.round
    dancers = [
        _guest(floor, seat, pair, "partner" if place else "lead")
        for pair in round_.pairs
        for place, seat in enumerate(pair.seats)
    ]
    watchers = [_guest(floor, s, round_.watchers) for s in round_.order if round_.watchers.part(s)]
    unplaced = [_guest(floor, seat) for seat in round_.unplaced]
    late = [_guest(floor, seat) for seat in ball.guests if seat not in round_.order]
    for heading, rows in (
        (fact("ball-board-dancing"), dancers),
        (fact("ball-board-watching"), watchers),
        (fact("ball-board-unplaced", choosing=ball.phase is Phase.CHOOSING), unplaced),
        (fact("ball-board-late"), late),
    ):
        if rows:
            yield lines(heading, *rows)


def _guest(floor: Floor, seat: str, scene: Scene | None = None, role: str = "alone") -> Item:
    ball, guest = floor.ball, floor.ball.guests[seat]
    playing = ball.phase is not Phase.OVER
    order = ball.round.order if ball.round and playing else []
    name = fact(
        "ball-board-guest",
        role=role,
        place=order.index(seat) + 1 if seat in order else 0,
        who=Who(seat),
        favored=playing and floor.favored(seat),
    )
    beside = ball.round.beside.get(seat) if ball.round and playing else None
    near = None
    if beside:
        # A crowded board has room only for the neighbour's place in the order.
        other = Who(beside) if len(ball.guests) <= CROWD else order.index(beside) + 1
        near = fact("ball-board-near", other=other)
    return lines(
        many((name, near, _doing(floor, scene, seat)), "dots"),
        None if guest.npc else _tracks(floor, seat),
    )


def _doing(floor: Floor, scene: Scene | None, seat: str) -> Item | None:
    if scene is None or scene.sealed or not (part := scene.part(seat)) or not part.pick:
        return None
    # Composure counts hits, and has no result.
    result = None if part.aim is Aim.COMPOSURE else results.final(floor, part)
    return many((part.aim.fact, results.mark(result) if result else None), "space")


def _tracks(floor: Floor, seat: str) -> Fact:
    scandal, stress = (floor.sheet(seat).dangers[d] for d in (Danger.SCANDAL, Danger.STRESS))
    return fact(
        "ball-board-tracks",
        scandal=f"{scandal.level} {boxes_of(scandal.boxes, scandal.size)}",
        stress=f"{stress.level} {boxes_of(stress.boxes, stress.size)}",
    )
