"""The card of a play that has only one, such as a roll."""

from bot.services import solos
from bot.services.actor import Actor
from bot.services.plays import Stepped
from bot.services.sitting import Sitting
from bot.ui.card import Button, Card, Divider, mention
from bot.ui.plays import prompts
from bot.ui.plays.prompts import Blocks
from bot.ui.plays.thread import waiting
from bot.ui.respond import Reply
from bot.ui.router import link
from rules.core.decisions import GM
from rules.core.facts import fact

_MOST_EVENTS = 20


def _story(sitting: Sitting, held: set[str]) -> Blocks:
    told = [e.fact for e in sitting.events if not e.only or held.intersection(e.only)]
    return [*sitting.board(held).sections, *told[-_MOST_EVENTS:]]


def public_card(sitting: Sitting) -> Card:
    if sitting.row.visibility == "gm":
        view = Button(link("open", sitting.id, "", "", ""), fact("roll-view"))
        return Card([fact("roll-for-gm", user=mention(sitting.row.user_id or 0)), view])
    story, decisions = _story(sitting, set()), sitting.decisions
    if sitting.row.guild_id is None:
        # Outside a server there is no GM, and no way to edit this card from a panel.
        own = [decision for decision in decisions if decision.seat != GM]
        asked = [b for d in own for b in prompts.private(sitting, d, {d.seat})]
        return Card([*story, *asked], sitting.board().mood, sitting.names)
    helpable = solos.solo(sitting).takes_help(sitting.play.state)
    help_button = (
        Button(link("help", sitting.id), fact("help-button"), "good") if helpable else None
    )
    others = [s for s in sitting.owing if sitting.users([s]) not in ([], [sitting.row.user_id])]
    footer = waiting(sitting, others) if others else None
    if sitting.owing:
        story.append(Divider())
    asked = prompts.public(sitting, decisions, [*story, help_button, footer]) if decisions else []
    blocks = [*story, *asked, help_button, footer]
    return Card(blocks, sitting.board().mood, sitting.names, sitting.users(others))


def private_card(sitting: Sitting, actor: Actor, anchor: str = "", seat: str = "") -> Card:
    """With every control that the actor holds; a GM holds them all on a roll that only GMs see."""
    solos.require_may_see(sitting, actor)
    held, hidden = sitting.held(actor), sitting.row.visibility in ("private", "gm")
    shown = held | {seat} if GM in held else held
    asked = [d for d in sitting.decisions if d.seat in shown or (hidden and d.seat != GM)]
    drawn = [(decision, prompts.private(sitting, decision, held, "for")) for decision in asked]
    story, label = _story(sitting, held), None
    if not solos.drafting(sitting):
        label = fact("roll-reveal") if hidden else None
    elif sitting.row.visibility == "draft" and sitting.row.guild_id:
        label = fact("roll-post")
    reveal = Button(link("reveal", sitting.id), label) if label else None
    page = prompts.paged(sitting, drawn, anchor, [*story, reveal], seat)
    return Card([*story, *page, reveal], sitting.board(held).mood, sitting.names)


async def show(reply: Reply, stepped: Stepped) -> None:
    """Answer the command that began a play."""
    sitting = stepped.sitting
    visibility = sitting.row.visibility
    if visibility == "public" or (visibility == "gm" and not solos.drafting(sitting)):
        await reply.public(public_card(sitting))
    else:
        await reply.private(private_card(sitting, reply.actor))
