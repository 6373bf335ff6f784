"""/undo: the latest roll or change to a sheet in a channel, with all that it spent and marked."""
