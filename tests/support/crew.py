"""A dragon, her captain and two of her crew, each with a player."""

from rules.temeraire.sheet import Devotion, Sheet
from rules.temeraire.terms import Attribute, DevotionKind, Kind, Rank, Skill
from tests.support.party import give

THREES = dict.fromkeys(Attribute, 3)
VAN = "The French van closes"
CAST = (
    Sheet(name="Vesperia", kind=Kind.DRAGON, attributes=THREES),
    Sheet(name="Harrow", attributes=THREES, crew="Vesperia", skills={Skill.FORCE: Rank.ADEPT}),
    Sheet(name="Kit", attributes=THREES, crew="vesperia", equipment=("Sabre",)),
    Sheet(
        name="Wren",
        attributes=THREES,
        crew="Vesperia",
        devotions=(Devotion(DevotionKind.DUTY, "The Corps", 3),),
    ),
)


def screen(world):
    (pinned,) = (message for message in world.messages(world.channel) if message.pinned)
    return pinned


async def new_clock(gm, name=VAN, size="6", seen="Everyone"):
    values = {"Name": name, "Size": size, "Who sees it": seen}
    return await gm.submit(await gm.tap("New clock"), values)


class Crew:
    def __init__(self, world):
        self.world, self.gm = world, world.gm
        self.players = [world.member(f"{sheet.name}’s player") for sheet in CAST]
        self.vesperia, self.harrow, self.kit, self.wren = self.players

    async def muster(self):
        for player, sheet in zip(self.players, CAST, strict=True):
            await give(self.world, player, sheet)
        await self.gm.slash("table gm", add=self.gm)
        return self
