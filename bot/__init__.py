"""The Discord bot. Its import paths are internal."""
