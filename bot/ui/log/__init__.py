"""A conflict's story as two files: Markdown to edit, and a page to keep."""
