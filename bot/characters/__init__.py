"""Characters of any game: their sheets, their owners and the record of their changes."""
