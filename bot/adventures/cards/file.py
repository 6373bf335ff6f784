"""Exporting a table's adventure, and previewing and loading one."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from bot.adventures import document
from bot.adventures.adventure import Adventure
from bot.adventures.cards import notes, preparation
from bot.adventures.document import WithAdventures
from bot.adventures.service import arrival, export
from bot.adventures.service.arrival import Arrival, Namesakes
from bot.adventures.service.shelf import NOTES
from bot.adventures.values import Value
from bot.characters.cards import portraits, roster
from bot.chat import rates
from bot.chat.card import Attachment, Beside, Block, Button, Card, mention
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from bot.i18n.catalog import DEFAULT
from bot.imports.readers import text
from bot.plays.cards.news import telling
from rules.core.character import Character
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Item, Text, fact, lines, many

MOST_NAMED = 12
MOST_OFFERED = 8
"""The most scenes that get a button when an adventure has loaded. `start` suggests them all."""


def sample_button(game: WithAdventures[Character]) -> Button | None:
    return Button(sample.id(game.name), fact("adventure-sample")) if game.samples else None


def _some(names: Sequence[str]) -> Item:
    more = len(names) - MOST_NAMED
    rest = fact("adventure-more", more=more) if more > 0 else None
    return many((*map(Text, names[:MOST_NAMED]), rest), "dots")


def _rules(switches: Mapping[str, bool]) -> Item:
    return many((fact("adventure-rule", name=Text(k), on=on) for k, on in switches.items()), "dots")


def _contents(adventure: Adventure[Character]) -> Item:
    parts = {
        "pcs": [sheet.name for sheet in adventure.sheets if not sheet.npc],
        "npcs": [sheet.name for sheet in adventure.sheets if sheet.npc],
        "scenes": [scene.name for scene in adventure.scenes],
        "clocks": [clock.name for clock in adventure.clocks],
        "notes": list(adventure.notes),
    }
    shown = {part: _some(names) for part, names in parts.items() if names}
    if adventure.house_rules:
        shown["rules"] = _rules(adventure.house_rules)
    if not shown:
        raise IllegalError("error-adventure-empty")
    return lines(*(fact("adventure-part", part=part, names=v) for part, v in shown.items()))


async def send(reply: Reply) -> None:
    adventure = await export.adventure_of(reply.app, reply.actor)
    contents, data = _contents(adventure), await asyncio.to_thread(document.write, adventure)
    # A file that could not be imported again would be no copy at all.
    text.require_size(len(data))
    file = Attachment("adventure.json", data)
    await reply.private(Card([fact("adventure-exported"), contents, file]))


async def preview(reply: Reply, data: bytes) -> None:
    app, actor = reply.app, reply.actor
    japanese = "ja" in (reply.words.language, actor.table_language)
    adventure = await asyncio.to_thread(document.read, data, app.games, japanese=japanese)
    contents = _contents(adventure)
    for name, picture in adventure.portraits.items():
        with Value(None, (name, document.PICTURE)).blamed():
            adventure.portraits[name] = await portraits.shrunk(picture)
    id_, here = await arrival.keep_draft(app, actor, adventure)
    await reply.private(Card([fact("adventure-preview"), contents, *_choices(id_, here)]))


def _choices(id_: str, here: Namesakes) -> list[Block | None]:
    played, replaceable = sorted(here.played), here.replaceable
    keep: Fact = fact("adventure-load", beside=bool(replaceable))
    return [
        fact("adventure-played", names=_some(played)) if played else None,
        fact("adventure-here", names=_some(replaceable)) if replaceable else None,
        Button(load.id(id_, ""), keep, "primary"),
        Button(load.id(id_, here.stamp), fact("adventure-replace"), "bad") if replaceable else None,
        Button(cancel.id(id_), fact("adventure-cancel")),
    ]


@route("adventure-sample", "private", rates.FILES)
async def sample(reply: Reply, press: Press) -> None:
    reply.actor.require_gm()
    files = reply.app.games.named(WithAdventures, press.arguments[0]).samples
    path = files.get(reply.actor.table_language, files[DEFAULT])
    await preview(reply, await asyncio.to_thread(path.read_bytes))


@route("adventure-load", "update")
async def load(reply: Reply, press: Press) -> None:
    id_, replacing = press.arguments
    async with telling(reply, partial(_announced, reply)) as tell:
        arrived = await arrival.load(reply.app, reply.actor, id_, replacing, tell)
        await reply.update(_loaded(arrived))


def _announced(reply: Reply, arrived: Arrival) -> Iterator[Card]:
    if arrived.house_rules:
        user = mention(reply.actor.user_id)
        yield Card([fact("adventure-ruled", user=user, rules=_rules(arrived.house_rules))])
    yield from roster.offers_of(reply.app, arrived.unclaimed)


def _loaded(arrived: Arrival) -> Card:
    scenes = {key: id_ for key, id_ in arrived.prepared.items() if key[0] != NOTES}
    offers = [
        Beside(
            fact("adventure-scene", name=Text(name), kind=kind),
            Button(preparation.start_pressed.id(id_), fact("prepare-start")),
        )
        for (kind, name), id_ in scenes.items()
    ]
    blocks: list[Block | None] = [
        fact("adventure-loaded", claims=bool(arrived.unclaimed)),
        notes.opener() if len(scenes) < len(arrived.prepared) else None,
        *offers[:MOST_OFFERED],
    ]
    return Card(blocks, "good")


@route("adventure-cancel", "update")
async def cancel(reply: Reply, press: Press) -> None:
    await arrival.discard_draft(reply.app, reply.actor, press.arguments[0])
    await reply.update(fact("import-cancelled"))
