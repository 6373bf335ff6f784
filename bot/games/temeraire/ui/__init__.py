"""Temeraire's cards that are not part of a sheet."""
