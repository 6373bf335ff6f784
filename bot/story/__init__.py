"""Speech, logs and the journal."""
