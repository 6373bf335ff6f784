"""Where and when a log's story happened, and whose ordinary posts may be read there."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import characters
from bot.core import table
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.history import POSTS_READ, Posted
from bot.core.table import Table
from bot.plays.queries import posts
from bot.plays.queries.plays import PlayRow
from bot.plays.service.loaded import LoadedPlay, load
from bot.story.queries import sessions, spans
from bot.story.queries.sessions import Session
from bot.story.queries.spans import Span
from rules.core.decisions import GM
from rules.core.text import fold

Source = LoadedPlay | Session
"""What a log is the log of."""


@dataclass(frozen=True, slots=True)
class Reader:
    """Someone who has asked for their own copy of a log."""

    actor: Actor
    sees_history: bool
    """Whether Discord lets them read the past messages of the channel where they asked."""


@dataclass(frozen=True, slots=True)
class Notice:
    """The table's having been told that its ordinary posts would be read."""

    covers: Callable[[int], bool]
    """Says by a post's id whether the table knew by then."""
    voices: dict[int, tuple[str, str]]
    """The users whose posts are kept, each with the seat and name that they speak as, if any."""
    doubts: Callable[[Posted], bool]
    """Says whether a webhook's post may be by someone whose data has been erased."""


@dataclass(frozen=True, slots=True)
class Stretch:
    """A scene's time in its thread, or a session's in its channel."""

    guild_id: int
    table_id: int
    channel_id: int
    span: Span
    scene: LoadedPlay | None
    notice: Notice | None
    secluded: bool
    moved: bool = False
    """Whether the scene began in another thread. This one may be under another channel."""
    left: Sequence[tuple[int, int]] = ()
    """Each thread that the scene has left, with the id of the move."""

    def stays(self) -> Iterator[tuple[int, Span]]:
        """Yield each channel or thread of the stretch, with the time that was spent there."""
        after = self.span.after
        for channel_id, until in (*self.left, (self.channel_id, self.span.until)):
            yield channel_id, Span(after, until)
            after = until or after

    def place_of(self, id_: int) -> int:
        """Return where a post goes. A scene's title comes first, even if an added post is older."""
        return max(id_, self.span.after)

    def is_open_from(self, table_id: int, channel_id: int) -> bool:
        """Return whether whoever can read that channel or thread can read this one too."""
        nearby = table_id == self.table_id and not self.secluded and not self.moved
        return nearby or channel_id == self.channel_id


def voice_in(scene: LoadedPlay, user_id: int, *, gm: bool) -> tuple[str, str]:
    """Return the seat and name that a user's post goes under. Both are empty for their own name."""
    own = own_guests(scene, user_id)
    if len(own) == 1:
        return own[0], scene.characters[own[0]].entry.name
    return GM if gm and not own else "", ""


def own_guests(scene: LoadedPlay, user_id: int) -> list[str]:
    players = filter(scene.is_player, scene.guests)
    return [seat for seat in players if scene.characters[seat].entry.owner_id == user_id]


async def voice_at(
    conn: AsyncConnection, app: App, session: Session, user_id: int, *, gm: bool
) -> tuple[str, str]:
    """Return the same as `voice_in`, for a post in a session's channel."""
    owned = await characters.owned(
        conn, app.games.any_sheet, session.guild_id, user_id, session.table_id
    )
    own = [stored.entry for stored, active in owned if active]
    own = own or [s.entry for s, _ in owned if s.entry.channel_id == session.table_id]
    if len(own) == 1:
        return own[0].id, own[0].name
    return GM if gm and not own else "", ""


def _named_gms(settings: Table, table_id: int) -> Collection[int]:
    return {gm.target_id for gm in settings.gms(table_id) if gm.name == table.GM_USER}


async def _doubts(conn: AsyncConnection, story: PlayRow | Session) -> Callable[[Posted], bool]:
    """Discord does not say whom a webhook posts for, so only a remaining character clears one."""
    erased_at = story.erased_at or 0
    remaining = await characters.entries(conn, story.guild_id or 0) if erased_at else []
    names = {entry.name_key for entry in remaining if entry.channel_id == story.table_id}
    return lambda post: post.made_at <= erased_at and fold(post.author_name) not in names


async def _of_scene(conn: AsyncConnection, scene: LoadedPlay, settings: Table) -> Stretch:
    row = scene.row
    assert row.guild_id
    opening = await posts.opening(conn, scene.id)
    told = next((post.message_id for post in opening if post.content.topic == POSTS_READ), None)
    notice = None
    if told:
        gms = {row.user_id, *(seat.user_id for seat in scene.seats if seat.seat == GM)}
        gms.update(_named_gms(settings, row.table_id))
        owners = {c.entry.owner_id for c in scene.characters.values() if not c.entry.npc}
        users = filter(None, gms | owners | await spans.took_part(conn, scene.id))
        voices = {user_id: voice_in(scene, user_id, gm=user_id in gms) for user_id in users}
        notice = Notice(Span(told).holds, voices, await _doubts(conn, row))
    end = await spans.last_step(conn, scene.id) if row.over else None
    moved = any(line.fact.kind == "play-moved" for post in opening for line in post.content.lines)
    place = row.guild_id, row.table_id, row.channel_id
    left = [one for post in opening for one in post.content.left]
    return Stretch(*place, Span(row.interaction_id, end), scene, notice, row.secluded, moved, left)


async def _of_session(
    conn: AsyncConnection, app: App, session: Session, settings: Table
) -> Stretch:
    notice = None
    if session.reads_posts:
        gms = {session.opened_by, *_named_gms(settings, session.table_id)}
        voices = {
            user_id: await voice_at(conn, app, session, user_id, gm=user_id in gms)
            for user_id in await sessions.members(conn, session)
        }
        notice = Notice(session.reads, voices, await _doubts(conn, session))
    place = session.guild_id, session.table_id, session.channel_id
    return Stretch(*place, Span(session.id, session.end_id), None, notice, session.secluded)


async def of(app: App, source: Source) -> list[Stretch]:
    """Return a log's stretches: its scenes in order, and last a session's own."""
    place = source if isinstance(source, Session) else source.row
    settings = await table.load(app.db, place.guild_id, place.table_id)
    async with app.db.read() as conn:
        if isinstance(source, LoadedPlay):
            return [await _of_scene(conn, source, settings)]
        ids = await spans.scenes_of(conn, source, app.games.conflicts)
        scenes = [await _of_scene(conn, await load(conn, app.games, i), settings) for i in ids]
        return [*scenes, await _of_session(conn, app, source, settings)]
