"""The cards of `/r`: one roll, several, a plain sum, or a question about what was meant."""

from collections.abc import Iterator
from urllib.parse import unquote

from bot.services.plays import solos
from bot.services.plays.loaded import read
from bot.services.plays.stepping import Stepped
from bot.services.typed import rolling, sums
from bot.services.typed.shorthand import UnclearError
from bot.services.typed.sums import Sum
from bot.ui.card import Beside, Block, Button, Card, mention
from bot.ui.manifest import offered
from bot.ui.plays import solo
from bot.ui.respond import Reply
from bot.ui.router import LONGEST_ID, Press, route
from rules.core.facts import Text, fact, lines, many


async def roll(reply: Reply, text: str) -> None:
    try:
        await _roll(reply, text.strip())
    except UnclearError as unclear:
        question = fact("refusal", cause=unclear.fact)
        await reply.private(Card([question, *map(_retype, unclear.retypes)], "mixed"))


async def _roll(reply: Reply, text: str) -> None:
    app, actor = reply.app, reply.actor
    asked = await rolling.read(app, actor, text, [game.shorthand for game in offered(app)])
    if isinstance(plain := asked.readings[0][1], Sum):
        await reply.public(_sum_card(reply, plain, asked.times))
        return
    rolls = await rolling.roll(app, actor, asked, text)
    if len(rolls) == 1:
        await solo.show(reply, rolls[0])
    else:
        first = rolls[0].loaded
        show = reply.public if first.row.visibility == "public" else reply.private
        await show(Card(list(_several(rolls)), names=first.names))


def _retype(text: str) -> Block:
    shown = fact("typed-retype", text=Text(text))
    quoted = text.replace("%", "%25").replace(":", "%3A").replace("#", "%23")
    if len(again.id(quoted[:1])) + len(quoted.encode("utf-16-le")) // 2 > LONGEST_ID:
        return shown
    return Beside(shown, Button(again.id(quoted), fact("sheet-roll"), "primary"))


def _sum_card(reply: Reply, asked: Sum, times: int) -> Card:
    rolled = [sums.roll(asked, reply.app.dice) for _ in range(times)]
    about = many((mention(reply.actor.user_id), Text(asked.written), asked.note), "dots")
    return Card([*rolled, about, fact("sum-plain", times=times)])


def _several(rolls: list[Stepped]) -> Iterator[Block]:
    yield fact("typed-several", times=len(rolls))
    for number, loaded in enumerate((stepped.loaded for stepped in rolls), 1):
        heading, *rest = loaded.board().sections
        # A finished roll's board goes on with who rolled, which its summary says, and the dice.
        summary = solos.summary(loaded)
        said = lines(summary, *rest[1:2]) if summary else heading
        yield fact("typed-one", number=number, roll=said)
    for number, loaded in enumerate((stepped.loaded for stepped in rolls), 1):
        label = fact("typed-open", number=number)
        yield Button(card.id(loaded.id), label, "primary" if loaded.owing else "plain")


@route("r-again", "public")
async def again(reply: Reply, press: Press) -> None:
    await roll(reply, unquote(press.arguments[0]))


@route("r-card", "public")
async def card(reply: Reply, press: Press) -> None:
    """One of several rolls on a card of its own, for its cost, its invocations or its keep."""
    loaded = await read(reply.app, reply.actor, press.arguments[0])
    solos.require_may_see(loaded, reply.actor)
    if loaded.held(reply.actor) and loaded.row.visibility == "public":
        await reply.public(solo.public_card(loaded))
    else:
        await reply.private(solo.private_card(loaded, reply.actor))
