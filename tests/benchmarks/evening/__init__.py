"""What an evening at a ball costs its people in taps, messages, pings and waits."""
