"""The cards of a play, and the buttons that answer its questions."""
