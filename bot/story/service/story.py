"""All that has happened and been said in a scene or a session, as one reader may know it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from operator import itemgetter

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import characters
from bot.characters.service import Stored
from bot.core.actor import Actor
from bot.core.app import App
from bot.db import codec
from bot.plays.queries import posts, steps
from bot.plays.queries.posts import Content, Line, Post, Subject
from bot.plays.queries.steps import Record
from bot.plays.service import loaded as plays
from bot.plays.service.delivery import Due
from bot.plays.service.loaded import LoadedPlay
from bot.story.queries import journal, sessions
from bot.story.queries.sessions import Session
from bot.story.queries.spans import Span
from bot.story.queries.speech import Said, Speech
from bot.story.service import asides, stretches
from bot.story.service.asides import Aside
from bot.story.service.stretches import Reader, Source, Stretch
from bot.story.service.talk import Listener, Progress, Talk
from rules.core.character import Character
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Fact, fact
from rules.core.step import Event

__all__ = ["Aside", "Progress", "Reader", "Session", "Source"]

MOST_POSTS = 5000
"""The most speeches and posts in one part of a log."""
MOST_PASSERS_BY = 40
_SESSION = "session/"
_PLAY_ID_LENGTH = 10
Entry = Event | Said | Aside
Placed = tuple[int, Entry]
"""An entry with the id, of Discord's, that gives it its place."""


@dataclass(frozen=True, slots=True)
class Cast:
    characters: dict[str, Stored[Character]]
    """The characters who are seated, and those who only spoke."""
    recognised: dict[str, Stored[Character]]
    """The characters whose looks may be shown. A renamed NPC may have been unmasked."""
    portrayed: list[Stored[Character]]
    """Those of them whose portraits may be shown. An NPC's must date from before it left."""


@dataclass(frozen=True, slots=True)
class Strand:
    """A scene, or the play in a session's channel between two scenes."""

    scene: LoadedPlay | None
    placed: list[Placed]
    cast: Cast
    fates: dict[str, journal.Fate] = field(default_factory=dict)
    """The fates of the scene's promises that have since been settled, by their keys."""

    @property
    def entries(self) -> list[Entry]:
        return [entry for _, entry in self.placed]

    @property
    def opens(self) -> bool:
        """Whether the strand has its scene's beginning, which an earlier log or part may have."""
        first = self.placed[0][0] if self.placed else None
        return self.scene is not None and first == self.scene.row.interaction_id


