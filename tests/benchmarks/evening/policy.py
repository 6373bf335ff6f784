"""What four players and a GM want of a three-round ball. It knows nothing of the interface.

Each wish is drawn from the seed, the round and the guest, so it does not depend on when it is
asked. Guests go by name. Changing this file makes earlier figures incomparable.
"""

import random
from dataclasses import dataclass

from rules.temeraire.ball.terms import GOALS, Aim, Dance
from rules.temeraire.sheet import Devotion, Sheet, Track
from rules.temeraire.terms import Attribute, Danger, DevotionKind, Rank, Skill

ROUNDS = 3
PLAYERS = ("August", "Constance", "Marco", "Julia")
STEADY = ("Magnus", "Chiara")
"""Each of these NPCs wants one thing until they get it."""
FICKLE = ("Anna Maria", "Felix")
"""These want something different each round."""
NPCS = (*STEADY, *FICKLE)
GUESTS = (*PLAYERS, *NPCS)
USUAL_COST = "stress-2"

_FITTING = {
    Aim.LEARN: (Skill.INTUITION, Skill.ATTENTION, Skill.GUILE),
    Aim.SECRET: (Skill.INTUITION, Skill.ATTENTION, Skill.GUILE),
    Aim.EMBARRASS: (Skill.PERFORMANCE, Skill.PROPRIETY, Skill.GUILE),
    Aim.CONVINCE: (Skill.PERSUASION, Skill.COERCION),
    Aim.PRESENT: (Skill.PERFORMANCE, Skill.PROPRIETY),
    Aim.COMPOSURE: (Skill.PROPRIETY, Skill.ENDURANCE),
}
_FROM_THE_SIDE = {Aim.LEARN: Aim.SECRET, Aim.CONVINCE: Aim.CONVINCE}


@dataclass(frozen=True)
class Wish:
    """One guest's wishes for one round."""

    person: str | None
    """Whom they have business with, on the floor or beside it."""
    goal: Aim
    otherwise: Aim
    """Their goal in a dance with anyone else."""
    invites: tuple[str, ...]
    """They ask the first of these who is free, and else watch."""
    refuses: tuple[str, ...]
    stands_near: bool = False

    def turn(self, free):
        return next((name for name in self.invites if name in free), None)

    def dancing(self, partner):
        return self.goal if partner == self.person else self.otherwise

    def watching(self, watchers):
        if self.person in watchers and self.goal in _FROM_THE_SIDE:
            return _FROM_THE_SIDE[self.goal], self.person
        return Aim.COMPOSURE, None


class Policy:
    def __init__(self, seed):
        self.seed = seed
        self.round = 0
        self.satisfied = set()
        """The steady NPCs who have got what they came for."""
        self.sheets = {name: self._sheet(name) for name in GUESTS}

    def _rng(self, *about):
        return random.Random(repr((self.seed, *about)))

    def _chance(self, *about):
        return self._rng(self.round, *about).random()

    def _sheet(self, name):
        rng, npc = self._rng("sheet", name), name in NPCS
        dice = rng.sample(rng.choice(((3, 2, 2, 1), (3, 3, 1, 1), (2, 2, 2, 2))), 4)
        ranks = (Rank.ADEPT, Rank.TRAINED, Rank.TRAINED, Rank.TRAINED)
        held = (Devotion(kind, f"A {kind}", rng.randint(1, 2)) for kind in DevotionKind)
        scandal = Track(rng.randint(0, 2), rng.randint(0, 2))
        return Sheet(
            name=name,
            npc=npc,
            attributes=dict(zip(Attribute, dice, strict=True)),
            skills={} if npc else dict(zip(rng.sample(list(Skill), 4), ranks, strict=True)),
            dangers=dict.fromkeys(Danger, Track()) | {Danger.SCANDAL: scandal},
            devotions=() if npc else tuple(held),
        )

    def dance(self, number):
        """One round of the evening has a named dance."""
        rng = self._rng("dance")
        named, which = rng.choice(list(Dance)[1:]), rng.randint(1, ROUNDS)
        return named if number == which else Dance.PLAIN

    def refuses(self, name):
        """One guest in eight will not dance with one other."""
        rng = self._rng("grudge", name)
        others = PLAYERS if name in NPCS else [guest for guest in GUESTS if guest != name]
        return (rng.choice(others),) if rng.random() < 1 / 8 else ()

    def wish(self, name, number=None):
        number = number or self.round
        return self._npc_wish(name, number) if name in NPCS else self._pc_wish(name, number)

    def _pc_wish(self, name, number):
        rng, refuses = self._rng("wish", name, number), self.refuses(name)
        others = [guest for guest in (*NPCS, *GUESTS) if guest not in (name, *refuses)]
        invites = tuple(dict.fromkeys(rng.sample(others, len(others))))[:2]
        goal, watches, near = rng.choice(GOALS), rng.random() < 0.15, rng.random() < 0.5
        near = near and watches and goal in _FROM_THE_SIDE
        return Wish(invites[0], goal, goal, () if watches else invites, refuses, near)

    def _npc_wish(self, name, number):
        rng, refuses = self._rng("wish", name), self.refuses(name)
        habit = rng.choice(GOALS)
        if name in self.satisfied:
            return Wish(None, habit, habit, (), refuses)
        others = [guest for guest in GUESTS if guest not in (name, *refuses)]
        weights = [1 if guest in NPCS else 4 for guest in others]
        wants = {}
        while len(wants) < ROUNDS:
            goal = rng.choice((Aim.LEARN, Aim.EMBARRASS, Aim.CONVINCE))
            wants[rng.choices(others, weights)[0], goal] = None
        person, goal = list(wants)[number - 1 if name in FICKLE else 0]
        return Wish(person, goal, habit, (person,), refuses)

    def succeeded(self, name, aim, target):
        wish = self.wish(name)
        wanted = aim in (wish.goal, _FROM_THE_SIDE.get(wish.goal)) and target == wish.person
        if name in STEADY and wanted:
            self.satisfied.add(name)

    def skill(self, name, aim):
        """The suggested skill, unless another that fits is better by two dice."""
        sheet = self.sheets[name]

        def dice(skill):
            trained = sheet.rank(skill) is not Rank.UNTRAINED
            return sheet.attributes[skill.attribute] + trained + (skill is aim.skill)

        return max(_FITTING[aim], key=dice)

    def guarantee(self, name):
        return self._rng("guarantee", name).random() < 0.5

    def invokes(self, aim, hits, behind):
        """The kinds worth a box, best first: to escape a Defeat, or a duty to escape a cost."""
        if hits == 0:
            kinds = DevotionKind.DUTY, DevotionKind.DESIRE
            return kinds[1:] if behind else kinds
        return (DevotionKind.DUTY,) if hits == 1 and aim is not Aim.COMPOSURE else ()

    def cost(self, name):
        """Four costs in five are the GM's usual one."""
        return USUAL_COST if self._chance("cost", name) < 0.8 else "scandal-2"

    def pays(self, name):
        return self._chance("pays", name) < 0.85

    def danger(self, target):
        return Danger.SCANDAL if self._chance("danger", target) < 0.8 else Danger.DISHONOR

    def stays(self, name, other):
        return other not in self.refuses(name)

    def convinced(self, name):
        return self._rng(self.round, "convinced", name).choice(("duty", "desire", "stress"))

    def answer(self, name):
        return "yes" if self._chance("answer", name) < 0.5 else "no"

    def benefits(self):
        """Best first."""
        return "level", "stress", "scandal", "favor", "resource", "nothing"
