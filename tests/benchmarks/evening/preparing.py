"""The GM prepares the policy's ball through `/ball prepare`, before the evening."""

from tests.benchmarks.evening.policy import FICKLE, NPCS, ROUNDS, USUAL_COST


async def prepare(gm, name, policy, seats):
    """An NPC who wants something different each round gets an aim for each."""
    panel = await gm.slash("ball prepare", name=name)
    await gm.choose(str(ROUNDS), menu="Rounds", on=panel)
    await gm.choose(USUAL_COST, menu="The usual cost", on=panel)
    for number in range(1, ROUNDS + 1):
        if (dance := policy.dance(number)) != "plain":
            await gm.choose(f"{number}-{dance}", menu="Pick a dance", on=panel)
    await gm.tap("NPCs", on=panel)
    await gm.choose(*NPCS, menu="Saved", on=panel)
    await gm.tap("Back", on=panel)
    for npc in NPCS:
        await gm.choose(npc, menu="What an NPC wants", on=panel)
        for number in range(1, ROUNDS + 1) if npc in FICKLE else (1,):
            wish = policy.wish(npc, number)
            await gm.choose(f"{wish.goal}-{seats[wish.person]}", menu="Add an aim", on=panel)
            details = {"round": number} if npc in FICKLE else {}
            details |= {"words": "Will you?"} if wish.goal != "embarrass" else {}
            if details:
                await gm.submit(await gm.tap(f"Edit {number}", on=panel), details)
        await gm.choose(wish.otherwise.value, menu="When no aim fits", on=panel)
        for other in wish.refuses:
            await gm.choose(other, menu="Refuse", on=panel)
        await gm.tap("Back", on=panel)
