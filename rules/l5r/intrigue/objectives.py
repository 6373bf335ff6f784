"""Social objectives: their thresholds and momentum, when they are settled, and choosing one."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from rules.core.decisions import (
    MENU_OPTIONS,
    SETUP,
    Answer,
    Ask,
    Button,
    Field,
    Menu,
    Option,
    Question,
    ask,
    form_button,
    people,
)
from rules.core.errors import MalformedError
from rules.core.facts import Fact, Item, Text, Who, fact, lines, many
from rules.l5r.intrigue.court import Court, pages
from rules.l5r.intrigue.state import USUAL_THRESHOLD, Goal, Objective, Standing

MISSES = 2

AIM_WORDS = 120
"""The longest wording of an objective. It is short because the board shows them all."""
ANEW = "anew"
MERGED = "aim"
_AIMED = (Goal.APPEAL, Goal.DISCERN, Goal.DISCREDIT)


def threshold(court: Court, objective: Objective) -> int | None:
    """The momentum that an objective needs, or None if momentum does not decide it."""
    if objective.goal is Goal.DISCREDIT:
        return None
    if objective.threshold is not None:
        return objective.threshold
    if objective.target:
        target = court.sheet(objective.target)
        return max(1, target.focus if objective.goal is Goal.APPEAL else target.vigilance)
    if objective.goal is Goal.RUMOR and court.guests:
        present = map(court.sheet, court.guests)
        return max(1, max((sheet.status, sheet.vigilance) for sheet in present)[1])
    return USUAL_THRESHOLD


def threshold_shown(court: Court, objective: Objective) -> bool:
    """Whether players see the threshold. One set by an NPC's numbers starts out hidden."""
    if objective.shown is not None:
        return objective.shown
    if objective.goal is Goal.RUMOR:
        return not any(guest.npc for guest in court.guests.values())
    return not (objective.target and court.npc(objective.target))


def aim(objective: Objective) -> Item:
    words = objective.words
    target = Who(objective.target) if objective.target else Text("")
    if objective.goal is Goal.OWN:
        return Text(words)
    named = fact("intrigue-aim", goal=objective.goal.value, target=target)
    return fact("intrigue-aim-worded", aim=named, words=Text(words)) if words else named


def owners(objective: Objective) -> Item:
    return many(map(Who, objective.owners))


def progress(court: Court, objective: Objective, *, gm: bool = False) -> Fact | None:
    needed = threshold(court, objective)
    if needed is None:
        return None
    known = gm or threshold_shown(court, objective)
    return fact("intrigue-progress", momentum=objective.momentum, needed=needed if known else "?")


def line(court: Court, objective: Objective, *, gm: bool = False) -> Item:
    named = fact(
        "intrigue-objective",
        standing=objective.standing.value,
        who=owners(objective),
        aim=aim(objective),
    )
    going = progress(court, objective, gm=gm) if objective.open else objective.standing.fact
    hidden = objective.open and going and not threshold_shown(court, objective)
    veil = fact("intrigue-veiled", secret=objective.secret) if objective.secret or hidden else None
    return many((named, going, veil if gm else None), "dots")


def fits(objective: Objective | None, targets: list[str]) -> bool:
    """Whether a Persuade of these people can give it momentum."""
    if objective is None or not objective.open or objective.goal is Goal.DISCREDIT:
        return False
    if objective.goal is Goal.RUMOR:
        return any(seat not in (*objective.heard, *objective.owners) for seat in targets)
    return objective.target is None or objective.target in targets


def wanted(court: Court, objective: Objective, *, gm: bool) -> int | None:
    """The most momentum that is of any use, if that is known. An appeal may have to beat rivals."""
    needed = threshold(court, objective)
    if needed is None or objective.goal is Goal.APPEAL:
        return None
    return max(1, needed - objective.momentum) if gm or threshold_shown(court, objective) else None


