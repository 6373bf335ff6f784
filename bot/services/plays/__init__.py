"""Loading, stepping, undoing and posting a play of any game."""
