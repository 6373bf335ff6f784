"""The public messages of a conflict: its board, and the posts that tell its story."""

from collections.abc import Sequence

from bot.services.plays.delivery import Post
from bot.services.plays.loaded import LoadedPlay
from bot.ui.card import Attachment, Beside, Button, Card, Divider, mention
from bot.ui.plays import prompts
from bot.ui.plays.prompts import Blocks
from bot.ui.router import link
from rules.core.decisions import GM, Decision
from rules.core.engine import RESUME, SETUP
from rules.core.facts import Fact, Who, fact, many

_MOST_NAMED = 8


def waiting(loaded: LoadedPlay, seats: list[str]) -> Fact:
    more = fact("waiting-more", count=len(seats) - _MOST_NAMED) if seats[_MOST_NAMED:] else None
    who = many((*map(Who, seats[:_MOST_NAMED]), more))
    return fact("waiting", who=who, users=many(map(mention, loaded.users(seats)), "space"))


def _awaited(loaded: LoadedPlay, owing: list[str], asked: Sequence[Decision]) -> Fact:
    """Where players may press the GM's own button, as with Next, any of them will do."""
    gms = [d.ask.controls for d in asked if d.owed and d.ask.shared] if owing == [GM] else []
    others = [Who(d.seat) for d in asked if d.seat != GM and d.ask.controls in gms]
    if 0 < len(others) < _MOST_NAMED:
        return fact("waiting-any", who=many(others), other=Who(GM))
    return waiting(loaded, owing)


def more_button(loaded: LoadedPlay) -> Button:
    return Button(link("more", loaded.id), fact("more-button"))


def board_card(loaded: LoadedPlay) -> Card:
    board, away = loaded.board(), loaded.play.away
    running = not loaded.row.over
    on_board = [decision for decision in loaded.decisions if decision.on_board]
    blocks: Blocks = [
        *board.sections,
        fact("board-away", who=many(map(Who, away))) if away and running else None,
        waiting(loaded, loaded.owing) if loaded.owing else None,
        *prompts.openers(loaded, on_board),
        more_button(loaded),
    ]
    return Card(blocks, board.mood, loaded.names)


def story_card(loaded: LoadedPlay, post: Post, log: Sequence[Attachment] = ()) -> Card | None:
    """None for a post that has nothing left to say."""
    told: Blocks = [*loaded.conflict.lead([line.fact for line in post.content.lines]), *log]
    asked = [decision for decision in loaded.decisions if decision.id in post.content.decisions]
    if not asked:
        return Card(told, names=loaded.names) if post.content.lines else None
    owing = list(dict.fromkeys(decision.seat for decision in asked if decision.owed))
    joining = _joining(loaded) if post.content.topic == SETUP else []
    footer = Beside(_awaited(loaded, owing, asked), more_button(loaded)) if owing else None
    # An undo also tells those whose choices it has cleared, though they owe nothing.
    cleared = [s for s in post.content.pings if post.content.topic == RESUME and s not in owing]
    told.append(many(map(mention, loaded.users(cleared)), "space") if cleared else None)
    above = [*told, Divider() if post.content.lines else None]
    prompt, *rest = prompts.public(loaded, asked, [*above, *joining, footer])
    blocks = [*above, prompt, *joining, *rest, footer]
    pings = loaded.users(s for s in post.content.pings if s in owing or s in cleared)
    return Card(blocks, "mixed" if owing else "neutral", loaded.names, pings)


def stand_in_card(loaded: LoadedPlay, post: Post) -> Card:
    """For a post that Discord refuses. It has nobody's words in it, and still leads to play."""
    asked = [decision for decision in loaded.decisions if decision.id in post.content.decisions]
    opener = prompts.opener(loaded, asked[0], fact("prompt-open")) if asked else None
    users = loaded.users(post.content.pings)
    said = fact("play-refused", kind=loaded.row.kind)
    return Card(
        [said, many(map(mention, users), "space"), opener, more_button(loaded)], pings=users
    )


def _joining(loaded: LoadedPlay) -> Blocks:
    if not loaded.conflict.gathering(loaded.play.state):
        return []
    return [
        Button(link("join", loaded.id), fact("setup-join"), "good"),
        Button(link("stay-away", loaded.id), fact("setup-stay-away")),
        Button(link("npcs", loaded.id), fact("setup-npcs")),
    ]
