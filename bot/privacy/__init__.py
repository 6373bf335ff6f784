"""Exporting and erasing a user's data, and how long things are kept."""
