"""Temeraire's slash commands."""
