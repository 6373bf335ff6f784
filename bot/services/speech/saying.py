"""Speaking as a character, and changing what was said."""

from collections.abc import Sequence

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services import characters
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters import Entry, Stored
from bot.services.plays.loaded import LoadedPlay
from bot.services.speech import keeping
from bot.storage import characters as stored_characters
from bot.storage import speech
from bot.storage.speech import Said, Speech
from rules.core.character import Character
from rules.core.decisions import GM
from rules.core.errors import IllegalError
from rules.core.facts import Text

Speaker = Stored[Character] | None
"""None is the GM, who narrates."""


def may_voice(actor: Actor, entry: Entry) -> bool:
    """Of those whom the actor may change. Even a GM puts no words in a player's mouth."""
    return entry.npc or entry.owner_id in (None, actor.user_id)


async def _running(conn: AsyncConnection, actor: Actor) -> LoadedPlay | None:
    scene = await keeping.scene_here(conn, actor)
    return scene if scene and not scene.row.over else None


async def _speaker(
    conn: AsyncConnection, actor: Actor, scene: LoadedPlay | None, name: str | None
) -> Speaker:
    own = keeping.own_guests(scene, actor.user_id) if scene else []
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


async def speaker(app: App, actor: Actor, name: str | None) -> Speaker:
    async with app.db.read() as conn:
        return await _speaker(conn, actor, await _running(conn, actor), name)


async def say(app: App, actor: Actor, name: str | None, text: str) -> tuple[Speech, Speaker]:
    text = keeping.tidied(text)

    async def work(conn: AsyncConnection) -> tuple[Speech, Speaker]:
        scene = await _running(conn, actor)
        who = await _speaker(conn, actor, scene, name)
        said = Said(text, who.entry.id, who.entry.name) if who else Said(text, GM)
        place = actor.guild, actor.channel_id, actor.user_id, scene.id if scene else None
        spoken = Speech(actor.interaction_id, *place, app.clock(), said)
        return await keeping.keep(conn, spoken), who

    return await app.db.write(work)


async def shown(app: App, id_: int, message_ids: Sequence[int]) -> None:
    async def work(conn: AsyncConnection) -> None:
        if found := await speech.get(conn, id_):
            said = replace(found.said, messages=tuple(message_ids))
            await speech.put(conn, found._replace(said=said))

    await app.db.write(work)


async def _own(conn: AsyncConnection, actor: Actor, id_: int) -> Speech:
    found = await keeping.find(conn, actor, id_)
    if found.user_id != actor.user_id:
        raise IllegalError("error-speech-not-yours")
    return found


async def own(app: App, actor: Actor, id_: int) -> Speech:
    async with app.db.read() as conn:
        return await _own(conn, actor, id_)


async def edit(app: App, actor: Actor, id_: int, text: str) -> tuple[Speech, Speaker]:
    """The speaker is None for a character who has since been deleted, too."""
    text = keeping.tidied(text)

    async def work(conn: AsyncConnection) -> tuple[Speech, Speaker]:
        found = await _own(conn, actor, id_)
        seat = found.said.seat
        who = (await stored_characters.get(conn, app.games.any_sheet, [seat])).get(seat)
        said = replace(found.said, text=text, name=who.entry.name if who else found.said.name)
        return await keeping.keep(conn, found._replace(said=said)), who

    return await app.db.write(work)


async def delete(app: App, actor: Actor, id_: int) -> Speech:
    async def work(conn: AsyncConnection) -> Speech:
        found = await _own(conn, actor, id_)
        await speech.remove(conn, [id_])
        return found

    return await app.db.write(work)
