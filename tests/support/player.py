"""Plays any game on its rules alone, with no database and no Discord."""

from msgspec import json

from bot.i18n.catalog import words
from rules.core import engine
from rules.core.decisions import Answer, Button, Menu
from rules.core.play import Decide, Play
from tests.support.dice import ScriptedDice, counting_ids


def as_offered(decisions, control, chosen):
    """Return a choice as it is given where several menus share one, as an NPC's objectives do."""
    controls = [c for decision in decisions for c in decision.ask.controls]
    if chosen and all(c.key != control for c in controls):
        joined = f"{control}-{chosen[0]}"
        for menu in (c for c in controls if isinstance(c, Menu)):
            if any(option.key == joined for option in menu.options):
                return menu.key, (joined,)
    return control, chosen


class Player:
    """Holds a play and its sheets from one step to the next, and sits in every seat."""

    def __init__(self, game, state, sheets, dice=None):
        self.game, self.sheets = game, dict(sheets)
        self.dice, self.ids = dice or ScriptedDice(), counting_ids()
        self.events = []
        self._take(engine.start(game, state, self.sheets, self.dice, self.ids))

    def _take(self, outcome):
        self.play, self.decisions, self.latest = outcome.play, outcome.decisions, outcome.events
        self.sheets = self.sheets | outcome.changed
        self.events += outcome.events
        return outcome

    @property
    def state(self):
        return self.play.state

    @property
    def owed(self):
        return [decision for decision in self.decisions if decision.owed]

    @property
    def waiting_for(self):
        return {decision.seat for decision in self.owed}

    def act(self, action, dice=()):
        """`dice` are the faces that this step must roll, no more and no fewer."""
        if dice:
            self.dice.script(*dice)
        outcome = engine.act(self.game, self.play, action, self.sheets, self.dice, self.ids)
        assert not getattr(self.dice, "left", None), f"dice were not rolled: {self.dice.left}"
        return self._take(outcome)

    def offers(self, seat):
        """The keys of every control that a seat has, leaving out those on the board."""
        asked = (d for d in self.decisions if d.seat == seat and not d.on_board)
        return {control.key for decision in asked for control in decision.ask.controls}

    def decision(self, seat, control, *, on_board=False):
        for decision in sorted(self.decisions, key=lambda d: not d.owed):
            keys = [c.key for c in decision.ask.controls]
            if decision.seat == seat and control in keys and decision.on_board == on_board:
                return decision
        raise AssertionError(f"{seat} is not offered {control}, but {self.offers(seat)}")

    def answer(self, seat, control, *chosen, on_board=False, **fields):
        asked = [d for d in self.decisions if d.seat == seat]
        control, chosen = as_offered(asked, control, chosen)
        decision = self.decision(seat, control, on_board=on_board)
        return Decide(decision.id, Answer(control, chosen, fields))

    def tap(self, seat, control, *chosen, dice=(), **rest):
        return self.act(self.answer(seat, control, *chosen, **rest), dice)

    def edit(self, seat, sheet):
        """Change a sheet from outside the play."""
        self.sheets = self.sheets | {seat: sheet}
        self.decisions = engine.decisions(self.game, self.play, self.sheets)

    def snapshot(self):
        return self.play, self.sheets

    def undo(self, snapshot):
        then, self.sheets = snapshot
        return self._take(
            engine.rewind(self.game, self.play, then, self.sheets, self.dice, self.ids)
        )

    def reload(self):
        """Save and load the play, as a restart would."""
        self.play = json.decode(json.encode(self.play), type=Play[self.game.state_type])

    def board(self, seats=()):
        return engine.board(self.game, self.play, self.sheets, seats)

    def say(self, item, **how):
        names = {seat: sheet.name for seat, sheet in self.sheets.items()}
        return words("en").say(item, names=names, **how)

    def story(self, events=None):
        return "\n".join(self.say(e.fact) for e in (self.events if events is None else events))

    def prompt(self, seat, control):
        return self.say(self.decision(seat, control).ask.prompt)

    def label(self, seat, control):
        return self.say(self.decision(seat, control).ask.control(control).label, plain=True)


def random_answer(ask, random):
    """An answer that passes `ask.check`. A game may still refuse a form's fields together."""
    control = random.choice(ask.controls)
    if isinstance(control, Button):
        return Answer(control.key, fields={f.key: _random_field(f, random) for f in control.form})
    count = random.randint(control.least, min(control.most, len(control.options)))
    return Answer(control.key, tuple(o.key for o in random.sample(control.options, count)))


def _random_field(field, random):
    if not field.required and random.random() < 0.4:
        return ""
    if field.options:
        return random.choice(field.options).key
    if field.range:
        return str(random.randint(*field.range))
    return random.choice(("a fan", "*Who* is @everyone?", "秘密の手紙", "x" * field.limit))
