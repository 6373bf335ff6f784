"""The slash commands that serve every game. Each module that has a `setup` is loaded."""
