"""L5R's checks, its shorthand, and what is prepared for an intrigue."""
