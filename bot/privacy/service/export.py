"""Everything that is stored about a user, as JSON. It tells no one else's secrets."""

from collections.abc import AsyncIterator, Collection, Iterable, Mapping

from msgspec import Raw, json
from sqlalchemy import RowMapping

from bot.characters.queries import characters
from bot.characters.queries.edits import EditRow
from bot.characters.service.audiences import of_edit, of_gm_notes
from bot.core import table
from bot.core.actor import Actor
from bot.core.app import App
from bot.i18n.catalog import Words
from bot.imports.readers.text import MOST_MIB
from bot.privacy import queries
from bot.privacy.queries import WholeStep
from bot.privacy.service import authorship
from bot.privacy.service.authorship import Shared
from bot.privacy.service.holdings import HOLDINGS, Holding, moment, snowflake
from rules.core.facts import Item

FORMAT = 1
LARGEST_PART = MOST_MIB * 2**20
_KEYS = (*(holding.name for holding in HOLDINGS), "portraits", "plays")


class _Parts:
    """An export's files. Each is a whole document with the same keys, and so can be imported."""

    def __init__(self, heading: Mapping[str, object]) -> None:
        self._heading = heading
        self._parts: list[dict[str, list[Raw]]] = []
        self._room = 0

    def add(self, **rows: Raw) -> None:
        """Add rows that belong in one file, each under its key."""
        size = len(json.format(json.encode({key: [row] for key, row in rows.items()})))
        if size > self._room:
            self._begin()
        self._room -= size
        for key, row in rows.items():
            self._parts[-1][key].append(row)

    def _begin(self) -> None:
        self._parts.append({key: [] for key in _KEYS})
        self._room = LARGEST_PART - len(self._written(self._parts[-1]))

    def _written(self, part: Mapping[str, object]) -> bytes:
        return json.format(json.encode({**self._heading, **part}))

    def files(self) -> list[bytes]:
        if not self._parts:
            self._begin()
        return list(map(self._written, self._parts))


async def export(app: App, user_id: int, words: Words, roles: Collection[int] = ()) -> list[bytes]:
    """Return a user's data as JSON. Their `roles` are known only in the server where they ask."""
    async with app.pacer.searching, app.db.read() as conn:
        mentioning = await queries.mentioning(conn, user_id)
        traces = await queries.traces(conn, user_id, mentioning)
        portrayed = set(await characters.portrayed(conn, user_id))
    parts = _Parts({"format": FORMAT, "user": str(user_id), "exported_at": moment(app.clock())})
    for holding in HOLDINGS:
        async for shown in _held(app, holding, user_id, roles):
            rows = {holding.name: Raw(json.encode(shown))}
            if (id_ := shown.get("id")) in portrayed:
                rows |= await _portrait(app, str(id_))
            parts.add(**rows)
    async for play in authorship.shared_plays(app, traces, user_id):
        told = await _play(app, play, words, roles, named=play.loaded.id in mentioning)
        parts.add(plays=Raw(json.encode(told)))
    return parts.files()


async def _held(
    app: App, holding: Holding, user_id: int, roles: Collection[int]
) -> AsyncIterator[Mapping[str, object]]:
    last = None
    while True:
        async with app.db.read() as conn:
            page = await queries.held(conn, holding.owner, user_id, last)
        if not page:
            return
        async for row in app.pacer.each(page):
            shown = holding.shown(row)
            if holding.name == "sheet_changes" and not await _may_read(app, row, user_id, roles):
                continue
            sheet = shown.get("sheet")
            noted = sheet if isinstance(sheet, dict) else {}
            if noted.get("gm_notes") and not await _is_gm(app, row, user_id, roles):
                del noted["gm_notes"]
            yield shown
        last = page[-1]


async def _reader(app: App, guild_id: int | None, user_id: int, roles: Collection[int]) -> Actor:
    """Returns the user as one of a server's members, in no channel."""
    nowhere = await table.load(app.db, guild_id, 0)
    return Actor(user_id, 0, guild_id, 0, nowhere, app.games, frozenset(roles))


async def _may_read(app: App, edit: RowMapping, user_id: int, roles: Collection[int]) -> bool:
    """Whether an edit's maker may know of it, since it may come of dice that they never saw."""
    row = EditRow(*(edit[name] for name in EditRow._fields))
    if row.seen == "all" or row.character_id is None:
        return True
    async with app.db.read() as conn:
        entries = (await characters.entries_by_id(conn, [row.character_id])).values()
    return any(
        [of_edit(row, e).admits(await _reader(app, e.guild_id, user_id, roles)) for e in entries]
    )


async def _is_gm(app: App, character: RowMapping, user_id: int, roles: Collection[int]) -> bool:
    """Whether an owner is known to be a GM of their character."""
    gms = of_gm_notes(character["channel_id"], user_id)
    return gms.admits(await _reader(app, character["guild_id"], user_id, roles))


async def _portrait(app: App, id_: str) -> dict[str, Raw]:
    async with app.db.read() as conn:
        image = (await characters.images(conn, [id_])).get(id_)
    row = {"character": id_, "webp_base64": image}
    return {"portraits": Raw(json.encode(row))} if image else {}


async def _play(
    app: App, play: Shared, words: Words, roles: Collection[int], *, named: bool
) -> dict[str, object]:
    loaded, user_id = play.loaded, play.user_id
    row, cast, names = loaded.row, loaded.characters, loaded.names
    # An NPC's secrets in a conflict belong to whoever is its GM now.
    held = {s for s in play.seats if s in cast and not (loaded.is_conflict and cast[s].entry.npc)}
    held |= {seat.seat for seat in loaded.seats if seat.user_id == user_id}
    audience = loaded.audience
    # Only a hidden play is worth a read of its server's GMs.
    seen = not audience.hidden or audience.admits(await _reader(app, row.guild_id, user_id, roles))

    def said(items: Iterable[Item]) -> list[str]:
        return [words.say(item, names, plain=True) for item in items] if seen else []

    def action(step: WholeStep) -> dict[str, object]:
        record = step.record
        told = (e.fact for e in record.events if e.reaches(held))
        done = {"at": moment(step.at), "undone": step.undone}
        return done | {"typed": record.typed, "told": said(told)}

    return {
        "kind": row.kind,
        "server": snowflake(row.guild_id),
        "channel": snowflake(row.channel_id),
        "started_at": moment(row.started_at),
        # A hidden roll that is not over has a cost to settle, which tells its result.
        "over": row.over if loaded.effects_seen in ("all", "maker") else None,
        "visibility": row.visibility,
        "yours": row.user_id == user_id,
        "named_in_a_notice": named,
        "typed_to_start": sorted(play.title) if play.started_it else [],
        "your_seats": [
            {"seat": seat.seat, "name": seat.name}
            for seat in loaded.seats
            if seat.user_id == user_id or seat.seat in play.seats
        ],
        "as_you_see_it": said(loaded.board(held).sections),
        "your_secrets": said(
            d.ask.aside for d in loaded.decisions if d.seat in held and d.ask.aside
        ),
        "your_steps": [
            action(step) async for step in app.pacer.each(play.steps) if step.user_id == user_id
        ],
    }
