"""Moves a play on by one step: an action, and everything that follows from it automatically.

Open questions are never stored. The game derives them from its state each time, and the play
keeps only their ids. That is why a play survives a restart, and why its options always match the
sheets as they are now.

Each step works on a copy of the state, so a refusal halfway through leaves nothing to roll back.
Dice and ids come from the caller, so the same inputs always give the same outcome.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import cast

from msgspec import structs

from rules.core import choices
from rules.core.call import Calling
from rules.core.character import C
from rules.core.decisions import Decision
from rules.core.dice import Dice
from rules.core.game import Board, Conflict, Game, S
from rules.core.play import Action, Decide, Ids, Outcome, Play
from rules.core.run import Run, as_decision, copy_of, open_questions
from rules.core.step import Step


def start(
    game: Game[S, C], state: S, sheets: Mapping[str, C], dice: Dice, ids: Ids
) -> Outcome[S, C]:
    return Run(game, Play(state), sheets, dice).finish(ids)


def act(
    game: Game[S, C], play: Play[S], action: Action, sheets: Mapping[str, C], dice: Dice, ids: Ids
) -> Outcome[S, C]:
    """Apply one action, or raise a refusal. The arguments are never changed."""
    run = Run(game, play, sheets, dice)
    run.apply(action)
    outcome = run.finish(ids)
    public = outcome.rolled or outcome.changed or not all(e.only for e in outcome.events)
    if public or not isinstance(game, Conflict) or not isinstance(action, Decide):
        return outcome
    after = outcome.play
    # The step was private if the two states are equal once the choices that differ are cleared.
    bare = copy_of(game, play.state), copy_of(game, after.state)
    old, new = (list(game.chosen(state)) for state in bare)
    changed = choices.differing(old, new)
    choices.clear([*old, *new], changed)
    if after.paused != play.paused or bare[0] != bare[1]:
        return outcome
    after = structs.replace(after, revisions=choices.revised(after.revisions, changed))
    return replace(outcome, play=after, private=True, chose=tuple(sorted(changed)))


def refresh(
    game: Game[S, C], play: Play[S], sheets: Mapping[str, C], dice: Dice, ids: Ids
) -> Outcome[S, C]:
    """Take whatever follows from sheets that were changed outside the play."""
    return Run(game, play, sheets, dice).finish(ids)


def rewind(
    game: Conflict[S, C],
    now: Play[S],
    then: Play[S],
    sheets: Mapping[str, C],
    dice: Dice,
    ids: Ids,
    *,
    pause: bool = False,
) -> Outcome[S, C]:
    """Go back to `then`, with everyone's private choices as they last made them.

    With `pause`, no plan or default is taken until the GM resumes.
    """
    run = Run(game, then, sheets, dice)
    run.step.paused = pause or now.paused
    # Only a question that has stayed open all along keeps its id. The rest get new ones, so a
    # late click on an old button cannot answer a reopened question.
    run.ids = dict(then.ids.items() & now.ids.items())
    cleared = _carry_back(game, now, then, run.state)
    # Counting a seen choice as changed keeps it cleared, however many more steps are undone.
    run.revisions = choices.revised(now.revisions, _seen(game, now, then))
    return replace(run.finish(ids), cleared=frozenset(cleared))


def losers(game: Conflict[S, C], now: Play[S], then: Play[S]) -> set[str]:
    """Return the seats that would lose a private choice by going back to `then`."""
    return _carry_back(game, now, then, copy_of(game, then.state))


def _carry_back(game: Conflict[S, C], now: Play[S], then: Play[S], state: S) -> set[str]:
    newer = {key for key, count in now.revisions.items() if then.revisions.get(key) != count}
    latest = game.choices(copy_of(game, now.state))
    cleared = choices.carry_back(latest, game.choices(state), newer)
    sealed = choices.made(game.choices(state))
    game.unseal(state, now.state)
    return cleared | {sealed[key].seat for key in sealed.keys() - choices.made(game.choices(state))}


def unchosen(
    game: Conflict[S, C], now: Play[S], then: Play[S], keys: Collection[str]
) -> Play[S] | None:
    """Return the play without the private step that changed these choices from `then`.

    There is none if one of them has been changed or cleared since.
    """
    earlier = {key: then.revisions.get(key, 0) for key in keys}
    state = copy_of(game, now.state)
    lost = choices.carry_back(game.choices(copy_of(game, then.state)), game.choices(state), keys)
    if lost or state == now.state or any(now.revisions[k] != n + 1 for k, n in earlier.items()):
        return None
    revisions = {key: count for key, count in (now.revisions | earlier).items() if count}
    return structs.replace(now, state=state, revisions=revisions)


def gone_back(game: Game[S, C], now: Play[S], then: Play[S], seat: str) -> Play[S]:
    """Return a lone play as it was `then`, or a call with only this seat's roll as it was."""
    # A reopened question gets a new id, so that its old buttons stay dead.
    lasting = dict(then.ids.items() & now.ids.items())
    if not isinstance(game, Calling):
        return structs.replace(then, ids=lasting)
    state = copy_of(game, now.state)
    rolls, earlier = cast(dict[str, object], game.rolls(state)), game.rolls(then.state)
    if seat in earlier:
        rolls[seat] = earlier[seat]
    else:
        del rolls[seat]
    others = {key: id_ for key, id_ in now.ids.items() if not key.startswith(f"{seat}/")}
    return structs.replace(now, state=state, ids=lasting | others)


def rolls_touched(game: Game[S, C], before: Play[S], outcome: Outcome[S, C]) -> tuple[str, ...]:
    """Return the seats in a call whose rolls a step has added, changed or told of."""
    if not isinstance(game, Calling):
        return ()
    old, told = game.rolls(before.state), {event.topic for event in outcome.events}
    new = game.rolls(outcome.play.state).items()
    return tuple(seat for seat, roll in new if seat in told or roll != old.get(seat))


def is_latecomer(game: Game[S, C], then: Play[S], seat: str) -> bool:
    """Return whether a seat of a call had not yet been asked to roll `then`."""
    return isinstance(game, Calling) and seat not in game.rolls(then.state)


def unseals(game: Conflict[S, C], now: Play[S], then: Play[S]) -> bool:
    """Return whether a secret has been revealed since `then`."""
    state = copy_of(game, then.state)
    game.unseal(state, now.state)
    return state != then.state or bool(_seen(game, now, then))


def _seen(game: Conflict[S, C], now: Play[S], then: Play[S]) -> set[str]:
    return set(game.revealed(now.state)).difference(game.revealed(then.state))


def decisions(game: Game[S, C], play: Play[S], sheets: Mapping[str, C]) -> tuple[Decision, ...]:
    step = Step(sheets)
    step.paused = play.paused
    questions = open_questions(game, play.state, step)
    # A sheet edited since the last step can raise a question that has no id yet. It is left
    # out until the next step gives it one.
    return tuple(as_decision(play.ids[q.key], q) for q in questions if q.key in play.ids)


def board(
    game: Game[S, C], play: Play[S], sheets: Mapping[str, C], seats: Collection[str] = ()
) -> Board:
    return game.board(play.state, Step(sheets), seats)
