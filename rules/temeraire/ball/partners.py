"""Dance or watch: the invitations, standing near a watcher, and the polonaise's price."""

from collections.abc import Iterable, Iterator

from rules.core.decisions import Answer, Button, Menu, Option, Question, ask
from rules.core.facts import Item, Who, fact, lines, many
from rules.temeraire import dangers
from rules.temeraire.ball import agendas, picks
from rules.temeraire.ball.agendas import some
from rules.temeraire.ball.floor import Floor, only_answer
from rules.temeraire.ball.state import Part, Phase, Scene
from rules.temeraire.ball.terms import Aim, Dance
from rules.temeraire.terms import Danger

SNUB = (Danger.STRESS, Danger.SCANDAL)
"""One box of each, for a guest whose neighbour moves away."""
ON_THE_FLOOR = 2
"""How many approaches and offers the floor's card has room for. The rest get their own."""

POLONAISE_STRESS = 1
MOST_PRICED = 6


def advance(floor: Floor) -> None:
    if not floor.round.unplaced:
        floor.ball.phase = Phase.POLONAISE


def questions(floor: Floor) -> Iterator[Question]:
    round_ = floor.round
    if round_.invitation:
        yield _reply(floor, *round_.invitation)
    # A skip asks again before the phase has moved on, when everyone may be placed.
    elif round_.unplaced:
        yield _turn(floor)


def _turn(floor: Floor) -> Question:
    round_ = floor.round
    seat, dancers = round_.unplaced[0], round_.dancers
    topic = round_.card
    free = [other for other in round_.order if other != seat and other not in dancers]
    watchers = round_.watchers.seats

    def resolve(answer: Answer) -> None:
        floor.explain("turn", seat)
        if watchers:
            floor.explain("beside", seat)
        if answer.control == "invite":
            other = answer.choice
            if answer != planned:
                floor.ball.revise(seat, watch=False, invite=other, near=False)
            round_.invitation = seat, other
            floor.step.tell(topic, fact("ball-invites", who=Who(seat), other=Who(other)))
            return
        if answer != planned:
            floor.ball.revise(seat, watch=True, invite=None, near=answer.control == "beside")
        floor.step.tell(topic, fact("ball-watches", who=Who(seat), alone=not free))
        round_.watchers.parts.append(Part(seat))
        if answer.control == "beside":
            approach(floor, seat, answer.choice)

    partners = tuple(
        Option(other, Who(other), fact("ball-is-watching") if other in watchers else None)
        for other in free
    )
    asked = ask(
        lines(
            fact("ball-turn", who=Who(seat)),
            fact("ball-turn-hint") if floor.hint("turn") else None,
            fact("ball-beside-hint") if watchers and floor.hint("beside") else None,
        ),
        Menu("invite", fact("ball-turn-invite"), partners),
        beside_menu(fact("ball-turn-beside"), watchers),
        Button("watch", fact("ball-turn-watch")),
    )
    planned = _planned_turn(floor, seat, free) or only_answer(asked)
    key = floor.topic("turn", seat)
    return Question(key, topic, seat, asked, resolve, default=Answer("watch"), planned=planned)


def _planned_turn(floor: Floor, seat: str, free: list[str]) -> Answer | None:
    plan = floor.plan(seat)
    target = plan.action.target if plan.action and plan.watch and plan.near else None
    if target and floor.round.watchers.part(target):
        return Answer("beside", (target,))
    if plan.invite or plan.watch:
        wanted = (plan.invite, plan.second) if plan.invite else ()
        other, watches = next((s for s in wanted if s in free), None), plan.watch or plan.settles
    else:
        other, watches = agendas.invitee(floor, seat, free), agendas.course(floor, seat).watches
    if other:
        return Answer("invite", (other,))
    return Answer("watch") if watches else None


def _shamed(floor: Floor, *seats: str) -> list[str]:
    """Return who gains a Scandal level from a refusal: the more scandalous, or both."""
    levels = {seat: floor.sheet(seat).dangers[Danger.SCANDAL].level for seat in seats}
    return [seat for seat in seats if levels[seat] == max(levels.values())]


