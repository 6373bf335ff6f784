"""The dice of a challenge roll, once they have fallen.

A roll keeps its facts: the dice as they first fell, the invocations in the order made, and the
rerolls of a competition's ties. Every change lays the dice out afresh from those, so a GM's ruling
gives the same result whenever it arrives. No die is ever forgotten or thrown twice, so changing a
pool to and fro fishes for nothing.
"""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.dice import Dice, roll_many
from rules.core.facts import Item, fact, many
from rules.temeraire.pool import Pool
from rules.temeraire.terms import Result

HIT = 5


class Invocation(Struct, frozen=True, omit_defaults=True):
    duty: bool = False
    rerolls: tuple[int, ...] = ()
    """A desire's new faces, which the missed dice take in order."""


class Roll(Struct, frozen=True, omit_defaults=True):
    pool: Pool
    faces: tuple[int, ...]
    """The dice as they lie now. Any beyond the pool's size were taken away by a ruling."""
    ruled_hits: int | None = None
    """Set by a GM, in place of what the dice say."""
    first: tuple[int, ...] = ()
    """The dice as they first fell, where that is not how they lie."""
    invocations: tuple[Invocation, ...] = ()
    tie_rerolls: tuple[tuple[int, ...], ...] = ()
    ties: int = 0
    """How many of `tie_rerolls` count. A ruling can mean that there never was a tie."""
    gained: int = 0
    """The hits that those ties added."""

    @property
    def kept(self) -> tuple[int, ...]:
        return _kept(self.pool, self.faces)

    @property
    def misses(self) -> int:
        return _misses(self.pool, self.faces)

    @property
    def hits(self) -> int:
        if self.ruled_hits is not None:
            return self.ruled_hits + self.gained
        before_ties = len(self.kept) - self.misses - self.gained
        # A guaranteed hit is kept through a tie like any other.
        return self.pool.hits(max(before_ties, bool(self.pool.guarantee)) + self.gained)

    def left(self, against: int = 0) -> int:
        """Return the hits that count as the result, after any opposition."""
        return self.pool.read(max(0, self.hits - against))

    @property
    def result(self) -> Result:
        return Result.of(self.left())


def throw(pool: Pool, dice: Dice) -> Roll:
    return Roll(pool, roll_many(dice, pool.thrown))


def with_pool(roll: Roll, pool: Pool, dice: Dice) -> Roll:
    """Correct the pool. Only dice that were never thrown are rolled."""
    return _laid_out(replace(roll, pool=pool), dice)


def turn_to_six(roll: Roll) -> Roll:
    """Turn one missed die into a 6, as a duty does."""
    return replace(
        roll,
        faces=_with_six(roll.pool, roll.faces),
        first=roll.first or roll.faces,
        invocations=(*roll.invocations, Invocation(duty=True)),
    )


def reroll_misses(roll: Roll, dice: Dice) -> Roll:
    """Reroll the missed dice, as a desire does. A zero-dice roll rerolls both its dice."""
    return _laid_out(replace(roll, invocations=(*roll.invocations, Invocation())), dice)


def after_ties(roll: Roll, ties: int, dice: Dice) -> Roll:
    """Return the roll once its misses have been rerolled for so many ties in a competition."""
    unthrown = ((),) * (ties - len(roll.tie_rerolls))
    return _laid_out(replace(roll, ties=ties, tie_rerolls=roll.tie_rerolls + unthrown), dice)


def _laid_out(roll: Roll, dice: Dice) -> Roll:
    pool, first = roll.pool, roll.first or roll.faces
    faces = first = first + roll_many(dice, pool.thrown - len(first))
    invocations = []
    for made in roll.invocations:
        if made.duty:
            faces, rerolls = _with_six(pool, faces), made.rerolls
        else:
            faces, rerolls = _rerolled(pool, faces, made.rerolls, dice)
        invocations.append(Invocation(made.duty, rerolls))
    missed, tie_rerolls = _misses(pool, faces), list(roll.tie_rerolls)
    for tie in range(roll.ties):
        faces, tie_rerolls[tie] = _rerolled(pool, faces, tie_rerolls[tie], dice)
    return replace(
        roll,
        faces=faces,
        first=() if first == faces else first,
        invocations=tuple(invocations),
        tie_rerolls=tuple(tie_rerolls),
        gained=missed - _misses(pool, faces),
    )


def _kept(pool: Pool, faces: tuple[int, ...]) -> tuple[int, ...]:
    return faces[: pool.size] if pool.size > 0 else (min(faces[:2]),)


def _misses(pool: Pool, faces: tuple[int, ...]) -> int:
    return sum(face < HIT for face in _kept(pool, faces))


def _with_six(pool: Pool, faces: tuple[int, ...]) -> tuple[int, ...]:
    if not _misses(pool, faces):
        return faces
    if pool.size <= 0:
        # The kept die is the lower, so it is a 6 only if both are.
        return (6, 6, *faces[2:])
    place = faces.index(min(_kept(pool, faces)))
    return (*faces[:place], 6, *faces[place + 1 :])


def _rerolled(
    pool: Pool, faces: tuple[int, ...], rerolls: tuple[int, ...], dice: Dice
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Return the faces with their misses replaced, and `rerolls` with any more that this took."""
    if not _misses(pool, faces):
        return faces, rerolls
    places = [n for n in range(pool.thrown) if pool.size <= 0 or faces[n] < HIT]
    rerolls += roll_many(dice, len(places) - len(rerolls))
    new = dict(zip(places, rerolls, strict=False))
    return tuple(new.get(place, face) for place, face in enumerate(faces)), rerolls


def show(roll: Roll) -> Item:
    """Show the faces, hits first."""
    faces = [
        fact("die-hit", face=face) if face >= HIT else fact("die-miss", face=face)
        for face in sorted(roll.kept, reverse=True)
    ]
    if roll.pool.size <= 0:
        faces.append(fact("die-dropped", face=max(roll.faces[:2])))
    return many(faces, "space")
