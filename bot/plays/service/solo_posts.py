"""Keeps the public card of a roll or a call in step with it, and closes its old offers.

Each press is judged by itself, so an offer that is still drawn cannot be taken.
"""

from collections.abc import Iterator

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.app import App
from bot.core.table import Table
from bot.db import settings
from bot.plays.queries import plays, posts, steps
from bot.plays.queries.posts import Content, Line, Post
from bot.plays.service.loaded import LoadedPlay, calling, load
from rules.core.decisions import Decision
from rules.core.errors import StaleError
from rules.core.facts import Item, Who, fact, many
from rules.core.game import Solo
from rules.core.step import Step


def _lapses(loaded: LoadedPlay, decision: Decision, control: str) -> bool:
    return isinstance(loaded.game, Solo) and loaded.game.lapses(control) and not decision.owed


def offers(loaded: LoadedPlay) -> Iterator[Decision]:
    asked = loaded.decisions if isinstance(loaded.game, Solo) else ()
    return (d for d in asked if any(_lapses(loaded, d, c.key) for c in d.ask.controls))


async def require_open(
    conn: AsyncConnection, app: App, loaded: LoadedPlay, decision: Decision, control: str
) -> None:
    if _lapses(loaded, decision, control) and await _rolled_since(conn, app, loaded, decision.seat):
        raise StaleError("error-rolled-since", who=Who(decision.seat))


async def withdraw(conn: AsyncConnection, app: App, loaded: LoadedPlay) -> None:
    """Leave what has closed out of a play that is about to be drawn."""
    for offer in list(offers(loaded)):
        if await _rolled_since(conn, app, loaded, offer.seat):
            kept = tuple(c for c in offer.ask.controls if not _lapses(loaded, offer, c.key))
            rest = replace(offer, ask=replace(offer.ask, controls=kept))
            asked = (d for d in loaded.decisions if kept or d is not offer)
            loaded.decisions = tuple(rest if d is offer else d for d in asked)


async def as_it_stands(app: App, loaded: LoadedPlay) -> LoadedPlay:
    async with app.db.read() as conn:
        await withdraw(conn, app, loaded)
    return loaded


async def _rolled_since(conn: AsyncConnection, app: App, loaded: LoadedPlay, seat: str) -> bool:
    answers = await steps.answers_that_rolled(conn, seat, loaded.row)
    rolled = answers.get(loaded.id, loaded.row.interaction_id)
    if any(interaction > rolled for interaction in answers.values()):
        return True
    # A command can roll at once, and then no answer records it.
    for play_id in await steps.begun_after(conn, seat, rolled):
        later = await load(conn, app.games, play_id)
        if isinstance(later.game, Solo) and seat in later.game.rollers(later.play.state):
            return True
    return False


def on_table(loaded: LoadedPlay) -> bool:
    """Return whether a play has a public card.

    Outside a server only its own buttons can reach that.
    """
    game, visibility = loaded.game, loaded.row.visibility
    if not isinstance(game, Solo) or loaded.row.guild_id is None or visibility == "private":
        return False
    return visibility == "public" or not game.drafting(loaded.play.state)


def _content(loaded: LoadedPlay) -> Content:
    shown = loaded.row.visibility != "gm" and not loaded.is_call
    return Content(offers=[offer.seat for offer in offers(loaded)] if shown else [])


async def add(conn: AsyncConnection, app: App, loaded: LoadedPlay, channel_id: int) -> None:
    """Give a play that has no card one in this channel, if the table may see it."""
    if on_table(loaded):
        subject = posts.of_play(loaded.row)._replace(channel_id=channel_id)
        loaded.card = Post(app.ids(), subject, 0, "card", _content(loaded))
        await posts.add(conn, [loaded.card])


async def renew(conn: AsyncConnection, app: App, loaded: LoadedPlay, channel_id: int) -> None:
    """Give a play a new card, and leave its old one as it is."""
    await posts.forget_all(conn, loaded.id)
    await add(conn, app, loaded, channel_id)


async def follow(
    conn: AsyncConnection, app: App, before: LoadedPlay | None, after: LoadedPlay | None
) -> None:
    """Redraw or strike a play's card, and keep what its rollers' other cards offer true."""
    loaded = after or before
    if loaded is None or not isinstance(game := loaded.game, Solo):
        return
    was, now = (set(game.rollers(each.play.state) if each else ()) for each in (before, after))
    for seat in sorted((was ^ now) & loaded.characters.keys()):
        if seat not in now:
            await _reopen_offers(conn, seat, loaded.id)
        elif loaded.offered:
            await _close_offers(conn, seat, loaded.id)
    if after and after.is_call:
        await _time_reminder(conn, app, before, after)
    if before is None:
        return
    shown = await _cards(conn, loaded)
    if after is None:
        await posts.retire(conn, shown, _struck(before))
    elif shown:
        (after.card,) = shown
        after.card.content = _content(after)
        await posts.revise(conn, shown)
    else:
        await add(conn, app, after, after.row.channel_id)


async def _cards(conn: AsyncConnection, loaded: LoadedPlay) -> list[Post]:
    return [post for post in await posts.of(conn, loaded.id) if post.kind == "card"]


def unrolled(loaded: LoadedPlay) -> set[str]:
    game, state = calling(loaded)
    return set(game.waiting(state))


async def _time_reminder(
    conn: AsyncConnection, app: App, before: LoadedPlay | None, after: LoadedPlay
) -> None:
    """Start a call's reminders when someone new is to roll, and stop them when nobody is."""
    row, was, now = after.row, unrolled(before) if before else set(), unrolled(after)
    if row.guild_id and (now - was or (was and not now)):
        table = Table(row.table_id, await settings.of_guild(conn, row.guild_id))
        due = table.reminder_after(app.clock()) if now else None
        await plays.save(conn, row.id, remind_at=due, reminded=0)


async def move_down(conn: AsyncConnection, app: App, loaded: LoadedPlay) -> None:
    """Send a card again in place of the old one, since only a new message pings."""
    old = await _cards(conn, loaded)
    position = 1 + max((post.position for post in await posts.of(conn, loaded.id)), default=0)
    await posts.retire(conn, old)
    subject = posts.of_play(loaded.row)
    loaded.card = Post(app.ids(), subject, position, "card", _content(loaded))
    await posts.add(conn, [loaded.card])


async def _close_offers(conn: AsyncConnection, seat: str, rolled_in: str) -> None:
    for post in await posts.offering(conn, seat):
        if seat in post.content.offers and post.subject.key != rolled_in:
            post.content.offers = [other for other in post.content.offers if other != seat]
            await posts.revise(conn, [post])


async def _reopen_offers(conn: AsyncConnection, seat: str, undone_in: str) -> None:
    for post in await posts.last_card(conn, seat, but=undone_in):
        post.content.offers.append(seat)
        await posts.revise(conn, [post])


def label(loaded: LoadedPlay) -> Item:
    """Return one plain line that says which roll or call this is."""
    if loaded.is_call:
        game, state = calling(loaded)
        return fact("revert-call", title=many((game.title(state, gm=False), state.note), "dots"))
    assert isinstance(loaded.game, Solo)
    summary = loaded.game.summary(loaded.play.state, Step(loaded.sheets))
    return summary or fact("revert-roll", who=many(map(Who, loaded.names)))


def _struck(loaded: LoadedPlay) -> Content:
    what = fact("revert-hidden") if loaded.row.visibility == "gm" else label(loaded)
    said = fact("revert-card", what=what)
    return Content(lines=[Line(0, said)], language=loaded.row.language, names=loaded.names)
