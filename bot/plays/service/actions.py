"""The one write path of every play: a step, its sheets and its posts, in one transaction."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Literal

from msgspec import Struct, structs
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries.characters import Stored
from bot.characters.service import lookup
from bot.core import memory
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.history import POSTS_READ
from bot.db import codec
from bot.plays.queries import plays, steps
from bot.plays.queries.plays import PlayRow, Seat
from bot.plays.queries.steps import Record, StepRow
from bot.plays.service import outcomes, solo_posts
from bot.plays.service.loaded import LoadedPlay, opened
from bot.plays.service.outcomes import Stepped, Weight, narrate, refresh, save_sheets, store
from bot.plays.service.placement import Thread
from rules.core import engine
from rules.core.character import C, Character
from rules.core.decisions import GM, RESUME, Answer, Button, Decision
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Item, Who, fact
from rules.core.game import Conflict, Game, S, Solo
from rules.core.play import Action, Decide, Join, Outcome
from rules.core.step import Event

__all__ = ["Stepped"]

Visibility = Literal["public", "private", "gm", "draft"]
"""A draft is built in private, and becomes public when it is rolled or posted."""
Assent = Literal["", "for", "sure"]
"""What the user has agreed to: nothing, to answer for another seat, or that and any warning."""


async def require_accepted(
    conn: AsyncConnection, actor: Actor, before: LoadedPlay, after: LoadedPlay, seat: str
) -> None:
    """Refuse a GM's step that answers for, rolls for or marks a PC who was only invited.

    A call or an opposed roll can name any PC. Its owner accepts by taking part.
    """
    game = before.game
    if not isinstance(game, Solo):
        return
    rolled = set(game.rollers(after.play.state)) - set(game.rollers(before.play.state))
    touched = [
        stored.entry
        for id_, stored in before.characters.items()
        if before.is_player(id_)
        and (id_ == seat or id_ in rolled or stored.sheet != after.characters[id_].sheet)
    ]
    theirs = await lookup.allowed(conn, actor, touched, "change")
    if others := [entry for entry in touched if entry not in theirs]:
        taken = await steps.standing(conn, before.id)
        present = {before.row.user_id, *(step.user_id for step in taken)} - {None}
        for entry in others:
            if entry.owner_id not in present:
                raise IllegalError("error-only-invited", who=Who(entry.id))


class UnconfirmedError(Exception):
    """Nothing has happened yet: ask the user, then answer again with their assent."""

    def __init__(self, loaded: LoadedPlay, decision: Decision, question: Item, assent: Assent):
        self.loaded, self.decision = loaded, decision
        self.question, self.assent = question, assent


async def transact(app: App, work: Callable[[AsyncConnection], Awaitable[Stepped]]) -> Stepped:
    """Commit `work`, with whatever follows in the conflicts that seat a sheet that it changed."""

    async def whole(conn: AsyncConnection) -> Stepped:
        stepped = await work(conn)
        await refresh(conn, app, stepped.redraw)
        return stepped

    try:
        return await app.db.write(whole)
    except IntegrityError as error:
        # Discord may deliver one interaction twice. Its id is unique, so it happens once.
        if "interaction_id" in str(error.orig):
            raise StaleError("error-stale") from None
        raise


async def begin(
    conn: AsyncConnection,
    app: App,
    actor: Actor,
    game: Game[S, C],
    state: S,
    cast: Sequence[Stored[C]] = (),
    *,
    seats: Sequence[Seat] = (),
    visibility: Visibility = "public",
    channel_id: int | None = None,
    typed: Sequence[str] = (),
) -> Stepped:
    """Store a new play. The caller has locked the `cast`; `seats` have no character.

    A conflict's cast are its first guests.
    """
    sheets: dict[str, Character] = {stored.entry.id: stored.sheet for stored in cast}
    kind = app.games.kinds[game.kind]
    outcome: Outcome[Struct, Character] = engine.start(kind.game, state, sheets, app.dice, app.ids)
    now, conflict = app.clock(), isinstance(game, Conflict)
    if conflict and cast:
        joined = engine.act(kind.game, outcome.play, Join(tuple(sheets)), sheets, app.dice, app.ids)
        outcome = replace(joined, events=(*outcome.events, *joined.events))
    row = PlayRow(
        id=app.ids(),
        kind=game.kind,
        guild_id=actor.guild_id,
        table_id=actor.table.channel_id,
        channel_id=channel_id or actor.channel_id,
        user_id=actor.user_id,
        interaction_id=actor.interaction_id,
        language=actor.table_language,
        visibility=plays.IN_THREAD if conflict and actor.in_private_thread else visibility,
        over=kind.game.over(outcome.play.state),
        step=int(bool(outcome.events or outcome.changed)),
        document=codec.dump(outcome.play),
        started_at=now,
        changed_at=now,
    )
    loaded = LoadedPlay(kind, row, outcome.play, list(seats), {}, list(outcome.events))
    for stored in cast:
        loaded.seat(stored)
    loaded.offered = await plays.add(conn, row, next(iter(sheets), None)) or len(sheets) > 1
    await plays.add_seats(conn, row.id, loaded.seats)
    if conflict and cast:
        await plays.set_guests(conn, row.id, set(sheets))
        loaded.seats = await plays.seats_of(conn, row.id)
    redraw = await save_sheets(conn, loaded, outcome)
    loaded.decisions = outcome.decisions
    if row.step:
        changes = outcomes.changes_between(sheets, outcome.changed)
        record = Record(outcome.events, changes, typed=tuple(typed))
        first = StepRow(row.step, actor.user_id, record, None)
        await outcomes.record_edits(conn, app, actor, sheets, loaded)
        await steps.add(conn, row.id, first, actor.interaction_id, now)
    await outcomes.follow(conn, app, None, loaded)
    if not actor.in_series:
        await solo_posts.add(conn, app, loaded, row.channel_id)
    if outcome.rolled and not loaded.card:
        await memory.note_receipt(conn, app, actor)
    if conflict:
        thread = Thread(loaded, [], app.ids)
        thread.new_board()
        if app.history.readable():
            thread.tell(POSTS_READ, fact("log-reads-posts"))
        narrate(thread, outcome.events)
        # Nobody is spared the ping, because a mention is what adds the leader to a new thread.
        thread.ask((), quiet=())
        await thread.save(conn)
    return Stepped(loaded, None, outcome.events, redraw)


async def step(
    conn: AsyncConnection,
    app: App,
    actor: Actor,
    before: LoadedPlay,
    action: Action,
    *,
    told: Sequence[Event] = (),
    seat: str | None = None,
    typed: Sequence[str] = (),
) -> Stepped:
    """Apply an action that the caller has allowed. `told` comes before its own events."""
    outcome = engine.act(before.game, before.play, action, before.sheets, app.dice, app.ids)
    weight: Weight = "step"
    if told:
        # The table hears of a choice that a GM makes for someone, so an undo takes it away.
        play = structs.replace(outcome.play, revisions=before.play.revisions)
        outcome = replace(outcome, play=play, events=(*told, *outcome.events))
    if outcome.private and not told:
        weight = "apart"
    elif isinstance(action, Decide) and await _is_minor(conn, before, action, outcome):
        weight = "minor"
    return await store(conn, app, actor, before, outcome, weight, seat=seat, typed=typed)


async def _is_minor(
    conn: AsyncConnection, before: LoadedPlay, action: Decide, outcome: Outcome[Struct, Character]
) -> bool:
    """Return whether an answer only sets a menu, or finishes what was begun in the last step."""
    if not before.is_conflict:
        return False
    decision = before.decision(action.decision)
    begun_by = decision.seat if decision.continues else decision.part_of
    if not (outcome.events or outcome.rolled or outcome.changed):
        stays = decision.ask.control(action.answer.control).stays
        return stays or bool(begun_by) or decision.topic == RESUME
    latest = await steps.since_snapshot(conn, before.id) if begun_by else []
    return bool(latest) and latest[0].record.seat == begun_by


def authorize(loaded: LoadedPlay, actor: Actor, decision: Decision, assent: Assent) -> bool:
    """Raise unless the actor may answer now. Returns whether a GM is answering for someone."""
    if decision.seat in loaded.held(actor):
        return False
    if decision.seat == GM:
        loaded.require_gm(actor)
    if not loaded.is_gm(actor):
        raise IllegalError("error-not-your-decision", who=Who(decision.seat))
    if not assent:
        question = fact("play-answer-for", who=Who(decision.seat))
        raise UnconfirmedError(loaded, decision, question, "for")
    return True


async def answer(
    app: App, actor: Actor, play_id: str, decision_id: str, given: Answer, assent: Assent = ""
) -> Stepped:
    async def work(conn: AsyncConnection) -> Stepped:
        async with opened(conn, actor, play_id, lock=True) as loaded:
            decision = loaded.decision(decision_id)
            overriding = authorize(loaded, actor, decision, assent)
            checked, control = decision.ask.check(given), decision.ask.control(given.control)
            await solo_posts.require_open(conn, app, loaded, decision, given.control)
            if control.confirm and assent != "sure" and not given.fields:
                raise UnconfirmedError(loaded, decision, control.confirm, "sure")
            notice = fact("play-answered-for", who=Who(decision.seat))
            # That a hidden roll had something to answer would give its result away.
            only = () if loaded.effects_seen == "all" else (GM, decision.seat)
            form = control.form if isinstance(control, Button) else ()
            # A line that was left as it opened holds words that someone else may have written.
            edited = (f for f in form if f.key in given.fields and not (f.options or f.range))
            typed = (checked.fields[f.key] for f in edited)
            stepped = await step(
                conn,
                app,
                actor,
                loaded,
                Decide(decision_id, checked),
                told=[Event(decision.topic, notice, only)] if overriding else [],
                seat=decision.seat,
                typed=tuple(filter(None, typed)),
            )
            if overriding or decision.seat == GM:
                await require_accepted(conn, actor, loaded, stepped.loaded, decision.seat)
            await solo_posts.withdraw(conn, app, stepped.loaded)
            return stepped

    return await transact(app, work)
