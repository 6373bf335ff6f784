"""How a lower feature reaches a higher one. `bot.features` says who gives what to whom."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Generic, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

Listener = tuple["Registry[Any]", Any]
"""A registry and one of its entries. `Registry.to` checks that their types agree."""


class Registry(Generic[T]):
    """Something that a feature needs from the features above it."""

    def to(self, *entries: T) -> list[Listener]:
        return [(self, entry) for entry in entries]

    def entries(self, listeners: Sequence[Listener]) -> list[T]:
        return [entry for registry, entry in listeners if registry is self]


class Signal(Registry[Callable[P, Awaitable[object]]], Generic[P]):
    """Something that happens, with the types of what its listeners are given."""

    async def send(
        self, listeners: Sequence[Listener], /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Call its listeners in order. What one raises reaches the sender."""
        for function in self.entries(listeners):
            await function(*args, **kwargs)
