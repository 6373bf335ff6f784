"""A backup or a restore that is killed in the middle of its copy."""

import signal
import sys

import pytest

from bot.db import backups, engines, locks
from tests.support.loopback.process import Process

pytestmark = pytest.mark.slow

# The real command line, which signals itself once there is a copy in the making.
KILLED = """
import os, sys, time
from bot import cli
from bot.db import backups

def snapshot(source, target, copy=backups._snapshot):
    copy(source, target)
    os.kill(os.getpid(), int(sys.argv[1]))
    time.sleep(0.2)

backups._snapshot = snapshot
cli.main(sys.argv[2:])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize(("job", "how"), [("backup", "SIGKILL"), ("restore", "SIGTERM")])
async def test_no_partial_file_stays(sqlite_url, tmp_path, pytestconfig, job, how):
    url, number = engines.parse_url(sqlite_url), getattr(signal, how)
    whole = await backups.back_up(url, tmp_path / "whole.sqlite3")
    arguments = ["backup", tmp_path] if job == "backup" else ["restore", "--yes", whole]
    command = [sys.executable, "-c", KILLED, str(int(number)), *arguments]
    settings = {"DATABASE_URL": sqlite_url, "PYTHONPATH": str(pytestconfig.rootpath)}
    process = Process(command, tmp_path, tmp_path / "log", **settings)
    status = await process.wait()
    assert not list(tmp_path.glob("temeraire-*"))
    if how == "SIGTERM":
        assert status == 1 and "Stopped" in process.output
    else:
        assert status == -number and list(tmp_path.glob(".partial-*"))
        with locks.scratch_folder(tmp_path) as in_use:
            await backups.back_up(url, tmp_path / "next.sqlite3")
            assert list(tmp_path.glob(".partial-*")) == [in_use]
    assert not list(tmp_path.glob(".partial-*"))
