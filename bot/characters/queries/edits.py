"""Queries for the record of changes, and for whose words a gift has put on a sheet."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from sqlalchemy import ColumnElement, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries.characters import Entry
from bot.db import codec
from bot.db.schema import characters, edits, gifts, plays, seats
from rules.core.facts import Fact

Seen = Literal["all", "maker", "owner", "gms"]
"""Who may read of an edit: all, its maker alone, its sheet's owner and the GMs, or the GMs."""
_ADD = insert(edits)


class Change(Struct, frozen=True, array_like=True):
    """One field, as JSON. None stands for a field that is absent."""

    seat: str
    """The subject whose field it is: a character's id for a sheet."""
    path: tuple[str, ...]
    before: Any
    after: Any


class Moment(NamedTuple):
    """The time when something was done. Discord's ids grow with time, and so settle a tie."""

    at: float
    interaction_id: int


class Edit(Struct, frozen=True, omit_defaults=True):
    why: Fact
    what: tuple[Fact, ...]
    changes: tuple[Change, ...] = ()
    name: str = ""
    """The name of a PC who has since been deleted. Only logs read such a row."""
    quoted: tuple[int, ...] = ()
    """With a name: the users whose words the row may hold, for `forget_quoting`."""


class EditRow(NamedTuple):
    id: str
    subject: str
    """A character's id for a sheet, and `kind:id` for anything else."""
    character_id: str | None
    guild_id: int | None
    """The server, if there is no character for the row to be deleted with."""
    table_id: int
    channel_id: int
    user_id: int | None
    interaction_id: int
    play_id: str | None
    undone: bool
    at: float
    document: str
    seen: Seen = "all"

    @property
    def edit(self) -> Edit:
        return codec.load(self.document, Edit)

    @property
    def made(self) -> Moment:
        return Moment(self.at, self.interaction_id)


_ROWS = select(*edits.c[EditRow._fields])

_NEWEST = _ROWS.order_by(edits.c.at.desc(), edits.c.interaction_id.desc(), edits.c.subject)


async def add(conn: AsyncConnection, rows: Iterable[EditRow]) -> None:
    if values := [row._asdict() for row in rows]:
        await conn.execute(_ADD, values)


async def _newest(
    conn: AsyncConnection, most: int | None, *conditions: ColumnElement[bool]
) -> list[EditRow]:
    return [EditRow(*row) for row in await conn.execute(_NEWEST.where(*conditions).limit(most))]


async def get(conn: AsyncConnection, id_: str) -> list[EditRow]:
    return await _newest(conn, None, edits.c.id == id_)


async def page(
    conn: AsyncConnection, table_id: int, character_id: str | None, skipped: int, most: int
) -> list[EditRow]:
    """Return a character's edits wherever they were made, or else a table's, newest first."""
    whose = edits.c.character_id == character_id if character_id else edits.c.table_id == table_id
    query = _NEWEST.where(whose).offset(skipped).limit(most)
    return [EditRow(*row) for row in await conn.execute(query)]


async def standing(
    conn: AsyncConnection, table_id: int, channel_id: int, user_id: int | None
) -> list[str]:
    """Return the ids of a channel's edits outside plays that are not undone: a user's, or all."""
    here = _NEWEST.filter_by(table_id=table_id, channel_id=channel_id, undone=False, play_id=None)
    query = here.filter_by(user_id=user_id) if user_id else here
    return list(dict.fromkeys(await conn.scalars(query.with_only_columns(edits.c.id))))


async def since(conn: AsyncConnection, subject: str, at: float) -> list[EditRow]:
    """Return the changes to a subject from a time on that are not undone, oldest first."""
    rows = await _newest(conn, None, edits.c.subject == subject, edits.c.at >= at, ~edits.c.undone)
    return rows[::-1]


