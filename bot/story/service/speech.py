"""What people say in character: with `/say`, or in a post that is added to a scene's log."""

from collections.abc import Collection
from dataclasses import dataclass

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters import service as characters
from bot.characters.queries import characters as stored_characters
from bot.characters.queries import places
from bot.characters.service import Entry, Stored
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.history import Posted
from bot.i18n import emphasis
from bot.i18n.catalog import words
from bot.i18n.markdown import length
from bot.plays.queries import plays, posts
from bot.plays.queries.posts import Content, Post, Subject
from bot.plays.service.loaded import LoadedPlay, load
from bot.plays.service.news import Teller
from bot.story.queries import spans, speech
from bot.story.queries.speech import Said, Speech
from bot.story.service import stretches
from rules.core import limits
from rules.core.character import Character
from rules.core.decisions import GM
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Fact, Item, Text, fact
from rules.core.text import fold, tidy

LONGEST_POST = 12_000
"""Room for a message's own text and its embeds', which Discord holds to 10,000 characters."""
CARD_LENGTH = 4000
Speaker = Stored[Character] | None
"""A character who speaks, or None for the GM, who narrates."""

__all__ = ["Said", "Speech"]


@dataclass(frozen=True, slots=True)
class Speaking:
    speech: Speech
    who: Speaker
    """The speaker, or None for the narrator or a character who has since been deleted."""
    posts: list[Post]


def name_of(said: Said) -> Item:
    return fact("say-narrator") if said.seat == GM else Text(said.name)


def heading(said: Said) -> Fact:
    return fact("say-name", name=name_of(said))


def parts(said: Said, language: str) -> list[str]:
    """Split a speech into the text of as many cards as it needs, so that nothing is clipped."""
    room = CARD_LENGTH - length(words(language).say(heading(said))) - 1
    return list(emphasis.split(emphasis.spoken(said.text), room))


def subject_of(id_: int) -> str:
    return f"speech/{id_}"


def may_voice(actor: Actor, entry: Entry) -> bool:
    """Whether the actor may speak as a character whom they may change.

    Even a GM puts no words in a player's mouth.
    """
    return entry.npc or entry.owner_id in (None, actor.user_id)


def _tidied(text: str) -> str:
    return tidy(text, fact("say-text"), limits.TYPED, lines=True)


async def _scene_here(conn: AsyncConnection, actor: Actor) -> LoadedPlay | None:
    """Return the channel's latest scene, even if it is over."""
    row = await plays.in_channel(conn, actor.channel_id, actor.games.conflicts)
    return await load(conn, actor.games, row.id) if row else None


async def _running(conn: AsyncConnection, actor: Actor) -> LoadedPlay | None:
    scene = await _scene_here(conn, actor)
    return scene if scene and not scene.row.over else None


async def _find(conn: AsyncConnection, actor: Actor, id_: int) -> Speech:
    found = await speech.get(conn, id_)
    if found is None or found.guild_id != actor.guild:
        raise StaleError("error-speech-gone")
    return found


async def _own(conn: AsyncConnection, actor: Actor, id_: int) -> Speech:
    found = await _find(conn, actor, id_)
    if found.user_id != actor.user_id:
        raise IllegalError("error-speech-not-yours")
    return found


async def _speaker(
    conn: AsyncConnection, actor: Actor, scene: LoadedPlay | None, name: str | None
) -> Speaker:
    own = stretches.own_guests(scene, actor.user_id) if scene else []
    if scene and name is None and len(own) == 1:
        return scene.characters[own[0]]
    if name is None and (scene.is_gm(actor) if scene else actor.is_gm()):
        narrates = not own if scene else not await characters.playing(conn, actor, Character)
        if narrates:
            return None
    stored = await characters.resolve(conn, actor, Character, name, "change")
    if not may_voice(actor, stored.entry):
        raise IllegalError("error-say-not-yours", name=Text(stored.entry.name))
    return stored


async def _speaker_of(conn: AsyncConnection, app: App, said: Said) -> Speaker:
    return (await stored_characters.get(conn, app.games.any_sheet, [said.seat])).get(said.seat)


async def _store_and_draw(
    conn: AsyncConnection, app: App, actor: Actor, spoken: Speech, *, no_files: bool
) -> list[Post]:
    """Store speech and redraw its posts, of which it may gain or lose some at the end."""
    await speech.put(conn, spoken)
    subject = Subject(subject_of(spoken.id), spoken.guild_id, spoken.channel_id, None, spoken.id)
    content = Content(language=actor.table_language, no_files=no_files)
    count, old = len(parts(spoken.said, content.language)), await posts.of(conn, subject.key)
    kept = {post.position: post for post in old if post.position < count}
    for post in kept.values():
        post.subject, post.kind, post.content = subject, "speech", content
    new = [Post(app.ids(), subject, n, "speech", content) for n in range(count) if n not in kept]
    await posts.revise(conn, kept.values())
    await posts.retire(conn, (post for post in old if post.position >= count))
    await posts.add(conn, new)
    return [*kept.values(), *new]


async def shown_by(app: App, post: Post) -> Speaking | None:
    async with app.db.read() as conn:
        found = await speech.get(conn, post.subject.speech_id or 0)
        return Speaking(found, await _speaker_of(conn, app, found.said), [post]) if found else None


