"""Undoing rolls, scene steps and edits, and the history of what was done."""
