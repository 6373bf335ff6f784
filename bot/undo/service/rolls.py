"""Undoing a play that lives on one card: a roll, the last thing done to it, or all of the play.

Each character's roll in a call has steps of its own, and goes back without the others.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from msgspec import structs
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import edits
from bot.characters.queries.edits import Moment
from bot.core.actor import Actor
from bot.core.app import App
from bot.db import codec
from bot.plays.queries import plays, steps
from bot.plays.queries.steps import Record, StepRow
from bot.plays.service import outcomes, solo_posts, solos
from bot.plays.service.loaded import LoadedPlay, calling
from bot.plays.service.outcomes import Stepped
from bot.undo.service import clocks
from bot.undo.service.things import Thing, parts_of
from rules.core import engine
from rules.core.character import Character
from rules.core.decisions import GM
from rules.core.facts import Item, Text, Who, fact, many
from rules.core.play import Outcome
from rules.core.step import Event

_LONE = ""
"""Stands for the whole of a play that is not a call, where a call would name a seat."""


@dataclass(kw_only=True)
class Removal(Thing):
    loaded: LoadedPlay

    async def take_back(
        self, conn: AsyncConnection, app: App, actor: Actor, sheets: dict[str, Character]
    ) -> Stepped:
        loaded = replace(self.loaded, characters=dict(self.loaded.characters))
        await outcomes.follow(conn, app, loaded, None)
        await plays.remove_plays(conn, [loaded.id])
        outcome = Outcome(loaded.play, (), (), sheets, rolled=False)
        return Stepped(loaded, self.loaded, (), await outcomes.save_sheets(conn, loaded, outcome))


@dataclass(kw_only=True)
class Rewind(Thing):
    loaded: LoadedPlay
    seat: str
    steps: list[StepRow]
    dropped: tuple[Event, ...] = ()
    """The events that show a call's GM the dice that the table never saw."""

    async def take_back(
        self, conn: AsyncConnection, app: App, actor: Actor, sheets: dict[str, Character]
    ) -> Stepped:
        before, snapshot = self.loaded, self.steps[0].snapshot
        assert snapshot
        then = engine.gone_back(before.game, before.play, before.decode(snapshot), self.seat)
        outcome = engine.refresh(before.game, then, before.sheets | sheets, app.dice, app.ids)
        outcome = replace(outcome, changed=sheets | outcome.changed)
        for step in self.steps:
            if rest := _without(step.record, self.seat):
                await steps.rewrite_steps(conn, before.id, {step.number: codec.dump(rest)})
            else:
                await steps.mark_undone(conn, before.id, step.number)
        after, redraw = await outcomes.commit(conn, app, actor, before, outcome)
        own = StepRow(after.row.step, actor.user_id, Record(self.dropped), None)
        await steps.add(
            conn, after.id, own, actor.interaction_id, app.clock(), undone=not self.dropped
        )
        return Stepped(after, before, (), redraw)


def _without(record: Record, seat: str) -> Record | None:
    """Returns what is left of a step in which a GM rolled for several, if anything is."""
    if seat == _LONE or record.rolls == (seat,):
        return None
    return structs.replace(
        record,
        events=tuple(event for event in record.events if event.topic != seat),
        changes=tuple(change for change in record.changes if change.seat != seat),
        rolls=tuple(other for other in record.rolls if other != seat),
    )


async def things(conn: AsyncConnection, actor: Actor, loaded: LoadedPlay) -> list[Thing]:
    """Returns what the actor may undo of this play, the latest first."""
    if not loaded.audience.admits(actor):
        return []
    standing, found = await steps.standing(conn, loaded.id), list[Thing]()
    rolled = False
    for seat in _seats(loaded):
        own = [step for step in standing if seat == _LONE or seat in step.record.rolls]
        for going, roll in _stops(loaded, seat, own):
            rolled |= roll
            if _sees(loaded, actor, seat):
                found.append(await _rewind(conn, loaded, actor, seat, going, roll=roll))
    if not (rolled or solos.drafting(loaded)):
        found.append(_removal(loaded, actor, standing))
    found.sort(key=lambda thing: thing.made, reverse=True)
    return [thing for thing in found if loaded.is_gm(actor) or thing.user_id == actor.user_id]


def _seats(loaded: LoadedPlay) -> list[str]:
    if not loaded.is_call:
        return [_LONE]
    game, state = calling(loaded)
    return list(game.rolls(state))


