"""A channel's GMs and settings."""
