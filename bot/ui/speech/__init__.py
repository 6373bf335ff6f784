"""The cards and forms of `/say` and of Add to the log."""
