"""The dance card: planning ahead of one's turn, so that a slow round needs few hand-offs.

A line that its guest sets counts at once. Lines that were filled in from the last round count
only when the card is handed in, so nothing is ever played that they have not chosen.
"""

import copy
from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.controls import form_button
from rules.core.decisions import Answer, Button, Field, Menu, Option, Question, ask
from rules.core.facts import Who, fact, lines
from rules.temeraire.ball import agenda_editor, dance_card, picks
from rules.temeraire.ball.dance_card import FIELDS, FIXED, LABELS
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Phase, Pick, Plan
from rules.temeraire.ball.terms import TARGETED_ACTIONS, Dance
from rules.temeraire.pool_question import toggle
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Danger, Rank

PLAN = "plan"
MOST_NAMED = agenda_editor.MOST_NAMED

_Aimed = dict[str, list[tuple[str, Option]]]
"""For each menu, the options that name another guest, with that guest's seat."""


def questions(floor: Floor) -> Iterator[Question]:
    ball = floor.ball
    playing = ball.phase not in (Phase.SETUP, Phase.INTERVAL)
    dancers = floor.round.dancers if playing else set()
    free = [s for s in (floor.round.order if playing else ball.guests) if s not in dancers]
    aimed: _Aimed = {
        "turn": [(s, Option(f"invite-{s}", fact("ball-plan-invite", who=Who(s)))) for s in free],
        "else": [(s, Option(f"invite-{s}", fact("ball-plan-second", who=Who(s)))) for s in free],
        "action": [
            (s, Option(f"{aim.value}-{s}", picks.describe(Pick(aim, s))))
            for aim in TARGETED_ACTIONS
            for s in free
        ],
    }
    for level in {_scandal(floor, seat) for seat in ball.guests}:
        aimed[f"reply-{level}"] = [(s, _refusal(s, _scandal(floor, s) - level)) for s in free]
    ahead = _ahead(floor) if playing else dict.fromkeys(ball.guests, tuple(LABELS))
    dance = floor.round.dance if playing else ball.next_dance
    plain = dance is not Dance.POLONAISE or ball.phase is Phase.SCENES
    for seat, menus in ahead.items():
        # An NPC's dice need no plan: they fall by themselves.
        idle = ("roll" if floor.npc(seat) else "", "polonaise" if plain else "")
        if menus := tuple(menu for menu in menus if menu not in idle):
            yield _question(floor, seat, menus, aimed)


def _scandal(floor: Floor, seat: str) -> int:
    return floor.sheet(seat).dangers[Danger.SCANDAL].level


def _refusal(seat: str, lead: int) -> Option:
    """With its price. `lead` is by how much that guest is the more scandalous."""
    price = fact("ball-plan-price", who="both" if not lead else "they" if lead > 0 else "you")
    return Option(f"but-{seat}", fact("ball-plan-but", who=Who(seat)), price)


def _ahead(floor: Floor) -> dict[str, tuple[str, ...]]:
    """What each guest of this round has yet to be asked."""
    round_, phase = floor.round, floor.ball.phase
    pairing = phase is Phase.CHOOSING
    found: dict[str, tuple[str, ...]] = {}
    for seat in round_.unplaced if pairing else []:
        inviting = round_.invitation and round_.invitation[0] == seat
        found[seat] = tuple(LABELS)[1 if inviting else 0 :]
    for scene in round_.scenes:
        menus = ("goal", "polonaise", "roll") if scene.dancing else ("action", "else", "roll")
        if scene.sealed and phase is Phase.SCENES:
            # A card that is handed in late still gives its pick.
            found |= {part.seat: ("roll",) if part.pick else menus for part in scene.parts}
        elif scene.sealed:
            invitable = pairing and not scene.dancing
            found |= dict.fromkeys(scene.seats, tuple(LABELS)[1:] if invitable else menus)
    return found


