"""A chance, as a bar and as a figure."""

from fractions import Fraction

BAR = 10


def bar(chance: Fraction) -> str:
    filled = round(chance * BAR)
    return "█" * filled + "░" * (BAR - filled)


def tenths(chance: Fraction) -> str:
    """Such as 44.4. Only the impossible reads 0.0, and only the certain 100.0."""
    shown = f"{float(chance * 100):.1f}"
    if shown == "0.0" and chance:
        return "≈0.0"
    return "≈100" if shown == "100.0" and chance < 1 else shown
