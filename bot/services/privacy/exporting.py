"""Everything that is stored about a user, as one JSON document. It tells no one else's secrets."""

from collections.abc import Iterable
from datetime import UTC, datetime

from msgspec import json
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.i18n.catalog import Words
from bot.services.app import App
from bot.services.plays.loaded import load
from bot.services.privacy.authorship import Shared
from bot.storage import characters, personal
from bot.storage.personal import WholeStep
from rules.core.facts import Item

FORMAT = 1


async def export(app: App, user_id: int, words: Words) -> bytes:
    async with app.db.read() as conn:
        mentioning = await personal.mentioning(conn, user_id)
        traces = await personal.traces(conn, user_id, mentioning)
        document = {
            "format": FORMAT,
            "user": str(user_id),
            "exported_at": _time(app.clock()),
            **await _belongings(conn, app, user_id),
            "plays": [
                await _play(conn, app, trace.id, user_id, words, named=trace.id in mentioning)
                for trace in traces
            ],
        }
    return json.format(json.encode(document))


def _time(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def _id(number: int | None) -> str | None:
    """As a string: many readers of JSON would round it."""
    return str(number) if number else None


async def _belongings(conn: AsyncConnection, app: App, user_id: int) -> dict[str, object]:
    owned = await characters.get(
        conn, app.games.any_sheet, await personal.character_ids(conn, user_id)
    )
    return {
        "characters": [
            {"id": id_, "server": _id(s.entry.guild_id), "channel": _id(s.entry.channel_id)}
            | {"sheet": s.sheet}
            for id_, s in owned.items()
        ],
        "active_characters": [
            {"channel": _id(row["channel_id"]), "character": row["character_id"]}
            for row in await personal.choices(conn, user_id)
        ],
        "gm_of": [
            {"server": _id(row["guild_id"]), "channel": _id(row["channel_id"])}
            | {"display_name": row["value"]}
            for row in await personal.appointments(conn, user_id)
        ],
        "unsaved_imports": [
            {"server": _id(row["guild_id"]), "at": _time(row["at"])}
            | {"draft": json.decode(row["document"])[1]}
            for row in await personal.imports(conn, user_id)
        ],
    }


async def _play(
    conn: AsyncConnection, app: App, play_id: str, user_id: int, words: Words, *, named: bool
) -> dict[str, object]:
    loaded = await load(conn, app.games, play_id)
    play = Shared(loaded, await personal.steps_of(conn, play_id), user_id)
    row, cast, names = loaded.row, loaded.characters, loaded.names
    # An NPC's secrets in a conflict belong to whoever is its GM now.
    held = {s for s in play.seats if s in cast and not (loaded.is_conflict and cast[s].entry.npc)}
    held |= {seat.seat for seat in loaded.seats if seat.user_id == user_id}
    # A roll for the GM's eyes is hidden even from whoever made it.
    seen = row.visibility == "public" or (row.visibility != "gm" and row.user_id == user_id)

    def said(items: Iterable[Item]) -> list[str]:
        return [words.say(item, names, plain=True) for item in items] if seen else []

    def action(step: WholeStep) -> dict[str, object]:
        record = step.record
        told = (e.fact for e in record.events if not e.only or held.intersection(e.only))
        done = {"at": _time(step.at), "undone": step.undone}
        return done | {"typed": record.typed, "told": said(told)}

    return {
        "kind": row.kind,
        "server": _id(row.guild_id),
        "channel": _id(row.channel_id),
        "started_at": _time(row.started_at),
        "over": row.over,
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
        "your_steps": [action(step) for step in play.steps if step.user_id == user_id],
    }
