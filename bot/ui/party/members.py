"""The GM's private panel that adds PCs to the party, and drops them."""

from collections.abc import Sequence

from bot.services.characters import Entry
from bot.services.party import members
from bot.ui.card import Button, Card, Form, Select
from bot.ui.layout import MOST_OPTIONS
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from rules.core import limits
from rules.core.decisions import Field, Option
from rules.core.facts import Fact, Text, fact, many

_NAME = Field("name", fact("sheet-field-name"), limit=limits.NAME)


def _menu(way: str, label: Fact, entries: Sequence[Entry]) -> Select | None:
    options = [Option(entry.id, Text(entry.name)) for entry in entries[:MOST_OPTIONS]]
    return Select(rule.id(way), label, options, most=len(options)) if options else None


async def _panel(reply: Reply, news: Fact | None = None) -> Card:
    inside, out = await members.inside_and_out(reply.app, reply.actor)
    return Card(
        [
            fact("party-members-heading"),
            news,
            _menu("add", fact("party-add"), out),
            _menu("drop", fact("party-drop"), inside),
            Button(by_name.id(), fact("party-add-named")) if out[MOST_OPTIONS:] else None,
        ]
    )


@route("party-members", "private")
async def show(reply: Reply, press: Press) -> None:
    await reply.private(await _panel(reply))


@route("party-name", "form")
async def by_name(reply: Reply, press: Press) -> None:
    await reply.form(Form(rule.id("add"), fact("party-add-named"), [_NAME]))


@route("party-rule", "update")
async def rule(reply: Reply, press: Press) -> None:
    member = press.arguments[0] == "add"
    names = press.chosen or [_NAME.read(press.fields.get(_NAME.key, ""))]
    moved = await members.rule(reply.app, reply.actor, names, member=member)
    news = fact("party-ruled", member=member, names=many(Text(entry.name) for entry in moved))
    await reply.panel(await _panel(reply, news))
