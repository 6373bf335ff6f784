"""The cards and forms of any game's characters."""
