"""Plays a table at random through the real cogs, mixing the features that meet in one campaign.

    player = await SeamPlayer(world, seed).sit_down()
    for _ in range(40):
        name = await player.move()          any move; or `move("gift", "undo")` for one of those

Kit and Wren play in the open. All that is secret happens to Tully, between her player and the GM,
and depends on `secret` as well as on the seed. Nothing open depends on `secret`, so two runs that
differ only in it must look alike to Kit and Wren. Each move has its own dice.
"""

import random
from contextlib import asynccontextmanager
from unittest import mock

from msgspec.structs import replace

from rules.core.decisions import Answer
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Attribute
from tests.support import example_intrigue, tapper
from tests.support.dice import SeededDice
from tests.support.haste import quick_sqlite
from tests.support.messages import BUTTON, MENUS
from tests.support.party import give
from tests.support.player import random_answer
from tests.support.strict import Strict
from tests.support.world import World

HUSH = "Hush"
"""Every secret text holds this word, apart from what is typed on to Tully's sheet."""
OPEN_MOVES = ("roll", "call", "mark", "gift", "rename", "tick", "undo", "ball", "restart")
SECRET_MOVES = ("hidden_roll", "secret_call", "show_clock", "aside", "secret_ball", "lose_thread")
L5R_MOVES = ("check", "hidden_tn", "secret_check", "npc_check")
SAMURAI = "Bayushi Tully"
_THINGS = ("Rum", "Map", "Rope", "Letter")
(_RING_SUCCESS,) = example_intrigue.faces("S")
_UNTOUCHED = ("Reveal", "Again", "Roll again", "Help", "GM…", "Whole", "Add a latecomer")


@asynccontextmanager
async def another_world(url, make_bot):
    """Yields a world on a database of its own, for a test that compares two runs."""
    with quick_sqlite(), Strict().installed() as strict:
        world = World(url, strict, make_bot, SeededDice(0))
        await world.start()
        try:
            yield world
        finally:
            await world.stop()
    world.check()


def _sheet(name, npc=False):
    return Sheet(name=name, npc=npc, attributes=dict.fromkeys(Attribute, 3))


