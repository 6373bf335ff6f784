"""The battle: a frame of our own for any fight, boarding or chase, made from conflict rolls."""

from rules.temeraire.battle.game import BATTLE
from rules.temeraire.battle.state import Battle

__all__ = ["BATTLE", "Battle"]
