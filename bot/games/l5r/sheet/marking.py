"""Strife, fatigue, Void points and unmasking outside a play, and rolling from a sheet."""

from collections.abc import Callable

from bot.games.l5r.services import checks
from bot.games.l5r.sheet import card
from bot.services import characters
from bot.services.characters import Changed, Id
from bot.services.plays import delivery
from bot.ui.card import Card
from bot.ui.plays import solo
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from bot.ui.sheets import portraits
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Item, Text, Who, fact, many
from rules.l5r import editing
from rules.l5r.sheet import Sheet, after_scene, after_unmasking, show_conditions
from rules.l5r.terms import Stat

_SEAT = "marked"
_TRACKS = (Stat.STRIFE, Stat.FATIGUE, Stat.VOID_POINTS)


async def _change(
    reply: Reply, character: str | None, edit: Callable[[Sheet], Sheet], lead: Fact, why: Fact
) -> None:
    """Everyone hears what happens to a PC. An NPC's sheet stays behind the GM's screen."""
    changed = await characters.change(reply.app, reply.actor, Sheet, character, edit, why)
    sheet = changed.sheet
    moved = (
        fact("l5r-change", what=stat, before=before, after=after)
        for stat in _TRACKS
        if (before := editing.number_of(changed.before, stat))
        != (after := editing.number_of(sheet, stat))
    )
    blocks: list[Item] = [lead, many((*moved, *show_conditions(sheet)), "dots")]
    news = Card(blocks, "mixed" if show_conditions(sheet) else "neutral", {_SEAT: sheet.name})
    if reply.interaction.message and (reply.on_private_message or not sheet.npc):
        redrawn, public = card.card(changed, 1, True), not reply.on_private_message
        await reply.update(await portraits.beside(reply, changed, redrawn, public=public))
    quiet = sheet.npc or await _told_here(reply, changed)
    await (reply.private if quiet else reply.public)(news)


async def _told_here(reply: Reply, changed: Changed[Sheet]) -> bool:
    """An intrigue tells its own thread when a guest unmasks."""
    if changed.before.unmasked or not changed.sheet.unmasked:
        return False
    scene = await delivery.running_in(reply.app, reply.actor.channel_id)
    if scene is None or scene.conflict.gathering(scene.play.state):
        return False
    return changed.entry.id in scene.guests


async def mark(
    reply: Reply, character: str | None, stat: Stat, amount: int | None, to: int | None
) -> None:
    """By an amount, which stops at the track's ends, or to a value. With neither, by 1."""
    if amount is not None and to is not None:
        raise IllegalError("error-l5r-amount-or-to")

    def edit(sheet: Sheet) -> Sheet:
        now, (low, high) = editing.number_of(sheet, stat), editing.bounds(sheet, stat)
        value = max(low, min(high, now + (1 if amount is None else amount))) if to is None else to
        if value == now:
            raise IllegalError("error-l5r-unmoved", name=Text(sheet.name), what=stat, n=now)
        return editing.with_number(sheet, stat, value)

    await _change(reply, character, edit, fact("roll-who", who=Who(_SEAT)), fact("why-marked"))


async def unmask(reply: Reply, character: str | None) -> None:
    await _change(
        reply, character, after_unmasking, fact("l5r-unmasks", who=Who(_SEAT)), fact("why-unmasked")
    )


async def end_scene(reply: Reply, character: str | None) -> None:
    await _change(
        reply,
        character,
        after_scene,
        fact("l5r-scene-ends", who=Who(_SEAT)),
        fact("why-scene-ended"),
    )


@route("l5r-unmask", "update")
async def unmask_from_card(reply: Reply, press: Press) -> None:
    await unmask(reply, Id(press.arguments[0]))


@route("l5r-build", "private")
async def build(reply: Reply, press: Press) -> None:
    request = checks.Request(character=Id(press.arguments[0]))
    await solo.show(reply, await checks.roll(reply.app, reply.actor, request, None))
