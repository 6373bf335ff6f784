"""A table's party: its members, its clocks, its screen, and a GM's calls for a roll."""
