"""Opening and ending a session, its summary, and undoing each of those."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.service import ledger
from bot.characters.service.entries import Fields
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.history import POSTS_READ
from bot.core.table import GM_USER
from bot.party.service import members
from bot.plays.queries.posts import Post
from bot.plays.service.news import Teller, interaction_of
from bot.story.queries import sessions
from bot.story.queries.sessions import Session
from bot.story.service import story
from bot.story.service.journal import journal_id
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Fact, Item, Text, fact

__all__ = ["Session"]

LONGEST_SUMMARY = 1500


def title(name: str) -> Item:
    return Text(name) if name else fact("session-untitled")


def require_lead(actor: Actor) -> None:
    if not actor.may_lead:
        actor.require_gm()


async def _running(conn: AsyncConnection, actor: Actor) -> Session | None:
    """Return the session that runs here. A channel's goes on in its threads, unless private."""
    for channel_id in dict.fromkeys((actor.channel_id, journal_id(actor))):
        last = await sessions.latest(conn, channel_id)
        if last and last.end_id is None:
            return last
    return None


async def _enrol(conn: AsyncConnection, actor: Actor, session: Session) -> None:
    """Note the table's players and GMs, and whoever else has played in the session so far."""
    party = await members.entries(conn, actor.guild, actor.table)
    users = {actor.user_id, *(entry.owner_id for entry in party if entry.owner_id)}
    users |= {gm.target_id for gm in actor.table.gms() if gm.name == GM_USER}
    await sessions.enrol(conn, session, users | await sessions.members(conn, session))


async def _record(
    conn: AsyncConnection, app: App, actor: Actor, id_: int, before: Fields, why: Fact
) -> None:
    await ledger.record_kept(conn, app, actor, KEEPER, str(id_), before, why)


async def start(app: App, actor: Actor, name: str, tell: Teller[bool]) -> None:
    """Open a session, and tell whether its log will read ordinary posts, from `note_told` on."""
    require_lead(actor)
    session = Session(
        id=actor.interaction_id,
        guild_id=actor.guild,
        table_id=actor.table.channel_id,
        channel_id=actor.channel_id,
        secluded=actor.in_private_thread,
        reads_posts=False,
        name=name,
        opened_by=actor.user_id,
        started_at=app.clock(),
    )

    async def work(conn: AsyncConnection) -> None:
        if other := await _running(conn, actor):
            raise IllegalError("error-session-running", at=str(int(other.started_at)))
        await sessions.add(conn, session)
        await _enrol(conn, actor, session)
        await _record(conn, app, actor, session.id, {}, fact("why-session-opened"))
        reads = app.history.readable()
        await tell(conn, reads, POSTS_READ if reads else "")

    await app.db.write(work)


async def note_told(conn: AsyncConnection, post: Post, message_id: int) -> None:
    """Read a session's posts from the card on which the table was told that they would be."""
    if post.content.topic == POSTS_READ:
        session = await sessions.get(conn, interaction_of(post))
        if session and session.channel_id == post.subject.channel_id:
            told = session.paused(session.id, message_id)._replace(reads_posts=True)
            await sessions.save(conn, told)


async def to_end(app: App, actor: Actor) -> Session:
    """Return the session that runs here, if the actor may end it."""
    require_lead(actor)
    async with app.db.read() as conn:
        session = await _running(conn, actor)
    if session is None:
        raise IllegalError("error-session-none")
    return session


async def _fetch(conn: AsyncConnection, actor: Actor, id_: int) -> Session:
    session = await sessions.get(conn, id_)
    if session is None or session.journal_id != journal_id(actor):
        raise StaleError("error-journal-gone")
    return session


async def read(app: App, actor: Actor, id_: int) -> Session:
    async with app.db.read() as conn:
        return await _fetch(conn, actor, id_)


def may_name(actor: Actor, session: Session) -> bool:
    """Return whether the actor may rename a session. Its name is kept as its opener's words."""
    return actor.user_id == session.opened_by


def _worded(session: Session, actor: Actor, name: str | None, summary: str | None) -> Session:
    """Return a session with a new name and summary. None leaves either as it is now."""
    if name is not None and may_name(actor, session):
        session = session._replace(name=name)
    if summary is None or summary == session.summary:
        return session
    return session._replace(summary=summary, summarised_by=actor.user_id if summary else None)


async def end(
    app: App, actor: Actor, id_: int, name: str | None, summary: str | None, tell: Teller[Session]
) -> Session:
    """End a session, and queue its log."""
    require_lead(actor)

    async def work(conn: AsyncConnection) -> Session:
        session = await _fetch(conn, actor, id_)
        if session.end_id:
            raise StaleError("error-session-ended")
        await _enrol(conn, actor, session)
        ended = _worded(session, actor, name, summary)
        ended = ended._replace(end_id=actor.interaction_id, ended_at=app.clock())
        await sessions.save(conn, ended)
        await _record(conn, app, actor, id_, _fields(session), fact("why-session-ended"))
        await tell(conn, ended)
        await story.post_log(conn, app, ended, actor.table_language)
        return ended

    return await app.db.write(work)


async def reword(
    app: App, actor: Actor, id_: int, name: str | None, summary: str | None
) -> Session:
    """Change an ended session's name or summary."""
    require_lead(actor)

    async def work(conn: AsyncConnection) -> Session:
        session = await _fetch(conn, actor, id_)
        if session.end_id is None:
            raise StaleError("error-session-reopened")
        reworded = _worded(session, actor, name, summary)
        if reworded == session:
            return session
        await sessions.save(conn, reworded)
        await _record(conn, app, actor, id_, _fields(session), fact("why-summary"))
        return reworded

    return await app.db.write(work)


def _fields(session: Session) -> Fields:
    return {
        "name": session.name,
        # An end changes this, and so stands in the way of undoing the opening.
        "running": session.end_id is None,
        "end_id": session.end_id,
        "ended_at": session.ended_at,
        "summary": session.summary,
        # By this key, erasing a user finds another GM's change that quotes their summary.
        "user_id": session.summarised_by,
    }


async def _load(conn: AsyncConnection, id_: str) -> Fields:
    session = await sessions.get(conn, int(id_))
    return _fields(session) if session else {}


async def _restore(conn: AsyncConnection, _: App, actor: Actor, id_: str, fields: Fields) -> None:
    session = await sessions.get(conn, int(id_))
    if session is None or "running" not in fields:
        return await sessions.remove(conn, int(id_))
    if session.end_id and fields["running"]:
        if await sessions.latest(conn, session.channel_id) != session:
            raise IllegalError("error-session-followed")
        session = session.paused(session.end_id, actor.interaction_id)
        session = session._replace(end_id=None, ended_at=None)
    restored = session._replace(
        name=fields["name"], summary=fields["summary"], summarised_by=fields.get("user_id")
    )
    return await sessions.save(conn, restored)


def _tell(before: Fields, after: Fields) -> Fact:
    worded = "renamed" if before["summary"] == after["summary"] else "summary"
    ended = "ended" if before["running"] != after["running"] else worded
    what = "opened" if before["running"] is None else ended
    return fact("revert-session", name=title(after["name"]), what=what)


KEEPER = ledger.Keeper("session", _load, _restore, _tell)
