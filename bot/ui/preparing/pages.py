"""The pages of a preparation: the whole at a glance, its list of NPCs, and one NPC."""

from collections.abc import Mapping

from bot.services.preparing.saved import Preparation
from bot.ui import layout
from bot.ui.card import Block, Button, Card, Select
from bot.ui.router import link
from rules.core import decisions as asks
from rules.core import limits
from rules.core.controls import people
from rules.core.decisions import Ask, Field, Menu, Option, ask
from rules.core.errors import StaleError
from rules.core.facts import Fact, Text, Who, fact, lines, many
from rules.core.game import Pace

MAIN, TERMS, CAST = "main", "terms", "cast"
"""The pages that are no NPC's. `TERMS` holds the game's own part of the main page."""
MOST_SUMMARIES = 12
MOST_MENUS = 8


def ask_of(found: Preparation, page: str) -> Ask:
    if page == MAIN:
        return _shared(found)
    if page == TERMS:
        return found.parts.terms(found.state)
    if page not in found.document.npcs:
        raise StaleError("error-stale")
    return found.parts.npc(found.state, page, found.people(page))


def _shared(found: Preparation) -> Ask:
    state = found.state
    form = (
        Field("name", fact("starting-name"), limit=limits.NAME, default=state.name),
        Field("description", fact("starting-description"), False, default=state.description),
    )
    paces = tuple(Option(pace.value, pace.fact) for pace in Pace)
    return ask(
        None,
        Menu("pace", fact("prepare-pace", pace=state.pace), paces),
        asks.Button("details", fact("prepare-details"), form=form),
    )


def _controls(found: Preparation, page: str) -> list[Block]:
    def block(shown: asks.Button | Menu) -> Block:
        target = found.id, page, shown.key
        if isinstance(shown, Menu):
            return Select(link("prepare-set", *target), shown.label, shown.options)
        return Button(link("prepare-form" if shown.form else "prepare-set", *target), shown.label)

    return [block(shown) for shown in ask_of(found, page).controls]


def _turn(found: Preparation, page: str) -> str:
    return link("prepare-page", found.id, page)


def main(found: Preparation) -> Card:
    state, npcs = found.state, found.document.npcs
    aims = [(seat, found.parts.summary(state, seat)) for seat in npcs]
    listed = lines(*(fact("prepare-npc", who=Who(seat), what=what) for seat, what in aims))
    options = [Option(seat, Who(seat), what) for seat, what in aims]
    blocks: list[Block | None] = [
        fact("prepare-title", name=Text(state.name)),
        Text(state.description) if state.description else None,
        found.parts.terms(state).prompt,
        many(map(Who, npcs)) if npcs[MOST_SUMMARIES:] else listed if npcs else None,
        fact("prepare-hint", kind=found.kind),
        Select(_turn(found, ""), fact("prepare-open-npc"), options) if npcs else None,
        *_controls(found, TERMS),
        *_controls(found, MAIN),
        Button(_turn(found, CAST), fact("prepare-npcs")),
        Button(link("prepare-start", found.id), fact("prepare-start"), "primary"),
        Button(link("prepare-delete", found.id, ""), fact("prepare-delete"), "bad"),
    ]
    return Card(blocks, names=found.names)


def npc(found: Preparation, seat: str) -> Card:
    back = Button(_turn(found, MAIN), fact("prepare-back"))
    return Card([ask_of(found, seat).prompt, *_controls(found, seat), back], names=found.names)


def cast(found: Preparation, earlier: Mapping[str, str]) -> Card:
    npcs = found.document.npcs
    others = [id_ for id_, entry in found.known.items() if entry.npc and id_ not in npcs]

    def menus(verb: str, seats: list[str], label: Fact) -> list[Select]:
        parts = layout.chunks(people(seats), layout.MOST_OPTIONS)[:MOST_MENUS]
        return [
            Select(
                link("prepare-cast", found.id, verb, n),
                fact("menu-part", label=label, part=n, parts=len(parts)) if parts[1:] else label,
                part,
                most=len(part),
            )
            for n, part in enumerate(parts, 1)
        ]

    scenes = [Option(id_, Text(name)) for id_, name in earlier.items()]
    blocks: list[Block | None] = [
        fact("prepare-cast", name=Text(found.state.name)),
        many(map(Who, npcs)) if npcs else fact("prepare-nobody"),
        *menus("add", others, fact("npcs-saved")),
        Select(link("prepare-cast", found.id, "earlier"), fact("prepare-earlier"), scenes)
        if scenes
        else None,
        *menus("drop", npcs, fact("prepare-drop")),
        Button(link("prepare-npc-form", found.id, "typed"), fact("npcs-type")),
        Button(link("prepare-npc-form", found.id, "file"), fact("prepare-file")),
        Button(_turn(found, MAIN), fact("prepare-back"), "primary"),
    ]
    return Card(blocks, names=found.names)


def shelf(kind: str, own: Mapping[str, str]) -> Card:
    """All of a GM's preparations at a table."""
    options = [Option(id_, Text(name)) for id_, name in own.items()]
    return Card(
        [
            fact("prepare-shelf", any=bool(own)),
            Select(link("prepare-open"), fact("prepare-open"), options) if own else None,
            Button(link("prepare-new", kind), fact("prepare-new"), "primary"),
        ]
    )
