"""The released import path of `rules.core.text`."""

from rules.core.text import fold, keyed, number, tidy, within

__all__ = ["fold", "keyed", "number", "tidy", "within"]
