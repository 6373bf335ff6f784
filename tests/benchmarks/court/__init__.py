"""What an intrigue costs in taps, through the real cogs, with every default accepted."""