def _stops(
    loaded: LoadedPlay, seat: str, own: list[StepRow]
) -> Iterator[tuple[list[StepRow], bool]]:
    """Yields the steps from the last one that rolled, marked or added, and from the latest roll."""
    game, now = solos.solo(loaded), loaded.play.state
    rollers = {roller for roller in game.rollers(now) if seat in (_LONE, roller)}
    last = True
    for place, step in reversed(list(enumerate(own))):
        if step.snapshot:
            then = loaded.decode(step.snapshot).state
            # A card never goes back to being a draft.
            if game.drafting(then) != game.drafting(now):
                return
            roll = bool(rollers.difference(game.rollers(then)))
            if roll or last:
                yield own[place:], roll
            if roll:
                return
            last = False


def _sees(loaded: LoadedPlay, actor: Actor, seat: str) -> bool:
    if seat == _LONE:
        return True
    game, state = calling(loaded)
    return seat not in game.rollers(state) or game.sees(state, seat, loaded.held(actor))


def _refusal(loaded: LoadedPlay, actor: Actor, going: list[StepRow]) -> str | None:
    """Return a refusal if the actor is a player and someone else has since rolled or marked."""
    makers = {step.user_id for step in going if step.record.rolled or step.record.changes}
    return None if loaded.is_gm(actor) or makers <= {actor.user_id} else "error-revert-followed"


def _notice(loaded: LoadedPlay, actor: Actor, label: Item) -> Item | None:
    return label if loaded.effects_seen == "all" and loaded.audience.told_aloud(actor) else None


def _removal(loaded: LoadedPlay, actor: Actor, standing: list[StepRow]) -> Removal:
    row, label = loaded.row, solo_posts.label(loaded)
    thrown = (step.made for step in standing if step.record.rolled and not loaded.is_call)
    begun = Moment(row.started_at, row.interaction_id)
    return Removal(
        key=f"p{row.id}.{row.step}",
        # A draft dates from when its dice fell.
        made=next(thrown, begun) if row.visibility == "draft" else begun,
        user_id=row.user_id,
        label=label,
        parts=parts_of(row.id, standing),
        cast=loaded.characters,
        names=loaded.names,
        notice=_notice(loaded, actor, label),
        refusal=_refusal(loaded, actor, standing),
        loaded=loaded,
    )


async def _rewind(
    conn: AsyncConnection,
    loaded: LoadedPlay,
    actor: Actor,
    seat: str,
    going: list[StepRow],
    *,
    roll: bool,
) -> Rewind:
    first, held, label = going[0], loaded.held(actor), solo_posts.label(loaded)
    events = (e for step in going for e in step.record.events if seat in (_LONE, e.topic))
    details: list[Item] = [e.fact for e in events if e.reaches(held)]
    dropped: tuple[Event, ...] = ()
    if seat != _LONE:
        game, state = calling(loaded)
        label, own = fact("revert-roll", who=Who(seat)), game.rolls(state)[seat]
        details.insert(0, fact("small", text=solo_posts.label(loaded)))
        if roll:
            label = many(game.result(own, gm=False).items[:2], "dots")
            clock, hits = loaded.clock_for(held), game.hits(own)
            if clock and hits and not await clocks.turnings(conn, clock.id, first.made):
                details.append(fact("revert-clock", name=Text(clock.name), hits=hits))
        if roll and state.seen != "public":
            dropped = (Event(seat, fact("revert-card", what=label), (GM,)),)
    assert first.snapshot
    if engine.is_latecomer(loaded.game, loaded.decode(first.snapshot), seat):
        label = fact("revert-latecomer", who=Who(seat))
    elif not roll:
        label = fact("revert-step", of=label)
    shared = {edits.of_step(loaded.id, s.number) for s in going if _without(s.record, seat)}
    parts = parts_of(loaded.id, going)
    return Rewind(
        key=f"p{loaded.id}.{seat}.{first.number}.{going[-1].number}",
        made=first.made,
        user_id=first.user_id,
        label=label,
        details=details,
        parts=[part for part in parts if part.edit_id not in shared or part.change.seat == seat],
        cast=loaded.characters,
        names=loaded.names,
        notice=_notice(loaded, actor, label),
        refusal=_refusal(loaded, actor, going),
        loaded=loaded,
        seat=seat,
        steps=going,
        dropped=dropped,
    )
