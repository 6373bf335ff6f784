"""Discord on 127.0.0.1, and the bot's processes that talk to it."""

import asyncio
import json
import sys
import time
from pathlib import Path
from unittest import mock

from aiohttp import web

from tests.support.loopback.api import TOKEN, Api
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.process import Process, until
from tests.support.simulator import CDN_BASE, RemoteEnv, interactions
from tests.support.stage import Stage
from tests.support.strict import Strict
from tests.support.user import NotOffered, User

_LAUNCHER = Path(__file__).with_name("launcher.py")
_BUTTON_PATIENCE = 15


class PatientUser(User):
    async def tap(self, *args, **kwargs):
        return await self._once_offered(super().tap, args, kwargs)

    async def choose(self, *args, **kwargs):
        return await self._once_offered(super().choose, args, kwargs)

    async def _once_offered(self, action, args, kwargs):
        deadline = time.monotonic() + _BUTTON_PATIENCE
        while True:
            try:
                return await action(*args, **kwargs)
            except NotOffered:
                if time.monotonic() > deadline:
                    raise
                await asyncio.sleep(0.02)


class Loopback(Stage):
    user_class = PatientUser

    def __init__(self, folder, *, shards=1, quiet_for=0.05):
        super().__init__(Strict())
        self.folder = folder
        self.shards = shards
        self.quiet_for = quiet_for
        self.processes = []
        self.env = RemoteEnv(self)
        self.api = Api(self)
        self.gateway = Gateway(self)
        self.set_table()

    async def __aenter__(self):
        app = web.Application(client_max_size=32 * 2**20)
        app.router.add_route("*", "/api/v10/{path:.*}", self.api.handle)
        app.router.add_get("/gateway{slash:/?}", self.gateway.handle)
        app.router.add_get("/cdn/{path:.*}", self._download)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.gateway_url = f"{self.url.replace('http', 'ws')}/gateway"
        self._patch = mock.patch.object(interactions, "base_payload", self.strict.base_payload)
        self._patch.start()
        return self

    async def __aexit__(self, *exception):
        self._patch.stop()
        for process in self.processes:
            await process.kill()
        await self._runner.cleanup()

    def launch(
        self, *arguments, token=TOKEN, database_url=None, seed=None, python=sys.executable, **env
    ):
        """Start `temeraire-bot run`, or `arguments`. The default database is in our folder."""
        seed = "-" if seed is None else str(seed)
        command = [python, "-P", _LAUNCHER, self.url, seed, *(arguments or ["run"])]
        log = self.folder / f"bot-{len(self.processes)}.log"
        env |= {"DISCORD_TOKEN": token, "DATABASE_URL": database_url}
        process = Process(command, self.folder, log, **env)
        self.processes.append(process)
        return process

    async def start(self, **options):
        """Launch the bot, and wait until all its shards are connected."""
        wanted = len(self.gateway.identified) + self.shards
        process = self.launch(**options)
        await self.until(lambda: len(self.gateway.identified) >= wanted or not process.running)
        assert process.running, process.output
        return process

    async def until(self, condition):
        return await until(condition, lambda: "\n".join(p.output for p in self.processes))

    async def answered(self, interaction):
        """Wait for an answer, unless every bot has died, and then for what follows it."""

        def done():
            return interaction.responded and not interaction.loading

        await self.until(lambda: done() or not any(p.running for p in self.processes))
        await self.quiet()

    async def quiet(self):
        requests = self.api.requests
        await self.until(lambda: time.perf_counter() - requests[-1][0] >= self.quiet_for)

    def check(self, interaction=None):
        # A killed bot owes no answer: the test decides what should have survived.
        alive = any(process.running for process in self.processes)
        super().check(interaction if alive else None)

    def encode(self, payload):
        return json.dumps(payload).replace(CDN_BASE, f"{self.url}/cdn")

    async def _download(self, request):
        data = self.env.backend.cdn.get(f"{CDN_BASE}/{request.match_info['path']}")
        return web.Response(status=404) if data is None else web.Response(body=data)