class SeamPlayer:
    def __init__(self, world, seed, secret=0):
        self.world, self.seed, self.secret = world, seed, secret
        self.gm, self.played = world.gm, []
        self.kit, self.wren, self.tully = (world.member(name) for name in ("Kit", "Wren", "Tully"))
        self.outsiders = [self.kit, self.wren]
        self.ids, self.floor = {}, None

    async def sit_down(self):
        world, gm = self.world, self.gm
        world.dice = world.app.dice = SeededDice(self.seed)
        await gm.slash("table gm", add=gm)
        for user in (*self.outsiders, self.tully):
            self.ids[user] = await give(world, user, _sheet(user.name))
            await user.slash("character use", character=user.name)
            await user.slash("resource add", name="Rum", uses=3)
        self.spy = await give(world, gm, _sheet(f"{HUSH} {self.secret}", npc=True))
        await gm.slash("party")
        for name, seen in (("Tide", "Everyone"), (f"{HUSH} plot", "Only")):
            await gm.submit(await self._clocks("New clock"), {"Name": name, "Who sees it": seen})
        self.aside = world.add_thread("Aside", private=True)
        for member in (self.tully.id, world.env.backend.bot_user.id):
            world.env.backend.add_thread_member(self.aside.id, member)
        return self

    async def add_samurai(self):
        """Gives everyone a character for L5R_MOVES."""
        sheet, self.samurai = example_intrigue.sheet, {}
        for user in (*self.outsiders, self.tully):
            made = sheet(f"Bayushi {user.name}", (3, 3, 3, 3, 3), courtesy=2)
            self.samurai[user] = await give(self.world, user, made)
        courtier = sheet(f"{HUSH} courtier {self.secret}", (2 + self.secret,) * 5, npc=True)
        self.samurai[self.gm] = await give(self.world, self.gm, courtier)
        return self

    async def move(self, *names):
        """Makes one of these moves, or of all, and returns its name."""
        key = f"{self.seed}/{len(self.played)}"
        # `rng` decides what the table may see, and `hidden` what it may not.
        self.rng, self.hidden = random.Random(key), random.Random(f"{key}/{self.secret}")
        name = self.rng.choice(names or (*OPEN_MOVES, *SECRET_MOVES, "ball", "secret_ball"))
        self.played.append(name)
        self.world.dice.random = self.hidden if name in SECRET_MOVES else random.Random(key)
        await getattr(self, f"_{name}")()
        return name

    # Open moves

    async def _roll(self):
        user = self.rng.choice(self.outsiders)
        card = await user.slash("roll", skill="guile", **self._spending(self.rng))
        await self._settle(card, [self.gm, user], self.rng)

    async def _call(self):
        user = self.rng.choice(self.outsiders)
        clock = {"clock": "Tide"} if self.rng.random() < 0.7 else {}
        card = await self.gm.slash("call", skill="guile", who=self.ids[user], **clock)
        await self._settle(await user.tap("Roll", on=card), [self.gm, user], self.rng)

    async def _mark(self):
        user, verb = self.rng.choice(self.outsiders), self.rng.choice(("mark", "mark", "clear"))
        options = {"danger": self.rng.choice(("Wounds", "Stress")), "character": self.ids[user]}
        await self.rng.choice((user, self.gm)).slash(f"danger {verb}", **options)

    async def _gift(self):
        (giver, taker), thing = self.rng.sample(self.outsiders, 2), self.rng.choice(_THINGS)
        if self.rng.random() < 0.5:
            await giver.slash("resource add", name=thing, uses=self.rng.randint(1, 3))
        else:
            await giver.slash("resource give", name=thing, to=self.ids[taker])

    async def _rename(self):
        user = self.rng.choice(self.outsiders)
        await self.name(user, self.ids[user], f"{user.name} {self.rng.randrange(100)}")

    async def _tick(self):
        panel = await self._clocks()
        tide = next(c for c in panel.message.components if c.get("label") == "+1")
        if not tide.get("disabled"):
            await self.gm.press(tide["custom_id"], on=panel)

    async def _undo(self):
        await self.undo(self.rng.choice(self.outsiders))

    async def _check(self):
        user = self.rng.choice(self.outsiders)
        await self._keep(await self._checked(user, self.rng), [user], self.rng)

    async def _hidden_tn(self):
        """Calls for a check that ends the same way against either secret TN."""
        user, tn = self.rng.choice(self.outsiders), self.rng.choice((1, 19)) + self.secret
        options = {"who": self.samurai[user], "tn": tn, "hidden_tn": True, "clock": "Plot"}
        await self.gm.slash("l5r call", skill="games", **options)
        card = self.world.messages()[-1]
        with mock.patch.object(self.world.dice, "roll", return_value=_RING_SUCCESS):
            await user.tap("Roll", on=card)
        await self._settle(await user.tap("Keep"), [user], self.rng)

    async def _restart(self):
        await self.world.restart()

    async def _ball(self):
        """Opens a ball or plays on, and may end it."""
        world, gm = self.world, self.gm
        if self.floor is None:
            name = f"Ball {len(self.played)}"
            self.host = await give(world, gm, _sheet(f"Host of {name}", npc=True))
            await gm.slash("ball start", name=name)
            self.floor = world.thread(name)
            await self.begin(self.floor, self.outsiders, f"Host of {name}")
        if await self._dance(self.floor, self.rng, "To write") or self.rng.random() < 0.5:
            await self.close_floor()

    async def close_floor(self):
        """Ends the open ball, if there is one. The GM then renames its NPC in secret."""
        if self.floor:
            await self.end(self.floor)
            self.floor = None
            await self.name(self.gm, self.host, f"{HUSH} {self.secret} {len(self.played)}")

    # Secret moves

    async def _hidden_roll(self):
        seen, spending = self.rng.choice(("private", "gm")), self._spending(self.hidden)
        # A pool that is refused would leave the table a card short.
        spending = spending if seen == "private" else {}
        card = await self.tully.slash("roll", skill="guile", visibility=seen, **spending)
        if seen == "gm":
            card = await self.gm.tap("View", on=card)
        await self._settle(card, [self.gm if seen == "gm" else self.tully], self.hidden)
        if seen == "private" and not spending and self.hidden.random() < 0.5:
            await self.undo(self.tully)

    async def _secret_call(self):
        seen = self.rng.choice(("private", "gm"))
        await self.gm.slash("call", skill="guile", who="Tully", visibility=seen, clock="Plot")
        card = self.world.messages()[-1]
        await self.tully.tap("Roll", on=card)
        await self.gm.tap("GM…", on=card)
        panel = await self.gm.choose("Tully", menu="Open the roll")
        await self._settle(panel, [self.gm], self.hidden)

    async def _show_clock(self):
        """The GM tries to show the hidden clock, and stops short of revealing a call."""
        await self._secret_call()
        form = await self.gm.choose(f"{HUSH} plot", on=await self._clocks())
        await self.gm.submit(form, {"Who sees it": "Everyone"})

    async def _secret_check(self):
        user, note = self.tully, f"{HUSH} {self.secret}"
        for here in {"visibility": "private"}, {"channel": self.aside}:
            card = await self._checked(user, self.hidden, note=note, **here)
            await self._keep(card, [user], self.hidden)
            if self.hidden.random() < 0.5:
                await self.undo(user, channel=here.get("channel"))

    async def _npc_check(self):
        await self._keep(await self._checked(self.gm, self.hidden), [self.gm], self.hidden)
        if self.hidden.random() < 0.5:
            await self.undo(self.gm)

    async def _aside(self):
        user, here = self.tully, {"channel": self.aside}
        card = await user.slash("roll", skill="guile", note=f"{HUSH} {self.secret}", **here)
        await self._settle(card, [self.gm, user], self.hidden)
        if self.hidden.random() < 0.5:
            await self.undo(user, **here)
        thing = f"{HUSH} {self.secret} {len(self.played)}"
        await user.slash("resource add", name=thing, **here)
        await user.slash("resource remove", name=thing, **here)

    async def _secret_ball(self):
        await self.open_secret_ball()
        if await self._dance(self.aside, self.hidden, HUSH) or self.hidden.random() < 0.3:
            await self.end(self.aside)

    async def _lose_thread(self):
        await self.open_secret_ball()
        self.world.delete(self.aside)
        await self.world.settle()
        await self.gm.tap("Carry on", on=self.world.messages()[-1])
        self.aside = self.world.thread()

    async def open_secret_ball(self):
        name = f"{HUSH} {self.secret}"
        started = await self.gm.slash("ball start", name=name, channel=self.aside)
        if "right here" in started.text:
            await self.begin(self.aside, [self.tully], name)

    # What the moves share

    async def undo(self, user, **where):
        """Undoes the user's latest thing, if it can be undone."""
        preview = await user.slash("undo", **where)
        return await user.tap("Undo", on=preview) if "Undo" in preview.buttons else None

    def _spending(self, rng):
        return {"resource": "Rum"} if rng.random() < 0.3 else {}

    async def _checked(self, user, rng, **options):
        self.world.dice.random = rng
        ring, tn = rng.choice(("air", "earth", "fire", "water", "void")), rng.randint(1, 3)
        options |= {"character": self.samurai[user], "void_point": rng.random() < 0.2}
        return await user.slash("l5r roll", ring=ring, skill="courtesy", tn=tn, **options)

    async def _keep(self, card, users, rng):
        """Keeps a check's dice, before or after some other taps."""
        if any(label.startswith("Keep") for label in card.buttons) and rng.random() < 0.7:
            await users[0].tap("Keep", on=card)
        await self._settle(card, users, rng)

    async def _clocks(self, label=None):
        (screen,) = (message for message in self.world.messages() if message.pinned)
        panel = await self.gm.tap("Clocks", on=screen)
        return await self.gm.tap(label, on=panel) if label else panel

    async def name(self, user, id_, name):
        editor = await user.slash("character edit", character=id_)
        await user.submit(await user.tap("Details", on=editor), {"Name": name})

    async def _settle(self, reply, users, rng):
        """Presses a few of a roll's controls: costs, benefits, consequences and the rest."""
        cards = list(reply.messages)
        for _ in range(4):
            user = rng.choice(users)
            shown = [m.now for m in cards if not m.deleted and m.raw.visible_to(user.id)]
            offered = [
                (message, control)
                for message in shown
                for control in message.controls(BUTTON, *MENUS)
                if not control.get("label", "").startswith(_UNTOUCHED)
            ]
            if not offered:
                continue
            message, control = rng.choice(offered)
            values = [rng.choice(control["options"])["value"]] if "options" in control else None
            reply = await user.press(control["custom_id"], on=message, values=values)
            if reply.modal:
                reply = await user.submit(reply, _filled(reply.modal, rng))
            cards += [m for m in reply.messages if all(m.id != card.id for card in cards)]

    async def begin(self, thread, players, npc):
        for player in players:
            await player.tap("Join", channel=thread)
        await self.gm.tap("Add NPCs", channel=thread)
        await self.gm.choose(npc, menu="Saved", channel=thread)
        await self.gm.tap("Begin", channel=thread)

    async def _dance(self, thread, rng, words):
        """Answers some prompts, with a taste for promises. Returns whether the ball is over."""
        for _ in range(12):
            async with self.world.app.db.read() as conn:
                loaded = await tapper.play_in(conn, thread)
            owed = [decision for decision in loaded.decisions if decision.owed]
            if not owed:
                return True
            decision = rng.choice(owed)
            answers = [random_answer(decision.ask, rng) for _ in range(6)]
            answer = max(answers, key=_taste)
            if "words" in answer.fields:
                answer = replace(answer, fields={**answer.fields, "words": words})
            await tapper.decide(self.world, thread, loaded, decision, answer)
        return False

    async def end(self, thread):
        asked = await self.gm.slash("ball end", channel=thread)
        if asked.buttons:
            await self.gm.tap(asked.buttons[0], on=asked)


def _taste(answer: Answer):
    promising = answer.control == "own" or "convince" in " ".join((answer.control, *answer.chosen))
    return answer.control != "end", promising


def _filled(modal, rng):
    """Returns an answer to one field of a form, and to any other that needs one."""
    fields = list(modal.fields.values())
    chosen = rng.choice(fields)
    return {
        field["custom_id"]: rng.choice(field["options"])["value"]
        if "options" in field
        else rng.choice(_THINGS)
        for field in fields
        if field is chosen or field.get("required", True)
    }
