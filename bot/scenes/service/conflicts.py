"""Starting a ball or an intrigue, and everything done to one outside its prompts."""

from collections.abc import Awaitable, Callable, Sequence

from msgspec import Struct
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters import service as characters
from bot.characters.queries import characters as stored_characters
from bot.characters.service import Entry, Stored
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.games import Kind
from bot.core.signals import Registry
from bot.imports.readers import npcs
from bot.plays.queries import plays
from bot.plays.service import actions
from bot.plays.service.actions import Stepped
from bot.plays.service.loaded import LoadedPlay, load, opened, seat_characters
from rules.core import limits
from rules.core.character import C, Character
from rules.core.decisions import ASIDES
from rules.core.errors import AmbiguousError, IllegalError, MalformedError, StaleError
from rules.core.facts import Text, Who, fact, many
from rules.core.game import Conflict, Pace, S
from rules.core.play import Away, End, Join, Remove, Skip, StayAway
from rules.core.step import Event
from rules.core.text import fold

Work = Callable[[AsyncConnection, LoadedPlay], Awaitable[Stepped]]
PARTY = Registry[Callable[[App, Actor, type[Character]], Awaitable[Sequence[Stored[Character]]]]]()
"""Lists the table's party in one game."""


async def to_ping(app: App, actor: Actor, loaded: LoadedPlay) -> list[int]:
    """Return the party's players, if a scene starts by post in a place that they can all read."""
    if loaded.conflict_state.pace is Pace.LIVE or loaded.row.secluded:
        return []
    (listed,) = PARTY.entries(app.listeners)
    owners = (each.entry.owner_id for each in await listed(app, actor, loaded.kind.sheet))
    return [owner for owner in dict.fromkeys(owners) if owner and owner != actor.user_id]


async def require_may_start(conn: AsyncConnection, actor: Actor, channel_id: int | None) -> None:
    if actor.guild and not actor.may_lead:
        raise IllegalError("error-gm-only")
    if channel_id:
        await require_free(conn, actor, channel_id)


async def require_free(conn: AsyncConnection, actor: Actor, channel_id: int) -> None:
    row = await plays.in_channel(conn, channel_id, actor.games.conflicts)
    if row and not row.over:
        raise IllegalError("error-conflict-running", kind=row.kind)


async def check_start(app: App, actor: Actor, channel_id: int | None) -> None:
    """Check that a conflict may start.

    Call this before making its thread, so that a refusal leaves nothing behind.
    """
    async with app.db.read() as conn:
        await require_may_start(conn, actor, channel_id)


async def start(
    app: App,
    actor: Actor,
    game: Conflict[S, C],
    state: S,
    channel_id: int,
    npcs: Sequence[str] = (),
    typed: Sequence[str] = (),
) -> Stepped:
    """Start a conflict.

    `npcs` are guests from the first, and `typed` are the GM's words that the state holds.
    """

    async def work(conn: AsyncConnection) -> Stepped:
        await require_may_start(conn, actor, channel_id)
        kind = app.games.kinds[game.kind]
        found = await stored_characters.get(conn, kind.sheet, npcs, lock=True) if npcs else {}
        cast = [found[id_] for id_ in npcs if id_ in found and found[id_].entry.npc]
        opening: Struct = state
        return await actions.begin(
            conn, app, actor, kind.game, opening, cast, channel_id=channel_id, typed=typed
        )

    return await actions.transact(app, work)


async def locate(app: App, actor: Actor, kind: str) -> LoadedPlay:
    """Return this channel's conflict, or else the only one at this table that the actor is in.

    Its thread may be private, so nobody else reaches it from outside.
    """
    async with app.db.read() as conn:
        row = await plays.in_channel(conn, actor.channel_id, [kind])
        if row is None or (row.over and actor.channel_id == actor.table.channel_id):
            rows = await plays.running_at(conn, actor.guild, actor.table.channel_id, kind)
            running = [
                other
                for other in rows
                if (actor.manages_server and not other.secluded)
                or (await load(conn, app.games, other.id)).held(actor)
            ]
            if len(running) > 1:
                places = many(fact("mention-channel", id=str(r.channel_id)) for r in running)
                raise AmbiguousError("error-which-conflict", places=places)
            row = running[0] if running else row
        if row is None:
            raise IllegalError("error-no-conflict", kind=kind)
        return await load(conn, app.games, row.id)


