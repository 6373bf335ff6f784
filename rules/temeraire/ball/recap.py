"""The end of the ball: what the evening changed, and which temporary resources last."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.decisions import GM, Answer, Button, Menu, Option, Question, ask
from rules.core.facts import Fact, Text, Who, fact, lines
from rules.core.text import keyed
from rules.temeraire import dangers, devotions, resources
from rules.temeraire.ball import door
from rules.temeraire.ball.benefits import temporary
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Guest, Phase
from rules.temeraire.sheet import Resource, Sheet
from rules.temeraire.terms import Danger

RECAP = "recap"
KEEPSAKES = "keepsakes"
MOST_LISTED = 8


def end(floor: Floor) -> None:
    ball, tell = floor.ball, floor.marker(RECAP).tell
    ball.phase = Phase.OVER
    ball.plans, ball.cards, ball.lines, ball.charges = {}, {}, {}, []
    for scene in ball.round.scenes if ball.round else []:
        for part in scene.parts if scene.sealed else []:
            part.pick = None
    tell(fact("ball-over", name=Text(ball.name), rounds=ball.number, guests=len(ball.guests)))
    for heading, entries in (
        (fact("ball-recap-promises"), list(_promises(floor))),
        (fact("ball-recap-questions"), list(_exchanges(floor))),
        (fact("ball-recap-sheets"), list(_sheets(floor)) if ball.round else []),
    ):
        for event in (heading, *entries) if entries else ():
            tell(event)


def _quoted(line: Fact, words: str) -> Fact:
    quote = fact("ball-quote", words=Text(words)) if words else None
    return fact("ball-lines", lines=lines(line, quote))


def _promises(floor: Floor) -> Iterator[Fact]:
    for p in floor.ball.promises:
        line = fact("ball-recap-promise", who=Who(p.giver), other=Who(p.to), kind=p.devotion.kind)
        yield _quoted(line, p.devotion.text)


def _exchanges(floor: Floor) -> Iterator[Fact]:
    for e in floor.ball.exchanges:
        line = fact("ball-recap-question", who=Who(e.asker), other=Who(e.target), answer=e.answer)
        yield _quoted(line, e.words)


def _sheets(floor: Floor) -> Iterator[Fact]:
    for seat in floor.ball.guests | floor.ball.farewells:
        if found := changes(floor, seat):
            yield fact("ball-recap-sheet", who=Who(seat))
            yield from found


def changes(floor: Floor, seat: str) -> list[Fact]:
    """What the evening has changed for a guest, including before they left or stepped out."""
    earlier, guest = floor.ball.farewells.get(seat, []), floor.ball.guests.get(seat)
    if guest is None or seat not in floor.step.sheets:
        return earlier
    return [*earlier, *(_npc_changes if guest.npc else _changes)(guest, floor.sheet(seat))]


def _changes(guest: Guest, sheet: Sheet) -> Iterator[Fact]:
    then = guest.arrival
    for danger in Danger:
        old, new = then.dangers[danger], sheet.dangers[danger]
        if old != new:
            boxes = dangers.boxes_of(new.boxes, new.size)
            shown = boxes if old.level == new.level else dangers.show(new)
            yield fact("ball-recap-danger", danger=danger, old=dangers.show(old), new=shown)
    now = door.uses(sheet)
    for name in {**then.uses, **now}:
        had, has = then.uses.get(name, 0), now.get(name, 0)
        if had != has:
            yield fact("ball-recap-resource", name=Text(name), old=had, new=has)
    for key, devotion in devotions.by_key(sheet).items():
        if key not in then.marked or then.marked[key] != devotion.marked:
            yield fact(
                "ball-recap-devotion",
                kind=devotion.kind,
                label=devotion.label,
                new=key not in then.marked,
                boxes=dangers.boxes_of(devotion.marked, devotion.level),
            )


def _npc_changes(guest: Guest, sheet: Sheet) -> Iterator[Fact]:
    """Only by how much, and only where the table saw it happen."""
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
