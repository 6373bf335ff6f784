"""Changing a table's settings, for one channel or for the whole server."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.service import ledger
from bot.characters.service.entries import Fields
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.table import GM_ROLE, GM_USER, Table
from bot.db import settings
from bot.db.settings import SERVER, Setting
from rules.core import limits
from rules.core.errors import IllegalError
from rules.core.facts import Term, fact

__all__ = ["Setting"]


class Scope(Term):
    __family__ = "table-scope"
    CHANNEL = "channel"
    SERVER = "server"

    def of(self, table: Table) -> int:
        return SERVER if self is Scope.SERVER else table.channel_id


def may_set(actor: Actor, scope: Scope) -> bool:
    """Return whether the actor may change settings in a scope.

    A channel's GMs set how it plays. Manage Server sets anything.
    """
    return actor.manages_server or (scope is Scope.CHANNEL and actor.is_gm())


def named_gms(table: Table, scope: Scope) -> list[Setting]:
    place = scope.of(table)
    return [row for row in table.rows if row.channel_id == place and row.name in (GM_USER, GM_ROLE)]


def gm(target_id: int, name: str = "", *, role: bool) -> Setting:
    """Return the setting that names a GM.

    The name is kept for menus, which cannot show a mention.
    """
    return Setting(SERVER, GM_ROLE if role else GM_USER, target_id, name)


async def change_gms(
    app: App, actor: Actor, scope: Scope, add: Setting | None, remove: Setting | None
) -> Table:
    if not actor.manages_server:
        raise IllegalError("error-table-manage")
    place = scope.of(actor.table)

    async def work(conn: AsyncConnection) -> Table:
        named = {row.target_id for row in named_gms(await _reload(conn, actor), scope)}
        if remove:
            if remove.target_id not in named:
                raise IllegalError("error-table-not-gm", server=scope is Scope.SERVER)
            named.remove(remove.target_id)
            await settings.remove(conn, actor.guild, remove._replace(channel_id=place))
        if add:
            if len(named | {add.target_id}) > limits.ENTRIES:
                raise IllegalError("error-table-too-many-gms", limit=limits.ENTRIES)
            await settings.put(conn, actor.guild, add._replace(channel_id=place))
        return await _reload(conn, actor)

    return await app.db.write(work)


async def put(app: App, actor: Actor, scope: Scope, name: str, value: str) -> Table:
    _require(actor, scope)

    async def work(conn: AsyncConnection) -> Table:
        async with recorded(conn, app, actor):
            await settings.put(conn, actor.guild, Setting(scope.of(actor.table), name, value=value))
        return await _reload(conn, actor)

    return await app.db.write(work)


async def reset(app: App, actor: Actor, scope: Scope, prefixes: Sequence[str]) -> Table:
    """Forget the settings whose names start so: a channel follows its server again."""
    _require(actor, scope)

    async def work(conn: AsyncConnection) -> Table:
        async with recorded(conn, app, actor):
            for row in await settings.of_guild(conn, actor.guild):
                if row.channel_id == scope.of(actor.table) and row.name.startswith(tuple(prefixes)):
                    await settings.remove(conn, actor.guild, row)
        return await _reload(conn, actor)

    return await app.db.write(work)


def _require(actor: Actor, scope: Scope) -> None:
    if not may_set(actor, scope):
        raise IllegalError("error-table-settings", server=scope is Scope.SERVER)


async def _reload(conn: AsyncConnection, actor: Actor) -> Table:
    return Table(actor.table.channel_id, await settings.of_guild(conn, actor.guild))


def recorded(
    conn: AsyncConnection, app: App, actor: Actor, joining: str | None = None
) -> AbstractAsyncContextManager[None]:
    """Record a change to the channel's own house rules."""

    async def house_rules(conn: AsyncConnection, id_: str) -> Fields:
        own = await _load(conn, id_)
        return {name: own.get(name) for name in app.games.house_rules.values()}

    keeper, id_ = replace(KEEPER, load=house_rules), f"{actor.guild}/{actor.table.channel_id}"
    return ledger.recording(conn, app, actor, keeper, id_, fact("why-house-rules"), joining)


async def _load(conn: AsyncConnection, id_: str) -> Fields:
    guild_id, channel_id = map(int, id_.split("/"))
    rows = await settings.of_guild(conn, guild_id)
    own = {r.name: r.value for r in rows if r.channel_id == channel_id and not r.target_id}
    # A table with no settings has not gone.
    return {"table": id_} | own


async def _restore(conn: AsyncConnection, app: App, actor: Actor, _: str, fields: Fields) -> None:
    _require(actor, Scope.CHANNEL)
    for name in app.games.house_rules.values():
        setting = Setting(actor.table.channel_id, name, value=fields.get(name, ""))
        await (settings.put if name in fields else settings.remove)(conn, actor.guild, setting)


KEEPER = ledger.Keeper("rules", _load, _restore, lambda *_: fact("revert-house-rules"))
