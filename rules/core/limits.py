"""The sizes that the bot accepts."""

NAME = 64
TEXT = 500
GUESTS = 40
CHARACTERS = 200
ENTRIES = 50
PARTY = 25
"""As many as one menu holds."""
CLOCKS = 10
CLOCK_SIZE = 20
OPTION = 2 * TEXT
"""A command's text option, which leaves room for stray spaces and for the dice before a note."""
TYPED = 4000
"""The most that a form's field can hold."""
