"""Helping with someone else's roll."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from rules.core.decisions import Answer, Button, Menu, Option, Question, ask
from rules.core.facts import Item, Text, Who, fact, lines
from rules.core.marks import Key
from rules.temeraire import resources
from rules.temeraire.attempt import Attempt
from rules.temeraire.marker import Marker
from rules.temeraire.pool import PoolOptions
from rules.temeraire.pool_question import pool_question
from rules.temeraire.settling import dice_lines, result, settling_questions, verdict
from rules.temeraire.terms import Result


class Helper(Struct, omit_defaults=True):
    seat: Key
    choosing: bool = True
    setup: Attempt | None = None
    """A roll of their own, made first. Its success gives favorable circumstances."""
    counted: bool = False


def helping_questions(helper: Helper, attempt: Attempt, marker: Marker) -> Iterator[Question]:
    if helper.choosing:
        yield _offer(helper, attempt, marker)
    elif helper.setup and not helper.setup.roll:
        yield pool_question(helper.setup, marker, fact("help-setting-up", who=Who(helper.seat)))
    elif helper.setup and not helper.counted:
        yield from settling_questions(helper.setup, marker)


def count_setup(helper: Helper, attempt: Attempt, marker: Marker) -> None:
    setup = helper.setup
    if not (setup and setup.roll) or helper.counted:
        return
    if result(setup) in (Result.SUCCESS, Result.TRIUMPH):
        helper.counted = True
        attempt.options = replace(attempt.options, favorable=True)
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
