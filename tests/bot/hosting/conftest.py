import asyncio

import pytest
from click.testing import CliRunner

from bot import cli


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Runs `temeraire-bot …` on a database, away from the developer's own settings and data."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bot.db.backups.data_folder", lambda: tmp_path)

    async def run(url, *arguments, typing=None, **env):
        unset = dict.fromkeys(("DISCORD_TOKEN", "SHARD_COUNT", "SHARD_IDS", "HEALTH_FILE"))
        return await asyncio.to_thread(
            CliRunner().invoke,
            cli.main,
            list(map(str, arguments)),
            input=typing,
            env=unset | env | {"DATABASE_URL": url},
            catch_exceptions=False,
        )

    return run
