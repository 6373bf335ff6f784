"""What was changed in a sheet or a clock, and taking one change back out of it, entry by entry.

An entry is one item of a list, one danger, or any other single field.
"""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from msgspec import convert, json, to_builtins

from bot.characters.queries.edits import Change
from rules.core.readings import Count, Counts
from rules.core.text import keyed

T = TypeVar("T")
Json = Any
Fields = dict[str, Json]


def fields_of(value: object) -> Fields:
    plain: Fields = json.decode(json.encode(value))
    return plain


def _by_path(value: object) -> dict[tuple[str, ...], Json]:
    found: dict[tuple[str, ...], Json] = {}
    for name, field in fields_of(value).items():
        if isinstance(field, dict):
            found |= {(name, key): inner for key, inner in field.items()}
        else:
            found[name,] = field
    return found


def between(subject: str, before: object, after: object) -> Iterator[Change]:
    old, new = _by_path(before), _by_path(after)
    for path in old | new:
        if old.get(path) != new.get(path):
            yield Change(subject, path, old.get(path), new.get(path))


def revert(
    fields: Fields,
    change: Change,
    later: Iterable[tuple[T, Change]],
    counts: Counts,
) -> list[T | None]:
    """Take a change out of `fields`, and keep the `later` ones, each given with its cause.

    Returns the causes that stand in the way of an entry, which is then left as it is.
    None is a cause that is no longer on record.
    """
    count, name = counts.get(change.path[0]), change.path[-1]
    holder = fields.setdefault(change.path[0], {}) if change.path[1:] else fields
    before, after, now = (
        _entries(value, count) for value in (change.before, change.after, holder.get(name))
    )
    since = [
        (cause, _entries(other.before, count), _entries(other.after, count))
        for cause, other in later
        if (other.seat, other.path) == (change.seat, change.path)
    ]
    obstacles: list[T | None] = []
    restored = dict(now)
    for key in (key for key in before | after if before.get(key) != after.get(key)):
        old, new, held = before.get(key), after.get(key), now.get(key)
        moves = [(c, b.get(key), a.get(key)) for c, b, a in since if b.get(key) != a.get(key)]
        if not moves and held == new:
            restored[key] = old
        elif not (count and _only_counts(count, old, new, own=True)):
            obstacles.append(moves[-1][0] if moves else None)
        elif inexact := [cause for cause, b, a in moves if not _adds_up(count, b, a)]:
            obstacles.append(inexact[-1])
        elif unpaid := [
            cause
            for cause, _, left in moves
            if _amount(count, left) + _amount(count, old) < _amount(count, new)
        ]:
            # What was gained after a spending cannot pay for it.
            obstacles.append(unpaid[-1])
        else:
            amount = _amount(count, held) + _amount(count, old) - _amount(count, new)
            entry = _holding(count, next(e for e in (held, old, new) if e is not None), amount)
            if _amount(count, entry) != amount or (held is None and not count.stock):
                obstacles.append(moves[-1][0] if moves else None)
            elif count.stock and not (amount or moves):
                # Whatever brought this entry onto the sheet has now been undone.
                restored[key] = None
            else:
                restored[key] = entry

    if isinstance(change.before, list):
        entries = [restored[key] for key in now if restored[key] is not None]
        for place, key in enumerate(before):
            if key not in now and restored.get(key) is not None:
                entries.insert(place, restored[key])
        # A list that was only put in another order has no entry that differs.
        holder[name] = change.before if not since and holder[name] == change.after else entries
    elif restored.get("") is None:
        holder.pop(name, None)
    else:
        holder[name] = restored[""]
    return obstacles


def _entries(field: Json, count: Count[Any] | None) -> dict[str, Json]:
    """Return a field's entries. One in a list is known by all that it says except its count."""
    if not isinstance(field, list):
        return {"": field}
    return keyed(field, lambda entry: repr(_holding(count, entry, 1) if count else entry))


def _amount(count: Count[Any], entry: Json) -> int:
    return 0 if entry is None else count.read(convert(entry, count.shape))


def _holding(count: Count[Any], entry: Json, amount: int) -> Json:
    return to_builtins(count.write(convert(entry, count.shape), max(0, amount)))


def _only_counts(count: Count[Any], before: Json, after: Json, *, own: bool = False) -> bool:
    """Return whether a change did nothing to an entry but raise or lower its count."""
    if before is None or (own and after is None):
        return count.stock
    return bool(_holding(count, before, _amount(count, after)) == after)


def _adds_up(count: Count[Any], before: Json, after: Json) -> bool:
    """Return whether a change would have moved the count as far from any other start.

    A clearing stops at nothing, and so might have cleared more or less.
    """
    left = _amount(count, after)
    fall = _amount(count, before) - left
    spent = count.stock and (left > 0 or fall == 1)
    return _only_counts(count, before, after) and (fall < 0 or spent)