def gain(court: Court, objective: Objective, momentum: int) -> None:
    objective.momentum, objective.reopened = objective.momentum + momentum, False
    going = progress(court, objective, gm=objective.secret)
    if going:
        told = fact("intrigue-momentum", gained=momentum, aim=aim(objective), progress=going)
        court.tell(told, secret=objective.secret)


def settle(court: Court, objective: Objective, standing: Standing, why: str = "") -> None:
    objective.standing, objective.settled_in = standing, court.intrigue.round
    objective.reopened, court.intrigue.playing_on = standing is Standing.OPEN, False
    achieved = standing is Standing.ACHIEVED
    told = fact(
        "intrigue-settled",
        standing=standing.value,
        who=owners(objective),
        aim=aim(objective),
        why=why or "none",
    )
    court.tell(told, secret=objective.secret)
    present = objective.target in court.guests
    objective.unclaimed = achieved and present and objective.goal is Goal.DISCERN
    if objective.goal is Goal.DISCREDIT and objective.target and present:
        court.guests[objective.target].discredited = any(
            (o.goal, o.target, o.standing) == (Goal.DISCREDIT, objective.target, Standing.ACHIEVED)
            for o in court.intrigue.objectives
        )


def _reached(court: Court, objective: Objective) -> bool:
    needed = threshold(court, objective)
    return needed is not None and objective.momentum >= needed and not objective.reopened


def discredit(court: Court, seat: str) -> None:
    """Achieve each Discredit against a guest who has been Compromised."""
    for objective in court.intrigue.objectives:
        pursued = objective.open and any(owner in court.guests for owner in objective.owners)
        aimed = objective.goal is Goal.DISCREDIT and objective.target == seat
        if pursued and aimed and not objective.reopened:
            settle(court, objective, Standing.ACHIEVED, "compromised")


def judge_discredits(court: Court) -> None:
    """Achieve Discredits at once, unless the target's own opportunity may yet calm them."""
    for objective in court.intrigue.objectives:
        seat = objective.target
        if objective.goal is not Goal.DISCREDIT or seat is None or seat not in court.guests:
            continue
        if not court.sheet(seat).compromised:
            objective.reopened = False
        elif not ((check := court.check_of(seat)) and check.final):
            discredit(court, seat)


def judge(court: Court) -> None:
    """Settle whatever does not wait for the end of a round."""
    judge_discredits(court)
    for objective in court.intrigue.objectives:
        if not objective.open:
            continue
        if objective.target and objective.target not in court.guests:
            settle(court, objective, Standing.FAILED, "left")
        elif not any(seat in court.guests for seat in objective.owners):
            settle(court, objective, Standing.FAILED, "abandoned")
        elif objective.goal is not Goal.APPEAL and _reached(court, objective):
            settle(court, objective, Standing.ACHIEVED)
        elif objective.goal is Goal.RUMOR and objective.misses >= MISSES:
            settle(court, objective, Standing.FAILED, "misses")
        elif objective.goal is Goal.RUMOR and not fits(objective, list(court.guests)):
            settle(court, objective, Standing.FAILED, "spent")


def judge_appeals(court: Court) -> None:
    """Settle appeals at the end of a round. Rivals level in momentum and status play on."""

    def claim(objective: Objective) -> tuple[int, int]:
        return objective.momentum, max(court.sheet(seat).status for seat in objective.owners)

    appeals = [o for o in court.intrigue.objectives if o.open and o.goal is Goal.APPEAL]
    for target in dict.fromkeys(objective.target for objective in appeals):
        rivals = [objective for objective in appeals if objective.target == target]
        ready = sorted((o for o in rivals if _reached(court, o)), key=claim, reverse=True)
        if ready and (len(ready) == 1 or claim(ready[0]) > claim(ready[1])):
            settle(court, ready[0], Standing.ACHIEVED)
            for rival in rivals:
                if rival is not ready[0]:
                    settle(court, rival, Standing.FAILED, "rival")


def may_choose(court: Court, seat: str) -> bool:
    """Whether a guest may choose an objective: before play begins, or with none open."""
    held = court.objective(seat)
    return court.gathering or held is None or not held.open


