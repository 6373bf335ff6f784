"""Queries for a server's settings and GMs."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.schema import settings

SERVER = 0
CACHED_SERVERS = 5000
_CHANGED = "servers whose settings changed"


class Setting(NamedTuple):
    channel_id: int
    name: str
    target_id: int = 0
    value: str = ""


Rows = tuple[Setting, ...]


class Cache:
    """The settings of the servers that played last. Whatever changes any calls `changing`."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._servers: dict[int, Rows] = {}
        self._changes = 0

    async def get(self, guild_id: int, read: Callable[[], Awaitable[Rows]]) -> Rows:
        rows = self._servers.pop(guild_id, None)
        if rows is None:
            changes = self._changes
            rows = await read()
            if changes != self._changes:
                return rows  # perhaps from just before that change
        self._servers[guild_id] = rows
        if len(self._servers) > self._size:
            del self._servers[next(iter(self._servers))]
        return rows

    def forget_changed(self, info: dict[Any, Any]) -> None:
        for guild_id in info.pop(_CHANGED, ()):
            self._changes += 1
            self._servers.pop(guild_id, None)


def changing(conn: AsyncConnection, guild_id: int | None) -> None:
    if conn.dialect.name == "sqlite":
        conn.info.setdefault(_CHANGED, set()).add(guild_id)


_OF_GUILD = select(*(settings.c[name] for name in Setting._fields)).where(
    settings.c.guild_id == bindparam("guild_id")
)


async def of_guild(conn: AsyncConnection, guild_id: int) -> tuple[Setting, ...]:
    return tuple(Setting(*row) for row in await conn.execute(_OF_GUILD, {"guild_id": guild_id}))


async def put(conn: AsyncConnection, guild_id: int, setting: Setting) -> None:
    await remove(conn, guild_id, setting)
    await conn.execute(insert(settings).values(guild_id=guild_id, **setting._asdict()))


async def remove(conn: AsyncConnection, guild_id: int, setting: Setting) -> None:
    changing(conn, guild_id)
    await conn.execute(
        delete(settings).filter_by(
            guild_id=guild_id,
            channel_id=setting.channel_id,
            name=setting.name,
            target_id=setting.target_id,
        )
    )
