"""Loads a play, takes its steps and stores their outcomes."""
