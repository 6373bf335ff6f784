"""Queries for characters and the record of their changes."""
