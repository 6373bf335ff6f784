"""A ball together with the step being taken: what every phase works on."""

from dataclasses import dataclass, replace

from rules.core.decisions import Answer, Ask, Button, Question
from rules.core.facts import Fact, Item, Who, fact
from rules.core.game import Pace
from rules.core.step import Step
from rules.temeraire.ball.plan import Plan
from rules.temeraire.ball.state import Ball, Part, Round, Scene
from rules.temeraire.ball.terms import Dance
from rules.temeraire.dangers import Marker
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Danger

PER_TOPIC = 3
ON_ONE_CARD = 4
"""So many watchers still share one card."""


@dataclass(frozen=True, slots=True)
class Floor:
    ball: Ball
    step: Step[Sheet]

    @property
    def round(self) -> Round:
        assert self.ball.round
        return self.ball.round

    @property
    def by_post(self) -> bool:
        return self.ball.pace is Pace.PLAY_BY_POST

    def npc(self, *seats: str) -> bool:
        """Whether the GM plays all of these."""
        return all(self.ball.guests[seat].npc for seat in seats)

    def sheet(self, seat: str) -> Sheet:
        return self.step.sheets[seat]

    def favored(self, seat: str) -> bool:
        return self.ball.guests[seat].favored(self.sheet(seat))

    def plan(self, seat: str) -> Plan:
        """Return the lines of a seat's plan that count now."""
        return self.ball.plan(seat).in_force

    def topic(self, *parts: str | int) -> str:
        return "/".join(map(str, (f"r{self.ball.number}", *parts)))

    def hint(self, rule: str) -> bool:
        """Whether the table has yet to be reminded of a rule."""
        return rule not in self.ball.explained

    def explain(self, rule: str, seat: str | None = None) -> None:
        """Note that a rule was explained, unless to an NPC, whose prompt may never have shown."""
        if self.hint(rule) and not (seat and self.npc(seat)):
            self.ball.explained.append(rule)

    def marker(self, topic: str, dance: Dance = Dance.PLAIN) -> "BallMarker":
        return BallMarker(self.step, topic, self.ball.house, self.ball, dance)

    def paged(self, place: int, *parts: str) -> str:
        """Return the topic for the guest at this place.

        One message cannot hold everyone's prompts, so every `PER_TOPIC` guests get a new topic.
        """
        page = place // PER_TOPIC
        return self.topic(*parts, page) if page else self.topic(*parts)

    def stage(self, scene: Scene, seat: str | None = None) -> "BallMarker":
        """Return the marker of a scene, or of one part in it. A dance touches only its dancers."""
        place = scene.seats.index(seat) if seat else 0
        if len(scene.parts) <= ON_ONE_CARD:
            place = 0
        dance = self.round.dance if scene.dancing else Dance.PLAIN
        return self.marker(self.paged(place, "scene", scene.key), dance)


@dataclass
class BallMarker(Marker):
    ball: Ball
    dance: Dance

    def hidden(self, seat: str) -> bool:
        return self.step.sheets[seat].npc

    def boxes(self, seat: str, danger: Danger, boxes: int) -> int:
        return boxes + self.dance.scandal if danger is Danger.SCANDAL and boxes else boxes

    def price(self, seat: str, danger: Danger, boxes: int = 0, levels: int = 0) -> Item:
        if levels or self.boxes(seat, danger, boxes):
            return super().price(seat, danger, boxes, levels)
        return fact("ball-minuet-price")

    def mark(self, seat: str, danger: Danger, boxes: int = 0, levels: int = 0) -> None:
        if levels or self.boxes(seat, danger, boxes):
            super().mark(seat, danger, boxes, levels)
        else:
            self.tell(fact("ball-minuet-spares", who=Who(seat)))

    def tell(self, event: Fact) -> None:
        who = event.values.get("who")
        if "track" in event.values and isinstance(who, Who) and self.hidden(who.seat):
            marked = event.kind == "danger-marked"
            event = fact("ball-npc-danger", who=who, marked=marked, amount=event.values["amount"])
        super().tell(event)

    def changed(self, seat: str, danger: Danger, before: Sheet) -> None:
        guest, round_ = self.ball.guests.get(seat), self.ball.round
        if not (guest and round_):
            return
        if danger not in guest.shown:
            guest.shown.append(danger)
        rose = self.step.sheets[seat].dangers[danger].level > before.dangers[danger].level
        if danger is Danger.STRESS and rose and seat not in round_.reacting:
            round_.reacting.append(seat)
        self.check_favor(seat)

    def check_favor(self, seat: str) -> None:
        guest, sheet = self.ball.guests[seat], self.step.sheets[seat]
        if guest.favored(sheet):
            guest.favor = sheet.dangers[Danger.SCANDAL]
        elif guest.favor is not None:
            guest.favor = None
            self.tell(fact("ball-favor-ends", who=Who(seat)))


def held_answer(question: Question, part: Part) -> Question:
    """Take the answer that a guest gave in place of Stand, if this is its question."""
    control = next((c for c in question.ask.controls if c.key == part.ahead), None)

    def resolve(answer: Answer) -> None:
        part.ahead = ""
        question.resolve(answer)

    if not isinstance(control, Button):
        return replace(question, resolve=resolve)
    fields = {field.key: part.words for field in control.form}
    return replace(question, resolve=resolve, planned=Answer(control.key, fields=fields))


def only_answer(ask: Ask) -> Answer | None:
    """Return the answer to take without asking, where there is no other."""
    match ask.controls:
        case [Button(key=key, form=())]:
            return Answer(key)
    return None
