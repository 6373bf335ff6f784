"""The odds card, the pool builder that a sheet opens, Roll again, and the dice's drawings."""

from fractions import Fraction

from msgspec.structs import replace

from bot.characters.service import Id
from bot.chat.card import Block, Card, bar, tenths
from bot.chat.faces import Face
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from bot.games.temeraire.service import rolls
from bot.games.temeraire.service.rolls import Request
from bot.i18n.catalog import Names
from bot.plays.cards import solo
from rules.core.facts import Fact, fact
from rules.temeraire.pool import Pool, chances, sources
from rules.temeraire.terms import Result

FACES = [
    face
    for pips in range(1, 7)
    for face in (
        Face(f"hit_{pips}", (fact("die-hit", face=pips),)),
        Face(f"miss_{pips}", (fact("die-miss", face=pips),)),
        Face(f"dropped_{pips}", (fact("die-dropped", face=pips),)),
    )
]


def _odds_row(pool: Pool, result: Result, chance: Fraction) -> Fact:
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
        blocks += (_odds_row(chosen, result, chance) for result, chance in chances(chosen).items())
        blocks.append(fact("small", text=sources(chosen)))
    wasted = pool.formidable and pool.guarantee is not False
    return Card([*blocks, fact("pool-guarantee-wasted") if wasted else None], names=names)


@route("build", "private")
async def build(reply: Reply, press: Press) -> None:
    request = Request(character=Id(press.arguments[0]))
    await solo.show(reply, await rolls.roll(reply.app, reply.actor, request))


@route("roll-again", "public")
async def again(reply: Reply, press: Press) -> None:
    await solo.show(reply, await rolls.again(reply.app, reply.actor, press.arguments[0]))
