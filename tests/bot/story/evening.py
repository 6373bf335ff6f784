"""The example ball, played with portraits and speech, for its log."""

import io
from itertools import cycle, pairwise

from PIL import Image, ImageDraw

from bot.characters.queries import characters
from tests.bot.games.temeraire import example
from tests.support.party import ball

_PROFILE = [
    (48, 22), (63, 24), (68, 36), (68, 43), (67, 45), (75, 55), (74, 56), (68, 57), (71, 61),
    (67, 62), (70, 64), (66, 66), (69, 72), (64, 74), (55, 73), (54, 82), (66, 92), (78, 130),
    (10, 130), (22, 96), (38, 84), (41, 68), (30, 56), (28, 36), (36, 25),
]  # fmt: skip
_BUN = [(20, 20), (38, 16), (42, 34), (22, 42), (14, 32)]
_HAT = [(12, 40), (30, 24), (42, 6), (60, 6), (70, 24), (86, 38), (50, 33)]


def _rounded(points):
    for _ in range(3):
        points = [
            (a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part)
            for a, b in pairwise([*points, points[0]])
            for part in (0.25, 0.75)
        ]
    return [(x * 4, y * 4) for x, y in points]


def silhouette(ground, headwear):
    picture = Image.new("RGB", (400, 480), ground)
    for shape in _PROFILE, headwear:
        ImageDraw.Draw(picture).polygon(_rounded(shape), "#241f1c")
    picture.resize((200, 240), Image.Resampling.LANCZOS).save(file := io.BytesIO(), "WEBP")
    return file.getvalue()


async def paint(world, ids):
    grounds = cycle(["#c9d6e3", "#ecd0cb", "#d9dcc0", "#e9d9ae", "#d8cce0"])
    for name, id_ in ids.items():
        lady = name in ("Julia", "Anna Maria", "Constance", "Chiara")
        image = silhouette(next(grounds), _BUN if lady else _HAT)
        await world.app.db.write(
            lambda c, id_=id_, image=image: characters.put_image(c, id_, image)
        )


async def evening(world):
    party = await ball(world, description="The fleet is in, and so is everyone who matters.")
    await paint(world, {name: id_ for name, id_ in party.ids.items() if name != "Chiara"})
    await example.to_the_reveal(party)
    plea = "*He bows a shade too low.* One word to your uncle, madam. It is **all** I ask."
    await party.gm.slash("say", text=plea, character="Magnus")
    await party.Julia.slash("say", text="You ask it of every partner, sir. ||She is tempted.||")
    await example.magnus_and_julia(party)
    form = await party.Julia.tap("Write the promise")
    await party.Julia.submit(form, {"The promise": "Speak to my uncle for him", "Take it": "Duty"})
    return party
