"""Temeraire: The Roleplaying Game."""
