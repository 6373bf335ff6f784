"""The sizes that the bot accepts."""

NAME = 64
TEXT = 500
GUESTS = 40
CHARACTERS = 200
ENTRIES = 50
