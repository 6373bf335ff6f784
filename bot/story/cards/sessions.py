"""A session's opening and closing cards, its page in the journal, and Previously…"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import partial

from bot.characters.cards import parts
from bot.chat.card import Button, Card, Divider, Form
from bot.chat.reply import Reply
from bot.chat.router import Press, link, route
from bot.core.games import GameRules
from bot.plays.cards.news import telling
from bot.plays.cards.outbox import outbox_of
from bot.plays.cards.prompts import Blocks
from bot.story.cards import wind_up
from bot.story.cards.journal import recap_lines, session_line, source, told, turn
from bot.story.service import journal, sessions, story
from bot.story.service.entries import parts_of
from bot.story.service.journal import JournalRow, Page, Session
from bot.undo.cards.history import standing_alone
from rules.core import limits
from rules.core.character import C
from rules.core.decisions import Field
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Item, Text, fact
from rules.core.text import tidy

_WORDS_RECALLED = 100
_MOST_OF_A_RECAP = 30


@dataclass(frozen=True, kw_only=True)
class WithRecaps(GameRules[C]):
    """The part of a game's manifest that Previously… needs."""

    unrecalled: Collection[str] = ()
    """The kinds of fact whose lines in a recap are left out: numbers, and the promises."""


def _scene(reply: Reply, page: Page, row: JournalRow) -> Iterator[Item]:
    left_out = {kind for game in reply.app.games.known_as(WithRecaps) for kind in game.unrecalled}
    story = [
        line
        for line in recap_lines(page, row)
        if not any(isinstance(part, Fact) and part.kind in left_out for part in parts_of(line))
    ]
    first, *rest = parts.paged([(None, story)])
    yield from first[:_MOST_OF_A_RECAP]
    yield source(row)
    if rest or first[_MOST_OF_A_RECAP:]:
        yield fact("journal-rest")


async def _recalled(reply: Reply) -> list[list[Item]]:
    """Return the pages of Previously…, or none if there is nothing to recall."""
    page = await journal.previously(reply.app, reply.actor)

    def shelf(name: str) -> list[Item]:
        rows = (row for row in page.rows if row.shelf == name)
        return [standing_alone(told(row), page.names, _WORDS_RECALLED) for row in rows]

    scenes = (row for row in page.rows if row.shelf == "scenes")
    more = [fact("journal-rest")] if page.older else []
    sections: list[parts.Section] = [
        (None, [session_line(session) for session in page.sessions]),
        (None, [line for row in scenes for line in _scene(reply, page, row)]),
        (fact("journal-shelf-notes"), shelf("notes")),
        (fact("journal-shelf-promises"), [*shelf("promises"), *more]),
    ]
    pages = [blocks for blocks in parts.paged(sections) if blocks]
    return [[fact("journal-previously-heading"), *pages[0]], *pages[1:]] if pages else []


@route("previously", "public")
async def previously(reply: Reply, _press: Press) -> None:
    pages = await _recalled(reply)
    if not pages:
        raise IllegalError("error-journal-empty")
    for blocks in pages:
        await reply.public(Card(blocks))


async def start(reply: Reply, name: str) -> None:
    """Post Previously…, and last the card that opens the session, so that play follows it."""
    name = _name(name)
    *earlier, last = await _recalled(reply) or [[]]

    def cards(reads: bool) -> list[Card]:
        opening = [
            Divider() if last else None,
            fact("session-opened", name=Text(name), named=bool(name)),
            fact("log-reads-posts") if reads else fact("session-no-posts"),
        ]
        return [*map(Card, earlier), Card([*last, *opening])]

    async with telling(reply, cards) as tell:
        await sessions.start(reply.app, reply.actor, name, tell)


def _form(reply: Reply, custom_id: str, title: Item, session: Session) -> Form:
    name = Field("name", fact("session-field-name"), False, limit=limits.NAME, default=session.name)
    label, limit = fact("session-field-summary"), sessions.LONGEST_SUMMARY
    summary = Field("summary", label, False, limit=limit, default=session.summary)
    named = sessions.may_name(reply.actor, session)
    return Form(custom_id, title, [name, summary] if named else [summary])


def _name(typed: str) -> str:
    return tidy(typed, fact("session-field-name"), limits.NAME, required=False)


def _summary(typed: str) -> str:
    label = fact("session-field-summary")
    return tidy(typed, label, sessions.LONGEST_SUMMARY, required=False, lines=True)


def _edited(press: Press) -> tuple[str | None, str | None]:
    """Return the form's name and summary, each only if it was edited."""
    name, summary = press.edited.get("name"), press.edited.get("summary")
    return name and _name(name), summary and _summary(summary)


async def ask_to_end(reply: Reply) -> None:
    session = await sessions.to_end(reply.app, reply.actor)
    await reply.form(_form(reply, end.id(session.id), fact("session-end"), session))


def _closing(reply: Reply, session: Session) -> list[Card]:
    heading = fact("session-ended", name=Text(session.name), named=bool(session.name))
    button = Button(first_wind_up.id(), fact("wind-up"), "primary")
    said = Text(session.summary) if session.summary else None
    place = fact("mention-channel", id=str(session.channel_id))
    elsewhere = session.channel_id != reply.actor.channel_id
    pointer = fact("session-log-in", place=place) if elsewhere else None
    return [Card([heading, said, pointer, fact("session-wind-up"), button])]


@route("session-end", "public")
async def end(reply: Reply, press: Press) -> None:
    id_ = int(press.arguments[0])
    async with telling(reply, partial(_closing, reply)) as tell:
        session = await sessions.end(reply.app, reply.actor, id_, *_edited(press), tell)
    if await outbox_of(reply.interaction.client).settled(story.subject_of(session)):
        # A button is answered even in a private thread that the bot is not in.
        await reply.private(Card([fact("session-log-unsent"), _log_button(session)]))


def _log_button(session: Session) -> Button:
    return Button(link("log", session.id), fact("more-log"), "primary")


@route("wind-up-open", "private")
async def first_wind_up(reply: Reply, _press: Press) -> None:
    await reply.private(await wind_up.panel(reply))


def _card(reply: Reply, session: Session, place: list[str]) -> Card:
    blocks: Blocks = [session_line(session)]
    if session.offers_log(reply.app.clock()):
        blocks.append(_log_button(session))
        blocks.append(Button(link("script", session.id), fact("session-script")))
    else:
        blocks.append(fact("session-log-gone"))
    if session.end_id and reply.actor.may_lead:
        label = fact("journal-word", again=bool(session.name or session.summary))
        blocks.append(Button(ask_summary.id(session.id, *place), label))
    return Card([*blocks, Button(turn.id("sessions", *place), fact("journal-back"))])


@route("session", "update")
async def show(reply: Reply, press: Press) -> None:
    id_, *place = press.arguments
    await reply.panel(_card(reply, await sessions.read(reply.app, reply.actor, int(id_)), place))


@route("summary", "form")
async def ask_summary(reply: Reply, press: Press) -> None:
    sessions.require_lead(reply.actor)
    session = await sessions.read(reply.app, reply.actor, int(press.arguments[0]))
    title = sessions.title(session.name)
    await reply.form(_form(reply, summarise.id(*press.arguments), title, session))


@route("summarise", "update")
async def summarise(reply: Reply, press: Press) -> None:
    id_, *place = press.arguments
    session = await sessions.reword(reply.app, reply.actor, int(id_), *_edited(press))
    await reply.panel(_card(reply, session, place))
