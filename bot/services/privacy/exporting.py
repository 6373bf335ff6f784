"""Everything that is stored about a user, as one JSON document. It tells no one else's secrets."""

from collections.abc import AsyncIterator, Collection, Iterable

from msgspec import Raw, json
from sqlalchemy import RowMapping

from bot.i18n.catalog import Words
from bot.services import table
from bot.services.app import App
from bot.services.privacy import paging
from bot.services.privacy.authorship import Shared
from bot.services.privacy.holdings import HOLDINGS, Holding, moment, snowflake
from bot.storage import personal, portraits
from bot.storage.personal import WholeStep
from rules.core.facts import Item

FORMAT = 1


async def export(app: App, user_id: int, words: Words, roles: Collection[int] = ()) -> bytes:
    """Their `roles` are known only in the server where they ask."""
    async with app.db.read() as conn:
        mentioning = await personal.mentioning(conn, user_id)
        traces = await personal.traces(conn, user_id, mentioning)
    document = {"format": FORMAT, "user": str(user_id), "exported_at": moment(app.clock())}
    for holding in HOLDINGS:
        document[holding.name] = [row async for row in _held(app, holding, user_id, roles)]
    document["portraits"] = [row async for row in _portraits(app, user_id)]
    document["plays"] = [
        Raw(json.encode(await _play(app, play, words, named=play.loaded.id in mentioning)))
        async for play in paging.whole(app, traces, user_id)
    ]
    return json.format(json.encode(document))


async def _held(
    app: App, holding: Holding, user_id: int, roles: Collection[int]
) -> AsyncIterator[Raw]:
    last = None
    while True:
        async with app.db.read() as conn:
            page = await personal.held(conn, holding.owner, user_id, last)
        if not page:
            return
        async for row in app.pacer.each(page):
            shown = holding.shown(row)
            sheet = shown.get("sheet")
            noted = sheet if isinstance(sheet, dict) else {}
            if noted.get("gm_notes") and not await _is_gm(app, row, roles):
                del noted["gm_notes"]
            yield Raw(json.encode(shown))
        last = page[-1]


async def _is_gm(app: App, character: RowMapping, roles: Collection[int]) -> bool:
    """Whether an owner is known to be a GM of their character."""
    gms = (await table.load(app, character["guild_id"], character["channel_id"])).gms()
    return not gms or any(gm.target_id in (character["owner_id"], *roles) for gm in gms)


async def _portraits(app: App, user_id: int) -> AsyncIterator[Raw]:
    async with app.db.read() as conn:
        ids = await portraits.portrayed(conn, user_id)
    async for id_ in app.pacer.each(ids):
        async with app.db.read() as conn:
            found = await portraits.get(conn, [id_])
        for image in found.values():
            yield Raw(json.encode({"character": id_, "webp_base64": image}))


async def _play(app: App, play: Shared, words: Words, *, named: bool) -> dict[str, object]:
    loaded, user_id = play.loaded, play.user_id
    row, cast, names = loaded.row, loaded.characters, loaded.names
    # An NPC's secrets in a conflict belong to whoever is its GM now.
    held = {s for s in play.seats if s in cast and not (loaded.is_conflict and cast[s].entry.npc)}
    held |= {seat.seat for seat in loaded.seats if seat.user_id == user_id}
    # A roll for the GM's eyes is hidden even from whoever made it.
    public = loaded.is_conflict or row.visibility == "public"
    seen = public or (row.visibility != "gm" and row.user_id == user_id)

    def said(items: Iterable[Item]) -> list[str]:
        return [words.say(item, names, plain=True) for item in items] if seen else []

    def action(step: WholeStep) -> dict[str, object]:
        record = step.record
        told = (e.fact for e in record.events if not e.only or held.intersection(e.only))
        done = {"at": moment(step.at), "undone": step.undone}
        return done | {"typed": record.typed, "told": said(told)}

    return {
        "kind": row.kind,
        "server": snowflake(row.guild_id),
        "channel": snowflake(row.channel_id),
        "started_at": moment(row.started_at),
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
        "your_steps": [
            action(step) async for step in app.pacer.each(play.steps) if step.user_id == user_id
        ],
    }
