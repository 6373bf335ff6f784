"""The entries of a sheet that are amounts, so that one mark can be undone from under another."""

from msgspec.structs import replace

from rules.core.readings import Count, Counts
from rules.temeraire.sheet import TOP_DANGER, TOP_USES, Devotion, Resource, Track


def counts(*, overflows: bool) -> Counts:
    # Where boxes are lost at each new level, one mark's effect depends on those before it.
    return {**_COUNTS, "dangers": _BOXES} if overflows else _COUNTS


def _with_boxes(track: Track, boxes: int) -> Track:
    """A full track may have been marked past its end, so it is left out of the counting."""
    most = (TOP_DANGER + 1) * track.size - 1
    return Track(*divmod(min(boxes, most), track.size), track.size)


def _with_uses(held: Resource, uses: int) -> Resource | None:
    return None if held.temporary and not uses else replace(held, uses=min(uses, TOP_USES))


def _with_marks(held: Devotion, marked: int) -> Devotion:
    return replace(held, marked=min(marked, held.level))


_BOXES = Count(Track, lambda track: track.level * track.size + track.boxes, _with_boxes)
_COUNTS: Counts = {
    "resources": Count(Resource, lambda held: held.uses, _with_uses, stock=True),
    "devotions": Count(Devotion, lambda held: held.marked, _with_marks),
}
