"""The helpers on someone else's roll: what each may offer, and a roll of their own."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from rules.core.decisions import Answer, Button, Menu, Option, Question, ask
from rules.core.facts import Item, Key, Text, Who, fact, lines
from rules.temeraire import resources
from rules.temeraire.aftermath import aftermath_questions
from rules.temeraire.attempt import Attempt
from rules.temeraire.dangers import Marker
from rules.temeraire.outcome import dice_lines, result, settling_questions, verdict
from rules.temeraire.pool import PoolOptions
from rules.temeraire.pool_question import pool_question
from rules.temeraire.roll import with_pool
from rules.temeraire.terms import Result


class Helper(Struct, omit_defaults=True):
    seat: Key
    choosing: bool = True
    setup: Attempt | None = None
    """A roll of their own, made first. Its success gives favorable circumstances."""
    counted: bool = False


def helping_questions(helper: Helper, attempt: Attempt, marker: Marker) -> Iterator[Question]:
    """Yield a helper's decisions. Only their own roll's outcome outlasts the roll they help."""
    setup = helper.setup
    if setup and setup.roll:
        too_late = attempt.roll is not None and result(setup) is not Result.UNSTABLE
        if not (helper.counted or too_late):
            yield from settling_questions(setup, marker)
        yield from aftermath_questions(setup, marker, result(setup), named=True)
    elif attempt.roll:
        return
    elif setup:
        yield pool_question(setup, marker, fact("help-setting-up", who=Who(helper.seat)))
    elif helper.choosing:
        yield _offer(helper, attempt, marker)


def count_setup(helper: Helper, attempt: Attempt, marker: Marker) -> None:
    setup = helper.setup
    if not (setup and setup.roll) or helper.counted:
        return
    if result(setup) in (Result.SUCCESS, Result.TRIUMPH):
        helper.counted = True
        attempt.options = replace(attempt.options, favorable=True)
        # The roller need not wait for the helper's cost, so the die may join theirs late.
        if roll := attempt.roll:
            attempt.roll = with_pool(roll, replace(roll.pool, favorable=True), marker.step)
        marker.tell(fact("help-set-up", who=Who(helper.seat)))


def show_setup(helper: Helper) -> Item | None:
    setup = helper.setup
    if not (setup and setup.roll):
        return None
    heading = fact("help-setup-result", who=Who(helper.seat), result=verdict(setup))
    return lines(heading, dice_lines(setup.roll))


def _offer(helper: Helper, attempt: Attempt, marker: Marker) -> Question:
    who, sheets, options = Who(helper.seat), marker.step.sheets, attempt.options
    sheet, pool = sheets[helper.seat], attempt.pool(marker)
    lent = attempt.pool(marker, replace(options, helper=helper.seat))
    held = {} if pool.asset else resources.usable(sheet)

    def resolve(answer: Answer) -> None:
        helper.choosing = False
        match answer.control:
            case "skill":
                assert options.skill
                attempt.options = replace(options, helper=helper.seat)
                marker.tell(fact("help-lent-skill", who=who, skill=options.skill, rank=lent.rank))
            case "favorable":
                attempt.options = replace(options, favorable=True)
                marker.tell(fact("help-pitched-in", who=who))
            case "asset":
                attempt.options = replace(options, asset=True, asset_lent=True)
                marker.tell(fact("help-lent-asset", who=who))
            case "resource":
                attempt.options = replace(options, asset=True, asset_lent=True)
                sheets[helper.seat] = resources.spend(sheet, answer.choice)
                marker.tell(fact("help-spent", who=who, resource=Text(held[answer.choice].name)))
            case "setup":
                helper.setup = Attempt(helper.seat, PoolOptions(skill=options.skill))

    # Only what would add something: circumstances and assets give one die each at most.
    controls = (
        Button("skill", fact("help-skill", rank=lent.rank), "primary", tucked=True)
        if lent.rank.grade > pool.rank.grade
        else None,
        None if pool.favorable else Button("favorable", fact("help-favorable"), tucked=True),
        None if pool.asset else Button("asset", fact("help-asset"), tucked=True),
        None if pool.favorable else Button("setup", fact("help-setup"), tucked=True),
        Button("cancel", fact("help-cancel"), tucked=True),
        Menu(
            "resource",
            fact("help-resource"),
            tuple(
                Option(key, Text(r.name), fact("resource-uses", uses=r.uses))
                for key, r in held.items()
            ),
            tucked=True,
        ),
    )
    return Question(
        key=f"{marker.topic}/help/{helper.seat}",
        topic=marker.topic,
        seat=helper.seat,
        ask=ask(None, *controls, aside=fact("help-prompt", who=who, roller=Who(attempt.seat))),
        resolve=resolve,
        owed=False,
    )
