"""Random balls, with every kind of interruption, never jam and never leak a pick."""

import copy
import random
from collections import Counter

import pytest
from msgspec.structs import replace

from rules.core import engine, limits
from rules.core.decisions import GM, Button
from rules.core.errors import RefusalError
from rules.core.facts import Text
from rules.core.game import Pace
from rules.core.play import Away, Decide, End, Join, Remove, Skip, StayAway
from rules.core.step import Step
from rules.temeraire import usual_cost
from rules.temeraire.ball import BALL, Ball
from rules.temeraire.ball.plan import Agenda, Pursuit
from rules.temeraire.ball.terms import GOALS, TARGETED_ACTIONS, Aim, Dance, Pick
from rules.temeraire.house import GUESSED_PAIRINGS, HouseRules
from rules.temeraire.sheet import Devotion, Resource, Sheet, Track
from rules.temeraire.terms import Attribute, Danger, DevotionKind, Rank, Skill
from tests.support.dice import SeededDice
from tests.support.player import Player, random_answer

FAIR_REFUSALS = {
    "error-cost-incomplete",
    "error-stress-full",
    "error-ball-adjust-nothing",
    "error-ball-no-guests",
    "error-ball-many-aims",
    "error-ball-already-absent",
    "error-nothing-to-skip",
    "error-too-many-guests",
}


def random_sheet(rng, name, npc):
    def track():
        size = rng.randint(2, 4)
        return Track(8, size, size) if rng.random() < 0.1 else Track(rng.randint(0, 3), 1, size)

    def entries():
        return range(limits.ENTRIES if rng.random() < 0.03 else rng.randint(0, 2))

    return Sheet(
        name=name,
        npc=npc,
        attributes={attribute: rng.randint(0, 4) for attribute in Attribute},
        skills={} if npc else {s: rng.choice(list(Rank)[1:]) for s in rng.sample(list(Skill), 6)},
        guarantee=rng.choice((None, True, False)),
        dangers={danger: track() for danger in Danger},
        devotions=tuple(Devotion(rng.choice(list(DevotionKind)), f"Vow {n}", 2) for n in entries()),
        burden={kind: rng.randint(0, 2) for kind in DevotionKind},
        resources=tuple(Resource(f"Gift {n}", rng.randint(0, 2), n == 1) for n in entries()),
        equipment=("Sabre",),
    )


def random_agenda(rng, seat, seats):
    others = [other for other in seats if other != seat]

    def aim():
        person, only = rng.choice((None, *others)), rng.choice((None, None, 1, 2))
        return Pursuit(rng.choice(GOALS), person, rng.choice(("", "Will you?")), only)

    aims = tuple(aim() for _ in range(rng.randint(0, 3)))
    return Agenda(aims, (rng.choice(others),), rng.random() < 0.5, rng.choice((None, *GOALS)))


