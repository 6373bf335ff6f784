"""Starts and ends scenes, and changes their guests and GMs."""
