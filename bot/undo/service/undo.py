"""The one list of what can be undone here, the one preview, and the one revert."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import edits as stored_edits
from bot.core.actor import Actor
from bot.core.app import App
from bot.plays.queries import plays, steps
from bot.plays.service.loaded import LoadedPlay, opened
from bot.plays.service.news import Teller
from bot.plays.service.outcomes import Stepped, refresh
from bot.undo.service import clocks, edits, rolls, scenes
from bot.undo.service.things import Reversal, Thing, keeper_of, reverse
from rules.core.errors import IllegalError, StaleError

LISTED = 10


@dataclass(frozen=True, slots=True)
class Preview:
    reversal: Reversal | None
    others: Sequence[Thing]
    scene: LoadedPlay | None
    """The scene that is being played in this channel, if any."""


async def _things(
    conn: AsyncConnection, app: App, actor: Actor, key: str, *, lock: bool = False
) -> list[Thing]:
    """Returns the things of the source that a key begins with: an edit, or a play."""
    id_ = key[1:].partition(".")[0]
    if key.startswith("e"):
        return await edits.things(conn, app, actor, id_, lock=lock)
    if await plays.get(conn, id_) is None:
        return []
    async with opened(conn, actor, id_, lock=lock) as loaded:
        things = scenes.things if loaded.is_conflict else rolls.things
        return await things(conn, actor, loaded)


async def _latest(conn: AsyncConnection, app: App, actor: Actor) -> list[Thing]:
    """Returns the latest things here, outside a scene's own steps."""
    whose = None if actor.is_gm() else actor.user_id
    made = await stored_edits.standing(conn, actor.table.channel_id, actor.channel_id, whose)
    rolled = await steps.plays_in(conn, actor.channel_id, actor.games.solos, whose)
    found: list[Thing] = []
    for keys in (f"e{id_}" for id_ in made), (f"p{id_}" for id_ in rolled):
        # Only what is offered counts, or what is hidden would give itself away by crowding it out.
        offering = 0
        for key in keys:
            things = await _things(conn, app, actor, key)
            found += things
            if (offering := offering + bool(things)) == LISTED:
                break
    return found


async def of_scene(app: App, actor: Actor, play_id: str) -> tuple[LoadedPlay, Thing | None]:
    """Returns a scene, with its last step if the actor may undo that."""
    async with app.db.read() as conn, opened(conn, actor, play_id) as loaded:
        return loaded, next(iter(await scenes.things(conn, actor, loaded)), None)


async def offers_undo(app: App, actor: Actor, play_id: str) -> bool:
    """Return whether the actor may undo a scene's last step."""
    return (await of_scene(app, actor, play_id))[1] is not None


async def preview(app: App, actor: Actor, key: str = "", scene_id: str = "") -> Preview:
    """Preview the thing with this key, or else this scene's last step, or else the latest thing."""
    async with app.db.read() as conn:
        here = await plays.in_channel(conn, actor.channel_id, actor.games.conflicts)
        scene, last = None, []
        if play_id := scene_id or (here and here.id):
            async with opened(conn, actor, play_id) as scene:
                last = await scenes.things(conn, actor, scene)
        things = sorted(
            [*last, *await _latest(conn, app, actor)], key=lambda t: t.made, reverse=True
        )
        wanted = [t for t in things if t.key == key] if key else last if scene_id else things
        if key and not wanted:
            raise StaleError("error-undo-overtaken")
        reversal = await reverse(conn, app, actor, wanted[0]) if wanted else None
    others = [thing for thing in things if not reversal or thing is not reversal.thing]
    return Preview(reversal, others[: 2 * LISTED], scene)


async def revert(
    app: App, actor: Actor, key: str, tell: Teller[Reversal], *, passing: bool = False
) -> tuple[Reversal, Stepped | None]:
    """Undo a thing. With `passing`, an entry that a later change has taken over stays as it is."""

    async def work(conn: AsyncConnection) -> tuple[Reversal, Stepped | None]:
        thing = next(
            (t for t in await _things(conn, app, actor, key, lock=True) if t.key == key), None
        )
        if thing is None:
            raise StaleError("error-undo-overtaken")
        if thing.refusal:
            raise IllegalError(thing.refusal)
        reversal = await reverse(conn, app, actor, thing)
        if reversal.obstacles and not (passing and thing.passable):
            raise StaleError("error-undo-edited")
        await stored_edits.mark_undone(conn, {part.edit_id for part in thing.parts})
        if thing.loaded:
            reversal.kept |= await clocks.turned_back(conn, thing.loaded, thing.made)
        if stepped := await thing.take_back(conn, app, actor, reversal.sheets):
            await clocks.hand_over_hits(conn, stepped, thing.made)
            await refresh(conn, app, stepped.redraw)
        for subject, fields in reversal.kept.items():
            keeper, id_ = keeper_of(app, subject)
            assert keeper
            await keeper.save(conn, app, actor, id_, fields)
        await tell(conn, reversal)
        return reversal, stepped

    return await app.db.write(work)
