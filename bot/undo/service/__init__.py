"""Finds what can be undone here, previews it and undoes it."""