async def is_last_use(conn: AsyncConnection, subject: str) -> bool:
    """Return whether a subject's character is still its maker's, and has not been used since.

    A use is a seat in a play, or a standing edit to it or to a preparation that has it as an NPC.
    What its owner may not know of is no use, or an undo's preview would give that away.
    """
    since = edits.alias()
    later = select(since).where(since.c.at >= edits.c.at, since.c.id != edits.c.id, ~since.c.undone)
    named = since.c.guild_id == characters.c.guild_id, since.c.document.contains(characters.c.id)
    seated = select(seats).join(plays).where(plays.c.visibility.not_in(("private", "draft")))
    query = select(edits.c.id).join(characters).where(edits.c.subject == subject)
    query = query.where(
        characters.c.owner_id == edits.c.user_id,
        ~seated.where(seats.c.seat == characters.c.id).exists(),
        ~later.where(since.c.character_id == characters.c.id).exists(),
        ~later.where(characters.c.npc, *named).exists(),
    )
    return await conn.scalar(query) is not None


async def made_by(
    conn: AsyncConnection, interaction_id: int, character_ids: Collection[str]
) -> list[EditRow]:
    made = edits.c.interaction_id == interaction_id
    return await _newest(conn, None, made, edits.c.character_id.in_(character_ids))


async def mark_undone(conn: AsyncConnection, ids: Collection[str]) -> None:
    if ids:
        await conn.execute(update(edits).where(edits.c.id.in_(ids)).values(undone=True))


async def rewrite(conn: AsyncConnection, row: EditRow, edit: Edit) -> None:
    one = update(edits).filter_by(id=row.id, subject=row.subject)
    await conn.execute(one.values(document=codec.dump(edit)))


async def detach(conn: AsyncConnection, row: EditRow, guild_id: int, edit: Edit) -> None:
    """Rewrite a row so that it outlives its character."""
    one = update(edits).filter_by(id=row.id, subject=row.subject)
    await conn.execute(one.values(character_id=None, guild_id=guild_id, document=codec.dump(edit)))


async def reveal(conn: AsyncConnection, table_id: int, play_id: str) -> None:
    made = update(edits).filter_by(table_id=table_id, play_id=play_id)
    await conn.execute(made.values(seen="all"))


async def move(conn: AsyncConnection, table_id: int, play_id: str, channel_id: int) -> None:
    """Take a scene's edits along to its new thread."""
    made = update(edits).filter_by(table_id=table_id, play_id=play_id)
    await conn.execute(made.values(channel_id=channel_id))


async def forget(conn: AsyncConnection, character_id: str) -> None:
    await conn.execute(delete(edits).filter_by(subject=character_id))


async def forget_quoting(conn: AsyncConnection, user_id: int) -> None:
    """Delete others' changes to what this user wrote, which hold the user's id with the words."""
    quoting = edits.c.document.contains(str(user_id))
    await conn.execute(delete(edits).where(edits.c.character_id.is_(None), quoting))


def of_step(play_id: str, number: int) -> str:
    """Return the id of the edit that a play's step made."""
    return f"{play_id}/{number}"


async def add_gift(conn: AsyncConnection, giver: Entry, receiver: Entry, words: str) -> None:
    """Note who wrote a gift's name. One that is handed on stays its first giver's."""
    first = select(gifts.c.user_id).filter_by(character_id=giver.id, words=words)
    await note_author(conn, receiver, words, await conn.scalar(first) or giver.owner_id)


async def note_author(
    conn: AsyncConnection, receiver: Entry, words: str, author: int | None
) -> None:
    """Note whose words are on a sheet, so that erasing their author reaches them."""
    await conn.execute(delete(gifts).filter_by(character_id=receiver.id, words=words))
    if author not in (None, receiver.owner_id):
        await conn.execute(
            insert(gifts).values(character_id=receiver.id, words=words, user_id=author)
        )


async def authors(conn: AsyncConnection, character_id: str) -> dict[str, int]:
    """Return the words that others have put on a sheet, each with its author."""
    rows = await conn.execute(select(gifts).filter_by(character_id=character_id))
    return {row.words: row.user_id for row in rows}


async def written_by(conn: AsyncConnection, user_id: int) -> dict[str, set[str]]:
    """Return a user's words on others' sheets, by character."""
    found: defaultdict[str, set[str]] = defaultdict(set)
    for row in await conn.execute(select(gifts).filter_by(user_id=user_id)):
        found[row.character_id].add(row.words)
    return found
