"""Whether each parser's time is linear in its input, and how long an import stalls the loop."""

import asyncio
import time
from contextlib import suppress

from bot.games import installed
from bot.imports import npcs, reading
from bot.imports.text import MOST_MIB
from bot.services.typed import line
from rules.core import limits
from rules.core.errors import RefusalError

GAMES = installed().known
FILE = MOST_MIB * 2**20 - 1000


def _file(text):
    return reading.read(text, [game.importer for game in GAMES])


def _r(text):
    return line.read(text.decode(), [game.shorthand for game in GAMES], ["ann"])


def _npcs(text):
    return npcs.read_lines(text.decode(), GAMES[1].read_npc)


def _filled(start, piece):
    return lambda size: start.encode() + piece.encode() * (size // len(piece.encode()))


def _cast(head, one):
    """Up to 200 characters, each with 50 long duties."""
    duties = [f"{n} {'é la ' * 98}" for n in range(limits.ENTRIES)]

    def make(size):
        count = max(1, 199 * size // FILE)
        return (head + "".join(one(f"PC {n}", duties) for n in range(count))).encode()

    return make


def _json(name, duties):
    held = ",".join(f'{{"kind":"duty","text":"{duty}"}}' for duty in duties)
    return f'{{"game":"temeraire","name":"{name}","devotions":[{held}]}}'


CASES = {
    "/r, modifiers": (_r, _filled("4", " +1 -1"), limits.OPTION - 1),
    "/r, a note": (_r, _filled("4d6", " past"), limits.TEXT),
    "/r, digits": (_r, _filled("", "1d"), limits.OPTION),
    "an NPC line, words": (_npcs, _filled("Doji", " air"), limits.TEXT - 4),
    "an NPC line, brackets": (_npcs, _filled("Doji ", "(1"), limits.TEXT - 5),
    "a cast, as CSV": (_file, _cast("Name,Duties\n", lambda n, d: f"{n},{';'.join(d)}\n"), FILE),
    "a cast, as lines": (
        _file,
        _cast("", lambda name, duties: "\n- ".join((f"Name: {name}\nDuties:", *duties)) + "\n"),
        FILE,
    ),
    "a cast, as JSON": (_file, _cast("", _json), FILE),
    "one line of labels": (_file, _filled("Name: Ann ", "Body: 1 Duty: "), 99_000),
    "lines of spaces": (_file, _filled("Name: Ann\n", " " * 90_000 + "x\n"), FILE),
    "rows of commas": (_file, _filled("Name,Body\n", "," * 90_000 + "\n"), FILE),
    "skill lines": (_file, _filled("Name: Ann\n", "Guile: adept\n"), 19_000 * 13),
    "empty lists": (_file, _filled("", "[]"), FILE),
    "combining marks": (_file, _filled("Name\na", "\u0301\u0316"), FILE),
    "a long game": (_file, lambda size: _filled('{"game":"', "\ufdfa")(size) + b'"}', FILE),
}


def _seconds(parse, text):
    """Of this thread's own processor time, repeating what is too quick to time once."""
    start, runs = time.thread_time(), 0
    while time.thread_time() - start < 0.05:
        runs += 1
        with suppress(RefusalError):
            parse(text)
    return (time.thread_time() - start) / runs


async def _beside_the_loop(parse, text):
    """Its seconds, and the loop's longest wait meanwhile."""
    job, longest = asyncio.ensure_future(asyncio.to_thread(_seconds, parse, text)), 0
    while not job.done():
        start = time.perf_counter()
        await asyncio.sleep(0.001)
        longest = max(longest, time.perf_counter() - start)
    return job.result(), longest


async def parsing(folder, scale):
    for name, (parse, make, most) in CASES.items():
        size = max(40, int(most * min(scale, 1)))
        _seconds(parse, make(40))
        quarter = _seconds(parse, make(size // 4))
        whole, stall = await _beside_the_loop(parse, make(size))
        stalled = f"; the loop waited {stall * 1000:.0f} ms at most" if parse is _file else ""
        yield f"Parsing {name}: {whole * 1000:.1f} ms, {whole / quarter:.1f}× a quarter's{stalled}"
