"""A GM's clocks: named tracks, shown or hidden."""

from collections.abc import Callable, Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.i18n.terms import near
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters import LABEL_JOINT
from bot.services.party.screens import changing
from bot.storage import clocks
from bot.storage.clocks import Clock
from rules.core import limits
from rules.core.errors import AmbiguousError, IllegalError, StaleError
from rules.core.facts import Text, many
from rules.core.text import fold

__all__ = ["Clock"]


async def listed(app: App, actor: Actor) -> list[Clock]:
    """The hidden ones too, and so for a GM alone."""
    actor.require_gm()
    async with app.db.read() as conn:
        return await clocks.at_table(conn, actor.guild, actor.table.channel_id)


def by_id(held: Sequence[Clock], id_: str) -> Clock:
    for clock in held:
        if clock.id == id_:
            return clock
    raise StaleError("error-clock-gone")


def pick(held: Sequence[Clock], text: str) -> Clock:
    """Take an id, a name, a suggestion's label, or part of just one name."""
    key = fold(text)
    names = key, key.rpartition(LABEL_JOINT)[0]
    found = [clock for clock in held if clock.id == text or fold(clock.name) in names]
    found = found or [clock for clock in held if key and key in fold(clock.name)]
    if len(found) == 1:
        return found[0]
    if found:
        alike = many(Text(clock.name) for clock in found)
        raise AmbiguousError("error-clock-ambiguous", text=Text(text[:100]), names=alike)
    alike = near(text, (clock.name for clock in held))
    raise IllegalError(
        "error-clock-unknown", text=Text(text[:100]), names=alike, near=bool(alike.items)
    )


async def add(app: App, actor: Actor, name: str, size: int, hits: int, *, hidden: bool) -> Clock:
    async def work(conn: AsyncConnection) -> Clock:
        place = actor.guild, actor.table.channel_id
        held = await clocks.at_table(conn, *place)
        if len(held) >= limits.CLOCKS:
            raise IllegalError("error-too-many-clocks", limit=limits.CLOCKS)
        clock = Clock(app.ids(), *place, actor.user_id, name, size, hits, hidden, app.clock())
        _require_free_name(held, clock)
        await clocks.add(conn, clock)
        return clock

    actor.require_gm()
    return await changing(app, actor, work, lambda clock: not clock.hidden)


async def change(
    app: App, actor: Actor, id_: str, edit: Callable[[Clock], Clock | None]
) -> tuple[Clock, Clock | None]:
    """Returns the clock before and after. An `edit` that gives None removes it."""

    async def work(conn: AsyncConnection) -> tuple[Clock, Clock | None]:
        held = await clocks.at_table(conn, actor.guild, actor.table.channel_id)
        old = by_id(held, id_)
        new = edit(old)
        if new is None:
            await clocks.remove(conn, id_)
        else:
            _require_free_name(held, new)
            author = old.user_id if new.name == old.name else actor.user_id
            await clocks.save(conn, new._replace(user_id=author))
        return old, new

    actor.require_gm()
    return await changing(app, actor, work, lambda both: any(c and not c.hidden for c in both))


def _require_free_name(held: Sequence[Clock], clock: Clock) -> None:
    if any(other.id != clock.id and fold(other.name) == fold(clock.name) for other in held):
        raise IllegalError("error-clock-twin", name=Text(clock.name))
