"""An import's preview and its buttons, and an export's card."""
