"""An adventure's file, written and read. docs/tables.md describes it."""

from base64 import b64decode
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, to_builtins

from bot.adventures.adventure import PAGE, Adventure, Clock, Name, Scene
from bot.adventures.values import Value
from bot.core.games import Games, Parts, Person, game_of
from bot.imports.cards.preview import WithImporter
from bot.imports.readers import documents, shapes, text
from bot.imports.readers.cells import Reading
from rules.core import limits
from rules.core.character import C, Character
from rules.core.errors import AmbiguousError, IllegalError, MalformedError
from rules.core.facts import Text
from rules.core.game import Pace
from rules.core.text import fold, tidy, within

FORMAT = "temeraire-bot adventure"
VERSION = 1
PICTURE = "portrait_base64"
_Version = Annotated[int, Meta(ge=1, le=10**6)]


@dataclass(frozen=True, kw_only=True)
class WithAdventures(WithImporter[C]):
    """The part of a game's manifest that an adventure's file needs."""

    samples: Mapping[str, Path] = field(default_factory=dict)
    """The file of the game's sample adventure, by language."""


class _Heading(Struct, omit_defaults=True):
    name: Name
    description: str = ""
    pace: Pace = Pace.LIVE


def write(adventure: Adventure[Character]) -> bytes:
    games = Counter(map(game_of, adventure.sheets))
    game = max(sorted(games), key=games.__getitem__, default="")

    def cast_of(*, npc: bool) -> list[dict[str, object]]:
        sheets = (sheet for sheet in adventure.sheets if sheet.npc is npc)
        return [_sheet_json(s, game, adventure.portraits.get(s.name)) for s in sheets]

    document = {
        "format": FORMAT,
        "version": VERSION,
        "game": game,
        "notes": [{"name": k, "text": v.splitlines()} for k, v in adventure.notes.items()],
        "pcs": cast_of(npc=False),
        "npcs": cast_of(npc=True),
        "scenes": [_scene_json(scene) for scene in adventure.scenes],
        "clocks": adventure.clocks,
        "house_rules": adventure.house_rules,
    }
    said = {key: value for key, value in document.items() if value}
    return msgspec.json.format(msgspec.json.encode(said), indent=2) + b"\n"


def _sheet_json(sheet: Character, game: str, picture: bytes | None) -> dict[str, object]:
    """Return only what tells a sheet from a blank one."""
    blank = to_builtins(type(sheet)(name="", npc=sheet.npc)) | {"game": game}
    said = {key: value for key, value in to_builtins(sheet).items() if value != blank[key]}
    for key, value in said.items():
        if isinstance(value, dict) and isinstance(blank[key], dict):
            said[key] = {k: v for k, v in value.items() if v != blank[key].get(k)}
    return said | ({PICTURE: picture} if picture else {})


def _scene_json(scene: Scene) -> dict[str, object]:
    heading = to_builtins(_Heading(scene.name, scene.description, scene.pace))
    npcs = [{"name": name, **written} for name, written in scene.npcs.items()]
    return {"kind": scene.kind, **heading, **scene.terms, "npcs": npcs}


def read(data: bytes, games: Games, *, japanese: bool = False) -> Adventure[Character]:
    """Read a whole file, or refuse it at its first mistake. Its portraits are not yet checked."""
    body = _body(text.decode(data, japanese=japanese).text)
    game, notes, pcs, npcs, scenes, clocks, house_rules = body.only(
        "game", "notes", "pcs", "npcs", "scenes", "clocks", "house_rules"
    )
    listed = [(v, each is npcs) for each in (pcs, npcs) for v in each.items(limits.CHARACTERS)]
    cast_read = [_sheet(value, game, games, npc=npc) for value, npc in listed]
    sheets = [sheet for sheet, _ in cast_read]
    _require_unique((value for value, _ in listed), (sheet.name for sheet in sheets))
    return Adventure(
        sheets,
        {sheet.name: picture for sheet, picture in cast_read if picture},
        _scenes(scenes, sheets, games),
        _clocks(clocks),
        _notes(notes),
        _house_rules(house_rules, games),
    )


def _body(written: str) -> Value:
    """Return what follows the format and the version, if they are ours."""
    found = documents.parse(written) if written.lstrip().startswith("{") else []
    if len(found) != 1:
        raise MalformedError("error-adventure-format", format=Text(FORMAT))
    format_, version, body = Value(found[0]).take("format", "version")
    if fold(format_.text()) != FORMAT:
        raise MalformedError("error-adventure-format", format=Text(FORMAT))
    if version.read(_Version) > VERSION:
        raise IllegalError("error-import-newer")
    return body


