"""Alembic revisions. The bot applies them itself at start-up: see bot.db.migration."""
