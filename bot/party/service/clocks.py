"""A GM's clocks: named tracks, shown or hidden, which calls and scenes can fill."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.service import LABEL_JOINT, ledger
from bot.characters.service.entries import Fields
from bot.core.actor import Actor
from bot.core.app import App
from bot.i18n.terms import near
from bot.party.service.members import changing
from bot.plays.queries import clocks, plays, posts, quotes
from bot.plays.queries.clocks import Clock
from bot.plays.service import actions
from bot.plays.service.loaded import LoadedPlay, calling, load
from rules.core import limits
from rules.core.call import WHOLE
from rules.core.decisions import Answer
from rules.core.errors import AmbiguousError, IllegalError, StaleError
from rules.core.facts import Fact, Text, fact, many
from rules.core.game import ClockedState
from rules.core.readings import NUMBER
from rules.core.text import fold

__all__ = ["Clock"]

_WHY = fact("why-clock")


class SecretClockError(IllegalError):
    """Refuses to show a clock that would give away the hits of a secret call."""

    def __init__(self, clock: Clock) -> None:
        super().__init__("error-clock-secret", name=Text(clock.name))
        self.clock = clock


async def secret_calls(conn: AsyncConnection, app: App, clock: Clock) -> list[LoadedPlay]:
    """Returns the calls that have filled a clock in secret, or may yet."""
    ids = await plays.quoting(conn, clock.guild_id, clock.channel_id, clock.id)
    calls = [await load(conn, app.games, id_) for id_ in ids]
    return [call for call in calls if call.clock and call.effects_seen != "all"]


async def reveal_calls(app: App, actor: Actor, id_: str) -> None:
    """Reveal the secret calls on a clock, as their own buttons would."""
    clock = by_id(await listed(app, actor), id_)
    async with app.db.read() as conn:
        calls = await secret_calls(conn, app, clock)
    for number, call in enumerate(calls):
        whole = next(decision for decision in call.decisions if decision.topic == WHOLE)
        # Each step needs an id of its own, and Discord's are never negative.
        step_id = -(actor.interaction_id + number) if number else actor.interaction_id
        gm = replace(actor, interaction_id=step_id)
        await actions.answer(app, gm, call.id, whole.id, Answer("reveal"))


async def listed(app: App, actor: Actor) -> list[Clock]:
    """Return the table's clocks. The hidden ones are among them, so only a GM may ask."""
    actor.require_gm()
    async with app.db.read() as conn:
        return await clocks.clocks_at(conn, actor.guild, actor.table.channel_id)


def by_id(held: Sequence[Clock], id_: str) -> Clock:
    for clock in held:
        if clock.id == id_:
            return clock
    raise StaleError("error-clock-gone")


def pick(held: Sequence[Clock], text: str) -> Clock:
    """Return the clock meant by an id, a name, a suggestion's label, or part of just one name."""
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
        clock = Clock(app.ids(), *place, actor.user_id, name, size, hits, hidden, app.clock())
        await put_new(conn, app, actor, clock)
        return clock

    actor.require_gm()
    return await changing(app, actor, work, lambda clock: not clock.hidden)


async def put_new(
    conn: AsyncConnection, app: App, actor: Actor, clock: Clock, joining: str | None = None
) -> None:
    held = await clocks.clocks_at(conn, clock.guild_id, clock.channel_id)
    if len(held) >= limits.CLOCKS:
        raise IllegalError("error-too-many-clocks", limit=limits.CLOCKS)
    _require_free_name(held, clock)
    async with ledger.recording(conn, app, actor, KEEPER, clock.id, _WHY, joining):
        await clocks.add_clock(conn, clock)
    await _redraw_plays(conn, app, None, clock)


async def change(
    app: App, actor: Actor, id_: str, edit: Callable[[Clock], Clock | None]
) -> tuple[Clock, Clock | None]:
    """Returns the clock before and after. An `edit` that gives None removes it."""

    async def work(conn: AsyncConnection) -> tuple[Clock, Clock | None]:
        held = await clocks.clocks_at(conn, actor.guild, actor.table.channel_id)
        old = by_id(held, id_)
        if new := edit(old):
            _require_free_name(held, new)
        await put_changed(conn, app, actor, old, new)
        return old, new

    actor.require_gm()
    return await changing(app, actor, work, lambda both: any(c and not c.hidden for c in both))


