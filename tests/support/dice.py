"""Dice and ids that tests control."""

import itertools
import random
from collections import deque


class ScriptedDice:
    """Shows the faces that it was given, and fails when asked for one more."""

    def __init__(self, *faces):
        self.left = deque(faces)

    def script(self, *faces):
        self.left.extend(faces)

    def roll(self, sides):
        assert self.left, f"an unscripted d{sides} was rolled"
        face = self.left.popleft()
        assert 1 <= face <= sides, f"a d{sides} cannot show {face}"
        return face


class SeededDice:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def roll(self, sides):
        return self.random.randint(1, sides)


def hits(count, of):
    """The faces of a pool of `of` dice with `count` hits."""
    return [6] * count + [2] * (of - count)


def counting_ids(prefix="d"):
    numbers = itertools.count(1)
    return lambda: f"{prefix}{next(numbers)}"