def current_line(court: Court, seat: str) -> Item:
    objective = court.objective(seat)
    if objective is None:
        return fact("intrigue-no-objective", who=Who(seat))
    return line(court, objective, gm=court.npc(seat))


def _chosen(objective: Objective, seat: str) -> Fact:
    joined = seat != objective.owners[0]
    return fact("intrigue-chosen", who=Who(seat), aim=aim(objective), joined=joined)


def _allies(court: Court, seat: str) -> tuple[Option, ...]:
    def hint(objective: Objective) -> Item:
        announced = court.npc(seat) and not objective.secret
        return many((fact("intrigue-share-told") if announced else None, owners(objective)), "dots")

    return tuple(
        Option(str(o.number), aim(o), hint(o))
        for o in court.intrigue.objectives
        if o.open and seat not in (*o.owners, o.target) and (court.npc(seat) or not o.secret)
    )


def target_menus(others: tuple[Option, ...]) -> Iterator[Menu]:
    for goal in _AIMED:
        label = fact("intrigue-choose", goal=goal.value)
        yield Menu(goal.value, label, others, tucked=True, stays=True)


def worded_buttons() -> Iterator[Button]:
    for goal in (Goal.RUMOR, Goal.OWN):
        words = Field(
            "words", fact("intrigue-field-aim", goal=goal.value), goal is Goal.OWN, limit=AIM_WORDS
        )
        label = fact("intrigue-choose", goal=goal.value)
        yield Button(goal.value, label, form=(words,), tucked=True, stays=True)


def take_prepared(court: Court) -> None:
    """Give NPCs their prepared objectives, unless the GM has chosen others at the table."""
    for seat, held in list(court.intrigue.prepared.items()):
        if seat in court.guests and held.target in (None, *court.guests):
            del court.intrigue.prepared[seat]
            if court.npc(seat) and court.objective(seat) is None:
                target = (held.target,) if held.target else ()
                choose(court, seat, Answer(held.goal.value, target, {"words": held.words}))


def choice_controls(court: Court, seat: str) -> Iterator[Button | Menu]:
    yield from target_menus(tuple(people(court.others(seat))))
    yield Menu("ally", fact("intrigue-share"), _allies(court, seat), tucked=True, stays=True)
    yield from worded_buttons()
    if court.objective(seat):
        yield Button("none", fact("intrigue-choose-none"), tucked=True, stays=True)


def give_up(court: Court, seat: str) -> None:
    """Take a guest off their objective before play begins, and forget it if nobody is left."""
    for objective in court.intrigue.objectives:
        objective.owners = [owner for owner in objective.owners if owner != seat]
    court.intrigue.objectives = [o for o in court.intrigue.objectives if o.owners]


def choose(court: Court, seat: str, answer: Answer) -> None:
    intrigue, npc = court.intrigue, court.npc(seat)
    # Each side counts apart, or a PC's numbers would show how many secrets there are.
    number = 1 + max(
        (abs(o.number) for o in intrigue.objectives if (o.number < 0) == npc), default=0
    )
    if court.gathering:
        give_up(court, seat)
    if answer.control == "none":
        if not npc:
            court.tell(fact("intrigue-no-objective", who=Who(seat)))
        return
    if objective := court.numbered(int(answer.choice)) if answer.control == "ally" else None:
        objective.owners.append(seat)
    else:
        target, words = answer.choice if answer.chosen else None, answer.fields.get("words", "")
        goal = Goal(answer.control)
        objective = Objective(-number if npc else number, goal, [seat], target, words, secret=npc)
        intrigue.objectives.append(objective)
    # Before play begins, the GM's panel shows each secret objective.
    if not (objective.secret and court.gathering):
        court.tell(_chosen(objective, seat), secret=objective.secret)