async def _running(app: App, actor: Actor, play_id: str, work: Work) -> Stepped:
    async def transaction(conn: AsyncConnection) -> Stepped:
        async with opened(conn, actor, play_id, lock=True) as loaded:
            if loaded.row.over:
                raise StaleError("error-over")
            return await work(conn, loaded)

    return await actions.transact(app, transaction)


async def could_join(app: App, actor: Actor, loaded: LoadedPlay) -> list[Entry]:
    """Return the actor's PCs who are not in yet: only this table's, while any of those is out."""
    async with app.db.read() as conn:
        owned = await stored_characters.owned(
            conn, app.games.any_sheet, actor.guild, actor.user_id, loaded.row.table_id
        )
    own = [(s.entry, active) for s, active in owned if isinstance(s.sheet, loaded.kind.sheet)]
    if not own:
        raise characters.NoCharacterError(loaded.kind.sheet, loaded.id)
    out = [(entry, active) for entry, active in own if entry.id not in loaded.guests]
    local = [entry for entry, active in out if active or entry.channel_id == loaded.row.table_id]
    return local or [entry for entry, _ in out]


async def _named(
    conn: AsyncConnection, actor: Actor, loaded: LoadedPlay, ids: Sequence[str]
) -> list[Entry]:
    """Return the characters with these ids. Only a GM may name any but their own PCs."""
    entries = await characters.visible(conn, actor, loaded.kind.sheet)
    found = list(dict.fromkeys(characters.pick(actor, entries, id_) for id_ in ids))
    if any(entry.npc or entry.owner_id != actor.user_id for entry in found):
        loaded.require_gm(actor)
    return found


async def to_invite(
    app: App, actor: Actor, play_id: str, ids: Sequence[str]
) -> tuple[LoadedPlay, list[Entry]]:
    """Return the scene, and those of the characters that only their owners can bring in."""
    async with app.db.read() as conn, opened(conn, actor, play_id) as loaded:
        if loaded.row.over:
            raise StaleError("error-over")
        out = [e for e in await _named(conn, actor, loaded, ids) if e.id not in loaded.guests]
        return loaded, await characters.to_invite(conn, actor, out)


async def attend(
    app: App, actor: Actor, play_id: str, ids: Sequence[str], *, coming: bool = True
) -> Stepped:
    """Bring characters in, or keep them away: one's own PCs, or a GM's NPCs and players' PCs."""

    async def work(conn: AsyncConnection, loaded: LoadedPlay) -> Stepped:
        found = await _named(conn, actor, loaded, ids)
        out = [entry for entry in found if entry.id not in loaded.guests]
        for entry in await characters.to_invite(conn, actor, out):
            characters.require_owner(actor, entry)
        brought = [e.id for e in found if not e.npc and e.owner_id != actor.user_id]
        told = [Event(ASIDES, fact("play-added", who=Who(seat))) for seat in brought]
        seats = tuple(entry.id for entry in found)
        await seat_characters(conn, loaded, seats)
        action = Join(seats) if coming else StayAway(seats)
        return await actions.step(conn, app, actor, loaded, action, told=told)

    return await _running(app, actor, play_id, work)


async def typed_npcs(
    conn: AsyncConnection, app: App, actor: Actor, kind: Kind, text: str
) -> list[str]:
    """Return the ids of NPCs typed one to a line.

    A saved NPC's name brings that one. The rest are saved for later scenes.
    """
    rows = [row.strip() for row in text.splitlines() if row.strip()]
    if not rows:
        raise MalformedError("error-empty", what=fact("npcs-field"))
    if len(rows) > limits.GUESTS:
        raise IllegalError("error-too-many-guests", limit=limits.GUESTS)
    saved = [e for e in await characters.visible(conn, actor, kind.sheet) if e.npc]
    taken = {entry.name_key for entry in saved}
    typed = [row for row in rows if fold(row) not in taken]
    lines = set(map(fold, rows))
    named = [entry for entry in saved if entry.name_key in lines]
    ids = [characters.pick(actor, named, row).id for row in rows if row not in typed]
    new = npcs.read_lines("\n".join(typed), kind.read_npc, taken) if typed else []
    # A name with no numbers is more likely a saved NPC's, misspelt.
    if bare := [sheet for sheet in new if fold(sheet.name) in lines]:
        raise MalformedError("error-npc-unknown", name=Text(bare[0].name))
    ids += [stored.entry.id for stored in await characters.add(conn, app, actor, new)]
    return ids


