"""Tells what kind of file it was given, and gathers its characters."""

import base64
import binascii
import json
import re
from contextlib import suppress

from msgspec.structs import replace

from bot.imports.readers import casts, documents, lines, workbooks
from bot.imports.readers.cells import Reading, Record, at, flag, is_blank, shown
from bot.imports.readers.documents import Json, as_text, keyed
from bot.imports.readers.foundry import Actor
from bot.imports.readers.importer import Importer, Importers
from bot.imports.readers.npcs import numbered
from bot.imports.readers.text import FENCE, LONGEST_LINE, decode, lines_of
from rules.core.character import Character, read_name
from rules.core.errors import MalformedError
from rules.core.facts import Item, fact
from rules.core.text import fold

_JSON = re.compile(r'\s*+(?:```\w*+\s*+)?+(?://.*+\s*+){0,9}(?:\{|\[\s*+[\[{\]"0-9])')


def read(data: bytes, importers: Importers, *, japanese: bool = False) -> Reading:
    """Read a file or pasted text. If its fields suit any game, it is the first one's."""
    reading = Reading()
    if data.startswith(workbooks.SIGNATURES):
        casts.read_tabs(workbooks.grids(data), importers, reading)
    else:
        text, reading.encoding = decode(data, japanese=japanese)
        if _JSON.match(text[:LONGEST_LINE]):
            _from_json(text, importers, reading)
        else:
            sample = lines.sample_of(rows := lines_of(text))
            games = casts.games_of(lambda labels: lines.words_of(sample, labels), importers)
            grid = lines.grid_of(rows, sample, games[0].labels)
            reading.records = casts.read(grid, games, reading)
    if not reading.records:
        raise MalformedError("error-import-nothing")
    # The faults so far are the file's own, and stay whatever the preview is then told.
    reading.unused, reading.faults = [*reading.faults, *reading.unused], []
    return reading


def _from_json(text: str, importers: Importers, reading: Reading) -> None:
    # Text copied from a chat comes in a code fence. Its line stays, to keep the others' numbers.
    if fence := FENCE.match(bare := text.strip()):
        text = bare[fence.end() :].removesuffix("```")
    personal, found = documents.personal_data(text), reading.records
    for number, value in enumerate(documents.parse(personal.sheets if personal else text), 1):
        with at(place := fact("import-character", number=number)):
            found.append(_record(value, place, importers, reading))
    if personal:
        # One person may have namesakes on several servers.
        names = [one.name for one in numbered([Character(name=one.name) for one in found])]
        found[:] = [replace(one, name=name) for one, name in zip(found, names, strict=True)]
        pictured = zip(names, personal.portraits, strict=False)
        reading.portraits = {name: picture for name, picture in pictured if picture}
    elif written := documents.PORTRAIT.search(text):
        with suppress(binascii.Error):
            if len(found) == 1 and (picture := base64.b64decode(written[1])):
                reading.portraits[found[0].name] = picture
        if not reading.portraits:
            reading.leave_out(documents.PORTRAIT_KEY)


def _record(value: Json, place: Item, importers: Importers, reading: Reading) -> Record:
    importer, sheet = _game_of(value, importers, reading)
    name, npc = read_name(as_text(sheet.get("name"), "name")), None
    with reading.forgiving(shown(name)):
        if not is_blank(said := as_text(sheet.get("npc"), "npc")):
            npc = flag(said, shown("npc"))
    return Record(name, importer.name, place, document=json.dumps(sheet), npc=npc)


def _game_of(
    value: Json, importers: Importers, reading: Reading
) -> tuple[Importer[Character], dict[str, Json]]:
    """Return a JSON sheet's game, and the sheet in the shape of an export."""
    sheet = keyed(value, "character")
    game = fold(shown(as_text(sheet.get("game"), "game")).text)
    for importer in importers:
        if game == importer.name:
            return importer, sheet
        if not game and (actor := importer.from_foundry(Actor(value, reading))):
            return importer, keyed(actor, "character")
    raise MalformedError("error-import-game")
