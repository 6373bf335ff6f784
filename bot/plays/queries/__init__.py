"""Queries for plays, their steps and their posts."""
