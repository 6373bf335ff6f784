"""One intrigue. Everyone uses a technique in the second round, and persuades in the others.

A tap is a button, a choice from a menu or a form sent. The seed picks the dice, the players'
stances and the order of turns. A player takes any spend or Calming Breath that is put to them.
"""

import random
from collections import Counter

from bot.client import TemeraireBot
from rules.core.decisions import GM
from rules.l5r import edits
from rules.l5r.check import Stage
from rules.l5r.techniques import VIGILANCE, Spend, Technique, by_key
from rules.l5r.terms import ActionType, Ring, Skill
from tests.support.courtiers import Courtiers
from tests.support.dice import ScriptedDice, SeededDice
from tests.support.example_intrigue import CAST, Tap
from tests.support.strict import Strict
from tests.support.world import World

ROUNDS = 3
SCHEME, SPENDS = (ActionType.SCHEME,), (Spend(1, "They say too much"),)
TECHNIQUE = Technique("Open Fan", SCHEME, Skill.GAMES, tn=VIGILANCE, momentum=True, spends=SPENDS)
(KEY,) = by_key([TECHNIQUE])
CHOICES = {
    **dict.fromkeys(("keep", "buy-0", "calm", "ring"), "spends"),
    "done": "declined",
    "breath": "breaths",
    "pass": "ended",
}
"""In the order preferred, each with what it is counted as."""
PCS, NPCS = ([name for name, made in CAST.items() if made.npc is npc] for npc in (False, True))


def _taps(world):
    return sum(user.taps for user in world.users)


async def _see_through(court, name):
    """Answer all that play waits for in a check. Returns the taps that only some need, by kind."""
    extra, seat = Counter(), court.ids[name]
    while True:
        now = await court.loaded()
        asked = next((d for d in now.decisions if d.seat == seat and d.continues and d.owed), None)
        if asked is None:
            return extra
        state, offered = now.play.state, {control.key: control for control in asked.ask.controls}
        shown = (k for k in CHOICES if k in offered and not (k == "breath" and offered[k].tucked))
        if (key := next(shown)) != "keep":
            extra[CHOICES[key]] += 1
        elif (state.guests[seat].opening or state.action.check).stage is Stage.BONUS:
            extra["explosions"] += 1
        chosen = [option.key for option in getattr(offered[key], "options", ())[:1]]
        await court.tap(Tap(name, key, *chosen))


async def _set_up(world, chance):
    cast = {name: edits.with_techniques(made, [TECHNIQUE]) for name, made in CAST.items()}
    court = await Courtiers(world, cast).open()
    # An appeal to someone so hard to move keeps the intrigue going for all three rounds.
    await court.tap(Tap("Ayame", "appeal", "Seppun"))
    await court.tap(Tap(GM, "objective-of-1", on_board=True, threshold="99"))
    await court.play([Tap("Goro", "ally", "1"), Tap("Mio", "ally", "1")])
    await court.play([*(Tap(npc, "appeal", "Ayame") for npc in NPCS), Tap(GM, "begin")])
    for name in PCS:
        await court.tap(Tap(name, chance.choice(list(Ring)).value))
        await _see_through(court, name)
    await court.tap(Tap(GM, "roll-npcs"))
    return court


async def _rounds(court, chance):
    world, taken = court.world, []
    count = Counter({"set-up": _taps(world)})
    posted = len(world.messages(court.thread))
    for number in range(1, ROUNDS + 1):
        for name in chance.sample(list(CAST), len(CAST)):
            before, npc = _taps(world), name in NPCS
            prompts = [m for m in world.messages(court.thread) if "Take my turn" in m.buttons]
            await court[name].tap("Take my turn", on=prompts[-1])
            usual = "persuade-best" if npc else "persuade"
            await court.tap(Tap(name, f"technique-{KEY}" if number == 2 else usual))
            extra = await _see_through(court, name)
            count += extra
            kind = "An NPC’s" if npc else "A player’s", "technique" if number == 2 else "Persuade"
            own = _taps(world) - before - extra["explosions"] - extra["spends"] - extra["breaths"]
            taken.append((" ".join(kind), own))
            # Strife from this action can make someone's open second action worth taking.
            for other in PCS:
                count += await _see_through(court, other)
    assert (await court.loaded()).play.state.round == ROUNDS + 1
    count["taps"] = _taps(world) - count["set-up"]
    count["messages"] = len(world.messages(court.thread)) - posted
    return count, taken


async def play(url, seed):
    """What that seed's intrigue cost, in all and for each action."""
    with Strict().installed() as strict:
        world = World(url, strict, lambda app: TemeraireBot(app, shard_count=1), ScriptedDice())
        await world.start()
        world.app.dice = SeededDice(seed)
        try:
            chance = random.Random(seed)
            return await _rounds(await _set_up(world, chance), chance)
        finally:
            await world.stop()
