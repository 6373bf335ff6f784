"""The copies that the bot makes by itself hold erased data, so they do not last."""

from datetime import UTC, datetime

from bot.db import backups
from bot.privacy.service.retention import DAY
from tests.bot.privacy.test_retention import wait


async def test_the_bots_own_backups_go_after_30_days_and_the_hosts_stay(world):
    url = world.app.db.url
    unasked = [backups.new_path(url, label) for label in ("revision-0002", "replaced")]
    unasked.append(unasked[1].with_suffix(".sqlite3-wal"))
    hosts = [backups.new_path(url), unasked[0].with_name(f"keep-{unasked[0].name}")]
    for path in (*unasked, *hosts):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()

    # A backup is named by the real clock, and the world has one of its own.
    await wait(world, datetime.now(UTC).timestamp() - world.clock() + 29 * DAY)
    assert all(path.exists() for path in unasked)
    await wait(world, 2 * DAY)
    assert [path for path in (*unasked, *hosts) if path.exists()] == hosts
