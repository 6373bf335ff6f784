"""A stand-in for Discord that checks nothing, so that it costs next to nothing.

The tests' stand-in validates every request, which would pad both sides of a ratio.
"""

import asyncio
import itertools
import re
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from aiohttp import web
from discord.utils import snowflake_time
from msgspec import json

from tests.benchmarks import payloads
from tests.benchmarks.payloads import BOT_ID, EPHEMERAL, snowflakes
from tests.support.loopback.gateway import ACK, DISPATCH, HEARTBEAT, HELLO, IDENTIFY
from tests.support.weather import Weather

MESSAGE, THINKING, UPDATE = 4, 5, 7
_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


@dataclass
class Exchange:
    """One interaction. The times are `perf_counter`'s."""

    id: int
    channel_id: int
    pressed: dict | None = None
    sent_at: float = 0
    acknowledged_at: float = 0
    answered_at: float = 0
    deferred: bool = False
    answer: dict = field(default_factory=dict)
    message: dict | None = None
    done: asyncio.Future = field(default_factory=asyncio.Future)

    @property
    def wait(self):
        return self.acknowledged_at - self.sent_at

    @property
    def private(self):
        return bool(self.answer.get("flags", 0) & EPHEMERAL)

    @property
    def text(self):
        return json.encode(self.answer).decode()


class _Http(asyncio.Protocol):
    def __init__(self, discord):
        self.discord, self.buffer = discord, bytearray()

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        now = time.perf_counter()
        self.buffer += data
        # A file comes in many pieces, so nothing is copied until the last.
        start = self.buffer.find(b"\r\n\r\n") + 4
        length = _LENGTH.search(self.buffer, 0, start)
        if start < 4 or len(self.buffer) - start < (int(length[1]) if length else 0):
            return
        head, body, self.buffer = self.buffer[:start], self.buffer[start:], bytearray()
        method, target, _ = head.decode().split(" ", 2)
        path = target.partition("?")[0].split("/")[3:]
        sent = json.decode(body) if body.startswith((b"{", b"[")) else {}
        if latency := self.discord.weather.latency:
            # All of it comes before the request takes effect, which is the worst case.
            asyncio.get_running_loop().call_later(latency, self._in_weather, method, path, sent)
        else:
            self._write(200, self.discord.answer(now, method, path, sent))

    def _in_weather(self, method, path, sent):
        discord = self.discord
        refusal, headers = discord.weather.judge(method, "/" + "/".join(path))
        if path[0] == "channels":
            discord.channel_requests[method] += 1
        answer = refusal or (200, discord.answer(time.perf_counter(), method, path, sent))
        self._write(*answer, "".join(f"{name}: {value}\r\n" for name, value in headers.items()))

    def _write(self, status, payload, headers=""):
        body = json.encode(payload)
        head = f"HTTP/1.1 {status} -\r\nContent-Type: application/json\r\n{headers}"
        self.transport.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)


