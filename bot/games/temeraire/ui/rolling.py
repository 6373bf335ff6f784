"""The odds card, the pool builder that a sheet opens, and Roll again."""

from fractions import Fraction

from msgspec.structs import replace

from bot.games.temeraire.services import repeating, rolls
from bot.games.temeraire.services.rolls import Request
from bot.i18n.catalog import Names
from bot.services.characters import Id
from bot.ui.card import Block, Card
from bot.ui.odds import bar, tenths
from bot.ui.plays import solo
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from rules.core.facts import Fact, fact
from rules.temeraire import odds
from rules.temeraire.pool import Pool, sources
from rules.temeraire.terms import Result


def _row(pool: Pool, result: Result, chance: Fraction) -> Fact:
    drawn, percent = bar(chance), tenths(chance).rjust(4)
    if pool.hits_only:
        return fact("odds-row-hits", bar=drawn, percent=percent, result=result.value)
    return fact("odds-row", bar=drawn, percent=percent, result=result.value)


def odds_card(pool: Pool, names: Names) -> Card:
    asks = pool.guarantee is None
    blocks: list[Block | None] = []
    for choice in (False, True) if asks else (pool.guarantee,):
        chosen = replace(pool, guarantee=choice)
        dice = fact("pool-dice", dice=max(0, chosen.size))
        blocks.append(fact("odds-heading", dice=dice, guarantee=bool(choice)))
        blocks += (_row(chosen, result, chance) for result, chance in odds.chances(chosen).items())
        blocks.append(fact("small", text=sources(chosen)))
    wasted = pool.formidable and pool.guarantee is not False
    return Card([*blocks, fact("pool-guarantee-wasted") if wasted else None], names=names)


@route("build", "private")
async def build(reply: Reply, press: Press) -> None:
    request = Request(character=Id(press.arguments[0]))
    await solo.show(reply, await rolls.roll(reply.app, reply.actor, request))


@route("roll-again", "public")
async def again(reply: Reply, press: Press) -> None:
    await solo.show(reply, await repeating.again(reply.app, reply.actor, press.arguments[0]))
