"""Planning ahead of one's turn, so that a slow round needs few hand-offs."""

from collections.abc import Iterator

from rules.core.decisions import Answer, Menu, Option, Question, ask
from rules.core.facts import Fact, Item, Who, fact, lines, many
from rules.temeraire.ball import picks
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Phase, Pick, Plan
from rules.temeraire.ball.terms import GOALS, TARGETED_ACTIONS, Aim
from rules.temeraire.terms import Skill

PLAN = "plan"
MOST_NAMED = 5

_ASK = Option("ask", fact("ball-plan-ask"))
_LABELS = {
    "turn": fact("ball-plan-turn"),
    "reply": fact("ball-plan-reply"),
    "goal": fact("ball-plan-goal"),
    "action": fact("ball-plan-action"),
    "roll": fact("ball-plan-roll"),
}
_FIXED = {
    "turn": (_ASK, Option("watch", fact("ball-turn-watch"))),
    "reply": (
        _ASK,
        Option("accept", fact("ball-plan-accept")),
        Option("decline", fact("ball-plan-decline"), fact("ball-plan-decline-hint")),
    ),
    "goal": (_ASK, *(Option(aim.value, aim.fact) for aim in GOALS)),
    "action": (_ASK, Option(Aim.COMPOSURE.value, Aim.COMPOSURE.fact)),
    "roll": (
        _ASK,
        Option("suggested", fact("ball-plan-suggested")),
        *(Option(skill.value, skill.fact) for skill in Skill),
    ),
}

_Aimed = dict[str, list[tuple[str, Option]]]
"""For each menu, the options that name another guest, with that guest's seat."""


def questions(floor: Floor) -> Iterator[Question]:
    ball = floor.ball
    playing = ball.phase not in (Phase.SETUP, Phase.INTERVAL)
    dancers = floor.round.dancers if playing else set()
    free = [s for s in (floor.round.order if playing else ball.guests) if s not in dancers]
    aimed: _Aimed = {
        "turn": [(s, Option(f"invite-{s}", fact("ball-plan-invite", who=Who(s)))) for s in free],
        "reply": [(s, Option(f"but-{s}", fact("ball-plan-but", who=Who(s)))) for s in free],
        "action": [
            (s, Option(f"{aim.value}-{s}", picks.describe(Pick(aim, s))))
            for aim in TARGETED_ACTIONS
            for s in free
        ],
    }
    ahead = _ahead(floor) if playing else dict.fromkeys(ball.guests, tuple(_LABELS))
    for seat, menus in ahead.items():
        # An NPC's dice need no plan: they fall by themselves.
        if menus := tuple(m for m in menus if not (m == "roll" and floor.npc(seat))):
            yield _question(floor, seat, menus, aimed)


def _ahead(floor: Floor) -> dict[str, tuple[str, ...]]:
    """What each guest of this round has yet to be asked."""
    round_, phase = floor.round, floor.ball.phase
    choosing = phase is Phase.CHOOSING
    found: dict[str, tuple[str, ...]] = {}
    for seat in round_.unplaced if choosing else []:
        inviting = round_.invitation and round_.invitation[0] == seat
        found[seat] = tuple(_LABELS)[1 if inviting else 0 :]
    for scene in round_.scenes:
        menus: tuple[str, ...] = ("goal", "roll") if scene.dancing else ("action", "roll")
        if phase is Phase.SCENES:
            menus = ("roll",)
        elif choosing and not scene.dancing:
            menus = ("reply", "goal", *menus)
        if scene.sealed:
            found |= dict.fromkeys(scene.seats, menus)
    return found


def _question(floor: Floor, seat: str, menus: tuple[str, ...], aimed: _Aimed) -> Question:
    def resolve(answer: Answer) -> None:
        _change(floor.ball.plans.setdefault(seat, Plan()), answer)

    def menu(key: str) -> Menu:
        options = (*_FIXED[key], *[option for s, option in aimed.get(key, ()) if s != seat])
        return Menu(key, _LABELS[key], options, tucked=True, stays=True)

    planned = list(_describe(floor.plan(seat), menus)) or [fact("ball-plan-empty")]
    aside = lines(fact("ball-plan", who=Who(seat)), *planned)
    asked = ask(None, *map(menu, menus), aside=aside, opener=fact("ball-plan-opener"))
    return Question(f"{PLAN}/{seat}", PLAN, seat, asked, resolve, owed=False, on_board=True)


def _change(plan: Plan, answer: Answer) -> None:
    choice, _, other = answer.choice.partition("-")
    planned = choice != _ASK.key
    match answer.control:
        case "turn":
            plan.watch, plan.invite = choice == "watch", other or None
        case "reply":
            plan.accept = choice != "decline" if planned else None
            plan.but = list(dict.fromkeys((*plan.but, other))) if other else []
        case "goal":
            plan.goal = Aim(choice) if planned else None
        case "action":
            plan.action = Pick(Aim(choice), other or None) if planned else None
        case "roll":
            plan.roll = planned
            plan.skill = Skill(choice) if planned and choice != "suggested" else None


def _describe(plan: Plan, menus: tuple[str, ...]) -> Iterator[Fact]:
    chosen: dict[str, Item] = {}
    if plan.invite:
        chosen["turn"] = fact("ball-plan-invite", who=Who(plan.invite))
    elif plan.watch:
        chosen["turn"] = fact("ball-turn-watch")
    if plan.but:
        more = len(plan.but) - MOST_NAMED
        rest = fact("ball-plan-others", more=more) if more > 0 else None
        chosen["reply"] = fact("ball-plan-but", who=many((*map(Who, plan.but[:MOST_NAMED]), rest)))
    elif plan.accept is not None:
        chosen["reply"] = fact("ball-plan-accept") if plan.accept else fact("ball-plan-decline")
    if plan.goal:
        chosen["goal"] = plan.goal.fact
    if plan.action:
        chosen["action"] = picks.describe(plan.action)
    if plan.roll:
        chosen["roll"] = plan.skill.fact if plan.skill else fact("ball-plan-suggested")
    for key in menus:
        if key in chosen:
            yield fact("ball-plan-line", when=_LABELS[key], what=chosen[key])
