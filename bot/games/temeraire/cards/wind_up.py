"""A PC's loose ends when a session is over: marked duties and desires, and lost equipment."""

from collections.abc import Iterator

from bot.characters.service import Id, Stored
from bot.chat.card import Beside, Button
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from bot.games.temeraire.cards import marks
from bot.games.temeraire.cards.sheet import devotion_line
from bot.games.temeraire.service import sheets
from bot.plays.cards import solo
from bot.story.cards.wind_up import panel
from rules.core.facts import Text, fact
from rules.temeraire import devotions, resources
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import DevotionKind


def loose_ends(pc: Stored[Sheet]) -> Iterator[Beside]:
    id_, name = pc.entry.id, Text(pc.sheet.name)
    for key, held in devotions.by_key(pc.sheet).items():
        if held.marked:
            line = fact("wind-up-line", name=name, what=held.kind, entry=devotion_line(held))
            yield Beside(line, Button(test.id(id_, held.kind, key), fact("wind-up-test")))
    for key, item in resources.lost_equipment(pc.sheet).items():
        line = fact("wind-up-line", name=name, what=fact("wind-up-lost"), entry=Text(item))
        yield Beside(line, Button(recover.id(id_, key), fact("wind-up-recover")))


@route("wind-up-test", "update")
async def test(reply: Reply, press: Press) -> None:
    id_, kind, key = press.arguments
    tested = await sheets.start_test(reply.app, reply.actor, DevotionKind(kind), key, Id(id_))
    # The test's card has choices of its own, so the rest of the list goes on below it.
    await reply.update(fact("roll-sent", gm=False))
    await solo.show(reply, tested)
    await reply.private(await panel(reply))


@route("wind-up-recover", "update")
async def recover(reply: Reply, press: Press) -> None:
    id_, key = press.arguments
    changed, news = await marks.recover_item(reply, Id(id_), key)
    await reply.update(await panel(reply))
    await marks.tell_table(reply, changed, news)
