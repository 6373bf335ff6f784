"""Legend of the Five Rings sheets: their card, editor and commands."""
