"""/undo and Take back: what would go, the button that confirms it, and telling the table."""

from functools import partial

from bot.characters.cards import changes
from bot.chat.card import Button, Card, Select, mention
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from bot.plays.cards import prompts
from bot.plays.cards.news import telling
from bot.plays.cards.outcome import report_failure
from bot.plays.cards.prompts import Blocks, secrets_told
from bot.undo.cards.history import standing_alone
from bot.undo.service import undo
from bot.undo.service.scenes import SceneThing
from bot.undo.service.things import Reversal
from rules.core.decisions import RESUME, Option
from rules.core.facts import fact, many

_MOST_TOLD = 12


async def offer(
    reply: Reply, key: str = "", scene_id: str = "", lead: Blocks | None = None
) -> None:
    found = await undo.preview(reply.app, reply.actor, key, scene_id)
    reversal, scene = found.reversal, found.scene
    gm = scene is not None and scene.is_gm(reply.actor)
    if reversal:
        blocks = _preview(reversal)
    elif scene and not scene.row.over:
        blocks = [fact("undo-nothing" if gm else "error-nothing-to-take-back")]
    else:
        blocks = [fact("revert-nothing")]
    if scene and gm:
        paused = (decision for decision in scene.decisions if decision.topic == RESUME)
        blocks += [prompts.control(scene, d, d.ask.control(RESUME)) for d in paused]
    options = [Option(t.key, standing_alone(t.label, t.names)) for t in found.others]
    menu = Select(preview.id(""), fact("revert-other"), options) if options else None
    names = {**(scene.names if scene else {}), **(reversal.thing.names if reversal else {})}
    await reply.panel(Card([*(lead or ()), *blocks, menu], "mixed", names))


def _preview(reversal: Reversal) -> Blocks:
    thing = reversal.thing
    more = len(thing.details) - _MOST_TOLD
    blocks: Blocks = [
        fact("revert-heading"),
        thing.label,
        *thing.details[:_MOST_TOLD],
        fact("undo-more", count=more) if more > 0 else None,
        fact("small", text=changes.by_whom(thing.user_id, thing.made.at)),
    ]
    if thing.refusal:
        return [*blocks, fact(thing.refusal)]
    if reversal.obstacles:
        blocks.append(fact("revert-blocked", passable=thing.passable))
        for obstacle in reversal.obstacles[:_MOST_TOLD]:
            origin = fact("small", text=changes.origin(obstacle.row)) if obstacle.row else None
            blocks += [obstacle.line, origin]
        if not thing.passable:
            return blocks
    if reversal.told:
        blocks += [fact("revert-restores"), *reversal.told[:_MOST_TOLD]]
    own, rest = isinstance(thing, SceneThing) and thing.own, bool(reversal.obstacles)
    label = fact("undo-take-back" if own else "undo-rest" if rest else "undo-button")
    return [*blocks, thing.warning, Button(confirm.id(thing.key, int(rest)), label, "bad")]


@route("undo-preview", "update")
async def preview(reply: Reply, press: Press) -> None:
    """Preview the thing picked in a menu, a button's scene, or else the latest thing."""
    await offer(reply, "".join(press.chosen), press.arguments[0])


@route("undo-again", "private")
async def again(reply: Reply, press: Press) -> None:
    await offer(reply, scene_id=press.arguments[0])


def _notice(reply: Reply, reversal: Reversal) -> list[Card]:
    thing = reversal.thing
    what = many((thing.notice, *reversal.aloud[:_MOST_TOLD]), "dots")
    told = fact("revert-told", user=mention(reply.actor.user_id), what=what)
    return [Card([told], names=thing.names)] if thing.notice else []


@route("undo-thing", "update")
async def confirm(reply: Reply, press: Press) -> None:
    (key, passing), actor = press.arguments, reply.actor
    async with telling(reply, partial(_notice, reply)) as tell:
        reversal, stepped = await undo.revert(reply.app, actor, key, tell, passing=passing == "1")
        scene = None
        done: Blocks = [fact("undo-done")]
        if stepped and stepped.loaded.is_conflict:
            scene = stepped.loaded
            done += secrets_told(scene, actor, stepped.events)
        if scene and scene.is_gm(actor):
            await offer(reply, scene_id=scene.id, lead=done)
        else:
            further = Button(preview.id(""), fact("undo-again"))
            await reply.update(Card([*done, further], names=reversal.thing.names))
    if scene:
        await report_failure(reply, scene)