async def speaker(app: App, actor: Actor, name: str | None) -> Speaker:
    async with app.db.read() as conn:
        return await _speaker(conn, actor, await _running(conn, actor), name)


async def say(app: App, actor: Actor, name: str | None, text: str, *, no_files: bool) -> Speaking:
    text = _tidied(text)

    async def work(conn: AsyncConnection) -> Speaking:
        scene = await _running(conn, actor)
        who = await _speaker(conn, actor, scene, name)
        said = Said(text, who.entry.id, who.entry.name) if who else Said(text, GM)
        place = actor.guild, actor.channel_id, actor.user_id, scene.id if scene else None
        spoken = Speech(actor.interaction_id, *place, app.clock(), said)
        return Speaking(
            spoken, who, await _store_and_draw(conn, app, actor, spoken, no_files=no_files)
        )

    return await app.db.write(work)


async def own(app: App, actor: Actor, id_: int) -> Speech:
    async with app.db.read() as conn:
        return await _own(conn, actor, id_)


async def edit(app: App, actor: Actor, id_: int, text: str, *, no_files: bool) -> Speaking:
    text = _tidied(text)

    async def work(conn: AsyncConnection) -> Speaking:
        found = await _own(conn, actor, id_)
        who = await _speaker_of(conn, app, found.said)
        said = replace(found.said, text=text, name=who.entry.name if who else found.said.name)
        spoken = found._replace(said=said)
        return Speaking(
            spoken, who, await _store_and_draw(conn, app, actor, spoken, no_files=no_files)
        )

    return await app.db.write(work)


async def delete(app: App, actor: Actor, id_: int) -> Speech:
    async def work(conn: AsyncConnection) -> Speech:
        found = await _own(conn, actor, id_)
        await posts.retire(conn, await posts.of(conn, subject_of(id_)))
        await speech.remove(conn, [id_])
        return found

    return await app.db.write(work)


async def add_post(
    app: App, actor: Actor, post: Posted, tell: Teller[Speech]
) -> tuple[Speech, bool]:
    """Add a post to the log of its scene, or of its session. Return it, and whether it is new.

    Speech that is in the log already takes the post's present text. A webhook's post belongs to
    the player of the PC that it names, and any other bot's to the GM who adds it. The table
    is told of a new post that is not the actor's own.
    """

    async def work(conn: AsyncConnection) -> tuple[Speech, bool]:
        scene = await _scene_here(conn, actor)
        session = await spans.session_at(conn, actor.channel_id, post.id)
        if session and scene and scene.row.over and scene.row.changed_at < session.started_at:
            scene = None
        pc = await _voiced(conn, actor, scene, post.author_name) if post.by_webhook else None
        author_id = (pc.owner_id if pc else post.author_id) or 0
        gm, own = scene.is_gm(actor) if scene else actor.is_gm(), author_id == actor.user_id
        if scene:
            voice = stretches.voice_in(scene, author_id, gm=gm and own)
        elif session:
            voice = await stretches.voice_at(conn, app, session, author_id, gm=gm and own)
        else:
            raise IllegalError("error-log-no-scene")
        seat, name = (pc.id, pc.name) if pc else voice
        if not (own or gm):
            raise IllegalError("error-post-not-yours")
        text = tidy(post.text, fact("say-text"), LONGEST_POST, lines=True)
        if known := await speech.get(conn, post.id):
            spoken = known._replace(at=app.clock(), said=replace(known.said, text=text))
        else:
            place = actor.guild, actor.channel_id, author_id or actor.user_id
            said = Said(text, seat, name if seat else post.author_name)
            spoken = Speech(post.id, *place, scene.id if scene else None, app.clock(), said)
            if not own:
                await tell(conn, spoken)
        await speech.put(conn, spoken)
        return spoken, not known

    return await app.db.write(work)


async def _voiced(
    conn: AsyncConnection, actor: Actor, scene: LoadedPlay | None, name: str
) -> Entry | None:
    """Return the PC of this scene, or else of its table, who has a name, if just one has."""
    guests = [stored.entry for stored in scene.characters.values()] if scene else []
    at_table = await places.candidates(conn, actor.guild, actor.table.channel_id)
    for cast in guests, [each.entry for each in at_table]:
        if named := [entry for entry in cast if entry.name_key == fold(name)]:
            pcs = [entry for entry in named if not entry.npc]
            return pcs[0] if len(pcs) == 1 else None
    return None


async def take_out(app: App, actor: Actor, id_: int) -> Speech:
    async def work(conn: AsyncConnection) -> Speech:
        found = await _find(conn, actor, id_)
        scene = await load(conn, app.games, found.play_id) if found.play_id else None
        if found.user_id != actor.user_id and not (scene.is_gm(actor) if scene else actor.is_gm()):
            raise IllegalError("error-post-not-yours")
        await speech.remove(conn, [id_])
        return found

    return await app.db.write(work)


async def forget_deleted(app: App, message_ids: Collection[int]) -> None:
    """Take speech out of the log once its author or a moderator has deleted its message."""
    async with app.db.read() as conn:
        ids = await speech.showing(conn, message_ids)
    if ids:
        await app.db.write(lambda conn: speech.remove(conn, ids))
