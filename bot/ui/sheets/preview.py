"""What an import read, what it left out, and the ways to save it."""

import asyncio
from collections.abc import Iterator, Sequence
from itertools import islice

from bot.imports.cells import PLAYER
from bot.services.characters import importing
from bot.services.characters.drafts import PendingImport
from bot.services.characters.importing import Namesakes
from bot.ui.card import Block, Button, Card, Select
from bot.ui.layout import chunks
from bot.ui.manifest import known, views
from bot.ui.respond import Reply
from bot.ui.router import link
from bot.ui.sheets import parts
from rules.core.character import Character
from rules.core.decisions import Option
from rules.core.facts import Item, Text, fact, many
from rules.core.text import fold

_NAMED = 3
"""How many names a warning has room to spell out."""
_IN_FULL = 12
"""More characters than this, or more than `_LINES` lines, are listed a line each."""
_LINES = 400
_LISTED = 20


async def card(reply: Reply, id_: str, page: int = 1, only: int | None = None) -> Card:
    """With `only`, that one character in full."""
    pending, namesakes = await importing.read(reply.app, reply.actor, id_)
    pages = await asyncio.to_thread(_pages, reply, id_, pending, only)
    page = max(1, min(page, len(pages)))
    one = () if only is None else (only,)
    warnings = list(_warnings(pending, namesakes))
    return Card(
        [
            fact("import-preview", count=len(pending.sheets)),
            *warnings,
            fact("import-encoding", encoding=pending.encoding) if pending.encoding else None,
            *pages[page - 1],
            parts.page_note(page, len(pages)),
            *parts.page_buttons(lambda n: link("import-page", id_, n, *one), page, len(pages)),
            Button(link("import-page", id_, 1), fact("import-back")) if one else None,
            *_choices(reply, id_, pending, namesakes),
        ],
        "mixed" if warnings or pending.faults else "neutral",
    )


def _pages(
    reply: Reply, id_: str, pending: PendingImport[Character], only: int | None
) -> Sequence[Sequence[Block]]:
    """Measuring a long sheet's lines takes too long for the event loop."""
    sheets = pending.sheets if only is None else pending.sheets[only : only + 1]
    omissions = (fact("import-faults"), _omissions(pending) if only is None else [])
    if len(sheets) <= _IN_FULL:
        sections = [part for sheet in sheets for part in views(reply.app, sheet).preview(sheet)]
        if not sheets[1:] or sum(len(rows) for _, rows in sections) <= _LINES:
            return parts.paged([omissions, *sections])
    listed = (_listing(reply, id_, some) for some in chunks(list(enumerate(sheets)), _LISTED))
    return [*filter(None, parts.paged([omissions])), *listed]


def _left_out(pending: PendingImport[Character]) -> list[str]:
    return [name for name in pending.left_out if name != PLAYER]


def _omissions(pending: PendingImport[Character]) -> list[Item]:
    more = chunks(_left_out(pending)[_NAMED:], 10)
    return [*pending.faults, *(fact("sheet-item", item=many(map(Text, some))) for some in more)]


def _listing(reply: Reply, id_: str, some: Sequence[tuple[int, Character]]) -> list[Block]:
    lines = (
        fact(
            "char-list-line",
            who=many(
                (fact("char-list-name", name=Text(s.name)), fact("sheet-npc") if s.npc else None),
                "dots",
            ),
            summary=views(reply.app, s).summary(s),
        )
        for _, s in some
    )
    options = [Option(str(place), Text(sheet.name)) for place, sheet in some]
    return [*lines, Select(link("import-one", id_), fact("import-pick"), options)]


def _warnings(pending: PendingImport[Character], namesakes: Namesakes) -> Iterator[Item]:
    if pending.doubt:
        yield pending.doubt.question
    if names := _left_out(pending):
        yield fact("import-left-out", names=some(names))
    if PLAYER in pending.left_out:
        yield fact("import-players")
    if namesakes.ours:
        yield fact("import-clashes", names=some([e.name for e in namesakes.ours.values()]))
    if theirs := [e.name for key, e in namesakes.theirs.items() if key not in namesakes.ours]:
        yield fact("import-others", names=some(theirs))


def some(names: Sequence[str]) -> Item:
    more = fact("sheet-more", count=len(names) - _NAMED) if len(names) > _NAMED else None
    return many((*(Text(name[:40]) for name in islice(names, _NAMED)), more))


def _choices(
    reply: Reply, id_: str, pending: PendingImport[Character], namesakes: Namesakes
) -> Iterator[Button]:
    def save(clash: str, then: str = "keep") -> str:
        return link("import-save", id_, clash, then)

    if namesakes.ours:
        yield Button(save("update"), fact("import-update"), "good")
        importers = {game.sheet: game.importer for game in known(reply.app)}
        clashing = (sheet for sheet in pending.sheets if fold(sheet.name) in namesakes.ours)
        if any(importers[type(sheet)].has_uses(sheet) for sheet in clashing):
            yield Button(save("restock"), fact("import-restock"))
    if namesakes.ours or namesakes.theirs:
        yield Button(save("rename"), fact("import-rename"))
    else:
        yield Button(save("refuse"), fact("import-save"), "good")
        if not all(sheet.npc for sheet in pending.sheets):
            yield Button(save("refuse", "offer"), fact("import-offer"), "primary")
    if {entry.owner_id for entry in namesakes.ours.values()} == {reply.actor.user_id}:
        yield Button(save("replace"), fact("import-replace"), "bad")
    if pending.doubt and pending.otherwise:
        yield Button(link("import-otherwise", id_), pending.doubt.answer)
    if pending.typed:
        yield Button(link("import-retype", id_), fact("import-retype"))
    yield Button(link("import-cancel", id_), fact("import-cancel"))
