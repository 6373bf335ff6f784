"""How many taps an intrigue takes through the real cogs, with every default accepted.

    python -m pytest -s tests/benchmarks/test_intrigue_taps.py

Three PCs and three NPCs play three rounds, and nobody passes. A tap is a button, a choice from a
menu or a form sent. Everyone uses a technique in the second round, and persuades in the others.
"""

from collections import Counter, defaultdict

import pytest

from rules.core.decisions import GM
from rules.l5r import editing
from rules.l5r.check import Stage
from rules.l5r.techniques import VIGILANCE, Technique, by_key
from rules.l5r.terms import ActionType, Skill
from tests.support.courtiers import Courtiers
from tests.support.dice import SeededDice
from tests.support.example_intrigue import CAST, Tap

ROUNDS = 3
TECHNIQUE = Technique("Open Fan", (ActionType.SCHEME,), Skill.GAMES, tn=VIGILANCE, momentum=True)
(KEY,) = by_key([TECHNIQUE])
PCS, NPCS = ([name for name, made in CAST.items() if made.npc is npc] for npc in (False, True))


def taps(world):
    return sum(user.taps for user in world.users)


async def see_through(court, name):
    """Answer a PC's check to its end. Returns the taps that only some rolls need, by kind."""
    extra, seat = Counter(), court.ids[name]
    while True:
        now = await court.loaded()
        state = now.play.state
        check = state.guests[seat].opening or (state.action and state.action.check)
        if not check:
            return extra
        control, chosen = "keep", ()
        if check.stage is Stage.BONUS:
            extra["explosions"] += 1
        elif check.stage is Stage.SPEND:
            (asked,) = (d for d in now.decisions if d.seat == seat and d.continues)
            offered = {c.key: c for c in asked.ask.controls}
            control = next(key for key in ("calm", "ring", "done") if key in offered)
            chosen = [option.key for option in getattr(offered[control], "options", ())[:1]]
            extra["declined spends" if control == "done" else "spends"] += 1
        await court.tap(Tap(name, control, *chosen))


async def set_up(world):
    cast = {name: editing.with_techniques(made, [TECHNIQUE]) for name, made in CAST.items()}
    court = await Courtiers(world, cast).open()
    # An appeal to someone so hard to move keeps the intrigue going for all three rounds.
    await court.play([Tap("Ayame", "appeal", "Seppun"), Tap(GM, "objective-of-1", threshold="99")])
    await court.play([Tap("Goro", "ally", "1"), Tap("Mio", "ally", "1")])
    await court.play([*(Tap(npc, "appeal", "Ayame") for npc in NPCS), Tap(GM, "begin")])
    for name, ring in zip(PCS, ("air", "fire", "void"), strict=True):
        await court.tap(Tap(name, ring))
        await see_through(court, name)
    await court.tap(Tap(GM, "roll-npcs"))
    return court


@pytest.mark.slow
async def test_a_players_action_takes_three_taps_and_an_npcs_two(world):
    world.app.dice = SeededDice(3)
    court = await set_up(world)
    setting_up, messages = taps(world), len(world.messages(court.thread))
    counts, extras = defaultdict(list), Counter()
    for number in range(1, ROUNDS + 1):
        action = "technique" if number == 2 else "Persuade"
        for name in (name for pair in zip(PCS, NPCS, strict=True) for name in pair):
            before, npc, extra = taps(world), name in NPCS, Counter()
            usual = "persuade-best" if npc else "persuade"
            await court[name].tap("Take my turn", on=newest_prompt(court))
            await court.tap(Tap(name, f"technique-{KEY}" if number == 2 else usual))
            if not npc:
                extra = await see_through(court, name)
            counts["An NPC’s" if npc else "A player’s", action].append(
                taps(world) - before - extra.total()
            )
            extras += extra
    assert (await court.loaded()).play.state.round == ROUNDS + 1

    print(f"\nSet-up, from Join to initiative: {setting_up} taps, besides the commands")
    for (whose, action), each in counts.items():
        print(f"{whose} {action}: {max(each)} taps at most, over {len(each)}")
    print("Besides those:", ", ".join(f"{count} for {kind}" for kind, count in extras.items()))
    posted = len(world.messages(court.thread)) - messages
    print(f"{ROUNDS} rounds: {taps(world) - setting_up} taps and {posted} messages")
    assert all(set(each) == {2 if "NPC" in whose else 3} for (whose, _), each in counts.items())


def newest_prompt(court):
    return [m for m in court.world.messages(court.thread) if "Take my turn" in m.buttons][-1]
