"""The menu behind ⋯: taking back, being away, leaving, and the GM's overrides."""

from collections.abc import Awaitable, Callable

from bot.chat import admission, rates
from bot.chat.card import Button, Card, Divider, Form, Person, Select
from bot.chat.reply import Reply
from bot.chat.router import Press, is_bot, link, route
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.signals import Registry
from bot.plays.cards import prompts
from bot.plays.cards.outcome import report_failure
from bot.plays.cards.prompts import Blocks, stand_in_menu
from bot.plays.service.loaded import LoadedPlay, read
from bot.scenes.cards import guests
from bot.scenes.cards.guests import finish
from bot.scenes.service import conflicts, threads
from rules.core.decisions import Field, Option
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Who, fact, many

EVERYONE = "*"
_ROLES = "co-gm", "hand-over", "remove"

UNDOABLE = Registry[Callable[[App, Actor, str], Awaitable[bool]]]()
"""Each entry says whether the actor may undo the last step of the scene with this id."""


@route("more", "private")
async def more(reply: Reply, press: Press) -> None:
    app, actor, play_id = reply.app, reply.actor, press.arguments[0]
    loaded = await read(app, actor, play_id)
    undoable = any([await ask(app, actor, play_id) for ask in UNDOABLE.entries(app.listeners)])
    blocks = _own_blocks(reply, loaded, undoable)
    if loaded.is_gm(reply.actor):
        blocks += [Divider(), *_gm_blocks(reply, loaded, undoable)]
    elif reply.actor.manages_server and not loaded.row.over:
        # The scene's leader may have left the server.
        blocks.append(Button(gms.id(loaded.id), fact("more-gms")))
    await reply.panel(Card(blocks, names=loaded.names))


def _own_blocks(reply: Reply, loaded: LoadedPlay, undoable: bool) -> Blocks:
    play_id, actor = loaded.id, reply.actor
    own, held = conflicts.own_guests(actor, loaded), loaded.held(actor)
    blocks: Blocks = [fact("more-heading")]
    if undoable and not loaded.is_gm(actor):
        blocks.append(Button(link("undo-preview", play_id), fact("more-take-back")))
    blocks += prompts.openers(
        loaded, (d for d in loaded.decisions if d.on_board and d.seat in held)
    )
    if not loaded.row.over:
        gone = bool(own) and set(own) <= set(loaded.play.away)
        label = fact("more-away", away=gone)
        blocks.append(Button(away.id(play_id, int(not gone)), label) if own else None)
        if not loaded.is_gm(actor):
            join = Button(guests.join.id(play_id), fact("more-join", another=False))
            blocks.append(Button(cast.id(play_id), fact("more-cast")) if own else join)
        if loaded.owing if loaded.is_gm(actor) else own and set(loaded.owing) - held:
            blocks.append(Button(remind.id(play_id), fact("more-remind")))
        blocks.append(Button(status.id(play_id), fact("more-status")))
    return [*blocks, Button(link("log", play_id), fact("more-log"))]


def _gm_blocks(reply: Reply, loaded: LoadedPlay, undoable: bool) -> Blocks:
    play_id = loaded.id
    blocks: Blocks = [
        fact("more-gm-heading"),
        Button(link("undo-preview", play_id), fact("more-undo"), disabled=not undoable),
    ]
    if loaded.row.over:
        return blocks
    return [
        *blocks,
        Button(cast.id(play_id), fact("more-cast")),
        Button(gms.id(play_id), fact("more-gms")),
        Button(end.id(play_id, ""), fact("more-end"), "bad"),
        stand_in_menu(loaded, reply.actor, loaded.decisions),
        _skip_menu(loaded),
    ]


def _skip_menu(loaded: LoadedPlay) -> Select | None:
    seats = sorted(loaded.owing, key=lambda seat: not loaded.is_player(seat))
    options = [Option(seat, Who(seat)) for seat in seats]
    if len(conflicts.awaited(loaded)) > 1:
        everyone = fact("more-skip-all", players=loaded.is_player(seats[0]))
        options.insert(0, Option(EVERYONE, everyone))
    return Select(skip.id(loaded.id), fact("more-skip"), options) if options else None


@route("cast", "update")
async def cast(reply: Reply, press: Press) -> None:
    """Show who can come and go: any character for a GM, and their own for a player."""
    loaded = await read(reply.app, reply.actor, press.arguments[0])
    play_id, gm = loaded.id, loaded.is_gm(reply.actor)
    own = conflicts.own_guests(reply.actor, loaded)
    seats = loaded.guests if gm else own
    present = [
        Option(seat, Who(seat), fact("cast-is-away") if seat in loaded.play.away else None)
        for seat in seats
    ]
    blocks: Blocks = [fact("cast-heading")]
    if gm:
        blocks.append(Button(guests.npcs.id(play_id), fact("setup-npcs")))
        blocks.append(Button(guests.pcs.id(play_id), fact("cast-pcs")))
    blocks.append(Button(guests.join.id(play_id), fact("more-join", another=bool(own))))
    if present:
        blocks.append(Select(guest_away.id(play_id), fact("cast-away"), present))
        blocks.append(Select(remove.id(play_id), fact("more-remove", gm=gm), present))
    await reply.panel(Card(blocks, names=loaded.names))