def _reply(floor: Floor, inviter: str, seat: str) -> Question:
    round_, marker = floor.round, floor.marker(floor.round.card)
    shamed = _shamed(floor, inviter, seat)

    def resolve(answer: Answer) -> None:
        round_.invitation = None
        floor.explain("reply", seat)
        if answer.control == "accept-to":
            # That answers both of the dance card's questions, so it is in.
            floor.ball.revise(seat, goal=Aim(answer.choice), partner=inviter, handed=True)
        if answer.control != "decline":
            marker.tell(fact("ball-accepts", who=Who(seat)))
            stop_watching(floor, seat)
            round_.pairs.append(Scene(inviter, [Part(inviter), Part(seat)]))
            return
        marker.tell(fact("ball-declines", who=Who(seat), other=Who(inviter)))
        if floor.plan(inviter).partner:
            floor.ball.revise(inviter, goal=None, partner=None)
        for other in shamed:
            marker.mark(other, Danger.SCANDAL, levels=1)
        send_to_watch(floor, [inviter], marker.topic)

    plan = floor.plan(seat)
    accepts = False if inviter in plan.but else plan.accept
    if plan.implied and seat in floor.step.planning:
        # Their next line may be a refusal.
        accepts = None
    if accepts is None:
        accepts = agendas.accepts(floor, seat, inviter)
    if accepts is None and floor.npc(inviter, seat):
        accepts = True
    cost = fact("ball-decline-price", who=many(map(Who, shamed)), both=len(shamed) > 1)
    confirm = fact("ball-decline-confirm", other=Who(inviter), price=cost)
    return Question(
        key=floor.topic("turn", inviter, "reply"),
        topic=marker.topic,
        seat=seat,
        ask=ask(
            lines(
                fact("ball-invited", who=Who(seat), other=Who(inviter)),
                fact("ball-invited-hint") if floor.hint("reply") else None,
            ),
            Button("accept", fact("ball-accept"), "good"),
            Button(
                "decline",
                fact("ball-decline", price=cost),
                "bad",
                confirm=confirm if floor.by_post else None,
            ),
            Menu("accept-to", fact("ball-accept-to"), picks.GOAL_OPTIONS),
        ),
        resolve=resolve,
        default=Answer("accept"),
        planned=None if accepts is None else Answer("accept" if accepts else "decline"),
    )


def send_to_watch(floor: Floor, seats: list[str], topic: str) -> None:
    """Make watchers of guests who meant to dance. They too may stand near someone."""
    round_, watchers = floor.round, floor.round.watchers
    watchers.parts += map(Part, seats)
    for seat in seats:
        round_.may_approach[seat] = watchers.others(seat)
        floor.step.tell(topic, fact("ball-left-watching", who=Who(seat)))


def stop_watching(floor: Floor, seat: str) -> None:
    """Take a guest from the watchers, which ends any standing near or by them."""
    round_ = floor.round
    round_.watchers.drop(seat)
    round_.may_approach.pop(seat, None)
    round_.approaching = {a: b for a, b in round_.approaching.items() if seat not in (a, b)}
    round_.beside = {a: b for a, b in round_.beside.items() if seat not in (a, b)}


def beside_menu(label: Item, seats: Iterable[str]) -> Menu:
    price = fact("ball-beside-price")
    return Menu("beside", label, tuple(Option(seat, Who(seat), price) for seat in seats))


def approach(floor: Floor, seat: str, other: str) -> None:
    topic = floor.round.card
    floor.round.may_approach.pop(seat, None)
    floor.round.approaching[seat] = other
    floor.step.tell(topic, fact("ball-approaches", who=Who(seat), other=Who(other)))


def approach_questions(floor: Floor) -> Iterator[Question]:
    round_ = floor.round

    def topic(place: int, seat: str) -> str:
        return floor.round.card if place < ON_THE_FLOOR else floor.topic("beside", seat)

    for place, (seat, other) in enumerate(round_.approaching.items()):
        yield _stay(floor, seat, other, topic(place, seat))
    for place, seat in enumerate(round_.may_approach, len(round_.approaching)):
        if others := round_.watchers.others(seat):
            yield _offer_approach(floor, seat, others, topic(place, seat))


def _offer_approach(floor: Floor, seat: str, watchers: list[str], topic: str) -> Question:
    return Question(
        key=floor.topic("beside", seat, "offer"),
        topic=topic,
        seat=seat,
        ask=ask(None, beside_menu(fact("ball-offer-beside", who=Who(seat)), watchers)),
        resolve=lambda answer: approach(floor, seat, answer.choice),
        owed=False,
    )


