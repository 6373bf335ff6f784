"""The dice of a challenge roll, once they have fallen."""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.dice import Dice, roll_many
from rules.core.facts import Item, fact, many
from rules.temeraire.pool import Pool
from rules.temeraire.terms import Result

HIT = 5


class Roll(Struct, frozen=True, omit_defaults=True):
    pool: Pool
    faces: tuple[int, ...]
    ruled_hits: int | None = None
    """Set by a GM, in place of what the dice say."""

    @property
    def kept(self) -> tuple[int, ...]:
        return self.faces[: self.pool.size] if self.pool.size > 0 else (min(self.faces[:2]),)

    @property
    def misses(self) -> int:
        return sum(face < HIT for face in self.kept)

    @property
    def hits(self) -> int:
        if self.ruled_hits is not None:
            return self.ruled_hits
        return self.pool.hits(len(self.kept) - self.misses)

    def left(self, against: int = 0) -> int:
        """The hits that count as the result, after any opposition."""
        return self.pool.read(max(0, self.hits - against))

    @property
    def result(self) -> Result:
        return Result.of(self.left())


def throw(pool: Pool, dice: Dice) -> Roll:
    return Roll(pool, roll_many(dice, pool.thrown))


def with_pool(roll: Roll, pool: Pool, dice: Dice) -> Roll:
    """Correct the pool without rerolling.

    Only dice that were never thrown are rolled. Those taken away are the last thrown, and are
    remembered, so that changing a pool to and fro fishes for nothing.
    """
    return replace(
        roll, pool=pool, faces=roll.faces + roll_many(dice, pool.thrown - len(roll.faces))
    )


def turn_to_six(roll: Roll) -> Roll:
    """A duty: one missed die becomes a 6."""
    faces = list(roll.faces)
    if roll.pool.size > 0:
        faces[faces.index(min(roll.kept))] = 6
    else:
        # The kept die is the lower, so it is a 6 only if both are.
        faces[:2] = 6, 6
    return replace(roll, faces=tuple(faces))


def reroll_misses(roll: Roll, dice: Dice) -> Roll:
    """A desire, or a tie in a competition. A zero-dice roll rerolls both its dice."""
    if not roll.misses:
        return roll
    used, spare = roll.faces[: roll.pool.thrown], roll.faces[roll.pool.thrown :]
    both = roll.pool.size <= 0
    faces = tuple(dice.roll(6) if both or face < HIT else face for face in used)
    return replace(roll, faces=faces + spare)


def show(roll: Roll) -> Item:
    """The faces, hits first."""
    faces = [
        fact("die-hit", face=face) if face >= HIT else fact("die-miss", face=face)
        for face in sorted(roll.kept, reverse=True)
    ]
    if roll.pool.size <= 0:
        faces.append(fact("die-dropped", face=max(roll.faces[:2])))
    return many(faces, "space")
