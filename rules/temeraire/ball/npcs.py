"""What an NPC does unasked: by their agenda, or by their line in the GM's panel."""

from msgspec.structs import replace

from rules.temeraire.ball.agenda import FROM_THE_SIDE, Agenda, Pursuit
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Ball, Part, Pick, Scene
from rules.temeraire.ball.terms import Aim


def own_agenda(ball: Ball, seat: str) -> Agenda:
    return ball.agendas.get(seat, Agenda()).during(ball.coming, ball.guests)


def course(floor: Floor, seat: str) -> Agenda:
    """What a guest follows this round. A player's character follows nothing."""
    ball = floor.ball
    if not floor.npc(seat):
        return Agenda()
    agenda = own_agenda(ball, seat)
    if agenda.directs or not ball.confirmed or seat not in ball.lines:
        return agenda
    return replace(ball.lines[seat], refuses=agenda.refuses)


def _players_first(floor: Floor, seats: list[str]) -> list[str]:
    return sorted(seats, key=floor.npc)


def invitee(floor: Floor, seat: str, free: list[str]) -> str | None:
    fitting = course(floor, seat).fitting(_players_first(floor, free))
    return next((other for _, other in fitting), None)


def accepts(floor: Floor, seat: str, other: str) -> bool | None:
    """Whether an NPC welcomes a partner or a neighbour. None if the GM must say."""
    agenda = course(floor, seat)
    if other in agenda.refuses:
        return False
    return True if agenda.directs else None


def pick(floor: Floor, scene: Scene, seat: str) -> Pick | None:
    agenda = course(floor, seat)
    for aim, other in agenda.fitting(_players_first(floor, scene.others(seat))):
        if scene.dancing:
            return Pick(aim.goal)
        if aim.goal in FROM_THE_SIDE:
            return Pick(FROM_THE_SIDE[aim.goal], other)
    if scene.dancing:
        return Pick(agenda.otherwise) if agenda.otherwise else None
    return Pick(Aim.COMPOSURE) if agenda.watches else None


def pursued(floor: Floor, scene: Scene, part: Part) -> Pursuit | None:
    assert part.pick
    other = next(iter(scene.others(part.seat)), None) if scene.dancing else part.pick.target
    return course(floor, part.seat).served(part.aim, other)


def remember(floor: Floor, scene: Scene, part: Part) -> None:
    """At a round's end: drop an aim that was achieved, and fill in the NPC's next line."""
    assert part.pick
    ball, seat, aim = floor.ball, part.seat, pursued(floor, scene, part)
    achieved = aim if part.hits else None
    if own_agenda(ball, seat).directs:
        ball.agendas[seat] = ball.agendas[seat].without(achieved)
    elif ball.confirmed and seat in ball.lines:
        line = ball.lines[seat].without(achieved)
        ball.lines[seat] = replace(line, otherwise=part.aim) if scene.dancing and not aim else line
    else:
        goal = Aim.LEARN if part.aim is Aim.SECRET else part.aim
        again = not part.hits and part.aim is not Aim.COMPOSURE
        aims = (Pursuit(goal, part.pick.target),) if again else ()
        ball.lines[seat] = Agenda(aims, watches=True, otherwise=goal if scene.dancing else None)
