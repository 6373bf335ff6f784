"""What the evening changed: the recap, the temporary resources, and the journal's notes."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.decisions import GM, Answer, Button, Menu, Option, Question, ask
from rules.core.facts import Fact, Item, Text, Who, fact, lines
from rules.core.game import Note
from rules.core.text import keyed
from rules.temeraire import arrival, dangers, devotions, resources
from rules.temeraire.ball.benefits import temporary
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Ball, Guest, Phase
from rules.temeraire.sheet import Resource, Sheet

RECAP = "recap"
KEEPSAKES = "keepsakes"
MOST_LISTED = 8
UNRECALLED = (
    "ball-recap-promises",
    "ball-recap-promise",
    "ball-recap-sheets",
    "ball-recap-sheet",
    "ball-recap-danger",
    "ball-recap-resource",
    "ball-recap-devotion",
    "ball-recap-npc",
)
"""The lines that Previously… leaves out: the sheets have the numbers, and it lists the promises."""


def end(floor: Floor) -> None:
    ball, tell = floor.ball, floor.marker(RECAP).tell
    ball.phase = Phase.OVER
    ball.plans, ball.charges = {}, []
    tell(fact("ball-over", name=Text(ball.name), rounds=ball.number, guests=len(ball.guests)))
    for heading, entries in (
        (fact("ball-recap-promises"), list(_promises(floor))),
        (fact("ball-recap-questions"), list(_exchanges(floor))),
        (fact("ball-recap-sheets"), list(_sheets(floor)) if ball.round else []),
    ):
        for event in (heading, *entries) if entries else ():
            tell(event)


def _quoted(line: Fact, words: str) -> Item:
    return lines(line, fact("ball-quote", words=Text(words)) if words else None)


def _promises(floor: Floor) -> Iterator[Fact]:
    for p in floor.ball.promises:
        line = fact("ball-recap-promise", who=Who(p.giver), other=Who(p.to), kind=p.devotion.kind)
        yield fact("ball-lines", lines=_quoted(line, p.devotion.text))


def _exchanges(floor: Floor) -> Iterator[Fact]:
    for e in floor.ball.exchanges:
        line = fact("ball-recap-question", who=Who(e.asker), other=Who(e.target), answer=e.answer)
        yield fact("ball-lines", lines=_quoted(line, e.words))


def _sheets(floor: Floor) -> Iterator[Fact]:
    for seat in floor.ball.guests | floor.ball.farewells:
        if found := changes(floor, seat):
            yield fact("ball-recap-sheet", who=Who(seat))
            yield from found


def changes(floor: Floor, seat: str) -> list[Fact]:
    """Return what the evening has changed for a guest, including before they stepped out."""
    earlier, guest = floor.ball.farewells.get(seat, []), floor.ball.guests.get(seat)
    if guest is None or seat not in floor.step.sheets:
        return earlier
    sheet = floor.sheet(seat)
    found = _npc_changes(guest, sheet) if guest.npc else arrival.changes(guest.arrival, sheet)
    return [*earlier, *found]


def _npc_changes(guest: Guest, sheet: Sheet) -> Iterator[Fact]:
    """Yield by how much an NPC's dangers changed, and only where the table saw it happen."""
    for danger in guest.shown:
        old, new = guest.arrival.dangers[danger], sheet.dangers[danger]
        if gained := (new.level - old.level) * new.size + new.boxes - old.boxes:
            levels, boxes = divmod(abs(gained), new.size)
            amount = dangers.amount(danger, boxes, levels)
            yield fact("ball-recap-npc", amount=amount, rose=gained > 0)


def _held(floor: Floor, seat: str, name: str) -> tuple[str, Resource] | None:
    key = temporary(floor.sheet(seat), name)
    return (key, resources.by_key(floor.sheet(seat))[key]) if key else None


def _settle(floor: Floor, gift: tuple[str, str], *, keep: bool) -> None:
    floor.ball.gifts.remove(gift)
    seat = gift[0]
    if held := _held(floor, *gift):
        key, resource = held
        sheet = resources.change(floor.sheet(seat), key, None)
        lasting = replace(resource, temporary=False)
        floor.step.sheets[seat] = resources.gain(sheet, lasting) if keep else sheet
        told = fact("ball-keepsake", who=Who(seat), name=Text(resource.name), kept=keep)
        floor.step.tell(RECAP, told)


def questions(floor: Floor) -> Iterator[Question]:
    gifts = keyed((g for g in floor.ball.gifts if g[0] in floor.step.sheets), " ".join)
    labels = {
        key: fact("ball-keepsake-label", who=Who(gift[0]), name=Text(held[1].name))
        for key, gift in gifts.items()
        if (held := _held(floor, *gift))
    }
    if not labels:
        return

    def resolve(answer: Answer) -> None:
        for key in answer.chosen or gifts:
            _settle(floor, gifts[key], keep=answer.control == "keep")

    listed = [fact("small", text=label) for label in labels.values()][:MOST_LISTED]
    more = len(labels) - len(listed)
    options = tuple(Option(key, label) for key, label in labels.items())
    asked = ask(
        lines(fact("ball-keepsakes"), *listed, fact("ball-and-more", more=more) if more else None),
        Menu("one", fact("ball-keepsakes-one"), options) if len(options) > 1 else None,
        Button("keep", fact("ball-keepsakes-keep", count=len(options)), "good"),
        Button("drop", fact("ball-keepsakes-drop", count=len(options))),
    )
    yield Question(KEEPSAKES, RECAP, GM, asked, resolve, owed=False)


def notes(ball: Ball) -> Iterator[Note]:
    """Yield the ball's promises and answers, for the journal."""
    for number, p in enumerate(ball.promises):
        line = fact("journal-promise", who=Who(p.giver), other=Who(p.to))
        text, key = _quoted(line, p.devotion.text), devotions.key_of(p.on_sheet)
        yield Note("promise", f"promise/{number}", text, p.giver, p.to, key)
    for number, e in enumerate(ball.exchanges):
        line = fact("ball-recap-question", who=Who(e.asker), other=Who(e.target), answer=e.answer)
        yield Note("answer", f"answer/{number}", _quoted(line, e.words), e.asker)
