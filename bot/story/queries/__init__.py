"""Queries for speech and for the journal."""
