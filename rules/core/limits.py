"""The sizes that the bot accepts."""

NAME = 64
TEXT = 500
PITCH = 200
PREPARED = 25
"""The most prepared scenes of one kind, or pages of notes, at a table."""
GUESTS = 40
CHARACTERS = 200
ENTRIES = 50
PARTY = 25
"""The most PCs in a party: as many as one menu holds."""
CLOCKS = 10
CLOCK_SIZE = 20
OPTION = 2 * TEXT
"""The longest text option, which leaves room for stray spaces and for the dice before a note."""
TYPED = 4000
"""The most that a form's field can hold."""
