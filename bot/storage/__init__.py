"""Tables, queries and stored documents."""
