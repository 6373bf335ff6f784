"""L5R's sheets and their editor, and its part of the party's screen and the log."""
