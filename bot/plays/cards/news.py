"""Draws news inside its write, and sends it in the interaction's own response."""

from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from msgspec import Struct, convert

from bot.chat.card import Beside, Button, Card, Divider, Select
from bot.chat.reply import Reply
from bot.core.app import App
from bot.db import codec
from bot.plays.cards.outbox import ALL, outbox_of
from bot.plays.cards.outcome import respond
from bot.plays.service.delivery import Due, Post
from bot.plays.service.news import Teller
from rules.core.facts import Fact, Item
from rules.core.game import Mood

T = TypeVar("T")
_BLOCKS: dict[str, Any] = {
    "item": Item,
    "button": Button,
    "select": Select,
    "beside": Beside,
    "divider": Divider,
}


class _Stored(Struct):
    blocks: list[tuple[str, Any]]
    mood: Mood
    names: dict[str, str | Fact]
    pings: list[int]


def _document(card: Card) -> str:
    blocks = [
        (next(tag for tag, shape in _BLOCKS.items() if isinstance(block, shape)), block)
        for block in card.blocks
        if block is not None
    ]
    return codec.dump(_Stored(blocks, card.mood, dict(card.names), list(card.pings)))


def _card(post: Post) -> Card:
    stored = codec.load(post.content.card, _Stored)
    blocks = [convert(block, _BLOCKS[tag]) for tag, block in stored.blocks]
    return Card(blocks, stored.mood, stored.names, stored.pings)


async def draw(app: App, due: Due) -> Card:
    return _card(due.post)


@asynccontextmanager
async def telling(reply: Reply, cards: Callable[[T], Iterable[Card]]) -> AsyncIterator[Teller[T]]:
    """Yield a teller for a service to write with, and send its cards after any other answer."""
    teller = Teller[T](reply.app, reply.actor, lambda result: map(_document, cards(result)))
    with outbox_of(reply.interaction.client).writing(teller.subject.key, ALL) as claim:
        yield teller
        for post in teller.told:
            await respond(reply, claim, post, _card(post), update=False)
