"""The ? behind a roll: how its pool was built, and what its result means now.

Only facts that the reader is already shown are explained, so nothing hidden can come out here.
"""

from collections.abc import Collection, Iterable, Iterator

from bot.chat.card import Button, Card
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from bot.i18n.catalog import DEFAULT, words
from bot.plays.service import solos
from bot.plays.service.loaded import LoadedPlay, calling, read
from rules.core.facts import Fact, Item, Many, fact
from rules.core.game import Board
from rules.core.step import Step

_NAME = "explain-roll-who"


def _explained(items: Iterable[object]) -> Iterator[Fact]:
    for item in items:
        if isinstance(item, Many):
            yield from _explained(item.items)
        elif isinstance(item, Fact) and words(DEFAULT).has(kind := f"explain-{item.kind}"):
            yield Fact(kind, item.values)
        elif isinstance(item, Fact):
            yield from _explained(item.values.values())


def _has_pool(said: Iterable[Fact]) -> bool:
    return any("-pool" in line.kind for line in said)


def _shown(
    loaded: LoadedPlay, topic: str, held: Collection[str], board: Board | None
) -> list[Item | None]:
    own = (d.ask for d in loaded.decisions if topic in ("", d.topic) and d.seat in held)
    asked = [item for ask in own for item in (ask.prompt, ask.aside)]
    if loaded.is_conflict:
        return asked
    if not loaded.is_call:
        sections = (board or loaded.board(held)).sections
        return [*sections] if _has_pool(_explained(sections)) else asked
    game, state = calling(loaded)
    if topic not in game.rollers(state):
        return asked
    return [game.row(state, Step(loaded.sheets), topic, held)]


def _lines(loaded: LoadedPlay, topic: str, held: Collection[str]) -> list[Fact]:
    found = list(_explained(_shown(loaded, topic, held, None)))
    names = sum(line.kind == _NAME for line in found)
    # A name is needed only to tell two pools apart.
    found = [line for line in found if line.kind != _NAME or names > 1]
    return found if _has_pool(found) else []


def button(
    loaded: LoadedPlay, topic: str, held: Collection[str], board: Board | None = None
) -> Button | None:
    """Return the ?, if the holder of these seats is shown a pool in this topic.

    A caller who has drawn their `board` hands it in, so that it is not drawn again.
    """
    if not _has_pool(_explained(_shown(loaded, topic, held, board))):
        return None
    return Button(explain.id(loaded.id, topic), fact("explain-button"))


@route("explain", "private")
async def explain(reply: Reply, press: Press) -> None:
    play_id, topic = press.arguments
    loaded = await read(reply.app, reply.actor, play_id)
    if not loaded.is_conflict:
        solos.require_may_see(loaded, reply.actor)
    said = _lines(loaded, topic, loaded.held(reply.actor)) or [fact("explain-nothing")]
    await reply.private(Card([*said, fact("explain-more")], names=loaded.names))
