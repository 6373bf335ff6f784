"""The house rules' panel, with the pairings table as a grid."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations_with_replacement

from bot.chat.card import Block, Button, Card, Select, mention
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from bot.core.actor import Actor
from bot.core.table import Table
from bot.games.temeraire.service.house_rules import HOUSE, PAIRING, house_of
from bot.tables import service as tables
from bot.tables.service import Scope
from rules.core.decisions import Option
from rules.core.errors import StaleError
from rules.core.facts import Item, Text, fact, lines, many
from rules.temeraire.house import HouseRules, pairing
from rules.temeraire.terms import Goal

NAMES = {
    "discard_overflow": "overflow",
    "adept_cap": "adept-cap",
    "free_unstable": "unstable",
    "present_per_hit": "present",
    "burden": "burden",
}
"""Each switch of `HouseRules`, and the name by which tables know it."""

_CELLS = {pairing(*goals): goals for goals in combinations_with_replacement(Goal, 2)}
IN_FILES = {
    **{name: HOUSE + rule for rule, name in NAMES.items()},
    **{f"opposed {cell}": PAIRING + cell for cell in _CELLS},
}
"""Each rule's setting, by its name in an adventure's file."""


def on_setup_card(table: Table) -> tuple[Item, Button]:
    opener = Button(show.id(Scope.CHANNEL), fact("table-house-open"))
    return fact("table-house", rules=_summary(house_of(table))), opener


def _differs(rule: str, on: bool) -> bool:
    return on is not getattr(HouseRules(), rule)


def _summary(house: HouseRules) -> Item:
    changed: list[Item] = [
        Text(name) for rule, name in NAMES.items() if _differs(rule, getattr(house, rule))
    ]
    changed += [fact("table-pairings-name")] if house.pairings else []
    return many(changed) if changed else fact("table-house-defaults")


def panel(actor: Actor, scope: Scope) -> Card:
    house = house_of(Table(scope.of(actor.table), actor.table.rows))
    blocks: list[Block] = [
        fact("table-house-title", scope=scope),
        *(_rule_line(rule, getattr(house, rule)) for rule in NAMES),
        _grid(house),
    ]
    if tables.may_set(actor, scope):
        blocks += _controls(actor, scope, house)
    if actor.manages_server:
        other = Scope.SERVER if scope is Scope.CHANNEL else Scope.CHANNEL
        blocks.append(Button(show.id(other), fact("table-house-other", scope=other)))
    return Card(blocks)


def _meaning(rule: str, on: bool) -> Item:
    return (
        fact("table-rule-on", rule=NAMES[rule]) if on else fact("table-rule-off", rule=NAMES[rule])
    )


def _rule_line(rule: str, on: bool) -> Item:
    return fact("table-rule", name=NAMES[rule], meaning=_meaning(rule, on), on=_differs(rule, on))


def _cell_label(cell: str, opposed: bool) -> Item:
    one, other = _CELLS[cell]
    return fact("table-pairing", one=one, other=other, opposed=opposed)


def _grid(house: HouseRules) -> Item:
    def cell(one: Goal, other: Goal) -> Item:
        opposed, guessed = house.opposed(one, other), house.guessed(one, other)
        return fact("table-grid-cell", opposed=opposed, guessed=guessed)

    rows = [
        fact("table-grid-row", goal=one.value, cells=many((cell(one, g) for g in Goal), "space"))
        for one in Goal
    ]
    return fact("table-grid", rows=lines(*rows))


def _controls(actor: Actor, scope: Scope, house: HouseRules) -> Iterator[Block]:
    # Each option names its value, so a menu used twice or from an old panel never flips back.
    switches = [
        Option(f"{rule}:{_word(on)}", Text(name), _meaning(rule, on))
        for rule, name in NAMES.items()
        for on in [not getattr(house, rule)]
    ]
    yield Select(set_rule.id(scope), fact("table-pick-rule"), switches)
    cells = [
        Option(
            f"{cell}:{_word(opposed)}",
            _cell_label(cell, opposed),
            fact("table-pairing-confirm") if opposed == house.opposed(*goals) else None,
        )
        for cell, goals in _CELLS.items()
        for opposed in (True, False)
        if opposed != house.opposed(*goals) or house.guessed(*goals)
    ]
    yield Select(set_pairing.id(scope), fact("table-pick-pairing"), cells)
    own = (row for row in actor.table.rows if row.channel_id == scope.of(actor.table))
    if any(row.name.startswith((HOUSE, PAIRING)) for row in own):
        yield Button(reset.id(scope), fact("table-house-reset", server=scope is Scope.SERVER))


def _word(on: bool) -> str:
    return "on" if on else "off"


async def _changed(reply: Reply, scope: Scope, table: Table, what: Item) -> None:
    """Redraw the panel and tell the table, since a house rule changes everyone's game."""
    await reply.panel(panel(replace(reply.actor, table=table), scope))
    who = mention(reply.actor.user_id)
    await reply.public(fact("table-house-changed", who=who, scope=scope, what=what))


@route("table-house", "update")
async def show(reply: Reply, press: Press) -> None:
    await reply.panel(panel(reply.actor, Scope(press.arguments[0])))


@route("table-rule", "update")
async def set_rule(reply: Reply, press: Press) -> None:
    scope, (rule, value) = Scope(press.arguments[0]), press.chosen[0].split(":")
    if rule not in NAMES:
        raise StaleError("error-stale-option")
    table = await tables.put(reply.app, reply.actor, scope, HOUSE + rule, value)
    await _changed(reply, scope, table, _rule_line(rule, value == "on"))


@route("table-pairing", "update")
async def set_pairing(reply: Reply, press: Press) -> None:
    scope, (cell, value) = Scope(press.arguments[0]), press.chosen[0].split(":")
    if cell not in _CELLS:
        raise StaleError("error-stale-option")
    table = await tables.put(reply.app, reply.actor, scope, PAIRING + cell, value)
    await _changed(reply, scope, table, _cell_label(cell, value == "on"))


@route("table-house-reset", "update")
async def reset(reply: Reply, press: Press) -> None:
    scope = Scope(press.arguments[0])
    table = await tables.reset(reply.app, reply.actor, scope, (HOUSE, PAIRING))
    await _changed(reply, scope, table, fact("table-house-was-reset", server=scope is Scope.SERVER))
