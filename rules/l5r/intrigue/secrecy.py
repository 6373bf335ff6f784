"""Where an intrigue keeps each guest's private choices."""

from msgspec.structs import replace

from rules.core.choices import Choice, Choices
from rules.l5r.intrigue.state import Guest, Intrigue, Objective, Phase, Standing, Turn


def choices(intrigue: Intrigue) -> Choices:
    """A turn's menus are private until its action is declared, and so are NPCs' objectives."""
    yield from [_prepared(intrigue, seat) for seat in intrigue.prepared]
    declared = {action.seat for action in (*intrigue.queue, intrigue.action) if action}
    for seat, guest in intrigue.guests.items():
        if guest.npc:
            yield from _schemes(intrigue, seat)
        begun = guest.acted or seat in declared or (guest.turn and guest.turn.taken)
        if intrigue.phase is Phase.ROUND and not begun:
            yield _turn(f"r{intrigue.round}/{seat}/turn", seat, guest)


def _turn(key: str, seat: str, guest: Guest) -> Choice[Turn]:
    def put(turn: Turn | None) -> None:
        guest.turn = turn

    return Choice(seat, key, guest.turn, put)


def _prepared(intrigue: Intrigue, seat: str) -> Choice[Objective]:
    def put(aim: Objective | None) -> None:
        intrigue.prepared.pop(seat, None)
        intrigue.prepared |= {seat: aim} if aim else {}

    return Choice(seat, f"{seat}/prepared", intrigue.prepared.get(seat), put)


def _schemes(intrigue: Intrigue, seat: str) -> Choices:
    """An NPC's objectives in the order that it held them, and a place for its next."""
    own = (objective for objective in intrigue.objectives if seat in objective.owners)
    held = sorted(own, key=lambda objective: (objective.open, objective.settled_in))
    for place, objective in enumerate(held):
        if objective.secret:
            yield _scheme(intrigue, seat, place, objective)
    if not any(objective.open for objective in held):
        yield _scheme(intrigue, seat, len(held), None)


def _aim(objective: Objective) -> Objective:
    """What the GM chose, without what play has made of it."""
    o = objective
    return Objective(
        o.number, o.goal, [], o.target, o.words, True, 0, Standing.OPEN, o.threshold, o.shown
    )


def _scheme(intrigue: Intrigue, seat: str, place: int, held: Objective | None) -> Choice[Objective]:
    def numbered(aim: Objective) -> Objective | None:
        return next((o for o in intrigue.objectives if o.number == aim.number), None)

    def fits(aim: Objective) -> bool:
        same = numbered(aim) or aim
        alike = (same.goal, same.target, same.words) == (aim.goal, aim.target, aim.words)
        return alike and (same is held or aim.target in (None, *intrigue.guests))

    def put(aim: Objective | None) -> None:
        if held and seat in held.owners and not (aim and aim.number == held.number):
            held.owners.remove(seat)
            intrigue.objectives = [o for o in intrigue.objectives if o.owners]
        if aim and (same := numbered(aim)):
            same.owners = list(dict.fromkeys((*same.owners, seat)))
            same.threshold, same.shown = aim.threshold, aim.shown
        elif aim:
            intrigue.objectives.append(replace(aim, owners=[seat], heard=[]))

    return Choice(seat, f"{seat}/objective/{place}", _aim(held) if held else None, put, fits)
