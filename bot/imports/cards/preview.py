"""What an import read, what it left out, and the ways to save it."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

from bot.characters.cards import parts
from bot.characters.cards.views import views
from bot.chat.card import Button, Card, Select
from bot.chat.layout import MOST_OPTIONS, chunks
from bot.chat.reply import Reply
from bot.chat.router import link
from bot.core.games import GameRules, game_of
from bot.imports import service
from bot.imports.readers import records
from bot.imports.readers.cells import Reading, shown
from bot.imports.readers.importer import Importer
from bot.imports.readers.labels import Part
from bot.imports.service import Namesakes, PendingImport
from rules.core.character import C, Character
from rules.core.decisions import Option
from rules.core.facts import Item, Text, fact, many
from rules.core.readings import Readings, differences
from rules.core.text import fold

_NAMED = 3
"""How many names a warning has room to spell out."""
_IN_FULL = 12
"""The most characters shown in full. More, or more than `_LINES` lines, get a line each."""
_LINES = 400
LISTED = 20


@dataclass(frozen=True, kw_only=True)
class WithImporter(GameRules[C]):
    """The part of a game's manifest that reads imported sheets."""

    importer: Importer[C]


def importers(reply: Reply) -> dict[str, Importer[Character]]:
    """Return each game's importer by its name, the games that the host offers first."""
    games = reply.app.games
    every = (*games.offered_as(WithImporter), *games.known_as(WithImporter))
    return {game.importer.name: game.importer for game in every}


async def card(reply: Reply, id_: str, page: int = 1, only: int | None = None) -> Card:
    """Return a page of an import's preview. With `only`, show that one character in full."""
    pending = await service.read_draft(reply.app, reply.actor, id_)
    namesakes, saved = await service.compare(reply.app, reply.actor, pending)
    pages = await _pages(reply, pending, saved, only)
    page = max(1, min(page, len(pages)))
    (rows, first), one = pages[page - 1], () if only is None else (only,)
    unlike = [s for s in pending.sheets if not _alike(s, saved.get(fold(s.name), s))]
    warnings = list(_warnings(reply, pending, namesakes, unlike))
    npcs = [sheet.name for sheet in pending.sheets if sheet.npc]
    return Card(
        [
            fact("import-preview", count=len(pending.sheets)),
            fact("import-npcs", count=len(npcs), names=some(npcs)) if pending.sheets else None,
            *warnings,
            fact("import-encoding", encoding=pending.encoding) if pending.encoding else None,
            *rows,
            parts.page_note(page, len(pages)),
            *(() if one else _menus(id_, pending, first, page)),
            *parts.page_buttons(lambda n: link("import-page", id_, n, *one), page, len(pages)),
            Button(link("import-page", id_, 1), fact("import-back")) if one else None,
            *(_saves(reply, id_, pending, namesakes, bool(unlike)) if pending.sheets else ()),
            *(
                Button(
                    link("import-choose", id_, "game", game.name, 1),
                    fact("import-other-game", game=game.title),
                )
                for game in _other_games(reply, pending)
            ),
            Button(link("import-retype", id_), fact("import-retype")) if pending.typed else None,
            Button(link("import-cancel", id_), fact("import-cancel")),
        ],
        "mixed" if warnings or pending.faults or pending.unused else "neutral",
    )


def _alike(sheet: Character, other: Character) -> bool:
    return (game_of(sheet), sheet.npc) == (game_of(other), other.npc)


async def _pages(
    reply: Reply,
    pending: PendingImport[Character],
    saved: Mapping[str, Character],
    only: int | None,
) -> list[tuple[Sequence[Item], int]]:
    """Return each page's rows, and the first sheet of its menus."""
    each = reply.app.pacer.each
    sheets = pending.sheets if only is None else pending.sheets[only : only + 1]
    more = chunks(pending.left_out[_NAMED:], 10)
    keys = [fact("sheet-item", item=many(map(Text, some))) for some in more]
    omitted = [*pending.faults, *pending.unused, *keys]
    front: list[parts.Section] = []
    if only is None:
        changes = [part async for part in each(_changes(reply, pending, saved))]
        front = [(fact("import-faults"), omitted), *changes]
    if len(sheets) <= _IN_FULL:
        sections = [part async for sheet in each(sheets) for part in _in_full(reply, sheet, saved)]
        if not sheets[1:] or sum(len(rows) for _, rows in sections) <= _LINES:
            return [(rows, 0) for rows in await asyncio.to_thread(parts.paged, front + sections)]
    lines = [_line(reply, sheet) async for sheet in each(sheets)]
    listed = ((lines[first : first + LISTED], first) for first in range(0, len(lines), LISTED))
    return [*((rows, 0) for rows in await asyncio.to_thread(parts.paged, front) if rows), *listed]


def _in_full(reply: Reply, sheet: Character, saved: Mapping[str, Character]) -> list[parts.Section]:
    title = [fact("import-as-new")] if fold(sheet.name) in saved else []
    secret = [Text(sheet.gm_notes)] if sheet.gm_notes else []
    return [(None, title), *views(reply.app, sheet).preview(sheet), (Part.GM_NOTES.fact, secret)]