async def save_typed_npcs(app: App, actor: Actor, kind: str, text: str) -> None:
    await app.db.write(lambda conn: typed_npcs(conn, app, actor, app.games.kinds[kind], text))


async def add_typed_npcs(app: App, actor: Actor, play_id: str, text: str) -> Stepped:
    async def work(conn: AsyncConnection, loaded: LoadedPlay) -> Stepped:
        loaded.require_gm(actor)
        ids = await typed_npcs(conn, app, actor, loaded.kind, text)
        await seat_characters(conn, loaded, ids)
        return await actions.step(conn, app, actor, loaded, Join(tuple(dict.fromkeys(ids))))

    return await _running(app, actor, play_id, work)


def require_control(actor: Actor, loaded: LoadedPlay, seats: Sequence[str]) -> None:
    """Refuse unless the actor decides whether these guests are there: their player, or a GM."""
    if not set(seats) <= set(own_guests(actor, loaded)):
        loaded.require_gm(actor)
    if not set(seats) <= set(loaded.guests):
        raise StaleError("error-stale")


async def remove(app: App, actor: Actor, play_id: str, seat: str) -> Stepped:
    async def work(conn: AsyncConnection, loaded: LoadedPlay) -> Stepped:
        require_control(actor, loaded, [seat])
        return await actions.step(conn, app, actor, loaded, Remove(seat))

    return await _running(app, actor, play_id, work)


def awaited(loaded: LoadedPlay) -> list[str]:
    """Return every player who is waited for, or else the GM's own seats."""
    return [seat for seat in loaded.owing if loaded.is_player(seat)] or loaded.owing


async def skip(app: App, actor: Actor, play_id: str, seat: str | None) -> Stepped:
    """Skip a seat; or, without one, all who are `awaited`."""

    async def work(conn: AsyncConnection, loaded: LoadedPlay) -> Stepped:
        loaded.require_gm(actor)
        seats = [seat] if seat else awaited(loaded)
        return await actions.step(conn, app, actor, loaded, Skip(tuple(seats)))

    return await _running(app, actor, play_id, work)


def own_guests(actor: Actor, loaded: LoadedPlay) -> list[str]:
    held = loaded.held(actor)
    return [seat for seat in loaded.guests if seat in held and loaded.is_player(seat)]


async def away(
    app: App, actor: Actor, play_id: str, seat: str | None, leaving: bool | None = None
) -> Stepped:
    """Mark a guest, or the actor's own, as away or back.

    Without `leaving`, whoever is away comes back and whoever is here goes.
    """

    async def work(conn: AsyncConnection, loaded: LoadedPlay) -> Stepped:
        seats = [seat] if seat else own_guests(actor, loaded)
        if not seats:
            raise IllegalError("error-not-playing")
        require_control(actor, loaded, seats)
        gone = set(seats) <= set(loaded.play.away)
        if leaving is gone and (gone or set(seats).isdisjoint(loaded.play.away)):
            raise StaleError("error-stale")
        action = Away(tuple(seats), not gone if leaving is None else leaving)
        return await actions.step(conn, app, actor, loaded, action)

    return await _running(app, actor, play_id, work)


async def end(app: App, actor: Actor, play_id: str) -> Stepped:
    async def work(conn: AsyncConnection, loaded: LoadedPlay) -> Stepped:
        loaded.require_gm(actor)
        return await actions.step(conn, app, actor, loaded, End())

    return await _running(app, actor, play_id, work)
