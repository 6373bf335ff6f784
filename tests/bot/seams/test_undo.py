"""An undo leaves sheets and clocks as in a twin run without that thing, or says what is in the way.

A twin must repeat each later move exactly, so a move here is one thing with all its choices made.
A scene goes back only from its last step, so it is played at random among other moves, and then
all of its steps are undone. The twin makes just the other moves.
"""

import json
import random
import shutil
from dataclasses import dataclass, field

import pytest
from sqlalchemy import select

from bot.db.schema import journal, preparations, sessions, settings
from bot.plays.queries.clocks import clocks_at
from tests.support import more, tapper
from tests.support.dice import SeededDice, hits
from tests.support.messages import MENUS
from tests.support.party import sheets
from tests.support.player import random_answer
from tests.support.seams import HUSH, SeamPlayer, another_world

PLAYERS = ("kit", "wren", "tully")
ATTRIBUTES = dict.fromkeys(("body", "cunning", "manners", "steel"), 3)
CLOCKS = ("Tide", f"{HUSH} plot")
MIX = {
    "stock": 3,
    "gift": 3,
    "spend": 3,
    "mark": 3,
    "rename": 1,
    "tick": 2,
    "resize": 2,
    "reset": 1,
    "answer": 5,
    "consequence": 3,
    "reveal": 1,
    "restart": 1,
}
STORY_MIX = {"note": 3, "session": 4, "load": 4, "tick": 1, "restart": 1}
AMID_A_SCENE = {"stock": 2, "wound": 3, "rename": 1, "reset": 2, "answer": 2, "note": 1}
"""These moves never stand in the way of undoing a scene's step."""
KEPT = (
    journal.c["words", "shelf"],
    preparations.c["name", "document"],
    sessions.c["name", "summary"],
    settings.c["name", "value"],
)
SPY, RULE = f"{HUSH} 0", "house:adept_cap"
TWIN_EVERY = 6
WITHIN_REACH = 9
"""This many of the latest things are always in /undo's menu."""


@dataclass(eq=False)
class Move:
    name: str
    args: tuple = ()
    by: str = "gm"
    """Who may undo it."""
    aside: bool = False
    hidden: bool = False
    needs: "Move | None" = field(default=None, repr=False)
    touched: frozenset = frozenset()
    button: str = field(default="", repr=False)
    """The Undo button that was offered just after it."""

    @property
    def subjects(self):
        return {key[0] for key in self.touched} | ({"call"} if self.needs else set())

    @property
    def thing(self):
        return thing_of(self.button.split(":")[-2])


def thing_of(key):
    """A key's last part changes as its play goes on."""
    return key.rpartition(".")[0]


def taste(answer, ask):
    """Ranks an answer: taking aim at a clock, then rolling, then anything that plays on."""
    options = getattr(ask.control(answer.control), "options", ())
    aims = any(
        o.key in answer.chosen and o.key.startswith("work") and not o.selected for o in options
    )
    return aims, answer.control == "roll", answer.control not in ("end", "pass")


