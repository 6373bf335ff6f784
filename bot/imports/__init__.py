"""Importing characters from files and pasted text, and exporting them."""
