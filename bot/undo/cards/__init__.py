"""The cards of /undo and /history."""
