"""Reads characters from files and pasted text, and writes exports. No I/O happens here."""
