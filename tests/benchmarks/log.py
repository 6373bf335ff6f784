"""How a log's time grows with its posts, and what writing one costs everyone else."""

import asyncio
import time
from statistics import median

from tests.support import more
from tests.support.loopback import Loopback

POST = "*She turns from the window.* You ask it of **every** partner, sir. " * 4
RUNS = 3


async def _scene(discord, posts):
    """Return a new scene's ⋯ menu, once its thread has that many ordinary posts."""
    gm, name = discord.gm, f"A ball of {posts}"
    await gm.slash("ball start", name=name, channel=discord.channel)
    channels = discord.env.backend.channels.values()
    await discord.until(lambda: any(channel.name == name for channel in channels))
    await discord.until(lambda: len(discord.messages(discord.thread())) > 2)
    gm.channel = discord.thread()
    menu = await more.menu(gm)
    for number in range(posts):
        discord.post(gm, f"{number} {POST}")
        await asyncio.sleep(0)
    return menu


async def _timed(discord, action, last="/callback"):
    """Return the seconds from a tap or a command to the bot's last request of a kind."""
    start = time.perf_counter()
    await action
    return max(at for at, _, path in discord.api.requests if path.endswith(last)) - start


async def _whole_log(discord, menu, posts):
    # The first answer may only say how far the bot has got.
    reply = await discord.gm.tap("Log", on=menu)
    markdown, _ = (await discord.until(lambda: reply.now.files)).values()
    assert markdown.count(b"every") == 4 * posts


async def log(folder, scale):
    async with Loopback(folder) as discord:
        discord.strict.message_content = True
        await discord.start()
        seconds = {}
        few, many = (max(1, round(posts * scale)) for posts in (500, 5000))
        for posts in few, many:
            menu = await _scene(discord, posts)
            runs = (_whole_log(discord, menu, posts) for _ in range(RUNS))
            seconds[posts] = median([await _timed(discord, run, "/@original") for run in runs])
        discord.quiet_for = 0
        roller = discord.member("Lucy", channel=discord.add_channel())
        quiet = [await _timed(discord, roller.slash("roll", dice=2)) for _ in range(10)]
        writing, busy = asyncio.create_task(_whole_log(discord, menu, many)), []
        while not writing.done():
            busy.append(await _timed(discord, roller.slash("roll", dice=2)))
        await writing
    ratio = (
        f"{seconds[many] / seconds[few]:.1f}× ({seconds[many]:.2f} s against {seconds[few]:.2f})"
    )
    yield f"A log of {many:,} posts, against one of {few:,}", ratio, "About 10×"
    rolls = f"{median(busy) * 1000:.0f} ms against {median(quiet) * 1000:.0f}"
    yield "Another table's `/roll` meanwhile", f"{rolls}; {max(busy):.2f} s at worst", "2 s"