class Table(SeamPlayer):
    """Makes moves that are spelled out, through the real cogs."""

    async def sit_down(self):
        await super().sit_down()
        self.cards = {}
        # Rolls soon overfill one clock. The other always has room for a tick.
        for clock, size in zip(CLOCKS, ("2", "12"), strict=True):
            await self.do_resize(None, clock, size)
        return self

    def place(self, move):
        return {"channel": self.aside if move.aside else self.world.channel}

    def id_of(self, who):
        return self.ids[getattr(self, who)]

    async def make(self, move):
        await self.world.advance(3)
        await getattr(self, f"do_{move.name}")(move, *move.args)

    async def entries(self):
        """Returns every entry of every PC's sheet and of every clock."""
        world, found = self.world, {}
        held = await sheets(world)
        for who in PLAYERS:
            (sheet,) = (sheet for name, sheet in held.items() if name.lower().startswith(who))
            found |= {(who, name): getattr(sheet, name) for name in sheet.__struct_fields__}
            found |= {(who, danger.name): t for danger, t in found.pop((who, "dangers")).items()}
            for resource in found.pop((who, "resources")):
                found[who, resource.name] = (*found.get((who, resource.name), ()), resource)
        async with world.app.db.read() as conn:
            for clock in await clocks_at(conn, world.guild.id, world.channel.id):
                found |= {(clock.name, n): getattr(clock, n) for n in ("size", "hits", "hidden")}
            for columns in KEPT:
                for name, value in await conn.execute(select(*columns)):
                    found[columns[0].table.name, name] = value
        return found | {("spy", "sheet"): held[SPY]}

    def throw(self, count):
        """The same hits fall whatever the pool, since an undo does not roll later dice again."""
        faces = iter(hits(count, of=20))
        self.world.dice.roll = lambda sides: next(faces)

    async def do_stock(self, move, who, thing, uses):
        await getattr(self, who).slash("resource add", name=thing, uses=uses, **self.place(move))

    async def do_gift(self, move, who, thing, to):
        options = {"name": thing, "to": self.id_of(to), **self.place(move)}
        await getattr(self, who).slash("resource give", **options)

    async def do_spend(self, move, who, thing, seen):
        self.throw(2)
        options = {"resource": thing, "visibility": seen, **self.place(move)}
        await getattr(self, who).slash("roll", skill="guile", **options)

    async def do_mark(self, move, who, verb, boxes):
        options = {"danger": "Wounds", "boxes": boxes, **self.place(move)}
        await getattr(self, who).slash(f"danger {verb}", **options)

    async def do_rename(self, move, who, number):
        await self.name(getattr(self, who), self.id_of(who), f"{who.title()} {number}")

    async def do_tick(self, move, clock):
        panel = (await self._clocks()).message
        (id_,) = (o["value"] for o in panel.controls(*MENUS)[0]["options"] if o["label"] == clock)
        (tick,) = (c for c in panel.components if c.get("label") == "+1" and id_ in c["custom_id"])
        await self.gm.press(tick["custom_id"], on=panel)

    async def do_resize(self, move, clock, size):
        await self.gm.submit(await self.gm.choose(clock, on=await self._clocks()), {"Size": size})

    async def do_reset(self, move, clock):
        await self.gm.submit(await self.gm.choose(clock, on=await self._clocks()), {"filled": "0"})

    async def do_call(self, move, clock, seen):
        await self.gm.slash("call", skill="guile", clock=clock, visibility=seen)
        self.cards[move] = self.world.messages()[-1]

    async def do_answer(self, move, who, count):
        self.throw(count)
        await getattr(self, who).tap("Roll", on=self.cards[move.needs])

    async def do_consequence(self, move, who):
        await self.gm.tap("GM…", on=self.cards[move.needs.needs])
        panel = await self.gm.choose(who.title(), menu="Open the roll")
        await self.gm.submit(await self.gm.tap("Consequence", on=panel), {"Danger": "Wounds"})

    async def do_reveal(self, move):
        await self.gm.tap("Reveal", on=await self.gm.tap("GM…", on=self.cards[move.needs]))

    async def do_restart(self, move):
        await self.world.restart()

    async def do_note(self, move, who, words):
        user = getattr(self, who)
        form = await user.tap("Add a note", on=await user.slash("journal"))
        await user.submit(form, {"words": words})

    async def do_session(self, move, words):
        await self.gm.slash("session start", name=words)

    async def do_summary(self, move, words):
        await self.gm.submit(await self.gm.slash("session end"), {"summary": words})

    async def do_load(self, move, words, size, rule):
        npc = {"name": SPY, "gm_notes": words, "attributes": ATTRIBUTES}
        adventure = {
            "format": "temeraire-bot adventure",
            "version": 1,
            "game": "temeraire",
            "notes": [{"name": "Plot", "text": [words]}],
            "npcs": [npc],
            "clocks": [{"name": "Storm", "size": size}],
            "house_rules": {"adept-cap": rule},
        }
        preview = await self.gm.slash(
            "table import", file=("a.json", json.dumps(adventure).encode())
        )
        await self.gm.tap("Replace", on=preview)

    async def do_begin(self, move, kind):
        self.world.dice.roll = SeededDice(self.seed).roll
        await self.do_resize(move, "Tide", "12")
        await self.gm.slash(f"{kind} start", name="Tonight")
        self.floor = self.world.thread("Tonight")
        await self.begin(self.floor, self.outsiders, SPY)

    async def scene(self):
        async with self.world.app.db.read() as conn:
            return await tapper.play_in(conn, self.floor)

    async def step(self, rng):
        """Answers one of the scene's prompts, with a taste for working on a clock."""
        self.world.dice.roll = SeededDice(rng.random()).roll
        loaded = await self.scene()
        if owed := [decision for decision in loaded.decisions if decision.owed]:
            decision = rng.choice(owed)
            answers = (random_answer(decision.ask, rng) for _ in range(60))
            answer = max(answers, key=lambda answer: taste(answer, decision.ask))
            await tapper.decide(self.world, self.floor, loaded, decision, answer)


