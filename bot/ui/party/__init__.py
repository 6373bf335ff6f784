"""The party's screen, its clocks, and a GM's call for a roll."""