@route("away", "update")
async def away(reply: Reply, press: Press) -> None:
    play_id, leaving = press.arguments
    await finish(reply, await conflicts.away(reply.app, reply.actor, play_id, None, leaving == "1"))


@route("guest-away", "update")
async def guest_away(reply: Reply, press: Press) -> None:
    stepped = await conflicts.away(reply.app, reply.actor, press.arguments[0], press.chosen[0])
    await finish(reply, stepped)


@route("skip", "update")
async def skip(reply: Reply, press: Press) -> None:
    seat = None if press.chosen[0] == EVERYONE else press.chosen[0]
    await finish(reply, await conflicts.skip(reply.app, reply.actor, press.arguments[0], seat))


@route("gms", "form")
async def gms(reply: Reply, press: Press) -> None:
    roles = tuple(
        Option(role, Fact(f"gms-role-{role}"), selected=role == _ROLES[0]) for role in _ROLES
    )
    fields = Person("member", fact("gms-member")), Field("role", fact("gms-role"), options=roles)
    await reply.form(Form(gm_named.id(press.arguments[0]), fact("gms-title"), fields))


@route("gm-named", "update")
async def gm_named(reply: Reply, press: Press) -> None:
    user_id, role = int(press.fields["member"]), press.fields["role"]
    if is_bot(reply.interaction, user_id):
        raise IllegalError("error-bot-as-gm")
    loaded = await threads.name_gm(
        reply.app,
        reply.actor,
        press.arguments[0],
        user_id,
        hand_over=role == "hand-over",
        remove=role == "remove",
    )
    await tended(reply, loaded)


@route("remove", "update")
async def remove(reply: Reply, press: Press) -> None:
    """Remove a guest. A menu names the guest, and the button that confirms carries their seat."""
    play_id, *sure = press.arguments
    if sure:
        await finish(reply, await conflicts.remove(reply.app, reply.actor, play_id, sure[0]))
    else:
        await _offer_remove(reply, await read(reply.app, reply.actor, play_id), press.chosen[0])


async def _offer_remove(reply: Reply, loaded: LoadedPlay, seat: str) -> None:
    """Ask before removing a guest, except before play begins, when there is nothing to lose."""
    conflicts.require_control(reply.actor, loaded, [seat])
    if loaded.row.over or loaded.conflict.gathering(loaded.play.state):
        return await finish(reply, await conflicts.remove(reply.app, reply.actor, loaded.id, seat))
    button = Button(remove.id(loaded.id, seat), fact("remove-now", who=Who(seat)), "bad")
    question = fact("remove-question", who=Who(seat))
    return await reply.panel(Card([question, button], "mixed", loaded.names))


@route("status", "update")
async def status(reply: Reply, press: Press) -> None:
    await repost(reply, await read(reply.app, reply.actor, press.arguments[0]))


async def repost(reply: Reply, loaded: LoadedPlay) -> None:
    """Bring a scene's board down. An onlooker may do so only now and then."""
    if not loaded.held(reply.actor):
        admission.spend(reply.interaction, rates.ONLOOKING)
    await tended(reply, await threads.repost(reply.app, reply.actor, loaded.id))


@route("remind", "update")
async def remind(reply: Reply, press: Press) -> None:
    await tended(reply, await threads.remind(reply.app, reply.actor, press.arguments[0]))


async def tended(reply: Reply, loaded: LoadedPlay) -> None:
    place = fact("mention-channel", id=str(loaded.row.channel_id))
    if loaded.row.channel_id == reply.actor.channel_id:
        await reply.panel(fact("panel-done"))
    else:
        # The thread may be locked or gone, and then this is the only way to the menu.
        menu = Button(more.id(loaded.id), fact("more-button"))
        await reply.panel(Card([fact("panel-done-in", place=place), menu]))
    await report_failure(reply, loaded)


@route("end", "update")
async def end(reply: Reply, press: Press) -> None:
    play_id, sure = press.arguments
    if sure:
        await finish(reply, await conflicts.end(reply.app, reply.actor, play_id))
    else:
        await offer_end(reply, await read(reply.app, reply.actor, play_id))


async def offer_end(reply: Reply, loaded: LoadedPlay) -> None:
    """End a scene, asking first only where that would cut someone off."""
    loaded.require_gm(reply.actor)
    players = [Who(seat) for seat in loaded.owing if loaded.is_player(seat)]
    if not players:
        return await finish(reply, await conflicts.end(reply.app, reply.actor, loaded.id))
    button = Button(end.id(loaded.id, "sure"), fact("end-now"), "bad")
    question = fact("end-question", who=many(players[:8]))
    return await reply.panel(Card([question, button], "mixed", loaded.names))
