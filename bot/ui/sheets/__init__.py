"""Sheets on screen: cards, editors, lists and imports, for every game."""