def _changes(
    reply: Reply, pending: PendingImport[Character], saved: Mapping[str, Character]
) -> Iterator[parts.Section]:
    """Yield each namesake's values before and after an update, worked out as saving does."""
    games = importers(reply)
    for record, sheet in zip(pending.taken, pending.sheets, strict=True):
        if (old := saved.get(fold(sheet.name))) and _alike(sheet, old):
            game, read = games[record.game], Reading()
            new = records.updated(record, game, read, old, restock=False)
            told = [] if new == old else differences(partial(_readings, reply, game), old, new)
            rows = [fact("sheet-item", item=one) for one in told or [fact("import-unchanged")]]
            rows += [fault for fault in read.faults if fault not in pending.faults]
            yield fact("import-changes", name=Text(old.name)), rows


def _readings(reply: Reply, game: Importer[Character], sheet: Character) -> Readings:
    yield from reply.app.games.of(sheet).readings(sheet)
    yield from game.details(sheet)
    if sheet.pitch:
        yield fact("sheet-field-pitch"), Text(sheet.pitch)
    for part in (Part.PRONOUNS, Part.PORTRAIT, Part.NOTES):
        if text := getattr(sheet, part.value):
            yield part.fact, Text(" ".join(text.split()))


def _line(reply: Reply, sheet: Character) -> Item:
    who = fact("char-list-name", name=Text(sheet.name)), fact("sheet-npc") if sheet.npc else None
    summary = views(reply.app, sheet).summary(sheet)
    return fact("char-list-line", who=many(who, "dots"), summary=summary)


def _menus(id_: str, pending: PendingImport[Character], first: int, page: int) -> Iterator[Select]:
    listed = list(enumerate(pending.sheets))[first : first + LISTED]
    if pending.sheets[1:] and (page > 1 or pending.sheets[_IN_FULL:]):
        options = [Option(str(n), Text(sheet.name)) for n, sheet in listed]
        yield Select(link("import-one", id_), fact("import-pick"), options)
    if roles := [
        Option(str(n), fact("import-is-npc", name=Text(s.name)), selected=s.npc) for n, s in listed
    ]:
        target = link("import-choose", id_, "npc", first, page)
        yield Select(target, fact("import-pick-npcs"), roles, 0, len(roles))
    offered = [
        Option(str(n), shown(r.name), r.place) for n, r in enumerate(pending.records) if r.offered
    ]
    if options := offered[:MOST_OPTIONS]:
        target = link("import-choose", id_, "take", 0, page)
        yield Select(target, fact("import-take"), options, 1, len(options))


def _other_games(reply: Reply, pending: PendingImport[Character]) -> list[Importer[Character]]:
    now = [record.game for record in pending.taken if record.any_game]
    offered = (game.importer for game in reply.app.games.offered_as(WithImporter))
    return [game for game in offered if now and game.name != now[0]]


def _warnings(
    reply: Reply,
    pending: PendingImport[Character],
    namesakes: Namesakes,
    unlike: Sequence[Character],
) -> Iterator[Item]:
    if _other_games(reply, pending):
        game = next(record.game for record in pending.taken if record.any_game)
        yield fact("import-which-game", game=importers(reply)[game].title)
    if pending.left_out:
        yield fact("import-left-out", names=some(pending.left_out))
    if unlike:
        yield fact("error-import-unlike", name=Text(unlike[0].name))
    elif namesakes.ours:
        yield fact("import-clashes", names=some([e.name for e in namesakes.ours.values()]))
    if theirs := [e.name for key, e in namesakes.theirs.items() if key not in namesakes.ours]:
        yield fact("import-others", names=some(theirs))


def some(names: Sequence[str]) -> Item:
    more = fact("sheet-more", count=len(names) - _NAMED) if len(names) > _NAMED else None
    return many((*(Text(name[:40]) for name in islice(names, _NAMED)), more))


def _saves(
    reply: Reply, id_: str, pending: PendingImport[Character], namesakes: Namesakes, unlike: bool
) -> Iterator[Button]:
    def save(clash: str, then: str = "keep") -> str:
        return link("import-save", id_, clash, then)

    if namesakes.ours and not unlike:
        yield Button(save("update"), fact("import-update"), "good")
        clashing = (sheet for sheet in pending.sheets if fold(sheet.name) in namesakes.ours)
        if any(importers(reply)[game_of(sheet)].has_uses(sheet) for sheet in clashing):
            yield Button(save("restock"), fact("import-restock"))
    if namesakes.ours or namesakes.theirs:
        yield Button(save("rename"), fact("import-rename"))
    else:
        yield Button(save("refuse"), fact("import-save"), "good")
        if not pending.target and not all(sheet.npc for sheet in pending.sheets):
            yield Button(save("refuse", "offer"), fact("import-offer"), "primary")
    if not unlike and {e.owner_id for e in namesakes.ours.values()} == {reply.actor.user_id}:
        yield Button(save("replace"), fact("import-replace"), "bad")
