"""A ball in the log: its chapters, and the picture of each dance."""

from collections.abc import Sequence

from bot.story.cards.outline import Chronicle, Figure, Picture, Tie, seats_in
from rules.core.facts import Fact, fact
from rules.temeraire.ball.terms import Aim

_STEPPING_OFF = {"ball-watches", "ball-left-watching", "ball-sits-out"}


def picture(facts: Sequence[Fact]) -> Picture:
    figures: dict[str, Figure] = {}
    inviters: dict[str, str] = {}
    couples: list[tuple[str, str]] = []
    refusals: list[Tie] = []
    for said in facts:
        who, other = (next(seats_in(said.values.get(name)), "") for name in ("who", "other"))
        if said.kind == "ball-invites":
            inviters[other] = who
        elif said.kind == "ball-accepts" and (inviter := inviters.get(who)):
            couples.append((inviter, who))
            figures |= {seat: Figure(seat) for seat in couples[-1]}
        elif said.kind == "ball-declines":
            refusals.append(Tie(Figure(other), [Figure(who)], "broken", fact("page-ball-declined")))
        elif said.kind in _STEPPING_OFF or said.kind == "ball-polonaise-left":
            # A partner who has left the ball is out of the picture, and any other watches.
            parted = [seat for couple in couples if who in couple for seat in couple]
            couples = [couple for couple in couples if who not in couple]
            for seat in parted if said.kind == "ball-sits-out" else ():
                del figures[seat]
            figures.setdefault(who, Figure(who))
        elif said.kind == "ball-reveals" and who in figures:
            figures[who].aim = Aim(str(said.values["aim"])).fact
        elif said.kind == "ball-verdict" and who in figures:
            result = said.values["result"]
            figures[who].result = result if isinstance(result, Fact) else None
    dancers = {seat for couple in couples for seat in couple}
    ties = [Tie(figures[one], [figures[other]]) for one, other in couples]
    watchers = [figure for seat, figure in figures.items() if seat not in dancers]
    return Picture(fact("page-ball-watching"), [*ties, *refusals], watchers)


CHRONICLE = Chronicle(
    label=fact("page-ball"),
    colors=("#1d2b47", "#ecdcb9"),
    floor="parquet",
    chapters={"ball-round", "ball-over"},
    scenes={"ball-scene"},
    arrivals={"ball-arrives", "ball-arrives-late"},
    speeches={"ball-says"},
    pictured={"ball-announced", "ball-recap-promises", "ball-recap-promise"},
    hints={"ball-plan-hint", "ball-embarrass-hint", "ball-guesses"},
    reminders={"ball-order", "ball-dance-rule", "ball-pairing"},
    picture=picture,
)
