"""Temeraire's rolls and house rules, from what was typed to what is stored."""
