"""The database: its schema, engines, migration and backups."""
