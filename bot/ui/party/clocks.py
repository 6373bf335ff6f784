"""The GM's private panel of clocks."""

from bot.services.party import clocks
from bot.services.party.clocks import Clock
from bot.ui.card import Beside, Block, Button, Card, Form, Select
from bot.ui.plays.call_cards import show_clock
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from bot.ui.sheets.forms import as_edited, choice, count, stamps
from rules.core import limits
from rules.core.decisions import Field, Option
from rules.core.errors import IllegalError
from rules.core.facts import Item, Text, fact

_USUAL_SIZE = 6


async def panel(reply: Reply) -> Card:
    held = await clocks.listed(reply.app, reply.actor)
    rows: list[Block] = [
        Beside(
            show_clock(clock),
            Button(tick.id(clock.id), fact("clock-tick"), disabled=clock.filled == clock.size),
        )
        for clock in held
    ]
    options = [Option(clock.id, Text(clock.name)) for clock in held]
    return Card(
        [
            fact("clock-heading", any=bool(held)),
            *rows,
            Select(edit.id(), fact("clock-edit"), options) if held else None,
            Button(edit.id("new"), fact("clock-new"), "primary")
            if len(held) < limits.CLOCKS
            else None,
        ]
    )


def _fields(clock: Clock | None) -> list[Field]:
    states: dict[str, Item] = {"shown": fact("clock-shown"), "hidden": fact("clock-hidden")}
    if clock:
        states["removed"] = fact("clock-removed")
    top, state = limits.CLOCK_SIZE, "hidden" if clock and clock.hidden else "shown"
    return [
        Field("name", fact("clock-name"), limit=limits.NAME, default=clock.name if clock else ""),
        count("size", fact("clock-size"), 2, top, clock.size if clock else _USUAL_SIZE),
        count("filled", fact("clock-filled"), 0, top, clock.filled if clock else 0),
        choice("state", fact("clock-state"), states, state),
    ]


def _read(values: dict[str, str]) -> tuple[str, int, int, bool]:
    size, filled = int(values["size"]), int(values["filled"])
    if filled > size:
        raise IllegalError("error-clock-overfull", size=size, filled=filled)
    return _fields(None)[0].read(values["name"]), size, filled, values["state"] == "hidden"


@route("clocks", "private")
async def show(reply: Reply, press: Press) -> None:
    await reply.private(await panel(reply))


@route("clock-tick", "update")
async def tick(reply: Reply, press: Press) -> None:
    def ticked(clock: Clock) -> Clock:
        return clock._replace(hits=min(clock.size, clock.hits + 1))

    await _tell(reply, *await clocks.change(reply.app, reply.actor, press.arguments[0], ticked))


@route("clock-edit", "form")
async def edit(reply: Reply, press: Press) -> None:
    """The button makes a new clock, and the menu changes one."""
    held = await clocks.listed(reply.app, reply.actor)
    if not press.chosen:
        return await reply.form(Form(add.id(), fact("clock-new"), _fields(None)))
    clock = clocks.by_id(held, press.chosen[0])
    fields = _fields(clock)
    return await reply.form(Form(save.id(clock.id, stamps(fields)), Text(clock.name), fields))


@route("clock-add", "update")
async def add(reply: Reply, press: Press) -> None:
    values = {f.key: f.read(press.fields.get(f.key, "")) for f in _fields(None)}
    name, size, filled, hidden = _read(values)
    await clocks.add(reply.app, reply.actor, name, size, filled, hidden=hidden)
    await reply.panel(await panel(reply))


@route("clock-save", "update")
async def save(reply: Reply, press: Press) -> None:
    id_, seen = press.arguments

    def edited(clock: Clock) -> Clock | None:
        values = as_edited(_fields(clock), press.fields, seen)
        if values["state"] == "removed":
            return None
        name, size, filled, hidden = _read(values)
        hits = clock.hits if (size, filled) == (clock.size, clock.filled) else filled
        return clock._replace(name=name, size=size, hits=hits, hidden=hidden)

    await _tell(reply, *await clocks.change(reply.app, reply.actor, id_, edited))


async def _tell(reply: Reply, old: Clock, new: Clock | None) -> None:
    await reply.panel(await panel(reply))
    if new and not new.hidden and new.filled == new.size and old.filled < old.size:
        await reply.public(fact("clock-full", name=Text(new.name)))
