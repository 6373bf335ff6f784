"""Preparing a conflict of any game before the evening."""
