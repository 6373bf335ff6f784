"""The help pages, and the buttons that lead a newcomer on."""
