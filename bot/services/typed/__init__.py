"""What `/r` reads: a game's roll, a plain sum, and the repeats, names and notes around them."""
