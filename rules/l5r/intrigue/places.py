"""Range, as named places. Until the GM names one, everyone is together and nothing shows."""

from collections.abc import Iterator, Mapping, Sequence

from rules.core import limits
from rules.core.decisions import GM, Answer, Button, Field, Menu, Option, Question, ask, people
from rules.core.errors import IllegalError
from rules.core.facts import Item, Text, Who, fact, lines, many
from rules.core.text import fold, keyed
from rules.l5r.intrigue.court import Court, forms, pages
from rules.l5r.intrigue.state import Place

PLACES = "places"
MOST_PLACES = 6
MAIN = ""
"""The place of everyone whom the GM has put nowhere."""


def name(place: str) -> Item:
    return Text(place) if place else fact("intrigue-main-place")


def _by_key(court: Court) -> dict[str, str]:
    return {"main": MAIN, **keyed((place.name for place in court.intrigue.places), str)}


def move(court: Court, seats: Sequence[str], place: str) -> None:
    for seat in seats:
        court.guests[seat].place, court.guests[seat].moving = place, None
    who = many(map(Who, seats))
    court.tell(fact("intrigue-moves", who=who, count=len(seats), place=name(place)))


def new_place_forms(court: Court) -> Iterator[Button]:
    earshot = (
        Option("no", fact("intrigue-earshot", heard=False), selected=True),
        Option("yes", fact("intrigue-earshot", heard=True)),
    )
    return forms(
        "place",
        fact("intrigue-new-place"),
        fact("intrigue-field-who"),
        people(court.guests),
        Field("name", fact("intrigue-field-place"), limit=limits.NAME),
        Field("heard", fact("intrigue-field-earshot"), False, earshot),
    )


def put(court: Court, fields: Mapping[str, str]) -> None:
    """Name a place with its first guest. Naming it again can change who hears it."""
    held, heard = court.intrigue.places, fields["heard"] == "yes"
    place = next((p for p in held if fold(p.name) == fold(fields["name"])), None)
    if place is None:
        if len(held) >= MOST_PLACES:
            occupied = {name for g in court.guests.values() for name in (g.place, g.moving)}
            held[:] = [p for p in held if p.name in occupied]
        if len(held) >= MOST_PLACES:
            raise IllegalError("error-intrigue-places", most=MOST_PLACES)
        held.append(place := Place(fields["name"]))
    place.overheard = heard
    move(court, [fields["which"]], place.name)
    court.tell(fact("small", text=fact("intrigue-earshot", heard=heard)))


def ask_to_move(court: Court, seat: str) -> Iterator[Button]:
    guest = court.guests[seat]
    options = tuple(Option(k, name(p)) for k, p in _by_key(court).items() if p != guest.place)
    if options and guest.moving is None:
        where = Field("place", fact("intrigue-field-where"), options=options)
        label = fact("intrigue-ask-to-move", npc=guest.npc)
        yield Button("move", label, form=(where,), tucked=True, stays=True)


def request(court: Court, seat: str, key: str) -> None:
    place = _by_key(court)[key]
    if court.npc(seat):
        move(court, [seat], place)
    else:
        court.guests[seat].moving = place
        court.tell(fact("intrigue-would-move", who=Who(seat), place=name(place)))


def questions(court: Court) -> Iterator[Question]:
    for seat, guest in court.guests.items():
        if guest.moving is not None:
            yield _permit(court, seat, guest.moving)
    if court.intrigue.places:
        yield _panel(court)


def _permit(court: Court, seat: str, place: str) -> Question:
    def resolve(answer: Answer) -> None:
        if answer.control == "let":
            move(court, [seat], place)
        else:
            court.guests[seat].moving = None
            court.tell(fact("intrigue-stays-put", who=Who(seat)))

    shown = ask(
        fact("intrigue-move-ask", who=Who(seat), place=name(place)),
        Button("let", fact("intrigue-let-move", who=Who(seat)), "good"),
        Button("hold", fact("intrigue-hold")),
    )
    return Question(f"move/{seat}", court.topic, GM, shown, resolve, default=Answer("hold"))


def _panel(court: Court) -> Question:
    def resolve(answer: Answer) -> None:
        verb, _, rest = answer.control.partition("-")
        if verb == "send":
            move(court, answer.chosen, _by_key(court)[rest.rpartition("-")[0]])
        elif verb == "place":
            put(court, answer.fields)
        else:
            court.intrigue.places = []
            for guest in court.guests.values():
                guest.place, guest.moving = MAIN, None
            court.tell(fact("intrigue-together"))

    menus, rows = [], []
    for key, place in _by_key(court).items():
        away = people(seat for seat, guest in court.guests.items() if guest.place != place)
        for page, label, part in pages(fact("intrigue-send", place=name(place)), away):
            menus.append(Menu(f"send-{key}-{page}", label, part, 1, len(part), stays=True))
        here = many(Who(seat) for seat, guest in court.guests.items() if guest.place == place)
        heard = fact("intrigue-earshot", heard=court.overheard(place)) if place else None
        rows.append(fact("l5r-entry", what=name(place), text=here))
        rows += [fact("small", text=heard)] if heard else []
    shown = ask(
        None,
        *menus,
        *new_place_forms(court),
        Button("together", fact("intrigue-bring-together")),
        aside=lines(*rows),
        opener=fact("intrigue-places-opener"),
    )
    return Question(PLACES, PLACES, GM, shown, resolve, owed=False, on_board=True)
