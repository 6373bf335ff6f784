"""A new table's first steps, each offered as a button where it is needed."""
