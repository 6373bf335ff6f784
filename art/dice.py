"""The source of the dice. `python -m art.dice [contact-sheet.png]` draws them again, in Chromium.

Discord shows them at 22 pixels, on white or on near black, to people who may not see colour. So
shape and lightness tell the faces apart, and each has an edge that shows on both.
"""

import asyncio
import io
import math
import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from bot.chat.faces import FOLDER
from bot.games.l5r.cards.rolls import DICE, name_of
from tests.support.camera import chromium

SIDE = 128
INK, IVORY, GOLD, BRASS = "#1d1a2b", "#fbf4e0", "#ffd45c", "#8a5a10"
SLATE, INDIGO = "#3a3f4b", "#232a52"

# A pip's place is its key on a telephone.
PIPS = {1: "5", 2: "37", 3: "357", 4: "1379", 5: "13579", 6: "134679"}


def square(fill: str, edge: str, inset: int = 4) -> str:
    side = SIDE - 2 * inset
    box = f'x="{inset}" y="{inset}" width="{side}" height="{side}" rx="{side / 5}"'
    return f'<rect {box} fill="{fill}" stroke="{edge}" stroke-width="7"/>'


def pips(face: int, fill: str, gap: int, radius: float) -> str:
    places = (divmod(int(key) - 1, 3) for key in PIPS[face])
    size = radius * (1.5 if face == 1 else 1)
    return "".join(
        f'<circle cx="{64 + (x - 1) * gap}" cy="{64 + (y - 1) * gap}" r="{size}" fill="{fill}"/>'
        for y, x in places
    )


def six_sided() -> Iterator[tuple[str, str]]:
    """A hit is large and bright, with dark pips. A miss is smaller and dark, with pale ones."""
    gilt = (
        '<linearGradient id="gilt" x2="0.4" y2="1"><stop stop-color="#ffeeb0"/>'
        f'<stop offset="1" stop-color="{GOLD}"/></linearGradient>'
    )
    struck = '<path d="M8 8 120 120" stroke-linecap="round" stroke="#f0685a" stroke-width="12"/>'
    dull = square(SLATE, "#7d8596", 12)
    for face in PIPS:
        pale = pips(face, "#eef1f7", 26, 10)
        yield f"hit_{face}", gilt + square("url(#gilt)", BRASS) + pips(face, INK, 32, 12.5)
        yield f"miss_{face}", dull + pale
        yield f"dropped_{face}", dull + struck + pips(face, SLATE, 26, 13) + pale


def polygon(radii: list[float], turn: float = 0) -> str:
    """Its corners lie evenly around the origin, from the top."""
    angles = (2 * math.pi * (n + turn) / len(radii) for n in range(len(radii)))
    corners = zip(radii, angles, strict=True)
    return " ".join(f"{r * math.sin(a):.1f},{-r * math.cos(a):.1f}" for r, a in corners)


# Each is drawn within 50 of the origin, and matches the emoji that stands for it in text.
SYMBOLS = {
    "S": '<circle r="40" fill="none" stroke="currentColor" stroke-width="17"/><circle r="17"/>',
    "E": f'<polygon points="{polygon([58, 27] * 8)}"/>',
    "O": f'<polygon points="{polygon([54, 42] * 2)}"/>',
    "T": '<polygon points="24,-60 -38,14 -8,14 -20,60 38,-18 9,-18"/>',
}
ON_DARK = {"S": "#ffffff", "E": GOLD, "O": "#8fdcff", "T": "#ff9c8f"}
ON_LIGHT = {"S": INK, "E": "#a84300", "O": "#14539e", "T": "#b3162b"}


def symbols(face: str, colours: dict[str, str], spread: tuple[int, int]) -> str:
    across, down = spread
    places = [(0, 0, 0.78)]
    if len(face) == 2:
        places = [(-across + 2, -down, 0.57), (across + 4, down + 2, 0.53)]
    return "".join(
        f'<g transform="translate({64 + x} {64 + y}) scale({scale})" color="{colours[letter]}" '
        f'fill="currentColor">{SYMBOLS[letter]}</g>'
        for letter, (x, y, scale) in zip(face, places, strict=False)
    )


def five_rings() -> Iterator[tuple[str, str]]:
    """A ring die is a dark square. A skill die is pale, with a twelve-sided die's ten corners."""
    ten = (
        f'<polygon transform="translate(64 64)" points="{polygon([63] * 10, 0.5)}" fill="{IVORY}" '
        'stroke="#7b6a48" stroke-width="5" stroke-linejoin="round"/>'
    )
    for die in DICE:
        if die.skill:
            yield name_of(die), ten + symbols(die.face, ON_LIGHT, (23, 11))
        else:
            yield name_of(die), square(INDIGO, "#8f9bd6") + symbols(die.face, ON_DARK, (21, 16))


async def draw() -> list[Image.Image]:
    drawn = []
    async with chromium() as browser:
        page = await browser.new_page(viewport={"width": SIDE, "height": SIDE})
        for name, shapes in (*six_sided(), *five_rings()):
            svg = f'<svg width="{SIDE}" height="{SIDE}" style="position:fixed;inset:0">{shapes}'
            await page.set_content(f"{svg}</svg>")
            picture = Image.open(io.BytesIO(await page.screenshot(omit_background=True)))
            drawn.append(picture.convert("RGBA"))
            picture.save(FOLDER / f"{name}.png", optimize=True)
    return drawn


def contact_sheet(drawn: list[Image.Image]) -> Image.Image:
    """At Discord's size, on its light, dark and black themes, in colour and then in grey."""
    sheet = Image.new("RGB", (26 * len(drawn) + 4, 6 * 30))
    for row, theme in enumerate(("#ffffff", "#313338", "#000000")):
        sheet.paste(theme, (0, 30 * row, sheet.width, 30 * row + 30))
        for column, picture in enumerate(drawn):
            small = picture.resize((22, 22), Image.Resampling.LANCZOS)
            sheet.paste(small, (26 * column + 4, 30 * row + 4), small)
    sheet.paste(sheet.crop((0, 0, sheet.width, 90)).convert("L"), (0, 90))
    return sheet


if __name__ == "__main__":
    pictures = asyncio.run(draw())
    for path in sys.argv[1:]:
        contact_sheet(pictures).save(Path(path))
