"""Marking a promise kept, broken or released."""

from typing import cast

from bot.services import characters
from bot.services.characters import Id
from bot.services.journal import promises, reading
from bot.services.journal.reading import Fate, Page
from bot.ui import journal, manifest
from bot.ui.card import Button, Card, Divider, mention
from bot.ui.plays.prompts import Blocks
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from rules.core.character import Character
from rules.core.decisions import Tone
from rules.core.facts import Fact, fact
from rules.core.game import Mood

_FATES: dict[Fate, Tone] = {"kept": "good", "broken": "bad", "released": "plain", "open": "plain"}
_MOODS: dict[Fate, Mood] = {"kept": "good", "broken": "bad"}


@route("promise", "update")
async def choose(reply: Reply, press: Press) -> None:
    id_, *place = press.arguments
    page = await reading.entry(reply.app, reply.actor, id_)
    (row,) = page.rows
    was = row.written.fate
    fates = (
        Button(settle.id(id_, was, fate, *place), Fact(f"journal-fate-{fate}"), tone)
        for fate, tone in _FATES.items()
        if fate != was
    )
    back = Button(journal.turn.id(row.shelf, *place), fact("journal-back"))
    await reply.panel(Card([journal.told(row), *fates, back], names=page.names))


@route("promise-settle", "update")
async def settle(reply: Reply, press: Press) -> None:
    id_, was, fate, about, past, way = press.arguments
    page = await promises.settle(reply.app, reply.actor, id_, was, cast(Fate, fate))
    written = page.rows[0].written
    lead = fact("promise-told", user=mention(reply.actor.user_id), fate=fate)
    asked, pings = await _asking(reply, page) if written.asking else ([], [])
    mood = _MOODS.get(written.fate, "neutral")
    shelf = "promises" if was == "open" else "settled"
    await reply.update(await journal.card(reply, shelf, about, past, way != "newer"))
    await reply.public(Card([lead, written.note.text, *asked], mood, page.names, pings))


async def _asking(reply: Reply, page: Page) -> tuple[Blocks, list[int]]:
    """Its maker's game asks what becomes of the duty. An NPC's sheet is left to its GM."""
    (row,) = page.rows
    maker = page.cast.get(row.seat)
    if maker is None or maker.npc or maker.owner_id is None:
        return [], []
    stored = await characters.find(reply.app, reply.actor, Character, Id(maker.id), "see")
    game = next(game for game in manifest.known(reply.app) if game.name == maker.game)
    asked = list(game.on_broken_promise(stored, row)) if game.on_broken_promise else []
    if not asked:
        return [], []
    return [Divider(), *asked], [maker.owner_id] if maker.owner_id != reply.actor.user_id else []
