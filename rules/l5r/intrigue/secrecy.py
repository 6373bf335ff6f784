"""Where an intrigue keeps each guest's private choices."""

from msgspec.structs import replace

from rules.core.choices import Choice, Choices
from rules.core.decisions import GM
from rules.l5r.intrigue.state import Guest, Intrigue, Objective, Phase, Turn


def choices(intrigue: Intrigue) -> Choices:
    """A turn's menus are private until its action is declared, and so is the NPCs' setting up."""
    if intrigue.phase is Phase.SETUP:
        yield _schemes(intrigue)
    declared = {action.seat for action in (*intrigue.queue, intrigue.action) if action}
    for seat, guest in intrigue.guests.items():
        begun = guest.acted or seat in declared or (guest.turn and guest.turn.taken)
        if intrigue.phase is Phase.ROUND and not begun:
            yield _turn(f"r{intrigue.round}/{seat}/turn", seat, guest)


def _turn(key: str, seat: str, guest: Guest) -> Choice[Turn]:
    def put(turn: Turn | None) -> None:
        guest.turn = turn

    return Choice(seat, key, guest.turn, put)


def _schemes(intrigue: Intrigue) -> Choice[list[Objective]]:
    def put(secrets: list[Objective] | None) -> None:
        intrigue.objectives = [o for o in intrigue.objectives if not o.secret]
        for objective in secrets or ():
            owners = [seat for seat in objective.owners if seat in intrigue.guests]
            if owners and objective.target in (None, *intrigue.guests):
                intrigue.objectives.append(replace(objective, owners=owners))

    return Choice(GM, "schemes", [o for o in intrigue.objectives if o.secret] or None, put)
