"""The odds card, the history card, and the pool builder that a sheet opens."""

from fractions import Fraction

from msgspec.structs import replace

from bot.i18n.catalog import Names
from bot.i18n.markdown import clip
from bot.services import rolls
from bot.services.characters import Id
from bot.services.plays import solos
from bot.services.plays.loaded import LoadedPlay
from bot.services.rolls import Request
from bot.ui.card import Block, Card
from bot.ui.plays import solo
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from rules.core.facts import Fact, Item, Many, Text, Who, fact
from rules.temeraire import odds
from rules.temeraire.pool import Pool, sources

BAR = 10
_NOTE_IN_HISTORY = 60


def bar(chance: Fraction) -> str:
    filled = round(chance * BAR)
    return "█" * filled + "░" * (BAR - filled)


def tenths(chance: Fraction) -> str:
    """Such as 44.4. Only the impossible reads 0.0, and only the certain 100.0."""
    shown = f"{float(chance * 100):.1f}"
    if shown == "0.0" and chance:
        return "≈0.0"
    return "≈100" if shown == "100.0" and chance < 1 else shown


def odds_card(pool: Pool, names: Names) -> Card:
    asks = pool.guarantee is None
    blocks: list[Block | None] = []
    for choice in (False, True) if asks else (pool.guarantee,):
        chosen = replace(pool, guarantee=choice)
        dice = fact("pool-dice", dice=max(0, chosen.size))
        blocks.append(fact("odds-heading", dice=dice, guarantee=bool(choice)))
        blocks += (
            fact("odds-row", bar=bar(chance), percent=tenths(chance).rjust(4), result=result.value)
            for result, chance in odds.chances(chosen).items()
        )
        blocks.append(fact("small", text=sources(chosen)))
    wasted = pool.formidable and pool.guarantee is not False
    return Card([*blocks, fact("pool-guarantee-wasted") if wasted else None], names=names)


def history_card(found: list[LoadedPlay]) -> Card:
    rows = [
        fact(
            "history-row",
            roll=_standing_alone(summary, loaded.names),
            at=str(int(loaded.row.started_at)),
            hidden=loaded.row.visibility in ("private", "gm"),
        )
        for loaded in found
        if (summary := solos.summary(loaded))
    ]
    return Card([fact("history-heading"), *rows] if rows else [fact("history-empty")])


def _standing_alone(item: Item, names: Names) -> Item:
    """With names written in, since two rolls may call different people by one seat."""
    match item:
        case Who(seat):
            name = names[seat]
            return name if isinstance(name, Fact) else Text(name)
        case Text(text):
            return Text(clip(text, _NOTE_IN_HISTORY))
        case Many(items, join):
            return Many(tuple(_standing_alone(inner, names) for inner in items), join)
        case Fact(kind, values):
            return Fact(
                kind,
                {
                    key: value if isinstance(value, int | str) else _standing_alone(value, names)
                    for key, value in values.items()
                },
            )


@route("build", "private")
async def build(reply: Reply, press: Press) -> None:
    request = Request(character=Id(press.arguments[0]))
    await solo.show(reply, await rolls.roll(reply.app, reply.actor, request, "public"))
