"""What L5R shows apart from its sheet."""
