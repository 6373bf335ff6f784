"""A child process whose output goes to a file, so that it survives SIGKILL."""

import asyncio
import os
import subprocess
import time

PATIENCE = 60


async def until(condition, describe=lambda: "", patience=PATIENCE):
    """Wait for `condition()` to be true, and return it."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {patience} s in vain\n{describe()}"
        await asyncio.sleep(0.005)
    return value


class Process:
    def __init__(self, command, folder, log, terminal=None, **settings):
        """Run in `folder`, with none of the developer's own settings or data.

        Given a pseudo-terminal, it reads and prints there instead.
        """
        private = ("DISCORD_TOKEN", "DATABASE_URL", "PYTHONPATH")
        private += ("SHARD_COUNT", "SHARD_IDS", "GAMES", "HEALTH_FILE", "POSTGRES_URL")
        # Without cached bytecode, every start would compile the whole bot.
        private += ("PYTHONDONTWRITEBYTECODE",)
        env = {name: value for name, value in os.environ.items() if name not in private}
        data = str(folder / "data")
        env |= {"HOME": data, "XDG_DATA_HOME": data, "WIN_PD_OVERRIDE_LOCAL_APPDATA": data}
        env |= {"PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1"}
        env = {name: value for name, value in (env | settings).items() if value is not None}
        self._log = log
        with log.open("wb") as output:
            self._child = subprocess.Popen(
                command,
                cwd=folder,
                env=env,
                stdin=terminal or subprocess.DEVNULL,
                stdout=terminal or output,
                stderr=terminal or output,
                # Or a password would be asked for at the developer's own terminal.
                start_new_session=bool(terminal),
            )
        self.pid = self._child.pid

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def running(self):
        return self._child.poll() is None

    async def wait(self):
        """The exit status."""
        await until(lambda: not self.running, lambda: self.output)
        return self._child.returncode

    def terminate(self):
        self._child.terminate()

    async def stop(self):
        self.terminate()
        return await self.wait()

    def kill_now(self):
        """SIGKILL, for a watcher to call in the middle of a request."""
        self._child.kill()
        self._child.wait()

    async def kill(self):
        self.kill_now()
        await asyncio.sleep(0)
