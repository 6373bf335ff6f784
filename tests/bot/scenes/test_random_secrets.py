"""Random play, with gifts, edits, exports and undos, keeps every secret and every choice."""

import copy

import pytest
from msgspec.structs import replace

from bot.i18n.catalog import words
from bot.privacy.service.export import export
from bot.story.cards.log import write
from bot.story.service.story import Reader
from rules.core import choices, engine
from rules.core.game import Pace
from rules.core.play import Decide
from rules.l5r.intrigue import INTRIGUE, Intrigue
from rules.temeraire.ball import BALL, Ball
from rules.temeraire.sheet import Track
from rules.temeraire.terms import Danger
from tests.support import example_ball, example_intrigue
from tests.support.dice import SeededDice
from tests.support.meddler import GM_ID, Meddler

SECRET = "the seal is forged"


def scandalize(sheet):
    boxes = (sheet.dangers[Danger.SCANDAL].boxes + 1) % 3
    return replace(sheet, dangers=sheet.dangers | {Danger.SCANDAL: Track(1, boxes)})


def upset(sheet):
    return replace(sheet, strife=0 if sheet.strife > sheet.composure else sheet.composure + 1)


GAMES = {
    "ball": (BALL, Ball, example_ball.CAST, scandalize),
    "intrigue": (INTRIGUE, Intrigue, example_intrigue.CAST, upset),
}


def made(loaded):
    return choices.made(loaded.conflict.choices(loaded.play.state))


def bare(loaded):
    state = copy.deepcopy(loaded.play.state)
    choices.clear(loaded.conflict.choices(state))
    return state


def public(events):
    return [event.fact for event in events if not event.only]


class Watch:
    """Remembers, apart from the engine, who chose what and what the table has seen."""

    def __init__(self, table):
        self.table = table
        self.theirs = {}
        """For each seat, every choice that it has held under its present owner."""
        self.latest = {}
        """Each choice as its maker last left it."""
        self.seen = set()
        self.unseen_steps = set()

    def view(self, loaded, user):
        """What a user is shown. A GM who stands in sees a ball's private menus too."""
        actor = self.table.actor(user)
        held, standing_in = loaded.held(actor), user == GM_ID and loaded.row.kind == "ball"
        asks = [
            d.ask
            if d.seat in held
            else (
                d.ask.prompt,
                d.ask.opener,
                [c for c in d.ask.controls if not c.tucked or (standing_in and not d.on_board)],
            )
            for d in loaded.decisions
        ]
        return loaded.board(held), asks

    async def exported(self, user):
        return await export(self.table.app, user, words("en"))

    async def files(self, loaded, user):
        log = await write(self.table.app, loaded, words("en"), Reader(self.table.actor(user), True))
        return log.files, await self.exported(user)

    async def answer(self, before, idle):
        table = self.table
        onlooker = table.rng.choice(table.users)
        copied = await self.files(before, onlooker) if table.rng.random() < 0.1 else None
        if not (done := await table.answer(before, idle)):
            return
        user, decision, given, stepped = done
        after = stepped.loaded
        old, new = (loaded.conflict.choices(loaded.play.state) for loaded in (before, after))
        changed = choices.differing(old, new)
        self.latest = {key: value for key, value in self.latest.items() if key not in changed}
        if public(stepped.events) or before.sheets != after.sheets:
            await self.check_take_back(before, user, Decide(decision.id, given), stepped)
            return
        # What Resume takes from plans is nobody's new choice, and the next Resume takes it again.
        if not changed or bare(before) != bare(after) or before.play.paused != after.play.paused:
            return
        self.unseen_steps.add(after.row.step)
        self.latest |= {key: c.value for key, c in made(after).items() if key in changed}
        # The table may know that someone has chosen, and nothing more.
        waits = [[(d.id, d.owed) for d in loaded.decisions] for loaded in (before, after)]
        if onlooker != user and waits[0] == waits[1]:
            assert self.view(before, onlooker) == self.view(after, onlooker), given
            assert copied is None or copied == await self.files(after, onlooker)

    async def check_take_back(self, before, user, action, stepped):
        """What can be taken back would have gone the same way whatever the others had chosen."""
        actor, latest = self.table.actor(user), await self.table.latest(user)
        if user == GM_ID or not latest or latest.steps[0].record.chose:
            return
        game, play, held = before.conflict, copy.deepcopy(before.play), before.held(actor)
        choices.clear(c for c in game.choices(play.state) if c.seat not in held)
        # The table already sees whether an NPC still has an objective: the scene goes on.
        asked = {decision.id for decision in engine.decisions(game, play, before.sheets)}
        if game is INTRIGUE and action.decision not in asked:
            return
        blind = engine.act(game, play, action, before.sheets, SeededDice(0), self.table.app.ids)
        assert public(blind.events) == public(stepped.events), "a secret is free to learn"

    async def give(self, before):
        if seat := await self.table.give(before):
            self.theirs[seat] = []
            gone = {key for key, choice in made(before).items() if choice.seat == seat}
            self.latest = {key: value for key, value in self.latest.items() if key not in gone}
            kept = [c for c in made(await self.table.now()).values() if c.seat == seat]
            assert not kept, "a new owner finds the last one's choice"
            await self.table.note(before, SECRET)
            owner = (await self.table.now()).characters[seat].entry.owner_id
            copied = b"" if owner == GM_ID else await self.exported(owner)
            assert SECRET.encode() not in copied, "the GM's notes get out"

    async def undo(self):
        latest = await self.table.latest()
        if latest is None:
            return
        assert latest.steps[0].number not in self.unseen_steps, "undo stops at a private step"
        before, stepped = latest.loaded, await self.table.undo(latest)
        after, game = stepped.loaded, before.conflict
        self.seen |= set(game.revealed(before.play.state)) - set(game.revealed(after.play.state))
        was, now = made(before), made(after)
        told = "".join(repr(e.fact) for e in stepped.events if "cleared" in e.fact.kind)
        for key, choice in was.items():
            if self.latest.get(key) == choice.value and key in now:
                assert now[key].value == choice.value, "a private choice reverts"
            elif self.latest.get(key) == choice.value:
                assert repr(choice.seat) in told, "a private choice is erased in silence"
                del self.latest[key]
        if not public(stepped.events)[1:] or after.play.paused:
            assert not self.seen & now.keys(), "a seen choice is sealed again"
            for key, choice in now.items():
                assert (key, choice.value) in self.theirs[choice.seat], "an old owner's is back"

    def remember(self, before, after):
        old, new = (loaded.conflict.choices(loaded.play.state) for loaded in (before, after))
        self.seen -= choices.differing(old, new) & made(after).keys()
        for key, choice in made(after).items():
            known = self.theirs.setdefault(choice.seat, [])
            known += [] if (key, choice.value) in known else [(key, choice.value)]


