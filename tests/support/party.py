"""Puts characters and a ball in front of a test, without typing each sheet in."""

from bot.characters.queries import characters
from bot.games import installed
from tests.support.example_ball import CAST, order_dice


async def give(world, user, sheet, channel=None):
    """Store a sheet as `user`'s, and return its id."""
    channel, id_ = channel or user.channel, world.app.ids()
    place = channel.guild.id, channel.id, user.id
    await world.app.db.write(lambda conn: characters.add(conn, id_, *place, sheet))
    return id_


async def sheets(world):
    """Every sheet of the first server, by name."""
    async with world.app.db.read() as conn:
        ids = [entry.id for entry in await characters.entries(conn, world.guild.id)]
        return {
            s.sheet.name: s.sheet
            for s in (await characters.get(conn, installed().any_sheet, ids)).values()
        }


class Party:
    """The example's guests. `party.Julia` is her player; an NPC's name gives the GM."""

    def __init__(self, world, names=CAST):
        self.world = world
        self.gm = world.gm
        self.names = list(names)
        self.players = {n: world.member(f"{n}’s player") for n in names if not CAST[n].npc}
        self.joined = [*self.players, *(name for name in names if CAST[name].npc)]

    def __getattr__(self, name):
        return self[name]

    def __getitem__(self, name):
        return self.gm if CAST[name].npc else self.players[name]

    @property
    def people(self):
        return [self.gm, *self.players.values()]

    async def write_sheets(self):
        self.ids = {name: await give(self.world, self[name], CAST[name]) for name in self.names}
        return self

    async def open(self, name="The Governor’s Ball", **options):
        await self.gm.slash("ball start", name=name, channel=self.world.channel, **options)
        self.go_to(self.world.thread(name))
        for player in self.players.values():
            await player.tap("Join")
        if npcs := self.joined[len(self.players) :]:
            await self.gm.tap("Add NPCs")
            await self.gm.choose(*npcs, menu="Saved")
        return self

    def go_to(self, thread):
        self.thread = thread
        for person in self.people:
            person.channel = thread

    async def begin(self):
        self.world.dice.script(*order_dice(self.joined))
        await self.gm.tap("Begin")
        for person in self.people:
            person.taps = 0
        return self

    @property
    def story(self):
        return self.world.transcript(self.thread)

    @property
    def board(self):
        boards = [m for m in self.world.messages(self.thread) if "GM: adjust…" in m.buttons]
        assert len(boards) == 1, self.story
        return boards[0]

    @property
    def last(self):
        return self.world.messages(self.thread)[-1]


async def ball(world, names=CAST, **options):
    """A ball that has just begun, with the guests in the example's order."""
    party = await Party(world, names).write_sheets()
    return await (await party.open(**options)).begin()
