"""/help, and a new table's first steps."""
