"""The public messages of a conflict: its board, and the posts that tell its story."""

from bot.services.delivery import Post
from bot.services.sitting import Sitting
from bot.ui.card import Attachment, Beside, Button, Card, Divider, mention
from bot.ui.plays import prompts
from bot.ui.plays.prompts import Blocks
from bot.ui.router import link
from rules.core.engine import SETUP
from rules.core.facts import Fact, Who, fact, many

_MOST_NAMED = 8


def waiting(sitting: Sitting, seats: list[str]) -> Fact:
    more = fact("waiting-more", count=len(seats) - _MOST_NAMED) if seats[_MOST_NAMED:] else None
    who = many((*map(Who, seats[:_MOST_NAMED]), more))
    return fact("waiting", who=who, users=many(map(mention, sitting.users(seats)), "space"))


def more_button(sitting: Sitting) -> Button:
    return Button(link("more", sitting.id), fact("more-button"))


def board_card(sitting: Sitting) -> Card:
    board, away = sitting.board(), sitting.play.away
    running = not sitting.row.over
    on_board = [decision for decision in sitting.decisions if decision.on_board]
    blocks: Blocks = [
        *board.sections,
        fact("board-away", who=many(map(Who, away))) if away and running else None,
        waiting(sitting, sitting.owing) if sitting.owing else None,
        *prompts.openers(sitting, on_board),
        more_button(sitting),
    ]
    return Card(blocks, board.mood, sitting.names)


def story_card(sitting: Sitting, post: Post, log: Attachment | None = None) -> Card | None:
    """None for a post that has nothing left to say."""
    told: Blocks = [*(line.fact for line in post.content.lines), log]
    asked = [decision for decision in sitting.decisions if decision.id in post.content.decisions]
    if not asked:
        return Card(told, names=sitting.names) if post.content.lines else None
    owing = list(dict.fromkeys(decision.seat for decision in asked if decision.owed))
    joining = _joining(sitting) if post.content.topic == SETUP else []
    footer = Beside(waiting(sitting, owing), more_button(sitting)) if owing else None
    above = [*told, Divider() if post.content.lines else None]
    prompt, *rest = prompts.public(sitting, asked, [*above, *joining, footer])
    blocks = [*above, prompt, *joining, *rest, footer]
    pings = sitting.users(seat for seat in post.content.pings if seat in owing)
    return Card(blocks, "mixed" if owing else "neutral", sitting.names, pings)


def stand_in_card(sitting: Sitting, post: Post) -> Card:
    """For a post that Discord refuses. It has nobody's words in it, and still leads to play."""
    asked = [decision for decision in sitting.decisions if decision.id in post.content.decisions]
    opener = prompts.opener(sitting, asked[0], fact("prompt-open")) if asked else None
    users = sitting.users(post.content.pings)
    said = fact("play-refused", kind=sitting.row.kind)
    return Card(
        [said, many(map(mention, users), "space"), opener, more_button(sitting)], pings=users
    )


def _joining(sitting: Sitting) -> Blocks:
    if not sitting.conflict.gathering(sitting.play.state):
        return []
    return [
        Button(link("join", sitting.id), fact("setup-join"), "good"),
        Button(link("stay-away", sitting.id), fact("setup-stay-away")),
        Button(link("npcs", sitting.id), fact("setup-npcs")),
    ]
