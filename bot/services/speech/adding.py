"""Putting an ordinary post into a scene's log, and taking it out again."""

from dataclasses import dataclass

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays.loaded import load
from bot.services.speech import keeping
from bot.storage import speech
from bot.storage.speech import Said, Speech
from rules.core.decisions import GM
from rules.core.errors import IllegalError


@dataclass(frozen=True, slots=True)
class Posted:
    id: int
    author_id: int | None
    """None if another bot or a webhook wrote it. It then belongs to the GM who adds it."""
    author_name: str
    text: str


async def add(app: App, actor: Actor, post: Posted) -> tuple[Speech, bool]:
    """Also returns whether it is new. One that is there already takes the post's present text."""

    async def work(conn: AsyncConnection) -> tuple[Speech, bool]:
        scene = await keeping.scene_here(conn, actor)
        if scene is None:
            raise IllegalError("error-log-no-scene")
        if post.author_id != actor.user_id and not scene.is_gm(actor):
            raise IllegalError("error-post-not-yours")
        text = keeping.tidied(post.text)
        if known := await speech.get(conn, post.id):
            said = replace(known.said, text=text)
            return await keeping.keep(conn, known._replace(said=said)), False
        own = keeping.own_guests(scene, post.author_id) if post.author_id else []
        seat, name = "", post.author_name
        if len(own) == 1:
            seat, name = own[0], scene.characters[own[0]].entry.name
        elif not own and post.author_id == actor.user_id and scene.is_gm(actor):
            seat, name = GM, ""
        place = actor.guild, actor.channel_id, post.author_id or actor.user_id, scene.id
        spoken = Speech(post.id, *place, app.clock(), Said(text, seat, name, (post.id,)))
        return await keeping.keep(conn, spoken), True

    return await app.db.write(work)


async def take_out(app: App, actor: Actor, id_: int) -> Speech:
    async def work(conn: AsyncConnection) -> Speech:
        found = await keeping.find(conn, actor, id_)
        scene = await load(conn, app.games, found.play_id) if found.play_id else None
        if found.user_id != actor.user_id and not (scene and scene.is_gm(actor)):
            raise IllegalError("error-post-not-yours")
        await speech.remove(conn, [id_])
        return found

    return await app.db.write(work)