@dataclass(frozen=True, slots=True)
class Story:
    source: Source
    strands: list[Strand]
    lacks: list[Fact]
    rest: int | None
    """The id after which the next part begins, if there is one."""
    edited: Sequence[Speech] = ()
    """The added posts that are left out until they are added again."""

    def first_half(self) -> "Story | None":
        """Return the story's first half as a part of its own, unless it cannot be divided."""
        ids = sorted({id_ for strand in self.strands for id_, _ in strand.placed})
        if len(ids) < 2:
            return None
        cut = ids[len(ids) // 2 - 1]
        halves = (replace(s, placed=[p for p in s.placed if p[0] <= cut]) for s in self.strands)
        return replace(self, strands=[half for half in halves if half.placed], rest=cut)


def subject_of(session: Session) -> str:
    return f"{_SESSION}{session.id}"


async def post_log(conn: AsyncConnection, app: App, session: Session, language: str) -> None:
    """Have the outbox post a session's log, once this write has been committed."""
    subject = Subject(subject_of(session), session.guild_id, session.channel_id)
    content = Content(lines=[Line(0, fact("play-log-attached"))], language=language)
    position = len(await posts.of(conn, subject.key))
    await posts.add(conn, [Post(app.ids(), subject, position, "log", content)])


async def posted_by(app: App, due: Due) -> Source | None:
    """Return the scene or the session whose log a post carries, if it is still there."""
    if due.play:
        return due.play
    async with app.db.read() as conn:
        return await sessions.get(conn, int(due.post.subject.key.removeprefix(_SESSION)))


async def asked_for(app: App, actor: Actor, id_: str) -> Source:
    """Return the scene or the session with this id, if the actor may have its log here."""
    if len(id_) == _PLAY_ID_LENGTH or not id_.isdecimal():
        loaded = await plays.read(app, actor, id_)
        outside = loaded.row.secluded and loaded.row.channel_id != actor.channel_id
        if outside and not loaded.held(actor):
            raise IllegalError("error-not-playing")
        if not loaded.is_conflict:
            raise StaleError("error-unknown-button")
        return loaded
    async with app.db.read() as conn:
        session = await sessions.get(conn, int(id_))
    here = actor.channel_id, actor.table.channel_id
    if session is None or session.journal_id not in here or not session.offers_log(app.clock()):
        raise StaleError("error-log-gone")
    return session


async def read(
    app: App,
    source: Source,
    reader: Reader | None = None,
    after: int = 0,
    progress: Progress | None = None,
) -> Story:
    """Return one part of a story as the reader may know it, or, with none, as everyone may."""
    span, actor = Span(after), reader.actor if reader else None
    if isinstance(source, Session):
        span = span.within(Span(source.id, source.end_id))
    found = await stretches.of(app, source)
    if any(stretch.notice for stretch in found):
        await app.history.refresh()
    listener = Listener(app, span, MOST_POSTS, progress)
    talks = [await _talk(listener, stretch, source, reader) for stretch in found]
    spoken = sorted({s.place_of(id_) for s, t in zip(found, talks, strict=True) for id_ in t.said})
    rest = spoken[MOST_POSTS - 1] if spoken[MOST_POSTS:] else None
    span = span.within(Span(0, rest))
    strands: list[Strand] = []
    told: set[int] = set()
    for stretch, talk in zip(found, talks, strict=True):
        beside: list[Placed] = [*talk.said.items(), *await asides.of(app, stretch, span, actor)]
        # A scene may be played in its session's own channel, and then takes what happened there.
        beside = sorted((one for one in beside if one[0] not in told), key=itemgetter(0))
        told.update(id_ for id_, _ in beside)
        strands.append(await _strand(app, stretch, span, beside, actor))
    lacks = sorted({kind for talk in talks for kind in talk.lacks})
    ordered = list(_in_order(strands)) if isinstance(source, Session) else strands
    edited = [speech for talk in talks for speech in talk.edited]
    return Story(source, ordered, [Fact(kind) for kind in lacks], rest, edited)


async def _talk(
    listener: Listener, stretch: Stretch, source: Source, reader: Reader | None
) -> Talk:
    """Return a stretch's talk, with its ordinary posts if all who get the log may read them."""
    if reader:
        here = reader.actor.table.channel_id, reader.actor.channel_id
        allowed = reader.sees_history and stretch.is_open_from(*here)
    else:
        place = source if isinstance(source, Session) else source.row
        allowed = stretch.is_open_from(place.table_id, place.channel_id)
    switched_on = listener.app.history.readable()
    talk = await listener.hear(stretch, stretch.notice if allowed and switched_on else None)
    if stretch.notice and not switched_on:
        talk.lacks.add("log-lacks-switch")
    elif stretch.notice and not allowed:
        talk.lacks.add("log-lacks-access")
    elif stretch.notice and stretch.moved:
        talk.lacks.add("log-lacks-moved")
    return talk


async def _strand(
    app: App, stretch: Stretch, span: Span, beside: Sequence[Placed], actor: Actor | None
) -> Strand:
    scene = stretch.scene
    async with app.db.read() as conn:
        records = await steps.records(conn, scene.id) if scene else []
        rows = await journal.of_play(conn, scene.id) if scene else []
    held = scene.held(actor) if scene and actor else set()
    placed: list[Placed] = []
    place = 0
    async for interaction_id, record in app.pacer.each(records):
        # Two steps may be taken in the opposite order to their ids.
        if span.holds(place := max(place, interaction_id)):
            events = codec.load(record, Record).events
            placed += [(place, e) for e in events if e.reaches(held)]
    placed += [(at, entry) for id_, entry in beside if span.holds(at := stretch.place_of(id_))]
    placed.sort(key=itemgetter(0))
    fates = {row.written.note.key: row.written.fate for row in rows if row.shelf == "settled"}
    speeches = [(id_, entry) for id_, entry in beside if isinstance(entry, Said)]
    return Strand(scene, placed, await _cast(app, scene, records, speeches), fates)


def _in_order(strands: Sequence[Strand]) -> Iterator[Strand]:
    """Yield a session's scenes whole, each where it began, with the channel's play between them."""
    *scenes, channel = strands
    after = 0
    for scene in [*sorted((s for s in scenes if s.placed), key=lambda s: s.placed[0][0]), None]:
        between = Span(after, scene.placed[0][0] if scene else None)
        if placed := [one for one in channel.placed if between.holds(one[0])]:
            yield replace(channel, placed=placed)
        if scene:
            yield scene
            after = scene.placed[0][0]


async def _cast(
    app: App,
    scene: LoadedPlay | None,
    records: Sequence[tuple[int, str]],
    speeches: Sequence[tuple[int, Said]],
) -> Cast:
    seated = scene.characters if scene else {}
    last_spoke = {said.seat: id_ for id_, said in speeches}
    others = [seat for seat in last_spoke if seat not in seated][:MOST_PASSERS_BY]
    async with app.db.read() as conn:
        cast = await characters.get(conn, app.games.any_sheet, others) | seated
        uploads = await characters.uploads(conn, list(cast))
    heard = {said.seat: said.name for _, said in speeches} | (scene.heard if scene else {})
    known = {s: c for s, c in cast.items() if not c.entry.npc or c.entry.name == heard.get(s)}
    portrayed = [
        known[seat]
        for seat, upload in uploads.items()
        if seat in known
        if not known[seat].entry.npc
        or last_spoke.get(seat, 0) > upload
        or (scene and _was_there_after(upload, seat, scene, records))
    ]
    return Cast(cast, known, portrayed)


def _was_there_after(
    interaction_id: int, seat: str, scene: LoadedPlay, records: Sequence[tuple[int, str]]
) -> bool:
    """Return whether a character was a guest, or was told of, at some time after an interaction."""
    stayed, quoted = seat in scene.guests, f'"{seat}"'
    return (stayed and not scene.row.over) or any(
        id_ > interaction_id and (stayed or quoted in record) for id_, record in records
    )
