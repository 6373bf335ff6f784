"""Temeraire's rolls, shorthand, crews and gifts, and what is prepared for a ball."""
