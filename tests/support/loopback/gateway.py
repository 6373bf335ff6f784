"""The stand-in's websocket: each shard gets its own servers' events, as plain text frames."""

import asyncio
import itertools
import json
import time
from collections import defaultdict, deque

import discord
from aiohttp import WSMsgType, web

from tests.support.simulator import serializers

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11

# What the `guilds` intent brings, and interactions, which need none.
_GUILD_EVENTS = ("GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE")
_EVENTS = (*_GUILD_EVENTS, "GUILD_ROLE_", "CHANNEL_", "THREAD_", "INTERACTION_")
_MESSAGE_EVENTS = ("MESSAGE_CREATE", "MESSAGE_UPDATE", "MESSAGE_DELETE", "MESSAGE_DELETE_BULK")


class Gateway:
    def __init__(self, stand_in):
        self.stand_in = stand_in
        self.backend = stand_in.env.backend
        self.backend.subscribers.append(self._publish)
        self.identified = []  # every IDENTIFY's payload
        self.sent_at = {}
        self._senders = defaultdict(deque)  # by shard; processes that share one take turns

    async def handle(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        frames = asyncio.Queue()
        writer = asyncio.create_task(self._write(socket, frames))
        sequence = itertools.count(1)

        def send(op, data=None, event=None):
            number = next(sequence) if op == DISPATCH else None
            frames.put_nowait(self.stand_in.encode({"op": op, "d": data, "s": number, "t": event}))

        send(HELLO, {"heartbeat_interval": 41250})
        try:
            async for frame in socket:
                if frame.type == WSMsgType.TEXT:
                    self._receive(json.loads(frame.data), send)
        finally:
            writer.cancel()
            for senders in self._senders.values():
                if send in senders:
                    senders.remove(send)
        return socket

    async def _write(self, socket, frames):
        try:
            while True:
                await socket.send_str(await frames.get())
        except ConnectionError:
            pass  # the bot was killed

    def _receive(self, frame, send):
        if frame["op"] == HEARTBEAT:
            send(ACK)
        elif frame["op"] == RESUME:
            send(INVALID_SESSION, False)
        elif frame["op"] == IDENTIFY:
            self._identify(frame["d"], send)

    def _identify(self, identity, send):
        shard = identity.get("shard", [0, 1])
        present = self.backend.guilds.keys() - self.stand_in.strict.without_bot
        guilds = [self.backend.guilds[id_] for id_ in present if self._shard_of(id_) == shard[0]]
        ready = {
            "v": 10,
            "user": serializers.user_payload(self.backend.bot_user),
            "application": {"id": str(self.backend.application_id), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": f"session-{len(self.identified)}",
            "resume_gateway_url": self.stand_in.gateway_url,
            "shard": shard,
        }
        send(DISPATCH, ready, "READY")
        for guild in guilds:
            send(DISPATCH, serializers.guild_create_payload(self.backend, guild), "GUILD_CREATE")
        self._senders[shard[0]].append(send)
        self.identified.append(identity)

    def _shard_of(self, guild_id):
        return (int(guild_id or 0) >> 22) % self.stand_in.shards

    def _wants_message_event(self, event, payload):
        if event not in _MESSAGE_EVENTS or not self.identified or not payload.get("guild_id"):
            return False
        return bool(self.identified[-1]["intents"] & discord.Intents.guild_messages.flag)

    def _publish(self, event, payload):
        if not event.startswith(_EVENTS) and not self._wants_message_event(event, payload):
            return
        guild_id = payload["id"] if event in _GUILD_EVENTS else payload.get("guild_id")
        senders = self._senders[self._shard_of(guild_id)]
        if event != "INTERACTION_CREATE":
            for send in senders:
                send(DISPATCH, payload, event)
        elif senders:
            senders[-1](DISPATCH, payload, event)
            senders.rotate()
            self.sent_at[int(payload["id"])] = time.perf_counter()
