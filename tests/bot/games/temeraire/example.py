"""The example round as people tap it, a step to a function."""

from tests.support.dice import hits
from tests.support.example_ball import QUESTION, order_dice


async def first_invitations(party):
    await party.gm.choose("Julia", menu="Invite")
    await party.Julia.tap("Accept")
    await party.August.choose("Anna Maria", menu="Invite")
    await party.gm.tap("Accept")
    await party.Constance.tap("Watch")


async def marco_is_refused(party):
    await party.Marco.choose("Constance", menu="Invite")
    await party.Constance.tap("Decline")


async def felix_asks(party):
    await party.gm.tap("Watch")
    await party.gm.choose("Constance", menu="Invite")


async def pair_off(party):
    await first_invitations(party)
    await marco_is_refused(party)
    await felix_asks(party)
    await party.Constance.tap("Accept")


def prompt(party, words):
    return next(m for m in reversed(party.world.messages(party.thread)) if words in m.text)


async def pick(party, name, goal):
    return await party[name].tap(goal, on=prompt(party, "Dancers, what do you want"))


async def npcs_pick(party):
    """The panel lists them in the order of the round: Magnus, Anna Maria, Felix, Chiara."""
    panel = await party.gm.tap("GM: pick for the NPCs")
    for name, pick in (
        ("Magnus", "Convince"),
        ("Anna Maria", "Convince"),
        ("Felix", "Learn"),
        ("Chiara", "Keep composure"),
    ):
        panel = await pick_for(party, panel, name, pick)


async def pick_for(party, panel, name, label):
    """Tap the first such button below the NPC's name, turning the page if need be."""
    while f"**{name}** is" not in panel.text:
        panel = await party.gm.tap("Next ›", on=panel)
    parts = panel.message.components
    start = next(n for n, c in enumerate(parts) if f"**{name}** is" in c.get("content", ""))
    button = next(c for c in parts[start:] if c.get("label") == label)
    return await party.gm.press(button["custom_id"], on=panel)


async def august_and_marco_pick(party):
    await pick(party, "August", "Present")
    await party.Marco.tap("Convince, or learn")
    await party.Marco.choose("Chiara", menu="Convince")


async def magnus_and_julia(party):
    await party.Julia.choose("Endurance")
    party.world.dice.script(*hits(1, of=3), *hits(3, of=3))
    await party.Julia.tap("Roll")


async def the_watchers(party):
    await party.gm.tap("GM: spotlight")
    await party.gm.tap("The watchers")
    await party.Marco.choose("Guile")
    party.world.dice.script(*hits(1, of=4), *hits(2, of=3))
    await party.Marco.tap("Roll")


async def august_and_anna_maria(party):
    await party.August.tap("Next: August & Anna Maria")
    party.world.dice.script(*hits(2, of=4), *hits(0, of=3))
    await party.August.tap("Roll")
    await party.August.tap("Gain a resource")


async def felix_and_constance(party):
    party.world.dice.script(*hits(1, of=3), *hits(1, of=3))
    await party.Constance.tap("Roll")
    await party.gm.tap("Waive")
    await party.gm.submit(await party.gm.tap("Write the question"), {"Your": QUESTION})
    await party.Constance.tap("Answer yes")


async def next_round(party):
    await party.Julia.tap("Played it aloud")
    party.world.dice.script(*order_dice(party.joined))
    await party.gm.tap("Next round")


async def to_the_reveal(party):
    await pair_off(party)
    await pick(party, "Julia", "Convince")
    await pick(party, "Constance", "Embarrass")
    await august_and_marco_pick(party)
    await npcs_pick(party)