def _require_unique(values: Iterable[Value], names: Iterable[str]) -> None:
    seen = set()
    for value, name in zip(values, names, strict=True):
        with value.blamed():
            if fold(name) in seen:
                raise AmbiguousError("error-adventure-twice")
        seen.add(fold(name))


def _sheet(value: Value, usual: Value, games: Games, *, npc: bool) -> tuple[Character, bytes]:
    own, picture, rest = value.take("game", PICTURE)
    name = (own if own.json else usual).one_of([game.name for game in games.known])
    reading, importer = Reading(npcs=npc), games.named(WithAdventures, name).importer
    with value.blamed():
        sheet: Character = shapes.sheet_of(rest.json, importer, reading)
        if reading.faults:
            raise MalformedError("error-adventure-sheet", cause=reading.faults[0].values["cause"])
        if sheet.npc is not npc:
            raise MalformedError("error-adventure-npc")
    with picture.blamed():
        try:
            return sheet, b64decode(picture.text(), validate=True)
        except ValueError:
            raise MalformedError("error-portrait-unreadable") from None


def _scenes(listed: Value, sheets: Sequence[Character], games: Games) -> list[Scene]:
    values = listed.items(limits.PREPARED * len(games.preparing))
    scenes = [_scene(value, sheets, games) for value in values]
    _require_unique(values, (f"{scene.kind} {scene.name}" for scene in scenes))
    return scenes


def _scene(value: Value, sheets: Sequence[Character], games: Games) -> Scene:
    kind, name, description, pace, listed, terms = value.take(
        "kind", "name", "description", "pace", "npcs"
    )
    parts: Parts[Any] = games.preparing[kind.one_of(games.preparing)]
    heading = Value({v.key: v.json for v in (name, description, pace)}, value.path).read(_Heading)
    fitting = [s for s in sheets if isinstance(s, games.kinds[parts.game.kind].sheet)]
    people = {fold(sheet.name): sheet.name for sheet in fitting}
    seats, state = {n: n for n in people.values()}, parts.game.state_type(name=heading.name)
    npcs: dict[str, dict[str, Any]] = {}
    # Each part is also given to a trial state, so that its kind's own refusals get a place.
    for entry in listed.items(limits.GUESTS):
        guest, rest = _guest(entry, [sheet.name for sheet in fitting if sheet.npc])
        written = rest.read(parts.npc_shape, people)
        with entry.blamed():
            if guest in npcs:
                raise AmbiguousError("error-adventure-twice")
            parts.read_npc(state, guest, written, seats)
        npcs[guest] = to_builtins(written)
    written = terms.read(parts.terms_shape, people)
    with value.blamed():
        parts.read_terms(state, written, seats)
    return Scene(
        parts.game.kind, heading.name, heading.description, heading.pace, to_builtins(written), npcs
    )


def _guest(entry: Value, npcs: Iterable[str]) -> tuple[str, Value]:
    """Return the NPC that an entry names, and the rest of the entry. A name alone will do."""
    whole = Value({"name": entry.json}, entry.path) if isinstance(entry.json, str) else entry
    name, rest = whole.take("name")
    return name.read(Person, {fold(npc): npc for npc in npcs}), rest


def _clocks(listed: Value) -> list[Clock]:
    values = listed.items(limits.CLOCKS)
    clocks = [value.read(Clock) for value in values]
    _require_unique(values, (clock.name for clock in clocks))
    for value, clock in zip(values, clocks, strict=True):
        filled, _ = value.take("filled")
        with filled.blamed():
            within(clock.filled, filled.label, 0, clock.size)
    return clocks


def _notes(listed: Value) -> dict[str, str]:
    values, pages = listed.items(limits.PREPARED), []
    for value in values:
        name, rows = value.only("name", "text")
        written = "\n".join(row.text() for row in rows.items(PAGE))
        with rows.blamed():
            pages.append((name.read(Name), tidy(written, rows.label, PAGE, lines=True)))
    _require_unique(values, (name for name, _ in pages))
    return dict(pages)


def _house_rules(rules: Value, games: Games) -> dict[str, bool]:
    given = rules.only(*games.house_rules)
    return {value.key: value.read(bool) for value in given if value.json is not None}