def _stay(floor: Floor, seat: str, other: str, topic: str) -> Question:
    marker = floor.marker(topic)

    def resolve(answer: Answer) -> None:
        del floor.round.approaching[seat]
        if answer.control == "stay":
            floor.round.beside[seat] = other
            marker.tell(fact("ball-stays", who=Who(other), other=Who(seat)))
            return
        marker.tell(fact("ball-moves-away", who=Who(other), other=Who(seat)))
        for danger in SNUB:
            marker.mark(seat, danger, 1)

    price = many(marker.price(seat, danger, 1) for danger in SNUB)
    stays = agendas.accepts(floor, other, seat)
    if stays is None and floor.npc(seat, other):
        stays = True
    return Question(
        key=floor.topic("beside", seat, "stay"),
        topic=marker.topic,
        seat=other,
        ask=ask(
            fact("ball-approached", who=Who(other), other=Who(seat), price=price),
            Button("stay", fact("ball-stay"), "good"),
            Button("move", fact("ball-move-away"), "bad"),
        ),
        resolve=resolve,
        default=Answer("stay"),
        planned=None if stays is None else Answer("stay" if stays else "move"),
    )


def advance_polonaise(floor: Floor) -> None:
    round_ = floor.round
    agreed = all(part.willing for pair in round_.pairs for part in pair.parts)
    if agreed or round_.dance is not Dance.POLONAISE:
        floor.ball.phase = Phase.SCENES


def polonaise_questions(floor: Floor) -> Iterator[Question]:
    prompt = _polonaise_prompt(floor)
    for pair in floor.round.pairs:
        # The GM answers once for a pair of NPCs.
        groups = [pair.parts] if floor.npc(*pair.seats) else [[part] for part in pair.parts]
        yield from (_polonaise_question(floor, pair, g, prompt) for g in groups if not g[0].willing)


def _costly(floor: Floor, seat: str) -> bool:
    track = floor.sheet(seat).dangers[Danger.STRESS]
    return track.boxes + POLONAISE_STRESS >= track.size


def _polonaise_prompt(floor: Floor) -> Item:
    """Return one prompt for all the dancers, which warns each player who would gain a level."""
    marker = floor.marker(floor.round.card)
    asked = [p.seat for pair in floor.round.pairs for p in pair.parts if not p.willing]
    warned = [seat for seat in asked if not floor.npc(seat) and _costly(floor, seat)]
    prices = (
        fact(
            "ball-polonaise-price",
            who=Who(s),
            price=marker.price(s, Danger.STRESS, POLONAISE_STRESS),
        )
        for s in warned[:MOST_PRICED]
    )
    return lines(fact("ball-polonaise", who=some(asked)), *prices)


def _planned_polonaise(floor: Floor, seats: list[str]) -> Answer | None:
    plans = [floor.plan(seat).polonaise for seat in seats]
    if False in plans:
        return Answer("leave")
    willing = (
        plan or agendas.course(floor, s).directs for s, plan in zip(seats, plans, strict=True)
    )
    return Answer("dance") if all(willing) else None


def _polonaise_question(floor: Floor, pair: Scene, parts: list[Part], prompt: Item) -> Question:
    marker, seat = floor.marker(floor.round.card), parts[0].seat
    who = many(Who(part.seat) for part in parts)
    spent = [s for s in pair.seats if not dangers.can_choose(floor.sheet(s), Danger.STRESS)]

    def resolve(answer: Answer) -> None:
        if answer.control == "leave":
            leaver = Who(spent[0] if spent else seat)
            marker.tell(fact("ball-polonaise-left", who=leaver, spent=bool(spent)))
            floor.round.pairs.remove(pair)
            send_to_watch(floor, pair.seats, marker.topic)
            return
        for part in parts:
            part.willing = True
        if all(part.willing for part in pair.parts):
            one, other = map(Who, pair.seats)
            marker.tell(fact("ball-polonaise-danced", who=one, other=other))
            for dancer in pair.seats:
                marker.mark(dancer, Danger.STRESS, POLONAISE_STRESS)

    dance = Button(
        "dance",
        fact("ball-polonaise-dance", price=dangers.amount(Danger.STRESS, POLONAISE_STRESS)),
        "primary",
    )
    price = marker.price(seat, Danger.STRESS, POLONAISE_STRESS)
    asked = ask(
        prompt,
        None if spent else dance,
        Button("leave", fact("ball-polonaise-leave")),
        aside=fact("ball-polonaise-own", who=who, price=price),
        shared=True,
    )
    return Question(
        key=floor.topic("polonaise", pair.key, seat),
        topic=marker.topic,
        seat=seat,
        ask=asked,
        resolve=resolve,
        default=Answer("leave" if spent or _costly(floor, seat) else "dance"),
        planned=only_answer(asked) or _planned_polonaise(floor, [part.seat for part in parts]),
    )