def _question(floor: Floor, seat: str, menus: tuple[str, ...], aimed: _Aimed) -> Question:
    ball, player = floor.ball, not floor.npc(seat)
    card = ball.cards.get(seat) or floor.plan(seat)
    open_ = player and seat not in ball.handed
    owed = open_ and floor.by_post and ball.phase is Phase.CHOOSING and floor.merged
    # A GM can see the controls, so the button may not depend on what the card says.
    routine = open_ and len(dance_card.unset(Plan(), menus)) > 1
    unset = dance_card.unset(card, menus) if routine else []

    def resolve(answer: Answer) -> None:
        if answer.control.startswith("invoking"):
            others = {other for other in ball.standing if other != seat}
            ball.standing = sorted(others if answer.control == "invoking-on" else {*others, seat})
        elif answer.control in ("hand-in", "later"):
            _hand_in(floor, seat, menus if answer.control == "hand-in" else ())
        elif answer.control == "usual":
            for key in unset:
                _write(floor, seat, Answer(key, (dance_card.USUAL[key],)))
        else:
            _write(floor, seat, answer)

    def menu(key: str) -> Menu:
        listed = aimed.get(f"reply-{_scandal(floor, seat)}" if key == "reply" else key, ())
        others = [(s, option) for s, option in listed if s != seat]
        adept = dance_card.ADEPT if key == "roll" and _chooses(floor.sheet(seat)) else ()
        options = (*FIXED[key], *(option for _, option in others), *adept)
        return Menu(key, LABELS[key], options, tucked=True, stays=True)

    planned = list(dance_card.describe(card, menus)) or [fact("ball-plan-empty")]
    state = fact("ball-plan-state", handed=not open_, carried=ball.coming > 1) if player else None
    usual = fact("ball-plan-usual-is", polonaise="polonaise" in unset) if unset else None
    asked = ask(
        fact("ball-plan-asked") if owed else None,
        *map(menu, menus),
        Button("hand-in", fact("ball-plan-hand-in"), "primary", tucked=True, stays=True)
        if open_
        else None,
        Button("usual", fact("ball-plan-usual"), tucked=True, stays=True) if routine else None,
        Button("later", fact("ball-plan-later"), stays=True) if owed else None,
        *(_extras(floor, seat, owed=owed) if player else ()),
        aside=lines(fact("ball-plan", who=Who(seat)), *planned, state, usual),
        opener=fact("ball-plan-opener"),
        shared=owed,
    )
    default = Answer("later") if owed else None
    return Question(f"{PLAN}/{seat}", PLAN, seat, asked, resolve, owed, default, on_board=not owed)


def _chooses(sheet: Sheet) -> bool:
    """Whether they may be asked to choose between the Adept's die and the guarantee."""
    return sheet.guarantee is None and Rank.ADEPT in sheet.skills.values()


def _extras(floor: Floor, seat: str, *, owed: bool) -> Iterator[Button]:
    sheet = floor.sheet(seat)
    argument = Field("argument", fact("ball-argument-field"), required=False)
    words = Field("words", fact("ball-request-field", aim="either"), required=False)
    yield form_button("say", fact("ball-plan-say"), argument, words)
    # A GM can stand in for a card that is owed, and would see how this is set.
    if not owed and (sheet.devotions or seat in floor.ball.standing):
        yield toggle("invoking", fact("ball-plan-invoking"), seat not in floor.ball.standing)


def _write(floor: Floor, seat: str, answer: Answer) -> None:
    ball = floor.ball
    dance_card.change(ball.plans.setdefault(seat, Plan()), answer)
    if seat in ball.cards:
        dance_card.change(ball.cards[seat], answer)
        _adopt(floor, seat, [answer.control] if answer.control in FIELDS else [])
    elif not floor.npc(seat):
        ball.cards[seat] = copy.deepcopy(ball.plans[seat])


def _adopt(floor: Floor, seat: str, menus: list[str]) -> None:
    card, plan = floor.ball.cards[seat], floor.ball.plans.setdefault(seat, Plan())
    for field in (field for menu in menus for field in FIELDS[menu]):
        setattr(plan, field, copy.copy(getattr(card, field)))


def _hand_in(floor: Floor, seat: str, menus: tuple[str, ...]) -> None:
    floor.ball.handed = sorted({*floor.ball.handed, seat})
    if menus and seat in floor.ball.cards:
        _adopt(floor, seat, list(menus))


def carry_over(floor: Floor) -> None:
    """At a round's end its plans lapse, and each player's card is filled in for the next."""
    ball = floor.ball
    ball.handed = []
    for seat in floor.round.order:
        ball.plans.pop(seat, None)
        scene = floor.round.scene_of(seat)
        part = scene.part(seat) if scene else None
        if floor.npc(seat) or not (scene and part and part.pick):
            continue
        card = replace(ball.cards.get(seat) or Plan(), argument="", words="")
        if scene.dancing:
            card.goal = part.aim
        else:
            card.action = part.pick
        if scene.key == seat and not (card.invite or card.watch):
            card.invite = next(iter(scene.others(seat)), None)
        ball.cards[seat] = card
