"""Exports and erases one user's data, and deletes what has been kept long enough."""
