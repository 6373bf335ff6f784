"""Pure game logic: no I/O, clock, randomness or sentences."""
