"""An NPC's role as the GM sets it, in a preparation or in play: the summary and the two forms."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from rules.core.decisions import MENU_OPTIONS, Answer, Button, Field, Option, form_button, people
from rules.core.facts import Fact, Item, Who, fact, many
from rules.temeraire import dangers
from rules.temeraire.battle.state import MOST_RESISTANCE, PLAIN, Build, Role
from rules.temeraire.costs import MOST_BOXES
from rules.temeraire.terms import Danger

NOWHERE = "none"


def summary(role: Role) -> Item:
    usual = (role.danger, role.boxes) == (PLAIN.danger, PLAIN.boxes)
    parts = (
        fact("battle-side", ally=role.ally),
        role.build.fact if role.build else None,
        fact("battle-role-aboard", dragon=Who(role.aboard)) if role.aboard else None,
        fact("battle-role-captain", dragon=Who(role.captain)) if role.captain else None,
        fact("battle-role-resistance", boxes=role.resistance) if role.resistance else None,
        fact("battle-role-hidden") if role.hidden else None,
        fact("battle-role-opposes") if role.opposes else None,
        None if usual else fact("battle-role-blow", amount=dangers.amount(role.danger, role.boxes)),
    )
    return many(parts, "dots")


def _choice(key: str, label: Fact, options: Mapping[str, Item], chosen: str | None) -> Field:
    listed = tuple(Option(k, name, selected=k == chosen) for k, name in options.items())
    return Field(key, label, required=chosen in options, options=listed)


def _switch(key: str, label: Fact, on: bool) -> Field:
    answers = {"no": fact("battle-no"), "yes": fact("battle-yes")}
    return _choice(key, label, answers, "yes" if on else "no")


def places(dragons: Sequence[str]) -> dict[str, Item]:
    named = {option.key: option.label for option in people(dragons[: MENU_OPTIONS - 1])}
    return {NOWHERE: fact("battle-no-dragon"), **named}


def controls(role: Role, dragons: Sequence[str]) -> tuple[Button, Button]:
    """Return the forms for a role. A line that is left empty goes on following the sheet."""
    sides = {"foe": fact("battle-side", ally=False), "ally": fact("battle-side", ally=True)}
    aboard = None if role.aboard is None else role.aboard or NOWHERE
    place = form_button(
        "place",
        fact("battle-role-place"),
        _choice("side", fact("battle-field-side"), sides, "ally" if role.ally else "foe"),
        _choice("build", fact("battle-field-build"), {b.value: b.fact for b in Build}, role.build),
        _choice("aboard", fact("battle-field-aboard"), places(dragons), aboard),
        _choice("captain", fact("battle-field-captain"), places(dragons), role.captain or NOWHERE),
    )
    size = Field(
        "resistance",
        fact("battle-field-resistance"),
        required=False,
        range=(1, MOST_RESISTANCE),
        default=str(role.resistance or ""),
    )
    strength = form_button(
        "strength",
        fact("battle-role-strength"),
        size,
        _switch("hidden", fact("battle-field-hidden"), role.hidden),
        _switch("opposes", fact("battle-field-opposes"), role.opposes),
        _choice(
            "danger", fact("battle-field-danger"), {d.value: d.fact for d in Danger}, role.danger
        ),
        Field("boxes", fact("battle-field-boxes"), range=(1, MOST_BOXES), default=str(role.boxes)),
    )
    return place, strength


def edited(role: Role, answer: Answer) -> Role:
    given = answer.fields
    if answer.control == "strength":
        return replace(
            role,
            resistance=int(given["resistance"] or 0),
            hidden=given["hidden"] == "yes",
            opposes=given["opposes"] == "yes",
            danger=Danger(given["danger"]),
            boxes=int(given["boxes"]),
        )

    def dragon(key: str) -> str:
        return "" if given[key] == NOWHERE else given[key]

    captain = dragon("captain") if given["captain"] else role.captain
    aboard = dragon("aboard") if given["aboard"] else role.aboard
    return replace(
        role,
        ally=given["side"] == "ally",
        build=Build(given["build"]) if given["build"] else None,
        # A captain whose place nobody has named is with her dragon.
        aboard=captain if captain and aboard is None else aboard,
        captain=captain,
    )
