"""The ball: rounds of dancing and watching, from the first invitation to the recap."""

from rules.temeraire.ball.game import BALL
from rules.temeraire.ball.state import Ball

__all__ = ["BALL", "Ball"]
