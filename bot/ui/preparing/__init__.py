"""The private panel in which a GM prepares a conflict."""
