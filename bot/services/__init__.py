"""Permissions and transactions. Nothing here knows of Discord."""
