"""The intrigue: a social conflict in which everyone acts when they like."""

from rules.l5r.intrigue.game import INTRIGUE
from rules.l5r.intrigue.state import Intrigue

__all__ = ["INTRIGUE", "Intrigue"]
