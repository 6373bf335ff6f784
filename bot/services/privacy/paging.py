"""Reads many plays a page at a time, holding a connection only for each page."""

from collections.abc import AsyncIterator, Iterator, Sequence

from bot.services.app import App
from bot.services.plays.loaded import LoadedPlay
from bot.services.privacy.authorship import Shared
from bot.storage import characters, codec, personal
from bot.storage.personal import Trace
from bot.storage.plays import CHARACTER

PAGE = 50


def pages(app: App, traces: Sequence[Trace]) -> Iterator[list[str]]:
    """Their ids, in order. A conflict weighs as much as a page of rolls."""
    page: list[str] = []
    for trace in traces:
        page.append(trace.id)
        if len(page) == PAGE or trace.kind in app.games.conflicts:
            yield page
            page = []
    if page:
        yield page


async def whole(app: App, traces: Sequence[Trace], user_id: int) -> AsyncIterator[Shared]:
    """Each play with all its steps, unless it has been deleted meanwhile."""
    async for ids in app.pacer.each(pages(app, traces)):
        async with app.db.read() as conn:
            stored = await personal.whole_plays(conn, ids)
            seated = {s.seat for play in stored for s in play.seats if s.user_id == CHARACTER}
            cast = await characters.get(conn, app.games.any_sheet, seated)
        async for row, seats, rows in app.pacer.each(stored):
            kind, steps = app.games.kinds[row.kind], [s.read() async for s in app.pacer.each(rows)]
            own = {seat.seat: cast[seat.seat] for seat in seats if seat.seat in cast}
            loaded = LoadedPlay(kind, row, codec.load(row.document, kind.document), seats, own)
            yield Shared(loaded, steps, user_id)
