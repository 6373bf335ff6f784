"""Six PCs on two dragons, against two dragons and two boarders."""

from msgspec.structs import replace

from rules.temeraire.sheet import Devotion, Sheet
from rules.temeraire.terms import Attribute, DevotionKind, Kind, Rank, Skill
from tests.support.crew import new_clock
from tests.support.messages import BUTTON
from tests.support.party import give

CONVOY = "The convoy gets clear"


def _sheet(name, dice, skills=None, **rest):
    duty = () if rest.get("npc") else (Devotion(DevotionKind.DUTY, "The Corps"),)
    attributes = dict(zip(Attribute, dice, strict=True))
    return Sheet(name=name, attributes=attributes, skills=skills or {}, devotions=duty, **rest)


_DRAGON = {"kind": Kind.DRAGON}
_FOE = {"npc": True, "crew": "Tonnerre"}
CAST = {
    sheet.name: sheet
    for sheet in (
        _sheet("Vesperia", (3, 2, 1, 2), {Skill.FORCE: Rank.TRAINED}, **_DRAGON),
        _sheet("Harrow", (2, 1, 2, 3), {Skill.DIRECTION: Rank.ADEPT}, crew="Vesperia"),
        _sheet("Tully", (2, 3, 1, 1), {Skill.AGILITY: Rank.TRAINED}, crew="Vesperia"),
        _sheet("Pica", (2, 3, 2, 1), {Skill.AGILITY: Rank.ADEPT}, **_DRAGON),
        _sheet("Penhallow", (1, 3, 3, 1), {Skill.ATTENTION: Rank.TRAINED}, crew="Pica"),
        _sheet("Ames", (3, 1, 1, 2), {Skill.LETHALITY: Rank.TRAINED}, crew="Pica"),
        _sheet("Tonnerre", (4, 1, 1, 3), npc=True, weight_class="Heavy", **_DRAGON),
        _sheet("Bise", (4, 2, 1, 2), npc=True, weight_class="軽量級", **_DRAGON),
        _sheet("Duval", (4, 1, 1, 2), **_FOE),
        _sheet("Roche", (4, 1, 1, 2), **_FOE),
    )
}
PCS = [name for name, sheet in CAST.items() if not sheet.npc]
FOES = [name for name, sheet in CAST.items() if sheet.npc]


class Squadron:
    """The cast at a table. `squadron.Tully` is his player."""

    def __init__(self, world, names=CAST, locale="en-US"):
        self.world, self.gm, self.names = world, world.gm, list(names)
        pcs = (name for name in names if name in PCS)
        self.players = {name: world.member(f"{name}’s player", locale=locale) for name in pcs}

    def __getattr__(self, name):
        return self.players[name]

    async def muster(self, clock=8, **changes):
        self.ids = {
            name: await give(
                self.world, self.players.get(name, self.gm), replace(CAST[name], **changes)
            )
            for name in self.names
        }
        await self.gm.slash("table gm", add=self.gm)
        await self.gm.slash("party")
        await new_clock(self.gm, CONVOY, str(clock))
        return self

    async def open(self, name="Off Dover", **options):
        await self.gm.slash("battle start", name=name, **options)
        self.thread = self.gm.channel if self.gm.channel is not self.world.channel else None
        self.thread = self.thread or self.world.thread(name)
        for person in (self.gm, *self.players.values()):
            person.channel = self.thread
        for player in self.players.values():
            ids = (control["custom_id"] for control in self.last.controls(BUTTON))
            await player.press(next(id_ for id_ in ids if id_.startswith("1:join")), on=self.last)
        return self

    async def add_foes(self):
        await self.gm.tap("Add NPCs")
        await self.gm.choose(*(name for name in self.names if name in FOES), menu="Saved")
        return self

    @property
    def story(self):
        return self.world.transcript(self.thread)

    @property
    def board(self):
        (pinned,) = (message for message in self.world.messages(self.thread) if message.pinned)
        return pinned

    @property
    def last(self):
        return self.world.messages(self.thread)[-1]


async def battle(world, names=CAST, **options):
    """Return a squadron whose battle has just begun."""
    squadron = await (await (await Squadron(world, names).muster()).open(**options)).add_foes()
    await world.gm.tap("Begin")
    return squadron
