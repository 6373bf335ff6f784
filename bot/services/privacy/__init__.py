"""Everything that is stored about one user: exporting it, and erasing it."""
