"""Undoing a play that lives on one card: all of it, or back to before one of its steps."""

from dataclasses import dataclass, replace

from msgspec import structs
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays import following, solos, stepping, storing
from bot.services.plays.loaded import LoadedPlay, load, opened
from bot.services.plays.stepping import Stepped
from bot.services.plays.undo import Edits
from bot.services.reverting.restoring import Restoring, restoring
from bot.storage import edits, personal, plays, posts, steps
from bot.storage.steps import Record, StepRow
from rules.core import engine
from rules.core.errors import StaleError
from rules.core.facts import Fact

WHOLE = 0
"""In place of a step's number: the play goes altogether."""
_SEARCHED = 100
_OPENED = 25


@dataclass(frozen=True, slots=True)
class Rewind:
    loaded: LoadedPlay
    number: int
    """The first step to go."""
    steps: list[StepRow]

    @property
    def told(self) -> list[Fact]:
        return [event.fact for s in self.steps for event in s.record.events if not event.only]

    @property
    def rollers(self) -> list[str]:
        """Those whose dice it takes back."""
        game, snapshot = solos.solo(self.loaded), self.steps[0].snapshot
        assert snapshot
        then = game.rollers(self.loaded.decode(snapshot).state)
        return [seat for seat in game.rollers(self.loaded.play.state) if seat not in then]

    def restoring(self, choice: Edits = "") -> Restoring:
        changes = (change for step in self.steps for change in step.record.changes)
        return restoring(self.loaded.characters, changes, choice)

    def allows(self, actor: Actor) -> bool:
        """A player may undo their own roll until someone else has rolled or marked on its card."""
        if self.loaded.is_gm(actor):
            return True
        if self.number != WHOLE:
            return all(step.user_id == actor.user_id for step in self.steps)
        makers = {step.user_id for step in self.steps if _counts(step)}
        return makers | {self.loaded.row.user_id} == {actor.user_id}


@dataclass(frozen=True, slots=True)
class UndoableRoll:
    rewinds: list[Rewind]
    """Its latest roll with all that followed; then, if that is less, only its last step."""
    interaction_id: int
    """Of the last thing that it rolled or marked."""


def _counts(step: StepRow) -> bool:
    return step.record.rolled or bool(step.record.changes)


def _rewinds(loaded: LoadedPlay, actor: Actor, standing: list[StepRow]) -> list[Rewind]:
    if not solos.may_see(loaded, actor) or solos.drafting(loaded):
        return []
    game = solos.solo(loaded)
    earlier = {s.number: loaded.decode(s.snapshot).state for s in standing if s.snapshot}
    # A card never goes back to being a draft.
    stops = [number for number, state in earlier.items() if not game.drafting(state)]
    rollers = set(game.rollers(loaded.play.state))
    rolls = [number for number in stops if rollers.difference(game.rollers(earlier[number]))]
    numbers = dict.fromkeys([max(rolls, default=WHOLE), *stops[-1:]])
    rewinds = (Rewind(loaded, n, [s for s in standing if s.number >= n]) for n in numbers)
    return [rewind for rewind in rewinds if rewind.allows(actor)]


async def latest(conn: AsyncConnection, actor: Actor) -> UndoableRoll | None:
    table, games = actor.table.channel_id, actor.games
    rows = await plays.recent(conn, actor.guild, table, games.solos, None, _SEARCHED)
    here = sorted(
        (r for r in rows if r.channel_id == actor.channel_id), key=lambda r: -r.changed_at
    )
    best, since = None, 0.0
    for row in here[:_OPENED]:
        if row.changed_at < since:
            break
        standing = await steps.standing(conn, row.id)
        if rewinds := _rewinds(await load(conn, games, row.id), actor, [*standing.values()]):
            made = max([row.interaction_id, *(i for i, s in standing.items() if _counts(s))])
            if best is None or made > best.interaction_id:
                best, since = UndoableRoll(rewinds, made), row.started_at
    return best


@dataclass(frozen=True, slots=True)
class Reverted:
    rewind: Rewind
    restoring: Restoring
    card: int | None
    """The message that shows it, where that is known."""
    interactions: set[int]
    """Those that may have been answered with its card."""


async def revert(
    app: App, actor: Actor, play_id: str, seen: int, number: int, choice: Edits
) -> Reverted:
    """`seen` is the step that the play was at when the undo was offered."""
    done: dict[str, Reverted] = {}

    async def work(conn: AsyncConnection) -> Stepped:
        async with opened(conn, actor, play_id, lock=True) as loaded:
            standing = await steps.standing(conn, play_id)
            offered = _rewinds(loaded, actor, [*standing.values()])
            rewind = next((rewind for rewind in offered if rewind.number == number), None)
            if rewind is None or loaded.row.step != seen:
                raise StaleError("error-undo-overtaken")
            restored = rewind.restoring(choice)
            restored.require_settled(choice, gm=loaded.is_gm(actor))
            card = next((post.message_id for post in await posts.current(conn, play_id)), None)
            done[play_id] = Reverted(rewind, restored, card, {loaded.row.interaction_id, *standing})
            await edits.mark_undone(conn, [edits.of_step(play_id, s.number) for s in rewind.steps])
            if number == WHOLE:
                return await _remove(conn, app, loaded, restored)
            return await _go_back(conn, app, actor, rewind, restored)

    await stepping.transact(app, work)
    return done[play_id]


async def _remove(
    conn: AsyncConnection, app: App, loaded: LoadedPlay, restored: Restoring
) -> Stepped:
    touched = await following.follow(conn, app, loaded, None)
    await personal.remove_plays(conn, [loaded.id])
    outcome = engine.Outcome(loaded.play, (), (), restored.sheets, rolled=False)
    after = replace(loaded, characters=dict(loaded.characters))
    return Stepped(after, loaded, (), touched + await storing.save_sheets(conn, after, outcome))


async def _go_back(
    conn: AsyncConnection, app: App, actor: Actor, rewind: Rewind, restored: Restoring
) -> Stepped:
    before, snapshot = rewind.loaded, rewind.steps[0].snapshot
    assert snapshot
    then = before.decode(snapshot)
    # A reopened question gets a new id, so that its old buttons stay dead.
    then = structs.replace(then, ids=dict(then.ids.items() & before.play.ids.items()))
    outcome = engine.refresh(before.game, then, before.sheets | restored.sheets, app.dice, app.ids)
    outcome = replace(outcome, changed=restored.sheets | outcome.changed)
    for step in rewind.steps:
        await steps.mark_undone(conn, before.id, step.number)
    after, redraw = await storing.commit(conn, app, actor, before, outcome)
    own = StepRow(after.row.step, actor.user_id, Record(), None)
    await steps.add(conn, after.id, own, actor.interaction_id, app.clock(), undone=True)
    return Stepped(after, before, (), redraw)
