"""The public messages of a conflict: its board, and the posts that tell its story."""

from collections.abc import Sequence

from bot.chat.card import Beside, Button, Card, Divider, mention
from bot.chat.router import link
from bot.core.app import App
from bot.plays.cards import prompts
from bot.plays.cards.prompts import Blocks
from bot.plays.service.delivery import Due, Post
from bot.plays.service.loaded import LoadedPlay
from rules.core.decisions import GM, RESUME, SETUP, Decision
from rules.core.facts import Fact, Who, fact, many

_MOST_NAMED = 8


def waiting(loaded: LoadedPlay, seats: list[str]) -> Fact:
    more = fact("waiting-more", count=len(seats) - _MOST_NAMED) if seats[_MOST_NAMED:] else None
    who = many((*map(Who, seats[:_MOST_NAMED]), more))
    return fact("waiting", who=who, users=many(map(mention, loaded.users(seats)), "space"))


def _awaited(loaded: LoadedPlay, owing: list[str], asked: Sequence[Decision]) -> Fact:
    """Return the line that says who is waited for.

    Where players may press the GM's own button, as with Next, any of them will do.
    """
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


def _under_heading(loaded: LoadedPlay, post: Post) -> list[Fact]:
    told, heading = [line.fact for line in post.content.lines], post.content.heading
    headed = told and told[0].kind in loaded.conflict.headings
    return [heading.fact, *told] if heading and not headed else told


def story_card(loaded: LoadedPlay, post: Post) -> Card | None:
    """Return the card of a story post, or None if the post has nothing left to say."""
    told: Blocks = [*loaded.conflict.lead(_under_heading(loaded, post))]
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
    """Return the card for a post that Discord refuses.

    It has nobody's words, and still leads to play.
    """
    asked = [decision for decision in loaded.decisions if decision.id in post.content.decisions]
    opener = prompts.opener(loaded, asked[0], fact("prompt-open")) if asked else None
    users = loaded.users(post.content.pings)
    said = fact("play-refused")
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


async def draw_board(app: App, due: Due) -> Card:
    """Return a scene's board."""
    return board_card(due.loaded)


async def draw_story(app: App, due: Due) -> Card | None:
    """Return one post of a scene's story."""
    return story_card(due.loaded, due.post)


async def draw_notice(app: App, due: Due) -> Card | None:
    """Return a notice, or None once it has no lines."""
    content = due.post.content
    return (
        Card([line.fact for line in content.lines], names=content.names) if content.lines else None
    )


async def draw_refused(app: App, due: Due) -> Card:
    """Return what stands in for a post that Discord has refused."""
    if due.play and due.play.is_conflict:
        return stand_in_card(due.play, due.post)
    return Card([fact("post-refused")])
