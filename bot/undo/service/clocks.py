"""A clock that a GM has turned back or removed stays so when an earlier roll is undone."""

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import edits
from bot.characters.queries.edits import Change, EditRow, Moment
from bot.characters.service.entries import Fields
from bot.party.service.clocks import KEEPER, given
from bot.plays.service.loaded import LoadedPlay
from bot.plays.service.outcomes import Stepped

_HITS = ("hits",)


def _lowers(change: Change) -> bool:
    """Return whether a change took hits off a clock, if only by removing the clock."""
    return change.path == _HITS and (change.after or 0) < (change.before or 0)


async def turnings(conn: AsyncConnection, clock_id: str, made: Moment) -> list[EditRow]:
    """Return the edits that have lowered a clock since a moment, oldest first."""
    rows = await edits.since(conn, KEEPER.subject(clock_id), made.at)
    return [row for row in rows if row.made > made and any(map(_lowers, row.edit.changes))]


async def turned_back(conn: AsyncConnection, loaded: LoadedPlay, made: Moment) -> dict[str, Fields]:
    """Return by subject the clocks that a play fills, if they have been lowered since a moment."""
    ids = [id_ for id_ in given(loaded) if await turnings(conn, id_, made)]
    return {KEEPER.subject(id_): await KEEPER.load(conn, id_) for id_ in ids}


async def hand_over_hits(conn: AsyncConnection, stepped: Stepped, made: Moment) -> None:
    """Make undone hits part of the edit that wiped them, so that undoing it brings none back."""
    was, now = given(stepped.before), given(stepped.loaded)
    for id_ in was:
        hits = was[id_] - now.get(id_, 0)
        for row in (await turnings(conn, id_, made))[:1] if hits else ():
            changes = row.edit.changes
            held = next(change.before for change in changes if change.path == _HITS)
            rolled = Change(row.subject, _HITS, max(0, held - hits), held)
            await edits.rewrite(conn, row, replace(row.edit, changes=(rolled, *changes)))
