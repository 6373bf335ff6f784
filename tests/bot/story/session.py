"""A whole session: prose, a call on a clock, a mark, a note, a ball and a battle."""

from tests.bot.story.evening import evening
from tests.bot.story.test_journal import end
from tests.bot.story.test_notes import write
from tests.bot.story.test_sessions import NAME, close
from tests.support.crew import new_clock
from tests.support.squadron import CONVOY, Squadron

LETTER = "She breaks the seal.\n> Come at once. **Tell no one.**\n-# It smells of tar."


async def played(world):
    """Play the session to its end, and return the message that carries its log."""
    await world.message_content(True)
    gm, squadron = world.gm, await Squadron(world, ["Pica", "Penhallow", "Bise"]).muster()
    captain = squadron.Penhallow
    await gm.slash("session start", name=NAME)
    world.post(gm, "Rain drives in from the Channel.")
    world.post(captain, LETTER)
    world.post("The innkeeper", "No room for a dragon here, ma’am.")
    await gm.slash("party")
    await new_clock(gm, "The storm breaks")
    call = await gm.slash("call", skill="attention", who="Penhallow", clock=CONVOY, note="Landfall")
    world.dice.script(6, 5, 5, 2)
    await captain.tap("Roll", on=call)
    await captain.slash("danger mark", danger="stress", boxes=1)
    await write(captain, "The seal is French.")

    party = await evening(world)
    world.post(party.Julia, "She watches him go.")
    await end(gm, "ball")
    gm.channel = world.channel
    world.post(gm, "At dawn, sails.")

    await (await squadron.open()).add_foes()
    await gm.tap("Begin")
    world.post(squadron.Pica, "Hold on tight!")
    await end(gm, "battle")
    gm.channel = world.channel
    await close(gm)
    return next(message for message in reversed(world.messages()) if message.files)
