"""An intrigue in the log: its chapters, and the picture of each round."""

from collections.abc import Sequence

from bot.story.cards.outline import Chronicle, Figure, Picture, Tie, seats_in
from rules.core.facts import Fact, Item, fact

_ACTIONS = {
    "intrigue-persuades": fact("intrigue-persuade"),
    "intrigue-assists": fact("page-intrigue-assists"),
    "intrigue-breathes": fact("page-intrigue-breath"),
    "intrigue-unique": fact("page-intrigue-unique"),
    "intrigue-passes": fact("intrigue-pass"),
}


def picture(facts: Sequence[Fact]) -> Picture:
    drawn = Picture(fact("page-intrigue-apart"))
    acting: Figure | None = None
    for said in facts:
        values = said.values
        aim = values["technique"] if said.kind == "intrigue-uses" else _ACTIONS.get(said.kind)
        if isinstance(aim, Item):
            targets = [Figure(seat) for seat in seats_in(values.get("whom") or values.get("other"))]
            for seat in seats_in(values["who"]):
                figure = Figure(seat, aim)
                if targets:
                    drawn.ties.append(Tie(figure, targets, "toward"))
                else:
                    drawn.apart.append(figure)
                # Others may pass while a check is being rolled.
                acting = acting if said.kind == "intrigue-passes" else figure
        elif said.kind in ("intrigue-result", "intrigue-outcome") and acting:
            acting.result = fact("page-intrigue-outcome", passed=values["passed"])
            acting = None
    return drawn


CHRONICLE = Chronicle(
    label=fact("page-intrigue"),
    colors=("#571c1c", "#e3e0bd"),
    floor="mats",
    chapters={"intrigue-initiative", "intrigue-round", "intrigue-ended"},
    arrivals={"intrigue-arrives"},
    pictured={"intrigue-announced"},
    echoes={"intrigue-outcome": "intrigue-result"},
    picture=picture,
)