class Run:
    """Chooses moves and undoes some, and keeps what stood after each undo for a twin to repeat."""

    def __init__(self, table, seed, mix):
        self.table, self.rng, self.mix = table, random.Random(seed), mix
        self.standing, self.undone, self.refused = [], [], []

    def made(self, name, needs=None):
        return [m for m in self.standing if m.name == name and needs in (None, m.needs)]

    def choose(self, name, entries):
        """Returns a move of this kind, or one that leads up to it."""
        rng = self.rng
        (who, other), clock = rng.sample(PLAYERS, 2), rng.choice(CLOCKS)
        own = {"by": rng.choice((who, "gm")), "aside": who == "tully" and rng.random() < 0.5}
        held = [t for t in ("Rum", "Map") if any(r.uses for r in entries.get((who, t), ()))]
        call = next(reversed(self.made("call")), None)
        answers = self.made("answer", call) if call else []
        waiting = [p for p in PLAYERS if all(answer.args[0] != p for answer in answers)]
        failed = [a for a in answers if not a.args[1] and not self.made("consequence", a)]
        words = f"Number {self.table.world.clock()}"
        match name:
            case "note":
                return Move(name, (who, words), by=own["by"])
            case "session":
                running = len(self.made("session")) > len(self.made("summary"))
                return Move("summary" if running else name, (words,))
            case "load":
                size = entries.get(("Storm", "size"), 2) + 1
                return Move(
                    name, (words, size, entries.get(("settings", RULE)) != "on"), hidden=True
                )
            case "wound":
                return Move("mark", (who, "mark", 1), **own)
            case "gift" if held:
                return Move(name, (who, rng.choice(held), other), **own)
            case "spend" if held:
                seen = rng.choice(("public", "private", "gm"))
                own["by"] = {"private": who, "gm": "gm"}.get(seen, own["by"])
                return Move(name, (who, rng.choice(held), seen), hidden=seen != "public", **own)
            case "stock" | "gift" | "spend":
                return Move("stock", (who, rng.choice(("Rum", "Map")), rng.randint(1, 2)), **own)
            case "mark":
                return Move(name, (who, rng.choice(("mark", "mark", "clear")), 1), **own)
            case "rename":
                return Move(name, (who, rng.randrange(100)), by=own["by"])
            case "tick" if entries[CLOCKS[1], "hits"] < 6:
                return Move(name, CLOCKS[1:])
            case "reset":
                return Move(name, (clock,))
            case "resize":
                return Move(name, ("Tide", str(entries["Tide", "size"] + 2)))
            case "consequence" if failed:
                return Move(name, failed[0].args[:1], hidden=call.hidden, needs=failed[0])
            case "reveal" if call and call.hidden and not self.made("reveal", call):
                return Move(name, needs=call)
            case "restart":
                return Move(name)
        if call and waiting:
            count = 0 if name == "consequence" else rng.choice((0, 2, 3, 3))
            return Move("answer", (rng.choice(waiting), count), hidden=call.hidden, needs=call)
        seen = rng.choice(("public", "public", "private", "gm"))
        clock = CLOCKS[seen != "public"]
        return Move("call", (clock, seen), hidden=seen != "public")

    async def play(self, mix=None):
        mix = mix or self.mix
        table, before = self.table, await self.table.entries()
        move = self.choose(self.rng.choices(list(mix), mix.values())[0], before)
        await table.make(move)
        after = await table.entries()
        move.touched = frozenset(k for k in before | after if before.get(k) != after.get(k))
        if move.touched or move.name == "answer":
            latest = await getattr(table, move.by).slash("undo", **table.place(move))
            move.button = latest.custom_id("Undo")
            older = [m.thing for m in self.standing if m.button]
            assert move.thing not in older, f"{move} is not the latest thing:\n{latest}"
        # A move that was refused never happened, though it might in the twin.
        if move.button or move.name in ("call", "reveal", "restart"):
            self.standing.append(move)

    async def play_a_scene_and_undo_it(self):
        table, gm = self.table, self.table.gm
        begun = (await table.scene()).row.step
        for _ in range(4):
            for _ in range(4):
                await table.world.advance(3)
                await table.step(self.rng)
            await self.play(AMID_A_SCENE)
        while True:
            preview = await more.undo(gm, table.floor)
            assert "stands in the way" not in preview.text, preview
            if int(preview.custom_id("Undo").split(":")[-2].rpartition(".")[2]) <= begun:
                break
            assert "Undone" in (await gm.tap("Undo", on=preview)).text
        self.undone.append((Move("scene"), list(self.standing), await table.entries()))

    async def preview(self, move):
        user = getattr(self.table, move.by)
        shown = await user.slash("undo", **self.table.place(move))
        for menu in shown.message.controls(*MENUS):
            for key in (option["value"] for option in menu["options"]):
                if thing_of(key) == move.thing:
                    return await user.press(menu["custom_id"], on=shown, values=[key])
        return shown

    async def undo_one(self):
        table, before = self.table, await self.table.entries()
        things = [move for move in self.standing if move.button][-WITHIN_REACH:]
        # A thing is the likelier the more has since been done to its sheet, clock or call.
        weights = [
            1 + 3 * sum(bool(move.subjects & later.subjects) for later in things[place:])
            for place, move in enumerate(things, 1)
        ]
        # An import or a session blocks the one before it, so there the later are the likelier.
        if self.mix is STORY_MIX:
            weights = [2**place for place in range(len(things))]
        (move,) = self.rng.choices(things, weights)
        going = [move, *(later for later in self.standing if later.needs is move)]
        user, preview = getattr(table, move.by), await self.preview(move)
        if "Undo" in preview.buttons:
            done = await user.tap("Undo", on=preview)
            if move.name == "summary" and self.made("session")[-1].args > move.args:
                assert "Undone" not in done.text and await table.entries() == before
                self.refused.append(move)
                return
            assert "Undone" in done.text, (move, done)
            self.standing = [other for other in self.standing if other not in going]
            self.undone.append((move, list(self.standing), await table.entries()))
            return

        # Only a later change to the very same entry is a reason to refuse.
        touched = frozenset().union(*(gone.touched for gone in going))
        later = [m for m in self.standing[self.standing.index(move) :] if m not in going]
        causes = [m for m in later if m.touched & touched]
        assert causes and "stands in the way" in preview.text, (move, later, preview)
        if not any(cause.hidden or cause.aside != move.aside for cause in causes):
            assert "changed again since" not in preview.text, (move, causes, preview)
        assert "nothing was undone" in (await user.press(move.button, on=preview)).text
        assert await table.entries() == before
        self.refused.append(move)


