"""The cards of `/r`: one roll, several, a plain sum, or a question about what was meant."""

from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from bot.chat.card import Beside, Block, Button, Card, mention
from bot.chat.reply import Reply
from bot.chat.router import LONGEST_ID, Press, route
from bot.core.app import App
from bot.plays.cards import outcome, solo
from bot.plays.service import series, shorthand, solos, typed
from bot.plays.service.delivery import Due
from bot.plays.service.loaded import LoadedPlay, read
from bot.plays.service.shorthand import Sum, Twist, UnclearError, WithShorthand
from rules.core.decisions import Tone
from rules.core.facts import Item, Text, fact, lines, many


async def roll(reply: Reply, text: str, twist: Twist = "") -> None:
    try:
        await _roll(reply, text.strip(), twist)
    except UnclearError as unclear:
        question = fact("refusal", cause=unclear.fact)
        named = bool(reply.actor.table.gms())
        likelier = [_retype(text, way) for text, way in unclear.likelier if named or way != "gm"]
        plain = [_retype(text, "", likeliest=not likelier) for text in unclear.retypes]
        await reply.private(Card([question, *likelier, *plain], "mixed"))


async def _roll(reply: Reply, text: str, twist: Twist) -> None:
    app, actor = reply.app, reply.actor
    asked = await typed.read(
        app, actor, text, [game.shorthand for game in app.games.offered_as(WithShorthand)]
    )
    if isinstance(plain := asked.readings[0][1], Sum):
        await reply.public(_sum_card(reply, plain, asked.times))
        return
    rolls = await typed.roll(app, actor, asked, text, twist)
    if len(rolls) == 1:
        await solo.show(reply, rolls[0])
    else:
        await _show_series(reply, [stepped.loaded for stepped in rolls])


async def _show_series(reply: Reply, rolls: Sequence[LoadedPlay]) -> None:
    row, shown = rolls[0].row, _series_card(rolls)
    if row.visibility != "public":
        await reply.private(shown)
    elif row.guild_id is None:
        await reply.public(shown)
    else:
        post = await series.add(reply.app, rolls)
        with outcome.writing(reply, post) as claim:
            await outcome.respond(reply, claim, post, shown, update=False)
        if claim.crossed:
            await reply.private(fact("roll-sent", gm=False))


def _retype(text: str, twist: Twist, *, likeliest: bool = True) -> Block:
    shown = fact("typed-retype", text=Text(text))
    quoted = text.replace("%", "%25").replace(":", "%3A").replace("#", "%23")
    target = again_unseen if twist in ("private", "gm") else again
    if len(target.id(quoted[:1], twist)) + len(quoted.encode("utf-16-le")) // 2 > LONGEST_ID:
        return fact("typed-by-option", twist=twist) if twist else shown
    label = fact("typed-twist", twist=twist) if twist else fact("sheet-roll")
    tone: Tone = "primary" if likeliest else "plain"
    return Beside(shown, Button(target.id(quoted, twist), label, tone))


def _sum_card(reply: Reply, asked: Sum, times: int) -> Card:
    rolled = [shorthand.roll_sum(asked, reply.app.dice) for _ in range(times)]
    about = many((mention(reply.actor.user_id), Text(asked.written), asked.note), "dots")
    return Card([*rolled, about, fact("sum-plain", times=times)])


def _series_card(rolls: Sequence[LoadedPlay | None]) -> Card:
    names = next((loaded.names for loaded in rolls if loaded), {})
    return Card(list(_several(rolls)), names=names)


async def draw(app: App, due: Due) -> Card:
    return _series_card(await series.rolls_of(app, due.post))


def _several(rolls: Sequence[LoadedPlay | None]) -> Iterator[Block]:
    yield fact("typed-several", times=len(rolls))
    for number, loaded in enumerate(rolls, 1):
        said = _brief(loaded) if loaded else fact("typed-undone")
        yield fact("typed-one", number=number, roll=said)
    for number, loaded in enumerate(rolls, 1):
        if loaded:
            label = fact("typed-open", number=number)
            yield Button(card.id(loaded.id), label, "primary" if loaded.owing else "plain")


def _brief(loaded: LoadedPlay) -> Item:
    heading, *rest = loaded.board().sections
    # A finished roll's board goes on with who rolled, which its summary says, and the dice.
    summary = solos.summary(loaded)
    return lines(summary, *rest[1:2]) if summary else heading


@route("r-again", "public")
async def again(reply: Reply, press: Press) -> None:
    await roll(
        reply, unquote(press.arguments[0]), "spend" if "spend" in press.arguments[1:] else ""
    )


@route("r-unseen", "private")
async def again_unseen(reply: Reply, press: Press) -> None:
    text, seen = press.arguments
    await roll(reply, unquote(text), "gm" if seen == "gm" else "private")


@route("r-card", "public")
async def card(reply: Reply, press: Press) -> None:
    """Show one of several rolls on a card of its own, for its cost, its invocations or its keep."""
    loaded = await read(reply.app, reply.actor, press.arguments[0])
    solos.require_may_see(loaded, reply.actor)
    if loaded.held(reply.actor) and loaded.row.visibility == "public":
        loaded = await solos.show_again(reply.app, reply.actor, loaded.id)
        await outcome.post_card(reply, loaded, solo.public_card(loaded))
    else:
        await reply.private(solo.private_card(loaded, reply.actor))