class RandomBall(Player):
    def __init__(self, seed, guests, *, meddling):
        self.rng = rng = random.Random(seed)
        self.meddling, self.checked, self.history = meddling, {}, []
        seats = [f"seat{n:06}" for n in range(guests + 2)]
        house = HouseRules(
            {cell: rng.random() < 0.5 for cell in GUESSED_PAIRINGS if rng.random() < 0.2},
            *(rng.random() < 0.3 for _ in range(5)),
        )
        rounds = 1 if guests > 12 else rng.randint(1, 2)
        ball = Ball(
            name="N" * limits.NAME,
            description=rng.choice(("", "d" * limits.TEXT)),
            pace=rng.choice(list(Pace)),
            rounds=rounds,
            house=house,
            keepsake="A favor",
        )
        npcs = rng.choice((0, 0.4, 0.4, 0.9))
        sheets = {s: random_sheet(rng, f"Guest {s[-2:]}", rng.random() < npcs) for s in seats}
        if rng.random() < 0.5:
            ball.usual_cost = rng.choice(list(usual_cost.CHOICES.values()))
            for seat in (seat for seat in seats if sheets[seat].npc):
                ball.revise(seat, agenda=random_agenda(rng, seat, seats))
        super().__init__(BALL, ball, sheets, SeededDice(seed))
        self.act(Join(tuple(seats[:guests])))
        self.tap(GM, "dance", list(Dance)[seed % len(Dance)].value)

    def run(self):
        for _ in range(3000):
            self.check()
            if BALL.over(self.state) and not self.decisions:
                return
            try:
                self.move()
            except RefusalError as error:
                if error.fact.kind not in FAIR_REFUSALS:
                    raise
                self.say(error.fact)
        raise AssertionError("the ball never ended")

    def move(self):
        rng, over = self.rng, BALL.over(self.state)
        if self.meddling and not over and rng.random() < 0.2:
            return self.meddle()
        self.history = [*self.history[-2:], self.snapshot()]
        finished = "end" in self.offers(GM) and self.state.number >= self.state.rounds
        if not over and (finished or not self.state.guests):
            return self.act(End())
        optional = [d for d in self.decisions if self.meddling or not d.on_board]
        decision = rng.choice(optional if over or rng.random() < 0.25 else self.owed)
        return self.act(Decide(decision.id, random_answer(decision.ask, rng)))

    def meddle(self):
        rng, seat = self.rng, self.rng.choice(list(self.sheets))
        guest = seat in self.state.guests
        match rng.choice(("skip", "skip", "away", "door", "edit", "edit", "adjust", "undo")):
            case "skip":
                self.act(Skip(tuple(sorted(self.waiting_for))[: rng.randint(1, 3)]))
            case "away" if guest:
                self.act(Away((seat,), rng.random() < 0.6))
            case "door":
                self.act(Remove(seat) if guest else rng.choice((Join, Join, StayAway))((seat,)))
            case "edit":
                old = self.sheets[seat]
                self.edit(seat, random_sheet(rng, old.name, old.npc))
            case "adjust":
                decision = self.decision(GM, "pace", on_board=True)
                self.act(Decide(decision.id, random_answer(decision.ask, rng)))
            case "undo" if self.history:
                self.undo(self.history.pop())

    def check(self):
        assert self.owed or BALL.over(self.state), "nobody can act"
        before = self.play
        self.reload()
        assert self.play == before
        for event in self.latest:
            assert 0 < len(self.say(event.fact)) < 1500
            assert event.topic.isascii() and len(event.topic) <= 45
        self.latest = ()
        if self.rng.random() < 1 / max(3, len(self.sheets) / 2):
            self.check_questions()
            self.check_secrecy()
            assert len("\n".join(map(self.say, self.board().sections))) <= 3500
        for decision in self.decisions:
            if self.checked.get(decision.id) != decision.ask:
                if not decision.on_board or self.rng.random() < 0.03:
                    self.check_wording(decision)
                self.checked[decision.id] = decision.ask

    def check_questions(self):
        questions = list(BALL.questions(self.state, Step(self.sheets)))
        assert len({question.key for question in questions}) == len(questions)
        prompts = Counter(q.topic for q in questions if q.ask.prompt and not q.ask.shared)
        assert max(prompts.values(), default=0) <= 8, "too many prompts for one message"
        for question in questions:
            assert question.seat == GM or question.seat in self.state.guests
            calls_the_round = any(c.key in ("begin", "next") for c in question.ask.controls)
            if question.owed and not calls_the_round:
                question.ask.check(question.default)

    def check_wording(self, decision):
        ask = decision.ask
        assert ask.controls and decision.topic.isascii() and len(decision.topic) <= 45
        assert ask.opener or not any(control.tucked for control in ask.controls)
        assert len({control.key for control in ask.controls}) == len(ask.controls)
        for text in filter(None, (ask.prompt, ask.aside, ask.opener)):
            assert self.say(text)
        for control in ask.controls:
            assert len(control.key) <= 24 and 0 < len(self.say(control.label, plain=True)) <= 80
            assert control.confirm is None or self.say(control.confirm)
            fields = control.form if isinstance(control, Button) else ()
            for field in fields:
                assert len(self.say(field.label, plain=True)) <= 45 and len(field.options) <= 25
            for holder in fields if isinstance(control, Button) else (control,):
                for option in holder.options:
                    for text in filter(None, (option.label, option.hint)):
                        # What a player typed is clipped when it is shown.
                        assert isinstance(text, Text) or 0 < len(self.say(text, plain=True)) <= 100

    def check_secrecy(self):
        """Give one guest another pick and another plan: nobody else may see a difference."""
        rng, twin = self.rng, copy.deepcopy(self.state)
        scenes = twin.round.scenes if twin.round else []
        sealed = {p.seat: s for s in scenes if s.sealed and s.parts[1:] for p in s.parts}
        awaited = {d.seat for d in self.owed if d.ask.controls[0].key in ("learn", "composure")}
        picking = sealed if twin.phase == "scenes" else {}
        if picked := [seat for seat in picking if seat not in awaited]:
            seat = rng.choice(picked)
            aim = rng.choice((Aim.COMPOSURE, *TARGETED_ACTIONS))
            action = Pick(aim, rng.choice(sealed[seat].others(seat)) if aim.targeted else None)
            twin.revise(seat, goal=rng.choice(GOALS), partner=None, action=action)
        elif twin.guests:
            seat = rng.choice(list(twin.guests))
            # That someone has picked is no secret.
            if seat not in picking:
                twin.revise(seat, goal=rng.choice(GOALS))
        else:
            return
        twin.revise(seat, accept=False, watch=True, words="Will you?")

        def seen(state):
            play = replace(self.play, state=state)
            decisions = engine.decisions(BALL, play, self.sheets)
            others = [GM, *(other for other in self.sheets if other != seat)]
            return engine.board(BALL, play, self.sheets, others), [
                replace(d, ask=replace(d.ask, aside=None)) if d.seat == seat else d
                for d in decisions
            ]

        assert seen(twin) == seen(self.state)
        scheming = copy.deepcopy(self.state)
        for other in (other for other in twin.guests if self.sheets[other].npc):
            agenda = random_agenda(rng, other, self.sheets)
            if other in awaited:
                # An agenda that gave the pick would make it, and the table would see that.
                agenda = replace(agenda, aims=(), watches=False, otherwise=None)
            elif other in picking:
                agenda = replace(agenda, watches=True, otherwise=rng.choice(GOALS))
            scheming.revise(
                other, agenda=agenda, line=None if other in awaited else twin.plan(other).line
            )

        def seen_by_players(state):
            board, decisions = seen(state)
            public = (d for d in decisions if d.topic != "npcs")
            return board, [
                replace(d, ask=replace(d.ask, aside=None))
                if d.seat in picking and self.sheets[d.seat].npc
                else d
                for d in public
            ]

        assert seen_by_players(scheming) == seen_by_players(self.state)


@pytest.mark.parametrize("meddling", [False, True])
@pytest.mark.parametrize("guests", range(1, 7))
@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 12), marks=pytest.mark.slow)])
def test_small_balls(guests, meddling, seeds):
    for seed in seeds:
        RandomBall(1000 * guests + 100 * meddling + seed, guests, meddling=meddling).run()


@pytest.mark.parametrize(
    ("guests", "meddling"),
    [
        (9, True),
        (14, False),
        pytest.param(27, True, marks=pytest.mark.slow),
        pytest.param(40, False, marks=pytest.mark.slow),
    ],
)
def test_crowded_balls(guests, meddling):
    RandomBall(guests, guests, meddling=meddling).run()
