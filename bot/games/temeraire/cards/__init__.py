"""Temeraire's sheets, editor, odds and house rules, and its part of the party and the log."""
