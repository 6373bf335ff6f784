"""Reads and changes a table's party, clocks and screen, and starts calls for a roll."""
