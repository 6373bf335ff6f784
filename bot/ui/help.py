"""The help cards."""

from bot.services.actor import Actor
from bot.ui import table
from bot.ui.card import Button, Card, Select
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from rules.core.decisions import Option, Tone
from rules.core.facts import Fact, Term, fact


class Topic(Term):
    """Each has a title, `topic-<value>`, and a page, `topic-<value>-page`."""

    __family__ = "topic"
    START = "start"
    ROLLING = "rolling"
    SHEETS = "sheets"
    BALL = "ball"
    GM = "gm"
    SLOW_PLAY = "slow-play"
    L5R = "l5r"
    INTRIGUE = "intrigue"
    PRIVACY = "privacy"


def help_card(actor: Actor, topic: Topic) -> Card:
    setup = None
    if topic is Topic.START and actor.guild_id:
        tone: Tone = "plain" if actor.table.gms() else "primary"
        setup = Button(table.show.id(), fact("topic-setup"), tone)
    others = [Option(other.value, other.fact) for other in Topic if other is not topic]
    return Card(
        [
            fact("topic-title", title=topic),
            Fact(f"{topic.fact.kind}-page"),
            setup,
            Select(turn.id(), fact("topic-pick"), others),
        ]
    )


@route("topic", "update")
async def turn(reply: Reply, press: Press) -> None:
    await reply.panel(help_card(reply.actor, Topic(press.chosen[0])))
