"""The dance card: planning ahead of one's turn, so that a slow round needs few hand-offs.

The card opens on two questions, whom and what for, and is in once both are answered. A line that
its guest sets counts at once. Lines that were filled in from the last round count only when the
card is handed in by its button, so nothing is ever played that they have not chosen.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.core.decisions import Answer, Button, Field, Menu, Option, Question, ask, form_button
from rules.core.facts import Fact, Item, Text, Who, fact, lines, many
from rules.temeraire.ball import picks
from rules.temeraire.ball.agendas import some
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.plan import BLANK, LASTING, Plan
from rules.temeraire.ball.state import Phase
from rules.temeraire.ball.terms import TARGETED_ACTIONS, Aim, Dance, Pick
from rules.temeraire.pool_question import toggle
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Danger, Rank, Skill

PLAN = "plan"

_Aimed = dict[str, list[tuple[str, Option]]]
"""For each menu, the options that name another guest, with that guest's seat."""

ASK = Option("ask", fact("ball-plan-ask"))
NEAR = Option("near", fact("ball-plan-near"), fact("ball-plan-near-hint"))
LABELS = {
    "turn": fact("ball-plan-turn"),
    "else": fact("ball-plan-else"),
    "reply": fact("ball-plan-reply"),
    "goal": fact("ball-plan-goal"),
    "action": fact("ball-plan-action"),
    "polonaise": fact("ball-plan-polonaise"),
    "roll": fact("ball-plan-roll"),
}
FIXED = {
    "turn": (ASK, Option("watch", fact("ball-turn-watch")), NEAR),
    "reply": (
        ASK,
        Option("accept", fact("ball-plan-accept")),
        Option("decline", fact("ball-plan-decline"), fact("ball-plan-decline-hint")),
    ),
    "goal": (*picks.GOAL_OPTIONS, ASK),
    "action": (ASK, Option(Aim.COMPOSURE.value, Aim.COMPOSURE.fact)),
    "else": (ASK, Option("watch", fact("ball-plan-settle"))),
    "polonaise": (
        ASK,
        Option("dance", fact("ball-plan-polonaise-dance")),
        Option("leave", fact("ball-polonaise-leave")),
    ),
    "roll": (
        ASK,
        Option("suggested", fact("ball-plan-suggested")),
        *(Option(skill.value, skill.fact) for skill in Skill),
    ),
}
ADEPT = tuple(
    Option(f"adept-{key}", fact("ball-plan-adept", guarantee=key == "guarantee"))
    for key in ("die", "guarantee")
)
HEART = ("turn", "goal")
"""The two questions that a card needs answered."""
FIRST_PAGE = (*HEART, "action", "polonaise")
"""The card opens on the first two of these that it still has."""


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
    """Return the option to refuse a guest who has `lead` more Scandal levels, with its price."""
    price = fact("ball-plan-price", who="both" if not lead else "they" if lead > 0 else "you")
    return Option(f"but-{seat}", fact("ball-plan-but", who=Who(seat)), price)


def _ahead(floor: Floor) -> dict[str, tuple[str, ...]]:
    """Return the lines that each guest of this round has yet to be asked."""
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
            for part in scene.parts:
                found[part.seat] = ("roll",) if picks.sealed(floor, scene, part) else menus
        elif scene.sealed:
            invitable = pairing and not scene.dancing
            found |= dict.fromkeys(scene.seats, tuple(LABELS)[1:] if invitable else menus)
    return found


def _question(floor: Floor, seat: str, menus: tuple[str, ...], aimed: _Aimed) -> Question:
    ball, player = floor.ball, not floor.npc(seat)
    plan = ball.plan(seat)
    open_ = player and not plan.handed
    card = plan if open_ else plan.in_force
    owed = open_ and floor.by_post and ball.phase is Phase.CHOOSING
    first = [key for key in FIRST_PAGE if key in menus][:2] or menus

    def resolve(answer: Answer) -> None:
        if answer.control.startswith("invoking"):
            ball.revise(seat, standing=answer.control == "invoking-off")
        elif answer.control == "later":
            ball.revise(seat, handed=True)
        elif answer.control == "hand-in":
            unseen = tuple(line for line in plan.carried if line not in menus)
            ball.set_plan(seat, replace(plan, handed=True, carried=unseen))
        else:
            # A line that the card no longer shows is no part of what is written over it.
            written = _with_line(plan.taking(card, [answer.control]), answer, _partner(floor, seat))
            answering = open_ and answer.control in (*HEART, "action")
            floor.step.planning.add(seat)
            ball.set_plan(seat, _completed(written, menus) if answering else written)

    def menu(key: str) -> Menu:
        listed = aimed.get(f"reply-{_scandal(floor, seat)}" if key == "reply" else key, ())
        others = [(s, option) for s, option in listed if s != seat]
        adept = ADEPT if key == "roll" and _chooses(floor.sheet(seat)) else ()
        options = (*FIXED[key], *(option for _, option in others), *adept)
        # The goals are the same for everyone, so answering on the table's card opens one's own.
        public = owed and key == "goal"
        return Menu(
            key, LABELS[key], options, tucked=not public, extra=key not in first, stays=True
        )

    state = fact("ball-plan-state", handed=not open_, carried=ball.coming > 1) if player else None
    # The menus' order may not give a secret away, so a watcher is told where theirs is.
    tucked_away = card.watch and not card.action and "action" in menus and "action" not in first
    hint = fact("ball-plan-watching") if tucked_away else None
    asked = ask(
        fact("ball-plan-asked") if owed else None,
        *map(menu, menus),
        Button("hand-in", fact("ball-plan-hand-in"), "primary", tucked=True, stays=True)
        if open_
        else None,
        Button("later", fact("ball-plan-later"), stays=True) if owed else None,
        *(_extras(floor, seat, owed=owed) if player else ()),
        aside=lines(fact("ball-plan", who=Who(seat)), *_describe(card, menus), state, hint),
        opener=fact("ball-plan-opener"),
        shared=owed,
    )
    default = Answer("later") if owed else None
    return Question(f"{PLAN}/{seat}", PLAN, seat, asked, resolve, owed, default, on_board=not owed)


