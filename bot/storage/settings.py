"""Queries for a server's settings and GMs."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.tables import settings

SERVER = 0


class Setting(NamedTuple):
    channel_id: int
    name: str
    target_id: int = 0
    value: str = ""


_OF_GUILD = select(*(settings.c[name] for name in Setting._fields)).where(
    settings.c.guild_id == bindparam("guild_id")
)


async def of_guild(conn: AsyncConnection, guild_id: int) -> tuple[Setting, ...]:
    return tuple(Setting(*row) for row in await conn.execute(_OF_GUILD, {"guild_id": guild_id}))


async def put(conn: AsyncConnection, guild_id: int, setting: Setting) -> None:
    await remove(conn, guild_id, setting)
    await conn.execute(insert(settings).values(guild_id=guild_id, **setting._asdict()))


async def remove(conn: AsyncConnection, guild_id: int, setting: Setting) -> None:
    await conn.execute(
        delete(settings).filter_by(
            guild_id=guild_id,
            channel_id=setting.channel_id,
            name=setting.name,
            target_id=setting.target_id,
        )
    )
