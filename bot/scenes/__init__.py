"""Plays in a thread: their guests, their GMs and the menu behind ⋯."""