class Lean:
    """Serves one process."""

    def __init__(self, guilds, shards=1):
        self.guilds, self.shards = guilds, shards
        self.board_id, self.board_edited_at = None, 0
        # Its clock begins at the time in its ids, so that its messages are not taken for old ones.
        offset = snowflake_time(next(snowflakes)).timestamp() - time.monotonic()
        self.weather = Weather(lambda: time.monotonic() + offset)
        self.channel_requests = Counter()
        self.messages = defaultdict(dict)
        self.sockets = {}
        self._open = {}
        self._sequence = itertools.count(1)

    async def __aenter__(self):
        loop = asyncio.get_running_loop()
        self._api = await loop.create_server(lambda: _Http(self), "127.0.0.1", 0, backlog=4096)
        self.url = f"http://127.0.0.1:{self._api.sockets[0].getsockname()[1]}"
        app = web.Application()
        app.router.add_get("/", self._gateway)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self._gateway_url = f"ws://127.0.0.1:{self._runner.addresses[0][1]}/"
        return self

    async def __aexit__(self, *exception):
        self._api.close()
        await self._runner.cleanup()

    async def send(self, *interactions):
        """Send them all at once, and wait for every answer. The clock starts before the first."""
        frames = [(self._shard(i["guild_id"]), self._frame(i)) for i in interactions]
        exchanges = [
            Exchange(int(i["id"]), int(i["channel_id"]), i.get("message")) for i in interactions
        ]
        self._open.update(zip((i["token"] for i in interactions), exchanges, strict=True))
        start = time.perf_counter()
        for shard, frame in frames:
            await self.sockets[shard].send_str(frame)
        async with asyncio.timeout(120):
            for exchange in exchanges:
                await exchange.done
                exchange.sent_at = start
        return exchanges

    def _shard(self, guild_id):
        return (int(guild_id) >> 22) % self.shards

    def _frame(self, data, event="INTERACTION_CREATE"):
        frame = {"op": DISPATCH, "d": data, "s": next(self._sequence), "t": event}
        return json.encode(frame).decode()

    async def _gateway(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            frame = json.decode(frame.data)
            if frame["op"] == HEARTBEAT:
                await socket.send_json({"op": ACK})
            elif frame["op"] == IDENTIFY:
                await self._welcome(socket, frame["d"]["shard"])
        return socket

    async def _welcome(self, socket, shard):
        own = [id_ for id_ in self.guilds if self._shard(id_) == shard[0]]
        ready = {
            "user": payloads.user(BOT_ID),
            "application": {"id": str(BOT_ID), "flags": 0},
            "guilds": [{"id": str(id_), "unavailable": True} for id_ in own],
            "session_id": "session",
            "resume_gateway_url": self._gateway_url,
            "shard": shard,
        }
        await socket.send_str(self._frame(ready, "READY"))
        for id_ in own:
            await socket.send_str(self._frame(payloads.guild(id_), "GUILD_CREATE"))
        self.sockets[shard[0]] = socket

    def answer(self, now, method, path, sent):
        if path[-1] == "emojis":  # Uploaded once at the start, and no part of any measure.
            return {"items": []} if method == "GET" else {"id": str(next(snowflakes)), **sent}
        match method, *path:
            case "POST", "interactions", id_, token, "callback":
                return self._callback(now, id_, token, sent.get("type"), sent.get("data") or {})
            case _, "webhooks", _, token, *_:
                if method != "DELETE" and token in self._open:
                    return self._finish(now, token, sent)
                return payloads.message(next(snowflakes), 1, sent)
            case "POST", "channels", channel_id, "messages":
                return self._store(channel_id, next(snowflakes), sent)
            case "GET", "channels", channel_id, "messages":
                return list(self.messages[int(channel_id)].values())[:-100:-1]
            case "PATCH", "channels", channel_id, "messages", id_:
                if id_ == self.board_id:
                    self.board_edited_at = now
                return self._store(channel_id, id_, sent)
            case "DELETE", "channels", channel_id, "messages", id_:
                return self.messages[int(channel_id)].pop(int(id_), {})
            case "POST", "channels", channel_id, "messages", id_, "threads":
                return payloads.thread(int(channel_id) - 1, id_)
            case "GET", "users", "@me":
                return payloads.user(BOT_ID)
            case "GET", "oauth2", *_:
                return payloads.APPLICATION
            case "GET", "gateway", "bot":
                limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
                return {
                    "url": self._gateway_url,
                    "shards": self.shards,
                    "session_start_limit": limit,
                }
            case "PUT", "channels", *_, "pins", id_:
                self.board_id = id_
                return []
            case "POST", "channels", _, "typing":
                return []
            case "PUT", *_:  # the commands
                return []
        raise AssertionError(f"the stand-in has no {method} {path}")

    def _callback(self, now, id_, token, kind, data):
        exchange = self._open[token]
        exchange.acknowledged_at = now
        reply = {"interaction": {"id": id_, "type": 2}}
        if kind == THINKING:
            exchange.deferred = True
            return reply
        message = self._finish(now, token, data)
        # A scene's cards have a number, and are the only responses worth keeping.
        if any(box.get("id") for box in data.get("components", ())):
            id_ = exchange.pressed["id"] if kind == UPDATE else message["id"]
            message = self._store(exchange.channel_id, id_, data)
        reply["interaction"]["response_message_id"] = message["id"]
        # Discord sends the message back, and discord.py parses it.
        shown = {"resource": {"type": kind, "message": message}}
        return reply | shown if kind in (MESSAGE, UPDATE) else reply

    def _finish(self, now, token, data):
        exchange = self._open.pop(token)
        exchange.answered_at, exchange.answer = now, data
        exchange.message = payloads.message(next(snowflakes), exchange.channel_id, data)
        exchange.done.set_result(None)
        return exchange.message

    def _store(self, channel_id, id_, sent):
        message = self.messages[int(channel_id)][int(id_)] = payloads.message(id_, channel_id, sent)
        return message
