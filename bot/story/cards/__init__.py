"""The cards of speech and of the journal, and the files of a log."""
