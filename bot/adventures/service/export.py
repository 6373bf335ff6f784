"""Gathers what a table holds into an adventure."""

from collections.abc import Mapping, Sequence

from msgspec import to_builtins
from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.adventures.adventure import Adventure, Clock, Scene
from bot.adventures.service import notes, preparations, shelf
from bot.adventures.service.preparations import Preparation
from bot.characters import service as characters
from bot.characters.queries import characters as stored_characters
from bot.characters.service import Entry
from bot.core.actor import Actor
from bot.core.app import App
from bot.party.service import members
from bot.plays.queries import clocks
from rules.core import limits
from rules.core.character import Character
from rules.core.text import fold


async def adventure_of(app: App, actor: Actor) -> Adventure[Character]:
    """Return the table's adventure. Each list has an order that no id or date decides."""
    actor.require_gm()
    async with app.db.read() as conn:
        prepared = [
            await preparations.load(conn, actor, id_)
            for kind in app.games.preparing
            for id_ in _by_name(await shelf.names(conn, actor, kind))
        ]
        cast = await _cast(conn, actor, prepared)
        found = await stored_characters.get(conn, app.games.any_sheet, [e.id for e in cast])
        images = await stored_characters.images(conn, found)
        titles = _by_name(await shelf.names(conn, actor, shelf.NOTES))
        pages = {id_: await notes.load(conn, actor, id_) for id_ in titles}
        held = await clocks.clocks_at(conn, actor.guild, actor.table.channel_id)
    names = _distinct({entry.id: entry.name for entry in cast})
    sheets = {id_: replace(found[id_].sheet, name=names[id_]) for id_ in _by_name(names)}
    for entry in cast:
        if not characters.reads_gm_notes(actor, entry):
            sheets[entry.id] = replace(sheets[entry.id], gm_notes="")
    settings = actor.table.values()
    return Adventure(
        list(sheets.values()),
        {names[id_]: image for id_, image in images.items() if not sheets[id_].portrait},
        [scene for kind in app.games.preparing for scene in _scenes(prepared, kind, names)],
        [Clock(clock.name, clock.size, clock.filled, clock.hidden) for clock in held],
        {title: pages[id_].text for id_, title in _distinct(titles).items()},
        {k: settings[v] == "on" for k, v in app.games.house_rules.items() if v in settings},
    )


async def _cast(
    conn: AsyncConnection, actor: Actor, prepared: Sequence[Preparation]
) -> list[Entry]:
    """Return the party, the table's unclaimed PCs and NPCs, and any NPC in a prepared scene."""
    party = await members.entries(conn, actor.guild, actor.table)
    seen = await characters.visible(conn, actor, Character)
    here = [entry for entry in seen if entry.channel_id == actor.table.channel_id]
    gms = {None, actor.user_id, *(gm.target_id for gm in actor.table.gms())}
    kept = [entry for entry in here if entry.npc or entry.owner_id in gms]
    invited = [found.known[seat] for found in prepared for seat in found.npcs]
    return list(dict.fromkeys((*party, *kept, *invited)))


def _by_name(names: Mapping[str, str]) -> dict[str, str]:
    return dict(sorted(names.items(), key=lambda pair: fold(pair[1])))


def _distinct(names: Mapping[str, str]) -> dict[str, str]:
    """Return the names with any namesakes numbered, since a file knows things only by name."""
    distinct: dict[str, str] = {}
    taken, reserved = set[str](), set(map(fold, names.values()))
    for id_, name in names.items():
        new, number = name, 1
        while fold(new) in taken or (number > 1 and fold(new) in reserved):
            number += 1
            new = f"{name[: limits.NAME - len(f' ({number})')]} ({number})"
        taken.add(fold(new))
        distinct[id_] = new
    return distinct


def _scenes(prepared: Sequence[Preparation], kind: str, names: Mapping[str, str]) -> list[Scene]:
    of_kind = {found.id: found for found in prepared if found.kind == kind}
    titles = _distinct({id_: found.state.name for id_, found in of_kind.items()})
    return [_scene(of_kind[id_], title, names) for id_, title in _by_name(titles).items()]


def _scene(found: Preparation, title: str, names: Mapping[str, str]) -> Scene:
    parts, state = found.parts, found.state
    terms = to_builtins(parts.write_terms(state, names))
    npcs = {names[seat]: to_builtins(parts.write_npc(state, seat, names)) for seat in found.npcs}
    return Scene(found.kind, title, state.description, state.pace, terms, npcs)