def choice_question(court: Court, seat: str) -> Question:
    """Offer the objectives before play begins. Later, they are offered with the notes."""
    npc = court.npc(seat)
    held, aside = court.objective(seat), current_line(court, seat)
    if held and not held.secret:
        # A panel repeats what the table was just told, unless it has that very line.
        aside = _chosen(held, seat)
    elif not (held or npc):
        aside = lines(aside, fact("intrigue-goals"))
    shown = ask(
        None,
        *choice_controls(court, seat),
        aside=aside,
        opener=fact("intrigue-schemes-opener") if npc else fact("intrigue-choose-opener"),
    )

    def resolve(answer: Answer) -> None:
        if answer.control == MERGED:
            control, _, choice = answer.choice.partition("-")
            answer = Answer(control, (choice,))
        choose(court, seat, answer)

    shown = _merged(shown) if npc else shown
    return Question(f"objective/{seat}", SETUP, seat, shown, resolve, owed=False)


def _merged(shown: Ask) -> Ask:
    """Return an NPC's choices as one menu and More, because the GM's panel holds every NPC."""
    menus = tuple(control for control in shown.controls if isinstance(control, Menu))
    options = tuple(
        Option(f"{menu.key}-{o.key}", _merged_label(menu.key, o), o.hint)
        for menu in menus
        for o in menu.options
    )
    if not options:
        return shown
    one = Menu(MERGED, fact("intrigue-choose-one"), options, tucked=True, stays=True)
    buttons = (replace(c, extra=True) for c in shown.controls if isinstance(c, Button))
    return replace(shown, controls=(one, *buttons))


def _merged_label(control: str, option: Option) -> Item:
    if control == "ally":
        return fact("intrigue-share-one", aim=option.label)
    return fact("intrigue-aim", goal=control, target=option.label)


def _adrift(court: Court, seat: str) -> bool:
    """Whether a guest's objective has ended, with no turn let go by since."""
    held, intrigue = court.objective(seat), court.intrigue
    if held is None or held.open or not court.others(seat):
        return False
    return intrigue.round + court.guests[seat].acted <= held.settled_in + 1


def _anew_forms(court: Court, seat: str) -> Iterator[Button]:
    goals = [Option(g.value, g.fact, fact("intrigue-goal-hint", goal=g.value)) for g in Goal]
    what = tuple((*goals, *_allies(court, seat))[:MENU_OPTIONS])
    label = fact("intrigue-anew", who=Who(seat))
    for page, name, part in pages(label, people(court.others(seat))):
        form = (
            Field("goal", fact("intrigue-field-objective"), options=what),
            Field("whom", fact("intrigue-field-target"), False, part),
            Field("words", fact("intrigue-field-words"), False, limit=AIM_WORDS),
        )
        yield form_button(f"{ANEW}-{page}", name, *form)


def npc_forms(court: Court, seat: str) -> Iterator[Button]:
    """An NPC's forms for a new objective. A prompt would show that its secret one has ended."""
    if court.npc(seat) and _adrift(court, seat):
        yield from _anew_forms(court, seat)


def choose_anew(court: Court, seat: str, answer: Answer) -> None:
    goal, whom, words = (answer.fields[key] for key in ("goal", "whom", "words"))
    if goal in _AIMED and not whom:
        raise MalformedError("error-intrigue-whom", goal=Goal(goal))
    if goal == Goal.OWN and not words:
        raise MalformedError("error-empty", what=fact("intrigue-field-words"))
    if goal in tuple(Goal):
        choose(court, seat, Answer(goal, (whom,) if goal in _AIMED else (), {"words": words}))
    else:
        choose(court, seat, Answer("ally", (goal,)))


def anew_questions(court: Court) -> Iterator[Question]:
    for seat in court.guests:
        if not court.npc(seat) and _adrift(court, seat):
            shown = ask(None, *_anew_forms(court, seat), opener=fact("intrigue-anew-opener"))
            resolve = partial(choose_anew, court, seat)
            yield Question(f"{ANEW}/{seat}", court.topic, seat, shown, resolve, owed=False)
