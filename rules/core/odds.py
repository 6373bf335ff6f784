"""Rounds exact chances for display."""

from fractions import Fraction


def percent(share: Fraction) -> int:
    """Round to a whole percent, such that only the impossible reads 0 and only the certain 100."""
    return int(share * 100) if share in (0, 1) else max(1, min(99, round(share * 100)))
