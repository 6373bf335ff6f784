"""The lines of a dance card: what each offers, sets and says."""

from collections.abc import Iterator, Sequence

from rules.core.decisions import Answer, Option
from rules.core.facts import Fact, Item, Text, Who, fact, many
from rules.temeraire.ball import picks
from rules.temeraire.ball.agenda_editor import some
from rules.temeraire.ball.state import Pick, Plan
from rules.temeraire.ball.terms import GOALS, Aim
from rules.temeraire.terms import Skill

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
FIELDS = {
    "turn": ("watch", "invite", "near"),
    "reply": ("accept", "but"),
    "goal": ("goal", "partner"),
    "action": ("action",),
    "else": ("settles", "second"),
    "polonaise": ("polonaise",),
    "roll": ("roll", "skill", "guarantee"),
}
"""The fields of a plan that each line sets."""
FIXED = {
    "turn": (ASK, Option("watch", fact("ball-turn-watch")), NEAR),
    "reply": (
        ASK,
        Option("accept", fact("ball-plan-accept")),
        Option("decline", fact("ball-plan-decline"), fact("ball-plan-decline-hint")),
    ),
    "goal": (ASK, *(Option(aim.value, aim.fact) for aim in GOALS)),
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
USUAL = {
    "else": "watch",
    "reply": "accept",
    "action": Aim.COMPOSURE.value,
    "polonaise": "dance",
    "roll": "suggested",
}
"""What most cards say, on the lines that are not the heart of the round."""


def unset(plan: Plan, menus: Sequence[str]) -> list[str]:
    """Those of the lines that have a usual choice, and no choice yet."""
    return [key for key in menus if key in USUAL and key not in _chosen(plan)]


def change(plan: Plan, answer: Answer) -> None:
    if answer.control == "say":
        plan.argument, plan.words = answer.fields["argument"], answer.fields["words"]
        return
    choice, _, other = answer.choice.partition("-")
    planned = choice != ASK.key
    match answer.control:
        case "turn":
            plan.watch, plan.invite = choice in ("watch", "near"), other or None
            plan.near = choice == "near"
        case "reply":
            plan.accept = choice != "decline" if planned else None
            plan.but = list(dict.fromkeys((*plan.but, other))) if other else []
        case "goal":
            plan.goal, plan.partner = Aim(choice) if planned else None, None
        case "action":
            plan.action = Pick(Aim(choice), other or None) if planned else None
        case "else":
            plan.settles, plan.second = planned, other or None
        case "polonaise":
            plan.polonaise = choice == "dance" if planned else None
        case "roll" if choice == "adept":
            plan.roll, plan.guarantee = True, other == "guarantee"
        case "roll":
            plan.roll = planned
            plan.skill = Skill(choice) if planned and choice != "suggested" else None


def describe(plan: Plan, menus: Sequence[str]) -> Iterator[Fact]:
    chosen = _chosen(plan)
    for key in menus:
        if key in chosen:
            yield fact("ball-plan-line", when=LABELS[key], what=chosen[key])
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
