"""Tells what kind of file it was given, and gathers its characters."""

import base64
import binascii
import re
from contextlib import suppress

from bot.imports import casts, documents, shapes, workbooks
from bot.imports.cells import Reading, at, shown
from bot.imports.documents import Json
from bot.imports.foundry import Actor
from bot.imports.importer import Importer, Importers
from bot.imports.npcs import numbered
from bot.imports.text import FENCE, LONGEST_LINE, decode, require_size
from rules.core.character import Character
from rules.core.errors import MalformedError, RefusalError
from rules.core.facts import Fact, fact
from rules.core.text import fold

_MOST_PAGES = 20
_JSON = re.compile(r'\s*+(?:```\w*+\s*+)?+(?://.*+\s*+){0,9}(?:\{|\[\s*+[\[{\]"0-9])')


def read(data: bytes | str, importers: Importers, *, npcs: bool = False) -> Reading:
    """Read a file's bytes, or pasted text. If its fields suit any game, it is the first one's."""
    require_size(len(data))
    if isinstance(data, bytes) and data.startswith(workbooks.SIGNATURES):
        return _from_workbook(workbooks.pages(data), importers, npcs)
    text, encoding = decode(data) if isinstance(data, bytes) else (data.replace("\r", ""), "")
    reader = _from_json if _JSON.match(text[:LONGEST_LINE]) else casts.read
    reading = reader(text, importers, npcs)
    if not reading.sheets:
        raise MalformedError("error-import-nothing")
    reading.encoding = encoding
    return reading


def _from_workbook(pages: dict[str, str], importers: Importers, npcs: bool) -> Reading:
    """Every sheet that is surely a cast, or else the first with names. The others are named."""
    texts = {name: text.replace("\r", "") for name, text in pages.items() if text.strip(",\n")}
    tried = list(texts)[:_MOST_PAGES]
    scored = [name for name in tried if casts.is_cast(name, texts[name], importers)]
    whole, refusals = Reading(), []
    for name in texts:
        page = Reading()
        if name in scored or (name in tried and not scored and not whole.sheets):
            try:
                page = casts.read(texts[name], importers, npcs, name if len(texts) > 1 else "")
            except RefusalError as refusal:
                refusals.append(refusal)
                if name in scored:
                    whole.fault(shown(name), _cause(refusal.fact))
        if not whole.join(page):
            whole.leave_out(name)
    if not whole.sheets:
        raise refusals[0] if refusals else MalformedError("error-import-nothing")
    return whole


def _cause(refusal: Fact) -> Fact:
    """Without "Nothing was imported", since the other sheets are."""
    return Fact("import-at", refusal.values) if refusal.kind == "error-import-at" else refusal


def _from_json(text: str, importers: Importers, npcs: bool) -> Reading:
    # Text copied from a chat comes in a code fence. Its line stays, to keep the others' numbers.
    if fence := FENCE.match(bare := text.strip()):
        text = bare[fence.end() :].removesuffix("```")
    reading, personal = Reading(npcs=npcs), documents.personal_sheets(text)
    sheets = []
    for number, value in enumerate(documents.parse(personal or text), 1):
        with at(fact("import-character", number=number)):
            sheets.append(_from_document(value, importers, reading))
    # One person may have namesakes on several servers.
    for sheet in numbered(sheets) if personal else sheets:
        reading.add(sheet)
    if found := documents.PORTRAIT.search(text):
        with suppress(binascii.Error):
            reading.portrait = base64.b64decode(found[1]) if len(sheets) == 1 else b""
        if not reading.portrait:
            reading.leave_out(documents.PORTRAIT_KEY)
    return reading


def _from_document(value: Json, importers: Importers, reading: Reading) -> Character:
    record = documents.keyed(value, "character")
    game = fold(shown(documents.as_text(record.get("game"), "game")).text)
    for importer in importers:
        if game == importer.name:
            return shapes.sheet_of(value, importer, reading)
        if not game and (actor := importer.from_foundry(Actor(value, reading))):
            return shapes.sheet_of(actor, importer, reading)

    def fit(importer: Importer[Character]) -> int:
        own = set(importer.sheet.__struct_fields__) - set(Character.__struct_fields__)
        return sum(isinstance(record.get(key), dict) for key in own)

    if game or not fit(best := max(importers, key=fit)):
        raise MalformedError("error-import-game")
    return shapes.sheet_of(value, best, reading)