def _chooses(sheet: Sheet) -> bool:
    """Whether a guest may be asked to choose between the Adept's die and the guarantee."""
    return sheet.guarantee is None and Rank.ADEPT in sheet.skills.values()


def _extras(floor: Floor, seat: str, *, owed: bool) -> Iterator[Button]:
    sheet, standing = floor.sheet(seat), floor.plan(seat).standing
    argument = Field("argument", fact("ball-argument-field"), required=False)
    words = Field("words", fact("ball-request-field", aim="either"), required=False)
    yield replace(form_button("say", fact("ball-plan-say"), argument, words), extra=True)
    # A GM can stand in for a card that is owed, and would see how this is set.
    if not owed and (sheet.devotions or standing):
        yield replace(toggle("invoking", fact("ball-plan-invoking"), not standing), extra=True)


def carry_over(floor: Floor, seat: str) -> None:
    """End a guest's plan for this round. A player's card is filled in from it for the next."""
    plan, scene = floor.ball.plan(seat), floor.round.scene_of(seat)
    kept = BLANK.taking(plan, (*LASTING, "line"))
    if not floor.npc(seat):
        card = plan.written(partner=None)
        if scene and (part := scene.part(seat)) and part.pick:
            card = card.written(goal=part.aim) if scene.dancing else card.written(action=part.pick)
        carried = tuple(line for line in LABELS if card.has(line))
        kept = replace(kept.taking(card, carried), carried=carried)
    floor.ball.set_plan(seat, kept)


def _partner(floor: Floor, seat: str) -> str | None:
    scene = floor.round.scene_of(seat) if floor.ball.coming == floor.ball.number else None
    return scene.others(seat)[0] if scene and scene.dancing else None


def _completed(plan: Plan, menus: Sequence[str]) -> Plan:
    """Hand in a card whose two questions are answered. As it says, its guest then accepts anyone.

    What they have said about invitations holds instead, even if they said it in an earlier round.
    """
    card = plan.in_force
    # A watcher's action answers the second question, as a dancer's goal does.
    acting = card.watch and card.action
    if not (acting or all(card.has(key) for key in HEART if key in menus)):
        return plan
    if "reply" in menus and plan.has("reply"):
        plan = plan.written(accept=plan.accept)
    elif "reply" in menus:
        plan = plan.written(accept=True, implied=True)
    return plan.written(handed=True)


def _with_line(plan: Plan, answer: Answer, partner: str | None) -> Plan:
    """Return the plan with the line that a menu or the form has set."""
    if answer.control == "say":
        return plan.written(**answer.fields, hearer=partner)
    choice, _, named = answer.choice.partition("-")
    planned, other = choice != ASK.key, named or None
    match answer.control:
        case "turn":
            near = choice == NEAR.key
            return plan.written(watch=near or choice == "watch", invite=other, near=near)
        case "reply":
            but = tuple(dict.fromkeys((*plan.but, other))) if other else ()
            accept = choice != "decline" if planned else None
            return plan.written(accept=accept, implied=False, but=but, consulted=not planned)
        case "goal":
            return plan.written(goal=Aim(choice) if planned else None, partner=None)
        case "action":
            return plan.written(action=Pick(Aim(choice), other) if planned else None)
        case "else":
            return plan.written(settles=planned, second=other)
        case "polonaise":
            return plan.written(polonaise=choice == "dance" if planned else None)
    if choice == "adept":
        return plan.written(roll=True, guarantee=other == "guarantee")
    skill = Skill(choice) if planned and choice != "suggested" else None
    return plan.written(roll=planned, skill=skill)


def _describe(plan: Plan, menus: Sequence[str]) -> Iterator[Fact]:
    chosen = _chosen(plan)
    for key in menus:
        if key in chosen:
            yield fact("ball-plan-line", when=LABELS[key], what=chosen[key])
    if plan.addressed:
        yield fact("ball-plan-hearer", who=Who(plan.addressed))
    yield from (fact("ball-quote", words=Text(w)) for w in (plan.argument, plan.words) if w)


def _chosen(plan: Plan) -> dict[str, Item]:
    chosen: dict[str, Item] = {}
    if plan.invite:
        chosen["turn"] = fact("ball-plan-invite", who=Who(plan.invite))
    elif plan.watch:
        chosen["turn"] = NEAR.label if plan.near else fact("ball-turn-watch")
    if plan.but:
        chosen["reply"] = fact("ball-plan-but", who=some(plan.but))
    elif plan.accept is not None:
        chosen["reply"] = fact("ball-plan-accept") if plan.accept else fact("ball-plan-decline")
    elif plan.consulted:
        chosen["reply"] = ASK.label
    if plan.goal:
        chosen["goal"] = plan.goal.fact
    if plan.action:
        chosen["action"] = picks.describe(plan.action)
    if plan.second:
        chosen["else"] = fact("ball-plan-second", who=Who(plan.second))
    elif plan.settles:
        chosen["else"] = fact("ball-plan-settle")
    if plan.polonaise is not None:
        chosen["polonaise"] = FIXED["polonaise"][1 if plan.polonaise else 2].label
    if plan.roll:
        skill = plan.skill.fact if plan.skill else fact("ball-plan-suggested")
        chosen["roll"] = many((skill, ADEPT[1].label if plan.guarantee else None), "dots")
    return chosen
