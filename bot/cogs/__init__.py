"""Slash commands: each parses, calls a service and renders. Every module here is loaded."""
