"""Private choices, such as picks and plans. They are no steps of the story, so undo keeps them."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

T = TypeVar("T")


@dataclass(slots=True)
class Choice(Generic[T]):
    """A place in a conflict's state where one seat keeps one private choice."""

    seat: str
    key: str
    """Names the same choice in every state, and no other: last round's pick has another key."""
    value: T | None
    """What was chosen, or None until the choice is made."""
    put: Callable[[T | None], None]
    """Writes a value into the state that listed this choice. None clears it."""
    fits: Callable[[T], bool] = lambda _: True
    """Whether a value that was chosen later in the play is allowed here too."""


Choices = Iterable[Choice[Any]]
Revisions = Mapping[str, int]
"""How often each choice has been changed in private, by key, and each seat handed on, by seat."""


def made(choices: Choices) -> dict[str, Choice[Any]]:
    return {choice.key: choice for choice in choices if choice.value is not None}


def clear(choices: Choices, keys: Collection[str] | None = None) -> None:
    for choice in list(choices):
        if keys is None or choice.key in keys:
            choice.put(None)


def differing(old: Choices, new: Choices) -> set[str]:
    one, other = ({key: c.value for key, c in made(side).items()} for side in (old, new))
    return {key for key in one | other if one.get(key) != other.get(key)}


def revised(revisions: Revisions, keys: Iterable[str]) -> dict[str, int]:
    return {**revisions, **{key: revisions.get(key, 0) + 1 for key in keys}}


def carry_back(now: Choices, then: Choices, changed: Collection[str]) -> set[str]:
    """Write the `changed` keys and seats as they are `now` into an earlier state's choices.

    Returns the seats that lose a choice, because that state has no place for it.
    """
    left = {key: c for key, c in made(now).items() if key in changed or c.seat in changed}
    for place in list(then):
        if place.key in changed or place.seat in changed:
            latest = left.get(place.key)
            place.put(left.pop(place.key).value if latest and place.fits(latest.value) else None)
    return {choice.seat for choice in left.values()}
