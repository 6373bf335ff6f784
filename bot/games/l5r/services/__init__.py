"""L5R's checks, from what was typed to what is stored."""
