"""The journal's pages, and Previously…"""

from bot.services.journal import promises, reading
from bot.services.journal.reading import JournalRow, Page
from bot.ui.card import Beside, Block, Button, Card, Divider
from bot.ui.history import standing_alone
from bot.ui.plays.prompts import Blocks
from bot.ui.respond import Reply
from bot.ui.router import Press, link, route
from bot.ui.sheets import parts
from bot.ui.welcome import offers
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Item, Many, Text, Who, fact, lines, many

_WORDS_RECALLED = 100
_MOST_OF_A_RECAP = 30


def _when(row: JournalRow) -> Fact:
    return fact("journal-date", at=str(row.written.at))


def told(row: JournalRow) -> Item:
    """A promise or an answer, with the scene that it comes from."""
    written = row.written
    source = [
        Fact(f"journal-fate-{written.fate}") if row.shelf == "settled" else None,
        Who(row.seat) if row.shelf == "answers" else None,
        Text(written.scene),
        _when(row),
    ]
    return lines(written.note.text, fact("small", text=many(source, "dots")))


def _listed(reply: Reply, page: Page, row: JournalRow, place: tuple[str, str, str]) -> Block:
    """Its button carries the `place` in the journal to come back to."""
    if row.shelf == "scenes":
        title = fact("journal-scene", name=Text(row.written.scene), when=_when(row))
        return Beside(title, Button(recap.id(row.id, *place, 1), fact("journal-recap")))
    if row.shelf != "answers" and promises.may_settle(reply.actor, page, row):
        label = fact("journal-settle", open=row.shelf == "promises")
        return Beside(told(row), Button(link("promise", row.id, *place), label))
    return told(row)


async def card(reply: Reply, shelf: str, about: str, past: str = "", older: bool = True) -> Card:
    page, stocked = await reading.page(reply.app, reply.actor, shelf, about, past, older=older)
    if not page.rows:
        scenes = [] if about else offers.new_scene(reply, await offers.games_here(reply))
        return Card([fact("journal-empty", about=bool(about)), *scenes])
    shelf = page.rows[0].shelf
    heading = [Fact(f"journal-shelf-{shelf}"), Who(about) if about in page.names else None]
    blocks: Blocks = [fact("journal-heading", title=many(heading, "dots"))]
    place = about, past, "older" if older else "newer"
    blocks += [_listed(reply, page, row, place) for row in page.rows]
    if page.newer or page.older:
        first, last = page.rows[0].rank, page.rows[-1].rank
        blocks += [
            Button(
                turn.id(shelf, about, first, "newer"),
                fact("journal-newer"),
                disabled=not page.newer,
            ),
            Button(
                turn.id(shelf, about, last, "older"), fact("journal-older"), disabled=not page.older
            ),
        ]
    blocks.append(Divider())
    blocks += [
        Button(turn.id(other, about, "", ""), Fact(f"journal-shelf-{other}"))
        for other in stocked
        if other != shelf
    ]
    blocks.append(Button(previously.id(), fact("journal-previously"), "primary"))
    return Card(blocks, names=page.names)


@route("journal", "update")
async def turn(reply: Reply, press: Press) -> None:
    shelf, about, past, way = press.arguments
    await reply.panel(await card(reply, shelf, about, past, way != "newer"))


def _recap_pages(page: Page, row: JournalRow) -> list[list[Item]]:
    text = standing_alone(row.written.note.text, page.names, None)
    return parts.paged([(None, text.items if isinstance(text, Many) else [text])])


def _source(row: JournalRow) -> Fact:
    place = fact("mention-channel", id=str(row.written.channel_id))
    return fact("small", text=many((_when(row), place), "dots"))


@route("journal-recap", "update")
async def recap(reply: Reply, press: Press) -> None:
    id_, about, past, way, wanted = press.arguments
    page = await reading.entry(reply.app, reply.actor, id_)
    (row,) = page.rows
    pages = _recap_pages(page, row)
    number = min(int(wanted), len(pages))
    turning = parts.page_buttons(lambda n: recap.id(id_, about, past, way, n), number, len(pages))
    back = Button(turn.id("scenes", about, past, way), fact("journal-back"))
    note = parts.page_note(number, len(pages))
    await reply.panel(Card([*pages[number - 1], _source(row), note, *turning, back]))


@route("previously", "public")
async def previously(reply: Reply, _press: Press) -> None:
    page = await reading.previously(reply.app, reply.actor)
    if not page.rows:
        raise IllegalError("error-journal-empty")
    sections: list[parts.Section] = []
    for row in (row for row in page.rows if row.shelf == "scenes"):
        first, *rest = _recap_pages(page, row)
        cut = fact("journal-rest") if rest or first[_MOST_OF_A_RECAP:] else None
        sections.append((None, lines(*first[:_MOST_OF_A_RECAP], _source(row), cut).items))
    owed = (told(row) for row in page.rows if row.shelf == "promises")
    listed = [standing_alone(item, page.names, _WORDS_RECALLED) for item in owed]
    more = [fact("journal-rest")] if page.older else []
    sections.append((fact("journal-shelf-promises"), [*listed, *more]))
    opening, *others = parts.paged(sections)
    for blocks in ([fact("journal-previously-heading"), *opening], *others):
        await reply.public(Card(blocks))
