"""The menu behind ⋯: taking back, being away, and the GM's overrides, without a command."""

from bot.services.plays import conflicts, threads, undo
from bot.services.plays.loaded import LoadedPlay, read
from bot.services.plays.undo import Undoable
from bot.ui.card import Button, Card, Divider, Select
from bot.ui.log.files import log_files
from bot.ui.plays import guests, prompts, undoing
from bot.ui.plays.failures import report_failure
from bot.ui.plays.guests import finish
from bot.ui.plays.panel import stand_in_menu
from bot.ui.plays.prompts import Blocks
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from rules.core.decisions import Option
from rules.core.facts import Who, fact, many


@route("more", "private")
async def more(reply: Reply, press: Press) -> None:
    loaded, latest = await undo.preview(reply.app, reply.actor, press.arguments[0])
    blocks = _own_blocks(reply, loaded, latest)
    if loaded.is_gm(reply.actor):
        blocks += [Divider(), *_gm_blocks(reply, loaded, latest)]
    await reply.panel(Card(blocks, names=loaded.names))


def _own_blocks(reply: Reply, loaded: LoadedPlay, latest: Undoable | None) -> Blocks:
    play_id, actor = loaded.id, reply.actor
    own, held = conflicts.own_guests(actor, loaded), loaded.held(actor)
    blocks: Blocks = [fact("more-heading")]
    if latest and latest.may_take_back(actor) and not loaded.is_gm(actor):
        blocks.append(
            Button(undoing.take_back.id(play_id, latest.step.number), fact("more-take-back"))
        )
    blocks += prompts.openers(
        loaded, (d for d in loaded.decisions if d.on_board and d.seat in held)
    )
    if not loaded.row.over:
        gone = bool(own) and set(own) <= set(loaded.play.away)
        label = fact("more-away", away=gone)
        blocks.append(Button(away.id(play_id, int(not gone)), label) if own else None)
        blocks.append(Button(guests.join.id(play_id), fact("more-join", another=bool(own))))
        waiting = loaded.owing if loaded.is_gm(actor) else set(loaded.owing) - held
        blocks.append(Button(remind.id(play_id), fact("more-remind")) if waiting else None)
        blocks.append(Button(status.id(play_id), fact("more-status")))
    return [*blocks, Button(log.id(play_id), fact("more-log"))]


def _gm_blocks(reply: Reply, loaded: LoadedPlay, latest: Undoable | None) -> Blocks:
    play_id = loaded.id
    blocks: Blocks = [
        fact("more-gm-heading"),
        Button(undoing.undo_preview.id(play_id), fact("more-undo"), disabled=latest is None),
    ]
    if loaded.row.over:
        return blocks
    skippable = [Option(seat, Who(seat)) for seat in loaded.owing if loaded.is_player(seat)]
    present = [Option(entry.id, Who(entry.id)) for entry in conflicts.guest_entries(loaded)]
    return [
        *blocks,
        Button(guests.npcs.id(play_id), fact("setup-npcs")),
        Button(end.id(play_id, ""), fact("more-end"), "bad"),
        stand_in_menu(loaded, reply.actor, loaded.decisions),
        Select(skip.id(play_id), fact("more-skip"), skippable) if skippable else None,
        Select(remove.id(play_id), fact("more-remove"), present) if present else None,
    ]


@route("away", "update")
async def away(reply: Reply, press: Press) -> None:
    play_id, leaving = press.arguments
    await finish(reply, await conflicts.away(reply.app, reply.actor, play_id, None, leaving == "1"))


@route("skip", "update")
async def skip(reply: Reply, press: Press) -> None:
    stepped = await conflicts.skip(reply.app, reply.actor, press.arguments[0], press.chosen[0])
    await finish(reply, stepped)


@route("remove", "update")
async def remove(reply: Reply, press: Press) -> None:
    """A menu names the guest, and the button that confirms carries their seat."""
    play_id, *sure = press.arguments
    if sure:
        await finish(reply, await conflicts.remove(reply.app, reply.actor, play_id, sure[0]))
    else:
        await offer_remove(reply, await read(reply.app, reply.actor, play_id), press.chosen[0])


async def offer_remove(reply: Reply, loaded: LoadedPlay, name: str) -> None:
    """Before play begins there is nothing to lose, so nothing is asked."""
    loaded.require_gm(reply.actor)
    seat = conflicts.guest(reply.actor, loaded, name)
    if loaded.row.over or loaded.conflict.gathering(loaded.play.state):
        return await finish(reply, await conflicts.remove(reply.app, reply.actor, loaded.id, seat))
    button = Button(remove.id(loaded.id, seat), fact("remove-now", who=Who(seat)), "bad")
    question = fact("remove-question", who=Who(seat))
    return await reply.panel(Card([question, button], "mixed", loaded.names))


@route("status", "update")
async def status(reply: Reply, press: Press) -> None:
    await tended(reply, await threads.repost(reply.app, reply.actor, press.arguments[0]))


@route("remind", "update")
async def remind(reply: Reply, press: Press) -> None:
    await tended(reply, await threads.remind(reply.app, reply.actor, press.arguments[0]))


async def tended(reply: Reply, loaded: LoadedPlay) -> None:
    place = fact("mention-channel", id=str(loaded.row.channel_id))
    elsewhere = loaded.row.channel_id != reply.actor.channel_id
    await reply.panel(fact("panel-done-in", place=place) if elsewhere else fact("panel-done"))
    await report_failure(reply, loaded)


@route("log", "private")
async def log(reply: Reply, press: Press) -> None:
    await send_log(reply, await read(reply.app, reply.actor, press.arguments[0]))


async def send_log(reply: Reply, loaded: LoadedPlay) -> None:
    files = await log_files(reply.app, loaded, reply.words, reply.actor)
    await reply.private(Card([fact("log-so-far"), *files]))


@route("end", "update")
async def end(reply: Reply, press: Press) -> None:
    play_id, sure = press.arguments
    if sure:
        await finish(reply, await conflicts.end(reply.app, reply.actor, play_id))
    else:
        await offer_end(reply, await read(reply.app, reply.actor, play_id))


async def offer_end(reply: Reply, loaded: LoadedPlay) -> None:
    """Ask first only where it would cut someone off."""
    loaded.require_gm(reply.actor)
    players = [Who(seat) for seat in loaded.owing if loaded.is_player(seat)]
    if not players:
        return await finish(reply, await conflicts.end(reply.app, reply.actor, loaded.id))
    button = Button(end.id(loaded.id, "sure"), fact("end-now"), "bad")
    question = fact("end-question", who=many(players[:8]))
    return await reply.panel(Card([question, button], "mixed", loaded.names))
