"""Erases a user, a server at a time, and leaves everyone else's games playable."""

import secrets
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays import stepping
from bot.services.plays.loaded import LoadedPlay, load
from bot.services.plays.posting import Thread
from bot.services.privacy.authorship import Copies, Shared, copies_in
from bot.services.privacy.redaction import Redaction
from bot.services.table import Table
from bot.storage import characters, codec, personal, posts, settings
from bot.storage import plays as stored_plays
from rules.core.actions import Remove
from rules.core.decisions import GM
from rules.core.engine import ASIDES
from rules.core.errors import RefusalError
from rules.core.facts import fact
from rules.core.step import Step


async def erase(app: App, user_id: int) -> list[tuple[str, int | None]]:
    """Returns the conflicts that now have posts to send, each with its server.

    Each server is one transaction. After a failure, asking again does the rest.
    """
    async with app.db.read() as conn:
        mentioning = await personal.mentioning(conn, user_id)
        traces = await personal.traces(conn, user_id, mentioning)
        servers = await personal.servers(conn, user_id) | {trace.guild_id for trace in traces}
    changed: list[tuple[str, int | None]] = []
    for guild_id in servers:
        work = partial(_erase_in, app=app, user_id=user_id, guild_id=guild_id, also=mentioning)
        changed += [(play_id, guild_id) for play_id in await app.db.write(work)]
    return changed


async def _erase_in(
    conn: AsyncConnection, app: App, user_id: int, guild_id: int | None, also: Collection[str]
) -> set[str]:
    await personal.remove_rolls(conn, user_id, guild_id, app.games.solos)
    ids = sorted(t.id for t in await personal.traces(conn, user_id, also) if t.guild_id == guild_id)
    waking: set[str] = set()
    for play_id in ids:
        loaded = await load(conn, app.games, play_id, lock=True)
        if _running(loaded):
            waking |= await _withdraw(conn, app, loaded, user_id)
    shared = [
        Shared(await load(conn, app.games, id_), await personal.steps_of(conn, id_), user_id)
        for id_ in ids
    ]
    copies = copies_in(shared)
    # Where another player has since used those words, such as a promise invoked on a roll.
    later = [
        await load(conn, app.games, id_)
        for id_ in sorted(await personal.seating(conn, copies) - {*ids})
    ]

    await personal.remove_belongings(conn, user_id, guild_id)
    await _redact_sheets(conn, app, copies)
    for play in shared:
        await _redact(conn, play.loaded, play.redaction(copies), play.seats)
        await personal.drop_snapshots(conn, play.loaded.id)
        await personal.unseat(conn, play.loaded.id, user_id)
    for loaded in later:
        redaction = Redaction(set().union(*(copies.get(seat, ()) for seat in loaded.characters)))
        undoable = [loaded.decode(s).state for s in await personal.snapshots(conn, loaded.id)]
        if await _redact(conn, loaded, redaction, ()) or redaction.of(undoable) != undoable:
            await personal.drop_snapshots(conn, loaded.id)
    for loaded in (*(play.loaded for play in shared), *later):
        if _running(loaded) or not loaded.is_conflict:
            await _ask_afresh(conn, app, loaded)
        if _running(loaded):
            waking.add(loaded.id)
    return waking


def _running(loaded: LoadedPlay) -> bool:
    return loaded.is_conflict and not loaded.row.over


async def _withdraw(conn: AsyncConnection, app: App, loaded: LoadedPlay, user_id: int) -> set[str]:
    """Their guests leave by the game's own rules, and a co-GM takes over a scene that they led."""
    row, waking = loaded.row, set[str]()
    table = Table(row.table_id, await settings.of_guild(conn, row.guild_id or 0))
    for seat, stored in list(loaded.characters.items()):
        if stored.entry.owner_id == user_id and seat in loaded.guests and _running(loaded):
            # No interaction has a negative id.
            number = -1 - secrets.randbits(62)
            actor = Actor(
                user_id,
                number,
                row.guild_id,
                row.channel_id,
                table,
                app.games,
                server_language=row.language,
            )
            # A guest whom the rules will not let go stays as a blank sheet, for the GM to skip.
            with suppress(RefusalError):
                stepped = await stepping.step(conn, app, actor, loaded, Remove(seat))
                loaded = stepped.loaded
                waking.update(stepped.redraw)
    if loaded.leader == user_id:
        thread = await Thread.load(conn, loaded, app.ids, undoable=False)
        heir = next((s for s in loaded.seats if s.seat == GM and s.user_id != user_id), None)
        if heir:
            await stored_plays.remove_seat(conn, row.id, heir)
            await stored_plays.save(conn, row.id, user_id=heir.user_id)
            user = fact("mention-user", id=str(heir.user_id))
            thread.tell(ASIDES, fact("play-handed-over", user=user))
        else:
            thread.tell(ASIDES, fact("privacy-leaderless", kind=row.kind))
        await thread.save(conn)
    return waking | {row.id}


async def _redact_sheets(conn: AsyncConnection, app: App, copies: Copies) -> None:
    for id_, stored in (await characters.get(conn, app.games.any_sheet, copies, lock=True)).items():
        sheet = Redaction(copies[id_]).of(stored.sheet)
        await characters.save(conn, id_, replace(sheet, name=stored.sheet.name))


async def _redact(
    conn: AsyncConnection, loaded: LoadedPlay, redaction: Redaction, gone: Collection[str]
) -> bool:
    """Returns whether there was anything to take out."""
    state = redaction.of(loaded.play.state)
    found: bool = state != loaded.play.state
    if found:
        document = codec.dump(replace(loaded.play, state=state))
        await stored_plays.save(conn, loaded.id, document=document)
    for step in await personal.steps_of(conn, loaded.id):
        old = step.record
        record = replace(
            old,
            events=tuple(replace(event, fact=redaction.of(event.fact)) for event in old.events),
            changes=tuple(redaction.of(c) for c in old.changes if c.seat not in gone),
            typed=() if step.user_id and step.user_id == redaction.user_id else old.typed,
        )
        if record != old:
            await personal.rewrite_step(conn, loaded.id, step.number, record)
            found = True
    for post_id, content in (await personal.contents(conn, loaded.id)).items():
        if (lines := redaction.of(content.lines)) != content.lines:
            await personal.rewrite_post(conn, post_id, replace(content, lines=lines))
            found = True
    return found


async def _ask_afresh(conn: AsyncConnection, app: App, before: LoadedPlay) -> None:
    """A question's key may come from a wording that has just changed."""
    now = await load(conn, app.games, before.id)
    keys = [question.key for question in now.game.questions(now.play.state, Step(now.sheets))]
    if not now.play.ids.keys() >= {*keys}:
        now.play = replace(now.play, ids={key: now.play.ids.get(key) or app.ids() for key in keys})
        await stored_plays.save(conn, now.id, document=codec.dump(now.play))
    if now.is_conflict:
        thread = Thread(now, await posts.current(conn, now.id), app.ids, undoable=False)
        thread.ask(before.decisions, quiet=())
        for post in thread.posts:
            thread.touch(post if post.live else None)
        await thread.save(conn)
