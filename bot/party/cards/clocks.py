"""The GM's private panel of clocks."""

from bot.characters.cards.forms import choice, count
from bot.chat.card import Beside, Block, Button, Card, Form, Select
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from bot.party.service import clocks
from bot.party.service.clocks import Clock
from bot.plays.service.loaded import show_clock
from rules.core import limits
from rules.core.decisions import Field, Option, read_form
from rules.core.errors import IllegalError, RefusalError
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
    return values["name"], size, filled, values["state"] == "hidden"


@route("clocks", "private")
async def show(reply: Reply, press: Press) -> None:
    await reply.private(await panel(reply))


@route("clock-tick", "update")
async def tick(reply: Reply, press: Press) -> None:
    def ticked(clock: Clock) -> Clock:
        return clock._replace(hits=clock.hits + (clock.hits < clock.size))

    await _tell(reply, *await clocks.change(reply.app, reply.actor, press.arguments[0], ticked))


@route("clock-edit", "form")
async def edit(reply: Reply, press: Press) -> None:
    """Open the form for a new clock, or for the clock that was picked in the menu."""
    held = await clocks.listed(reply.app, reply.actor)
    if not press.chosen:
        return await reply.form(Form(add.id(), fact("clock-new"), _fields(None)))
    clock = clocks.by_id(held, press.chosen[0])
    return await reply.form(Form(save.id(clock.id), Text(clock.name), _fields(clock)))


@route("clock-add", "update")
async def add(reply: Reply, press: Press) -> None:
    name, size, filled, hidden = _read(read_form(_fields(None), press.edited))
    await clocks.add(reply.app, reply.actor, name, size, filled, hidden=hidden)
    await reply.panel(await panel(reply))


@route("clock-save", "update")
async def save(reply: Reply, press: Press) -> None:
    id_ = press.arguments[0]

    def edited(clock: Clock) -> Clock | None:
        values = read_form(_fields(clock), press.edited)
        if values["state"] == "removed":
            return None
        name, size, filled, hidden = _read(values)
        # Hits past the old size are kept, so that undoing a roll takes off only its own.
        hits = clock.hits if filled == clock.filled else filled
        return clock._replace(name=name, size=size, hits=hits, hidden=hidden)

    await _tell(reply, *await clocks.change(reply.app, reply.actor, id_, edited))


async def offer_to_reveal(reply: Reply, refusal: RefusalError) -> list[Block]:
    assert isinstance(refusal, clocks.SecretClockError)
    return [Button(reveal.id(refusal.clock.id), fact("clock-reveal"), "primary")]


@route("clock-reveal", "update")
async def reveal(reply: Reply, press: Press) -> None:
    app, actor, (id_,) = reply.app, reply.actor, press.arguments
    await clocks.reveal_calls(app, actor, id_)
    await _tell(reply, *await clocks.change(app, actor, id_, lambda c: c._replace(hidden=False)))


async def _tell(reply: Reply, old: Clock, new: Clock | None) -> None:
    await reply.panel(await panel(reply))
    if new and not new.hidden and new.filled == new.size and old.filled < old.size:
        await reply.public(fact("clock-full", name=Text(new.name)))