def check_settled(loaded, ids):
    """Nothing is left that would happen by itself, and somebody is asked."""
    assert loaded.owing
    state = loaded.play.state
    invitation = isinstance(state, Ball) and state.round and state.round.invitation
    # A card's implied yes waits one step, in case its player is about to write a refusal.
    if not (invitation and state.plan(invitation[1]).implied):
        again = engine.refresh(loaded.game, loaded.play, loaded.sheets, SeededDice(0), ids)
        assert (again.play, again.events) == (loaded.play, ()), "the scene is behind its sheets"


async def play(db, name, seed, moves):
    game, state, cast, harm = GAMES[name]
    opening = state(name="Evening", pace=list(Pace)[seed % 2])
    table = await Meddler(db, seed).start(game, opening, list(cast.values())[:6])
    watch = Watch(table)
    before = now = await table.now()
    weights = {"answer": 80, "skip": 3, "door": 1, "give": 3, "edit": 7, "undo": 3}
    for number, move in enumerate(
        table.rng.choices(list(weights), list(weights.values()), k=moves)
    ):
        shown = set(game.revealed(now.play.state)) - set(game.revealed(before.play.state))
        before = now
        # An undo is at its most delicate just after a reveal.
        match "undo" if shown and table.rng.random() < 0.5 else move:
            case "answer":
                # Everyone plans for a while, and then play runs into those plans.
                await watch.answer(now, idle=1 if number % 60 < 25 else 0.2)
            case "skip":
                await table.skip()
            case "door":
                await table.door(now)
            case "give":
                await watch.give(now)
            case "edit":
                await table.edit(now, harm)
            case "undo":
                for _ in range(table.rng.choice((1, 2, 4))):
                    await watch.undo()
        now = await table.now()
        if now.row.over:
            break
        watch.remember(before, now)
        check_settled(now, table.app.ids)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow(postgres=True)
async def test_secrets_and_choices_outlast_every_interruption(db, name):
    await play(db, name, 1, 80)


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(1, 8))
async def test_so_they_do_in_many_longer_plays(db, name, seed):
    await play(db, name, seed, 240)
