"""Pictures as bytes: making a portrait of an upload, and the drawn faces of dice."""
