"""One character's roll from pool to result. A ball and a lone roll both embed it."""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.facts import Text
from rules.core.marks import Key
from rules.temeraire import resources
from rules.temeraire.marker import Marker
from rules.temeraire.pool import Pool, PoolOptions, build
from rules.temeraire.roll import Roll, throw
from rules.temeraire.terms import Danger, Result


class Cost(Struct, frozen=True, omit_defaults=True):
    """The price of an Unstable Result: any of these together."""

    danger: Danger | None = None
    boxes: int = 0
    resource: Text | None = None
    equipment: Text | None = None
    complication: Text | None = None


class Attempt(Struct, omit_defaults=True):
    seat: Key
    options: PoolOptions
    roll: Roll | None = None
    invoked: list[Key] = []
    """The keys of the devotions already invoked on this roll."""
    cost: Cost | None = None
    """Named by the GM, and not necessarily accepted."""
    accepted: bool | None = None
    """Whether an Unstable Result became a Success. None until that is settled."""
    cost_changes: int = 0
    followed: Result | None = None
    """The result for which the GM has given a benefit or a consequence."""

    def pool(self, marker: Marker, options: PoolOptions | None = None) -> Pool:
        options = options or self.options
        sheets = marker.step.sheets
        return build(options, sheets.get(self.seat), marker.house, sheets.get(options.helper or ""))

    def throw(self, marker: Marker) -> Roll:
        """Roll, and spend the resource. An Adept who has not chosen takes the die."""
        pool, sheets, key = self.pool(marker), marker.step.sheets, self.options.resource
        if pool.resource and key and key in resources.usable(sheets[self.seat]):
            sheets[self.seat] = resources.spend(sheets[self.seat], key)
        self.roll = throw(replace(pool, guarantee=bool(pool.guarantee)), marker.step)
        return self.roll