@pytest.mark.parametrize(
    ("seed", "rounds", "mix", "scene"),
    [
        (1, 4, MIX, None),
        *(pytest.param(n, 16, MIX, None, marks=pytest.mark.slow) for n in range(2, 7)),
        pytest.param(7, 14, STORY_MIX, None, marks=pytest.mark.slow),
        pytest.param(12, 3, MIX, "ball", marks=pytest.mark.slow),
        *(pytest.param(n, 3, MIX, "battle", marks=pytest.mark.slow) for n in (15, 17)),
    ],
)
async def test_an_undo_is_as_if_only_that_thing_had_never_happened(
    empty_database, tmp_path, make_bot, haste, seed, rounds, mix, scene
):
    def new_world(name):
        path = shutil.copy(empty_database, tmp_path / f"{name}.sqlite3")
        return another_world(f"sqlite:///{path}", make_bot)

    async with new_world("played") as world:
        run = Run(await Table(world, seed).sit_down(), seed, mix)
        if scene:
            run.standing.append(Move("begin", (scene,)))
            await run.table.make(run.standing[-1])
        for round_ in range(rounds):
            for _ in range(2 if round_ else 10):
                await run.play()
            if scene and round_ < 2:
                await run.play_a_scene_and_undo_it()
            await run.undo_one()
    assert len(run.undone) >= len(run.refused)

    # A wrong undo leaves a lasting trace, so one twin answers for several.
    for number, (undone, standing, entries) in enumerate(run.undone[::-TWIN_EVERY]):
        async with new_world(number) as world:
            twin = await Table(world, seed).sit_down()
            for move in standing:
                await twin.make(move)
            assert entries == await twin.entries(), "\n".join(map(repr, (undone, *standing)))
