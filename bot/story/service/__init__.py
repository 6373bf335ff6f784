"""Stores speech, keeps the journal, and reads a scene's story."""
