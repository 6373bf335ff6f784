"""Preparations, the GM's notes, and moving an adventure into or out of a table."""
