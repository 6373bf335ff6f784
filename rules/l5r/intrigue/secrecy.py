"""Where an intrigue keeps each guest's private choices."""

from collections.abc import Iterator

from rules.core.choices import Choice
from rules.l5r.intrigue.state import Guest, Intrigue, Phase, Turn


def choices(intrigue: Intrigue) -> Iterator[Choice[Turn]]:
    """A turn's menus are private until its action is declared."""
    declared = {action.seat for action in (*intrigue.queue, intrigue.action) if action}
    for seat, guest in intrigue.guests.items():
        begun = guest.acted or seat in declared or (guest.turn and guest.turn.taken)
        if intrigue.phase is Phase.ROUND and not begun:
            yield _turn(f"r{intrigue.round}/{seat}/turn", seat, guest)


def _turn(key: str, seat: str, guest: Guest) -> Choice[Turn]:
    def put(turn: Turn | None) -> None:
        guest.turn = turn

    return Choice(seat, key, guest.turn, put)
