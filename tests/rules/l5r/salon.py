"""An intrigue on its rules alone, in its first round."""

from rules.core.decisions import GM
from rules.core.play import Join
from rules.l5r.intrigue import INTRIGUE, Intrigue
from rules.l5r.terms import Skill
from tests.support.dice import ScriptedDice
from tests.support.example_intrigue import faces
from tests.support.player import Player


class _Blanks:
    def roll(self, sides):
        return 1


class Salon(Player):
    """Seats are names. Everyone has failed initiative, and stands in Earth unless in `stances`."""

    def __init__(self, *cast, goals=(), stances=None):
        super().__init__(INTRIGUE, Intrigue(name="Tea"), {s.name: s for s in cast}, _Blanks())
        self.act(Join(tuple(self.sheets)))
        for seat, control, *chosen in goals:
            self.tap(seat, control, *chosen, words="The tolls")
        self.tap(GM, "begin")
        while not self.state.round:
            asked = self.owed[0]
            self.tap(
                asked.seat,
                next(k for k in ("air", "keep", "roll-npcs") if k in self.offers(asked.seat)),
            )
        for seat, guest in self.state.guests.items():
            guest.stance = type(guest.stance)((stances or {}).get(seat, "earth"))
        self.dice = ScriptedDice()

    def throw(self, seat, *targets, ring="earth", skill="courtesy", shown=""):
        """Persuade. The ring dice show `shown`, and the rest are blank."""
        own = self.sheets[seat]
        if "turn" in self.offers(seat):
            self.tap(seat, "turn")
            self.tap(seat, "stance", ring)
        self.tap(seat, "targets-0", *targets)
        self.tap(seat, "skill", skill)
        size = own.rings[ring] + own.rank(Skill(skill)) + len(self.state.guests[seat].assistants)
        self.tap(seat, "persuade", dice=(faces(shown) + [1] * size)[:size])
        return self.state.action.check

    def persuade(self, seat, *targets, **how):
        self.throw(seat, *targets, **how)
        self.tap(seat, "keep")

    def finish_round(self):
        number = self.state.round
        for seat in self.sheets:
            if self.state.round == number and "pass" in self.offers(seat):
                self.tap(seat, "pass")

    @property
    def standings(self):
        return [objective.standing.value for objective in self.state.objectives]

    @property
    def public(self):
        return self.story([event for event in self.events if not event.only])
