"""Marks that say what a stored string holds.

Deleting a person's data has to blank what they typed and leave the rules' own strings alone, and
the two can be equal: a player may well type "stress". So every string in a sheet or a play's
state is declared as `Words` or as `Key`, and a test fails on a bare `str`. Both are ordinary
strings at run time and in storage.
"""

from typing import Annotated

Words = Annotated[str, "words"]
"""Something that a person typed, or a copy of it."""

Key = Annotated[str, "key"]
"""A string that the program chose: a seat, an id, a topic or the key of an entry."""
