"""The stand-in's REST API: real HTTP in front of the same strict backend as `world`'s."""

import asyncio
import inspect
import io
import json
import time
from dataclasses import dataclass
from fnmatch import fnmatch
from types import SimpleNamespace

from aiohttp import web
from simcord import BackendError

from tests.support.simulator import serializers

TOKEN = "loopback.stand-in.token"


@dataclass
class Fault:
    method: str
    pattern: str
    status: int
    times: int
    after: bool


class Api:
    def __init__(self, stand_in):
        self.stand_in = stand_in
        self.backend = stand_in.env.backend
        self.requests = []
        self.watchers = []
        self._faults = []

    def fail(self, method, pattern, status, *, times=1, after=False):
        """Fail the next matching requests; with `after`, once they have taken effect."""
        self._faults.append(Fault(method, pattern, status, times, after))

    def count(self, method, pattern):
        return sum(m == method and fnmatch(path, pattern) for _, m, path in self.requests)

    async def handle(self, request):
        method, path = request.method, "/" + request.match_info["path"]
        self.requests.append((time.perf_counter(), method, path))
        weather, sent = self.stand_in.weather, await _read(request)
        await asyncio.sleep(weather.latency / 2)
        refusal, headers = weather.judge(method, path)
        if refusal:
            response = self._json(refusal[1], refusal[0])
        else:
            response = await self._serve(request, method, path, *sent)
        response.headers.update(headers)
        await asyncio.sleep(weather.latency / 2)
        return response

    async def _serve(self, request, method, path, body, files):
        for watcher in list(self.watchers):
            if inspect.isawaitable(holding := watcher(method, path)):
                await holding
        # An interaction's own token is in its path.
        open_to_all = path.startswith(("/interactions/", "/webhooks/"))
        if not open_to_all and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return self._json({"code": 0, "message": "401: Unauthorized"}, 401)
        fault = self._take_fault(method, path)
        if fault and not fault.after:
            return self._refuse(fault.status)
        try:
            answer = self._answer(method, path, json=body, files=files, params=dict(request.query))
        except BackendError as error:
            return self._json(error.to_json(), error.status)
        if fault:
            return self._refuse(fault.status)
        return web.Response(status=204) if answer is None else self._json(answer)

    def _answer(self, method, path, **request):
        if path == "/users/@me":
            return serializers.user_payload(self.backend.bot_user)
        if path == "/gateway/bot":
            limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            return {
                "url": self.stand_in.gateway_url,
                "shards": self.stand_in.shards,
                "session_start_limit": limit,
            }
        return self.stand_in.strict.answer(self.backend, method, path, **request)

    def _take_fault(self, method, path):
        for fault in self._faults:
            if fault.times and fault.method == method and fnmatch(path, fault.pattern):
                fault.times -= 1
                return fault
        return None

    def _refuse(self, status):
        if status != 429:
            return self._json({"code": 0, "message": "Injected failure"}, status)
        # Without a Via header, discord.py takes a 429 for a Cloudflare ban.
        body = {"message": "You are being rate limited.", "retry_after": 0.05, "global": False}
        return self._json(body, 429, Via="1.1 google")

    def _json(self, payload, status=200, **headers):
        # discord.py compares the content type exactly, so it must name no charset.
        headers["Content-Type"] = "application/json"
        body = self.stand_in.encode(payload).encode()
        return web.Response(body=body, status=status, headers=headers)


async def _read(request):
    if not request.content_type.startswith("multipart/"):
        data = await request.read()
        return (json.loads(data) if data else None), []
    body, files = None, []
    async for part in await request.multipart():
        data = await part.read()
        if part.name == "payload_json":
            body = json.loads(data)
        else:
            upload = SimpleNamespace(fp=io.BytesIO(data), filename=part.filename, description=None)
            files.append(upload)
    return body, files
