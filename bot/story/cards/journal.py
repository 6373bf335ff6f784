"""The journal's pages, and a past scene's recap."""

from bot.characters.cards import offers, parts
from bot.chat.card import NEW_ROW, Beside, Block, Button, Card, Divider, mention
from bot.chat.reply import Reply
from bot.chat.router import Press, link, route
from bot.i18n.markdown import clip
from bot.party.cards.views import WithParty
from bot.plays.cards.prompts import Blocks
from bot.story.service import journal, notes, sessions
from bot.story.service.journal import JournalRow, Page, Session
from bot.undo.cards.history import standing_alone
from rules.core.facts import Fact, Item, Many, Text, Who, fact, lines, many

Place = tuple[str, str, str]
"""Where in the journal to come back to: about whom, past which entry, and which way."""
_SUMMARY_LISTED = 200


def date(at: float) -> Fact:
    return fact("journal-date", at=str(int(at)))


def told(row: JournalRow) -> Item:
    """Return a note, a promise or an answer, with the scene or the person that it comes from."""
    written = row.written
    source = [
        Fact(f"journal-fate-{written.fate}") if row.shelf == "settled" else None,
        Who(row.seat) if row.shelf == "answers" else None,
        None if row.by_hand else Text(written.scene),
        mention(row.user_id) if row.user_id else None,
        date(written.at),
    ]
    return lines(row.text, fact("small", text=many(source, "dots")))


def _listed(reply: Reply, page: Page, row: JournalRow, place: Place) -> Block:
    if row.shelf == "scenes":
        title = fact("journal-scene", name=Text(row.written.scene), when=date(row.written.at))
        return Beside(title, Button(recap.id(row.id, *place, 1), fact("journal-recap")))
    if journal.may_settle(reply.actor, page, row) or notes.may_remove(reply.actor, row):
        label = fact("journal-settle", open=row.shelf == "promises")
        return Beside(told(row), Button(link("entry", row.id, *place), label))
    return told(row)


def session_line(session: Session, most: int = sessions.LONGEST_SUMMARY) -> Item:
    """Return a session's name and date, and at `most` so much of its summary."""
    state = None if session.end_id else fact("session-running")
    when = many((date(session.started_at), state), "dots")
    summary = Text(clip(session.summary, most)) if session.summary else None
    return lines(fact("journal-scene", name=sessions.title(session.name), when=when), summary)


def adding(*back: str) -> list[Button]:
    """Return the buttons that add to the journal."""
    return [
        Button(link("entry-new", "note", *back), fact("journal-add-note")),
        Button(link("entry-new", "promise", *back), fact("journal-add-promise")),
    ]


async def card(reply: Reply, shelf: str, about: str, past: str = "", older: bool = True) -> Card:
    page, stocked = await journal.page(reply.app, reply.actor, shelf, about, past, older=older)
    if not stocked:
        scenes = [] if about else offers.new_scene(reply, await offers.games_here(reply, WithParty))
        return Card([fact("journal-empty", about=bool(about)), *adding(), NEW_ROW, *scenes])
    shelf = page.rows[0].shelf if page.rows else "sessions"
    heading = [Fact(f"journal-shelf-{shelf}"), Who(about) if about in page.names else None]
    blocks: Blocks = [fact("journal-heading", title=many(heading, "dots"))]
    place = about, past, "older" if older else "newer"
    blocks += [_listed(reply, page, row, place) for row in page.rows]
    for session in page.sessions:
        opening = Button(link("session", session.id, *place), fact("session-read"))
        blocks.append(Beside(session_line(session, _SUMMARY_LISTED), opening))
    if page.newer or page.older:
        ranks = [row.rank for row in page.rows] or [str(one.id) for one in page.sessions]
        newer, earlier = (shelf, about, ranks[0], "newer"), (shelf, about, ranks[-1], "older")
        blocks += [
            Button(turn.id(*newer), fact("journal-newer"), disabled=not page.newer),
            Button(turn.id(*earlier), fact("journal-older"), disabled=not page.older),
        ]
    blocks.append(Divider())
    blocks += [
        Button(turn.id(other, about, "", ""), Fact(f"journal-shelf-{other}"))
        for other in stocked
        if other != shelf
    ]
    recall = Button(link("previously"), fact("journal-previously"), "primary")
    return Card([*blocks, NEW_ROW, *adding(), recall], names=page.names)


@route("journal", "update")
async def turn(reply: Reply, press: Press) -> None:
    shelf, about, past, way = press.arguments
    await reply.panel(await card(reply, shelf, about, past, way != "newer"))


def recap_lines(page: Page, row: JournalRow) -> list[Item]:
    text = standing_alone(row.written.note.text, page.names, None)
    return list(text.items) if isinstance(text, Many) else [text]


def source(row: JournalRow) -> Fact:
    """Return the line that says when and where a scene was played."""
    place = fact("mention-channel", id=str(row.written.channel_id))
    return fact("small", text=many((date(row.written.at), place), "dots"))


@route("journal-recap", "update")
async def recap(reply: Reply, press: Press) -> None:
    id_, about, past, way, wanted = press.arguments
    page = await journal.entry(reply.app, reply.actor, id_)
    (row,) = page.rows
    pages = parts.paged([(None, recap_lines(page, row))])
    number = min(int(wanted), len(pages))
    turning = parts.page_buttons(lambda n: recap.id(id_, about, past, way, n), number, len(pages))
    back = Button(turn.id("scenes", about, past, way), fact("journal-back"))
    note = parts.page_note(number, len(pages))
    log = Button(link("log", row.play_id), fact("more-log"))
    await reply.panel(Card([*pages[number - 1], source(row), note, *turning, log, back]))
