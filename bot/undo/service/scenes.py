"""Undoing a scene's last step: the GM's undo, and a player's Take back."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from msgspec import Struct
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.actor import Actor
from bot.core.app import App
from bot.plays.queries import posts, steps
from bot.plays.queries.steps import Record, StepRow
from bot.plays.service import outcomes
from bot.plays.service.loaded import LoadedPlay
from bot.plays.service.outcomes import Stepped
from bot.plays.service.placement import Thread
from bot.scenes.service import owners
from bot.scenes.service.conflicts import require_free
from bot.undo.service.things import Thing, parts_of
from rules.core import engine
from rules.core.character import Character
from rules.core.decisions import ASIDES, GM, RESUME
from rules.core.facts import Item, Who, fact, many
from rules.core.play import Play
from rules.core.step import Event


@dataclass(kw_only=True)
class SceneThing(Thing):
    loaded: LoadedPlay
    steps: list[StepRow]
    """A step, and the minor ones since, which go with it."""
    then: Play[Struct]
    own: bool
    """Whether this is a player's Take back, and not a GM's undo."""

    async def take_back(
        self, conn: AsyncConnection, app: App, actor: Actor, sheets: dict[str, Character]
    ) -> Stepped:
        before, first = self.loaded, self.steps[0]
        game, restored = before.conflict, before.sheets | sheets
        if first.record.chose:
            play = engine.unchosen(game, before.play, self.then, first.record.chose)
            assert play
            await steps.mark_undone(conn, before.id, first.number)
            outcome = engine.refresh(game, play, restored, app.dice, app.ids)
            return await outcomes.store(conn, app, actor, before, outcome, "apart")
        await owners.require_may_bring_back(conn, actor, before, self.then, first.user_id)
        if before.row.over:
            await require_free(conn, actor, before.row.channel_id)
        outcome = engine.rewind(
            game, before.play, self.then, restored, app.dice, app.ids, pause=not self.own
        )
        # A sheet edited from outside is judged again in the earlier state, and that may pay again.
        judged = outcomes.changes_between(restored, outcome.changed)
        outcome = replace(outcome, changed=sheets | outcome.changed)
        after, redraw = await outcomes.commit(conn, app, actor, before, outcome)
        await outcomes.record_edits(conn, app, actor, restored, after)

        events = (*self._notices(outcome.cleared), *outcome.events)
        minor = bool(outcome.events or judged)
        written = app.chat.last_message(after.row.channel_id)
        thread = await Thread.load(conn, after, app.ids, undoable=minor, written=written)
        for undone in self.steps:
            thread.erase(undone.number, await posts.at(conn, after.id, undone.record.posts))
            await steps.mark_undone(conn, after.id, undone.number)
        if not self.own:
            # Resume and the next undo belong at the bottom, where the GM is looking.
            thread.open("story", RESUME).content.pings = [
                seat for seat in after.guests if seat in outcome.cleared and after.is_player(seat)
            ]
        outcomes.narrate(thread, events)
        thread.ask(before.decisions, quiet=after.held(actor))
        thread.touch(thread.board)
        await thread.save(conn)

        # The log has no use for an undo's own row, but it makes this interaction happen once.
        told, taught = tuple(sorted(thread.told)), bool(outcome.planners)
        record = Record(
            outcome.events, judged, None, outcome.rolled, told, taught=taught, minor=minor
        )
        row = StepRow(after.row.step, actor.user_id, record, None)
        await steps.add(conn, after.id, row, actor.interaction_id, app.clock(), undone=not minor)
        return Stepped(after, before, events, redraw)

    def _notices(self, cleared: Collection[str]) -> Iterator[Event]:
        (first, *minor), topic = (
            (step.record for step in self.steps),
            ASIDES if self.own else RESUME,
        )
        if self.own and first.seat:
            yield Event(topic, fact("play-took-back", who=Who(first.seat)))
        else:
            rolled = any(step.record.rolled for step in self.steps)
            yield Event(topic, fact("play-undone", own=self.own, rolled=rolled))
        reset = {record.seat for record in minor if not record.events} - {first.seat}
        seats = [seat for seat in self.loaded.guests if seat in cleared or seat in reset]
        seats += [GM] if GM in cleared else []
        if players := [seat for seat in seats if self.loaded.is_player(seat)]:
            yield Event(topic, fact("play-choices-cleared", who=many(map(Who, players))))
        if npcs := [seat for seat in seats if seat not in players]:
            yield Event(topic, fact("play-choices-cleared", who=many(map(Who, npcs))), (GM,))


async def things(conn: AsyncConnection, actor: Actor, loaded: LoadedPlay) -> list[Thing]:
    """Returns the last public step for a GM, and for a player their own last step, if any."""
    found, own = await steps.since_snapshot(conn, loaded.id), not loaded.is_gm(actor)
    if not found or (own and loaded.row.over):
        return []
    private = [step for step in found if own and step.record.chose]
    going = [step for step in private if step.user_id == actor.user_id][-1:]
    going = going or [found[0], *(step for step in found if step.record.minor)]
    first = going[0]
    if not first.snapshot:
        return []
    then = loaded.decode(first.snapshot)
    staying = () if loaded.row.over else loaded.guests
    back = [seat for seat in loaded.conflict.guests(then.state) if seat not in staying]
    blanks = [Who(seat) for seat in back if seat in loaded.deleted]
    if own and (blanks or not _may_take_back(loaded, actor, going, then)):
        return []

    # An undo shows nobody's secrets, even to a GM.
    told: list[Item] = [e.fact for step in going for e in step.record.events if not e.only]
    seat = Who(first.record.seat or "")
    if engine.unseals(loaded.conflict, loaded.play, then):
        told.append(fact("undo-unseals"))
    thing = SceneThing(
        # A deletion after the preview changes the key, so that its warning is always seen.
        key=f"p{loaded.id}.{first.number}" + (f"-{len(blanks)}" if blanks else ""),
        made=first.made,
        user_id=first.user_id,
        label=fact("undo-quiet", who=seat) if not told else fact("undo-scene", own=own),
        details=told,
        warning=fact("undo-blanks", who=many(blanks), count=len(blanks)) if blanks else None,
        parts=parts_of(loaded.id, going),
        cast=loaded.characters,
        names=loaded.names,
        # Nothing before this step can be reached until it has gone.
        passable=not own,
        loaded=loaded,
        steps=going,
        then=then,
        own=own,
    )
    return [thing]


def _may_take_back(
    loaded: LoadedPlay, actor: Actor, going: list[StepRow], then: Play[Struct]
) -> bool:
    """Whether a player's own step can go: no dice have fallen, and no secret is at stake."""
    game, now, held, first = loaded.conflict, loaded.play, loaded.held(actor), going[0].record
    if any(step.user_id != actor.user_id or step.record.taught for step in going):
        return False
    if first.chose:
        return first.seat in held and engine.unchosen(game, now, then, first.chose) is not None
    records = [step.record for step in going]
    learned = any(r.rolled or any(event.only for event in r.events) for r in records)
    return not (learned or engine.unseals(game, now, then) or engine.losers(game, now, then) - held)
