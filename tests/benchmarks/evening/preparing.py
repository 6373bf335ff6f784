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
    for npc in NPCS:
        for number in range(1, ROUNDS + 1) if npc in FICKLE else (1,):
            wish = policy.wish(npc, number)
            lines = {"goal": wish.goal.value, "person": seats[wish.person]}
            lines |= {"otherwise": wish.otherwise.value}
            lines |= {"round": number} if npc in FICKLE else {}
            lines |= {"words": "Will you?"} if wish.goal != "embarrass" else {}
            await gm.submit(await gm.choose(npc, menu="Add an NPC or an aim", on=panel), lines)
        for other in policy.refuses(npc):
            await gm.choose(npc, menu="What an NPC wants", on=panel)
            await gm.choose(other, menu="Refuse", on=panel)
            await gm.tap("Back", on=panel)
