"""Draft the next revision from bot/db/schema.py: python -m migrations "Add reminders"."""

import click
from alembic import command
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine

from bot.db.migration import alembic_config
from bot.db.schema import metadata


@click.command()
@click.argument("message")
def draft(message: str) -> None:
    """Write a revision to migrations/versions. Read it, and run ruff format, before committing."""
    with create_engine("sqlite://").begin() as connection:
        config = alembic_config(connection)
        config.attributes["metadata"] = metadata
        command.upgrade(config, "head")
        number = int(ScriptDirectory.from_config(config).get_current_head() or 0) + 1
        command.revision(config, message, autogenerate=True, rev_id=f"{number:04}")


draft()
