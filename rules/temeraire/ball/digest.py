"""Folds a card's lines, so that it says each thing once. The stored facts are unchanged."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from rules.core.facts import Fact, Item, Many, Value, Who, fact, lines, many
from rules.core.game import company
from rules.temeraire.ball.terms import Aim


def digest(told: Sequence[Fact]) -> list[Fact]:
    gathered = company(told, "ball-arrives", parted_by=("ball-leaves", "ball-stays-away"))
    return _tries(list(_floor(gathered)))


def _item(said: Fact, name: str) -> Item:
    value = said.values[name]
    assert not isinstance(value, int | str)
    return value


def _hits(value: Value) -> Value:
    """Return the number in a fact that gives hits, even if the dice come with it."""
    assert isinstance(value, Fact)
    return _hits(value.values["left"]) if "left" in value.values else value.values["hits"]


def _unless_plain(hits: Value, dice: Item) -> Fact | None:
    """Return a number of hits, unless the ticks on the dice already give it."""
    faces = dice.items if isinstance(dice, Many) else ()
    ticks = sum(isinstance(face, Fact) and face.kind == "die-hit" for face in faces)
    return None if hits == ticks else fact("hits", hits=hits)


def _floor(told: Sequence[Fact]) -> Iterator[Fact]:
    """Make one list of the order, and one line of an acceptance or of an NPC's new level."""
    previous: Fact | None = None
    for kind, run in groupby(told, lambda said: said.kind):
        if kind == "ball-order-place":
            run = iter([fact("ball-lines", lines=lines(*map(_place, run)))])
        for said in run:
            if previous and (previous.kind, kind) == ("ball-invites", "ball-accepts"):
                said = fact("ball-paired", who=previous.values["who"], other=said.values["who"])
            elif previous and (previous.kind, kind) == ("ball-npc-danger", "danger-rose"):
                who, amount = said.values["who"], previous.values["amount"]
                track = fact("track-risen", level=said.values["level"], boxes="")
                said = fact("danger-marked", who=who, amount=amount, track=track)
            elif previous:
                yield previous
            previous = said
    if previous:
        yield previous


def _place(said: Fact) -> Fact:
    dice = _item(said, "dice")
    hits = _unless_plain(_hits(said.values["hits"]), dice)
    shown = many((dice, fact("ball-counted", hits=hits) if hits else None), "space")
    entry = fact("ball-order-entry", place=said.values["place"], who=said.values["who"], dice=shown)
    return fact("small", text=entry)


@dataclass
class _Try:
    """What one card tells of a guest's roll: the aim, the dice as they changed, and the result."""

    who: Who
    aim: Item | None = None
    dice: list[Item] = field(default_factory=list)
    notes: list[Item] = field(default_factory=list)
    mark: Item = field(default_factory=lambda: fact("ball-rolled-mark"))
    outcome: Item | None = None

    def line(self) -> Fact:
        dice = self.dice[0]
        for later in self.dice[1:]:
            dice = fact("ball-dice-changed", before=dice, after=later)
        told = many((self.aim, self.outcome, dice), "dots")
        return fact(
            "ball-lines",
            lines=lines(
                fact("ball-try", mark=self.mark, who=self.who, told=told),
                fact("small", text=many(self.notes, "dots")) if self.notes else None,
            ),
        )

    def invoke(self, said: Fact) -> None:
        self.dice = [*(self.dice or [_item(said, "before")]), _item(said, "after")]
        self.outcome = None
        duty, devotion = said.values["duty"], said.values["devotion"]
        self.notes.append(fact("ball-invoked", duty=duty, devotion=devotion))

    def judge(self, said: Fact) -> None:
        if said.kind == "ball-composed":
            self.mark = fact("ball-composed-mark")
            self.outcome = fact("ball-spare", hits=said.values["hits"])
            return
        left = _unless_plain(_hits(said.values["hits"]), self.dice[-1])
        self.mark = _item(said, "mark")
        result = fact("ball-try-result", result=said.values["result"])
        self.outcome = many((result, fact("ball-counted", hits=left) if left else None), "space")


def _rolled(said: Fact) -> _Try | None:
    """Return the try that a line of dice begins, if this is one."""
    parts = said.values.get("lines")
    first, *notes = parts.items if isinstance(parts, Many) and parts.items else (None,)
    if not (isinstance(first, Fact) and first.kind == "ball-rolls"):
        return None
    who = first.values["who"]
    assert isinstance(who, Who)
    sources = [_item(note, "text") for note in notes if isinstance(note, Fact)]
    return _Try(who, dice=[_item(first, "dice")], notes=sources, outcome=_item(first, "hits"))


def _aim(reveal: Fact, *, dancing: bool) -> Fact:
    aim = Aim(str(reveal.values["aim"]))
    # A dancer's target is the partner in the heading.
    if dancing or not aim.targeted:
        return aim.fact
    return fact("ball-pick-at", aim=aim.value, target=reveal.values["target"])


def _tries(told: Sequence[Fact]) -> list[Fact]:
    """Put each guest's aim, invocations and result where their dice are."""
    shown: list[Fact | _Try] = []
    reveals: dict[Value | None, Fact] = {}
    unjudged: dict[Value | None, _Try] = {}
    aimed: list[Who] = []
    dancing = any(said.kind == "ball-scene" and said.values["dancing"] == "yes" for said in told)
    for said in told:
        named = said.values.get("who")
        who = named if isinstance(named, Who) else None
        if begun := _rolled(said):
            if reveal := reveals.pop(begun.who, None):
                shown.remove(reveal)
                aimed.append(begun.who)
                begun.aim = _aim(reveal, dancing=dancing)
            unjudged[begun.who] = begun
            shown.append(begun)
        elif said.kind == "invoked" and who:
            if who not in unjudged:
                unjudged[who] = _Try(who)
                shown.append(unjudged[who])
            unjudged[who].invoke(said)
        elif said.kind in ("ball-verdict", "ball-composed") and who in unjudged:
            unjudged.pop(who).judge(said)
        # The aim beside the result has already said that the barb struck home.
        elif not (said.kind == "ball-embarrassed" and who in aimed):
            if said.kind == "ball-reveals":
                reveals[who] = said
            elif said.kind == "ball-adjusted-roll":
                # The dice above are out of date, so the result is told below the ruling.
                unjudged.pop(who, None)
            shown.append(said)
    return [each.line() if isinstance(each, _Try) else each for each in shown]
