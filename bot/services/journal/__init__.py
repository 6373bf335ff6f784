"""A table's journal: promises, answers and past scenes. Its entries outlive their plays."""
