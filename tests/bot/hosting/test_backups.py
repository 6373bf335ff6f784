"""`backup`, `restore` and `move-to-postgres`, and the backup before a migration."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import migrations
from bot.characters.queries import characters
from bot.db import backups, engines, locks, meta, migration
from bot.db.database import Database
from tests.bot.games.temeraire import example
from tests.support.crew import VAN, new_clock
from tests.support.party import ball
from tests.support.stored import everything

NEXT_REVISION = """
import sqlalchemy as sa
from alembic import op
revision, down_revision = "next", "{head}"
def upgrade():
    op.add_column("meta", sa.Column("added", sa.Text()))
"""


async def put(url, value):
    db = await Database.open(url)
    await db.write(lambda conn: meta.put(conn, "key", value))
    await db.close()


async def value(url):
    return next(row["value"] for row in (await everything(url))["meta"] if row["key"] == "key")


async def portray(world):
    async def work(conn):
        first, *_ = await characters.entries(conn, world.guild.id)
        await characters.put_image(conn, first.id, bytes(range(256)))

    await world.app.db.write(work)


async def call_the_party(world):
    """Leaves a screen, a clock, a dropped member and an open call."""
    gm, thread = world.gm, world.gm.channel
    gm.channel = world.channel
    await gm.slash("table gm", add=gm)
    await gm.slash("party")
    await new_clock(gm)
    await gm.tap("Members")
    await gm.choose("August", menu="Drop")
    await gm.slash("call", clock=VAN)
    gm.channel = thread


def file_url(path):
    return f"sqlite:///{str(path).strip()}"


async def carry_on_in(world, url):
    world.url = url
    await world.restart()


@pytest.fixture
def upgrade_the_bot(tmp_path, monkeypatch):
    def upgrade():
        scripts = shutil.copytree(Path(migrations.__file__).parent, tmp_path / "scripts")
        (scripts / "versions" / "next.py").write_text(NEXT_REVISION.format(head=migration.newest()))
        monkeypatch.setattr(migration, "SCRIPTS", str(scripts))

    return upgrade


async def test_a_ball_backed_up_in_play_is_restored_and_played_on(world, command, tmp_path):
    party = await ball(world, ["August", "Julia"])
    await party.August.choose("Julia", menu="Invite")
    await portray(world)
    await call_the_party(world)
    backup = Path((await command(world.url, "backup")).output.strip())
    assert backup.parent == tmp_path / "backups" and not backup.stat().st_mode & 0o077

    new_machine = file_url(tmp_path / "new" / "bot.sqlite3")
    assert (await command(new_machine, "restore", backup, "--yes")).exit_code == 0
    assert await everything(new_machine) == await everything(world.url)
    await carry_on_in(world, new_machine)
    await party.Julia.tap("Accept")
    assert "**Julia** accepts" in party.story
    assert VAN in (await party.Julia.tap("My roll…", channel=world.channel)).text


async def test_a_backup_amid_writes_holds_one_moment(db, tmp_path):
    async def both(conn):
        number = str(int(await meta.get(conn, "a") or 0) + 1)
        await meta.put(conn, "a", number)
        await meta.put(conn, "b", number)

    await db.write(both)
    backing_up = asyncio.create_task(backups.back_up(db.url, tmp_path / "copy"))
    while not backing_up.done():
        await db.write(both)
    first, second = (await everything(file_url(await backing_up)))["meta"]
    assert first["value"] == second["value"]


async def test_restore_asks_first_and_keeps_what_it_replaces(database_url, command):
    await put(database_url, "old")
    await command(database_url, "backup", "monday.sqlite3")
    await put(database_url, "new")
    again = await command(database_url, "backup", "monday.sqlite3")
    assert again.exit_code == 1 and "already exists" in again.output

    assert (await command(database_url, "restore", "monday.sqlite3", typing="n\n")).exit_code == 1
    assert await value(database_url) == "new"
    done = await command(database_url, "restore", "monday.sqlite3", typing="y\n")
    assert await value(database_url) == "old"
    assert await value(file_url(done.output.split("kept in ")[1].rstrip(".\n"))) == "new"


async def test_restore_refuses_while_a_bot_runs(db, database_url, command):
    await command(database_url, "backup", "empty.sqlite3")
    await db.write(lambda conn: meta.put(conn, "key", "kept"))
    with locks.claimed(db.url):
        refused = await command(database_url, "restore", "empty.sqlite3", "--yes")
    assert refused.exit_code == 1 and "already running" in refused.output
    assert await value(database_url) == "kept"


@pytest.mark.parametrize(
    ("fault", "explanation"),
    [("text", "not a database"), ("cut", "malformed"), ("foreign", "no data"), ("newer", "newer")],
)
async def test_a_bad_backup_is_refused(fault, explanation, database_url, command, tmp_path):
    await put(database_url, "kept")
    bad = await backups.back_up(engines.parse_url(database_url), tmp_path / "bad")
    if fault in ("text", "cut"):
        bad.write_bytes(b"The guest list\n" * 99 if fault == "text" else bad.read_bytes()[:20000])
    else:
        newer = "UPDATE alembic_version SET version_num = '9999'"
        with closing(sqlite3.connect(bad)) as connection, connection:
            connection.execute(newer if fault == "newer" else "DROP TABLE alembic_version")
    refused = await command(database_url, "restore", bad, "--yes")
    assert refused.exit_code == 1 and explanation in refused.output
    assert await value(database_url) == "kept"


async def test_restore_mends_a_damaged_file(sqlite_url, command):
    await put(sqlite_url, "old")
    await command(sqlite_url, "backup", "good.sqlite3")
    engines.file_of(engines.parse_url(sqlite_url)).write_bytes(b"\xff" * 9999)
    assert (await command(sqlite_url, "backup", "bad.sqlite3")).exit_code == 1
    assert not Path("bad.sqlite3").exists()
    assert (await command(sqlite_url, "restore", "good.sqlite3", "--yes")).exit_code == 0
    assert await value(sqlite_url) == "old"


async def test_a_migration_is_backed_up_first_and_that_backup_still_restores(
    database_url, command, upgrade_the_bot, tmp_path
):
    await put(database_url, "old")
    before = await everything(database_url)
    assert not (tmp_path / "backups").exists()
    upgrade_the_bot()
    await put(database_url, "new")
    (backup,) = (tmp_path / "backups").iterdir()
    assert await everything(file_url(backup)) == before
    await command(database_url, "restore", backup, "--yes")
    assert (await everything(database_url))["meta"] == [before["meta"][0] | {"added": None}]


async def test_without_its_backup_there_is_no_migration(
    database_url, command, upgrade_the_bot, tmp_path
):
    before = await everything(database_url)
    (tmp_path / "backups").write_text("A file in the folder's way")
    upgrade_the_bot()
    with pytest.raises(OSError, match="backups"):
        await Database.open(database_url)
    assert await everything(database_url) == before


async def test_a_ball_moves_to_postgres_whole_and_only_once(postgres, world, sqlite_url, command):
    await carry_on_in(world, sqlite_url)
    party = await ball(world)
    await example.to_the_reveal(party)
    await portray(world)
    await call_the_party(world)
    with postgres.database(migrated=False) as url:
        moved = await command(sqlite_url, "move-to-postgres", url)
        assert moved.exit_code == 0 and "8 characters" in moved.output
        assert await everything(url) == await everything(sqlite_url)
        assert "already holds" in (await command(sqlite_url, "move-to-postgres", url)).output
        await carry_on_in(world, url)
        await example.magnus_and_julia(party)
        assert "**Success** (2 hits)" in party.story
        await carry_on_in(world, sqlite_url)


async def test_a_move_that_fails_midway_leaves_postgres_empty(postgres, sqlite_url, command):
    await put(sqlite_url, "PostgreSQL stores no \0")
    with postgres.database(migrated=False) as url:
        assert (await command(sqlite_url, "move-to-postgres", url)).exit_code == 1
        assert await everything(url) == {}
