"""A table's party: its members, clocks and screen, and a GM's calls for a roll."""
