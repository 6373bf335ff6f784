"""The panels of a preparation, of the GM's notes and of an adventure's file."""