async def put_changed(
    conn: AsyncConnection,
    app: App,
    actor: Actor,
    old: Clock,
    new: Clock | None,
    joining: str | None = None,
) -> None:
    """Replace a clock by one whose name is free, or remove it."""
    if new and old.hidden and not new.hidden and await secret_calls(conn, app, old):
        raise SecretClockError(old)
    async with ledger.recording(conn, app, actor, KEEPER, old.id, _WHY, joining):
        if new is None:
            await clocks.remove_clock(conn, old.id)
        else:
            author = old.user_id if new.name == old.name else actor.user_id
            await clocks.save_clock(conn, new._replace(user_id=author))
    await _redraw_plays(conn, app, old, new)


async def _redraw_plays(
    conn: AsyncConnection, app: App, old: Clock | None, new: Clock | None
) -> None:
    """Redraw the calls and boards that show a clock, if what the table sees of it has changed."""
    was, now = ((c.name, c.size, c.filled) if c and not c.hidden else None for c in (old, new))
    if old and was and (not now or now[0] != old.name):
        await note_author(conn, app, old)
    if was != now and (clock := old or new):
        calls = await plays.quoting(conn, clock.guild_id, clock.channel_id, clock.id)
        await posts.touch_cards(conn, calls)
        for kind in app.games.clocked:
            scenes = await plays.running_at(conn, clock.guild_id, clock.channel_id, kind)
            await posts.touch_cards(conn, [scene.id for scene in scenes], "board")


async def note_author(conn: AsyncConnection, app: App, clock: Clock) -> None:
    """Note whose words a clock's name is in the scenes that show it, which outlast that name."""
    for kind in app.games.clocked:
        for id_ in await plays.quoting(conn, clock.guild_id, clock.channel_id, clock.id, kind):
            await quotes.add(conn, clock.guild_id, id_, clock.user_id, {clock.name})


def _require_free_name(held: Sequence[Clock], clock: Clock) -> None:
    if any(other.id != clock.id and fold(other.name) == fold(clock.name) for other in held):
        raise IllegalError("error-clock-twin", name=Text(clock.name))


async def _load(conn: AsyncConnection, id_: str) -> Fields:
    clock = await clocks.get_clock(conn, id_)
    return clock._asdict() if clock else {}


async def _restore(conn: AsyncConnection, app: App, actor: Actor, id_: str, fields: Fields) -> None:
    held = await clocks.clocks_at(conn, actor.guild, actor.table.channel_id)
    old, new = await clocks.get_clock(conn, id_), Clock(**fields) if fields else None
    await clocks.remove_clock(conn, id_)
    if new:
        if not old and len(held) >= limits.CLOCKS:
            raise IllegalError("error-too-many-clocks", limit=limits.CLOCKS)
        _require_free_name(held, new)
        await clocks.add_clock(conn, new)
        if (not old or old.hidden) and not new.hidden and await secret_calls(conn, app, new):
            raise SecretClockError(new)
    if any(clock and not clock.hidden for clock in (old, new)):
        await posts.touch_table(conn, actor.table.channel_id)
    await _redraw_plays(conn, app, old, new)


def _tell(before: Fields, after: Fields) -> Fact:
    def state(fields: Fields) -> Fact:
        if not fields.get("id"):
            return fact("clock-none")
        clock = Clock(**fields)
        name, hidden = Text(clock.name), clock.hidden
        return fact("clock-brief", hidden=hidden, name=name, filled=clock.filled, size=clock.size)

    return fact("revert-moved", before=state(before), after=state(after))


KEEPER = ledger.Keeper("clock", _load, _restore, _tell, {"hits": NUMBER}, "gms")


def given(loaded: LoadedPlay | None) -> Mapping[str, int]:
    """Return the hits that a call or a scene has put on each clock."""
    if loaded and isinstance(state := loaded.play.state, ClockedState):
        return state.filled
    if loaded and loaded.is_call:
        game, call = calling(loaded)
        return {call.clock: game.filled(call)} if call.clock else {}
    return {}


async def fill(
    conn: AsyncConnection, app: App, before: LoadedPlay | None, after: LoadedPlay | None
) -> None:
    """Move clocks by the change in a play's hits, as after a roll, a ruling or an undo."""
    if before is None:
        return
    was, now = given(before), given(after)
    for id_ in sorted({*was, *now}):
        moved = now.get(id_, 0) - was.get(id_, 0)
        old = await clocks.get_clock(conn, id_) if moved else before.clock
        if old is None:
            continue
        clock = old._replace(hits=max(0, old.hits + moved))
        if after and after.is_call:
            after.clock = clock
        if clock != old:
            await clocks.save_clock(conn, clock)
        # Even an edit that changed nothing would tell the table that a hidden clock had moved.
        if not clock.hidden and old.filled != clock.filled:
            await posts.touch_table(conn, clock.channel_id)
        await _redraw_plays(conn, app, old, clock)
