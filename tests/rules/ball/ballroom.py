"""Short ways to set a ball up for one rule."""

from msgspec.structs import replace

from rules.core.decisions import GM
from rules.core.game import Pace
from rules.core.play import Join
from rules.core.step import Step
from rules.temeraire.ball import BALL, Ball, picks
from rules.temeraire.ball.floor import Floor
from rules.temeraire.house import HouseRules
from rules.temeraire.pool import build
from rules.temeraire.sheet import Sheet, Track
from rules.temeraire.terms import Attribute, Danger, Rank, Skill
from tests.support.dice import hits
from tests.support.player import Player

FULL = Track(8, 4)


def pc(name, dice=4, *, skills=None, scandal=None, stress=None, **rest):
    """Every attribute is `dice`, so that every skill rolls as many."""
    tracks = {Danger.SCANDAL: scandal or Track(), Danger.STRESS: stress or Track()}
    return Sheet(
        name=name,
        attributes=dict.fromkeys(Attribute, dice),
        skills={Skill(skill): Rank(rank) for skill, rank in (skills or {}).items()},
        dangers=dict.fromkeys(Danger, Track()) | tracks,
        **rest,
    )


def npc(name, dice=4, **rest):
    return pc(name, dice, npc=True, **rest)


class Ballroom(Player):
    """Seats are the guests' names."""

    def __init__(self, *guests, others=(), pace=Pace.LIVE, rounds=None, dice=None, **house):
        ball = Ball(name="The Regatta Ball", pace=pace, rounds=rounds, house=HouseRules(**house))
        ball.keepsake = "A favor"
        super().__init__(BALL, ball, {sheet.name: sheet for sheet in (*guests, *others)}, dice)
        self.act(Join(tuple(sheet.name for sheet in guests)))

    def begin(self, dance=None, control="begin"):
        """Start a round, with up to five guests of four dice in the order that they joined."""
        if dance:
            self.tap(GM, "dance", dance)
        faces = [f for place in range(len(self.state.guests)) for f in hits(4 - place, of=4)]
        self.tap(GM, control, dice=faces)
        return self

    def pair(self, inviter, invitee):
        self.tap(inviter, "invite", invitee)
        self.tap(invitee, "accept")
        return self

    def roll(self, seat, count, *npc_counts):
        """A player rolls so many hits, and the NPCs who roll with them have theirs."""
        scene = self.state.round.scene_of(seat)
        npcs = [part.seat for part in scene.acting if self.sheets[part.seat].npc]
        pools = zip((seat, *npcs), (count, *npc_counts), strict=False)
        self.tap(seat, "roll", dice=[f for s, n in pools for f in hits(n, of=self.pool(s).size)])
        return self

    def part(self, seat):
        return self.state.round.scene_of(seat).part(seat)

    def sealed(self, seat):
        """The aim that a guest would reveal now, if they have picked."""
        floor = Floor(self.state, Step(self.sheets))
        pick = picks.sealed(floor, self.state.round.scene_of(seat), self.part(seat))
        return pick and pick.aim

    def pool(self, seat):
        return build(self.part(seat).attempt.options, self.sheets[seat], self.state.house)

    def scandal(self, seat):
        return self.track(seat, Danger.SCANDAL)

    def stress(self, seat):
        return self.track(seat, Danger.STRESS)

    def track(self, seat, danger):
        track = self.sheets[seat].dangers[danger]
        return track.level, track.boxes

    def set_track(self, seat, danger, track):
        sheet = self.sheets[seat]
        self.edit(seat, replace(sheet, dangers=sheet.dangers | {danger: track}))

    def plan(self, seat, **menus):
        for menu, choice in menus.items():
            self.tap(seat, menu, choice, on_board=True)

    def spotlight(self, key):
        self.tap(GM, key, on_board=True)

    def adjust(self, control, *chosen, **fields):
        self.tap(GM, control, *chosen, on_board=True, **fields)


def dancing(goal, other_goal, ann=None, bea=None, dance=None, **options):
    """Ann and Bea, alone on the floor with their goals revealed."""
    room = Ballroom(ann or pc("Ann"), bea or pc("Bea"), **options).begin(dance).pair("Ann", "Bea")
    if dance == "polonaise":
        room.tap("Ann", "dance")
        room.tap("Bea", "dance")
    room.tap("Ann", goal)
    room.tap("Bea", other_goal)
    return room


def watching(*guests, dance=None, **options):
    """Everyone watches, and has yet to pick."""
    room = Ballroom(*guests, **options).begin(dance)
    for guest in guests:
        room.tap(guest.name, "watch")
    return room
