"""The editor's part for techniques. A form holds five lines, so a technique has two forms."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.characters.cards.forms import SheetForm, Values, choice
from bot.chat.card import Block, Select
from bot.chat.layout import MOST_TEXT
from bot.chat.router import link
from rules.core import limits
from rules.core.decisions import Field, Option
from rules.core.errors import StaleError
from rules.core.facts import Item, Text, fact, many
from rules.l5r import edits, techniques
from rules.l5r.dice import TOP_TN
from rules.l5r.sheet import Sheet
from rules.l5r.techniques import VIGILANCE, Technique
from rules.l5r.terms import ActionType, Ring, Skill

_NEW = Technique("", (ActionType.SCHEME,), Skill.COURTESY, tn=VIGILANCE)
_NONE = "none"
_GLIMPSE = 6


def menus(sheet: Sheet, id_: str) -> Iterator[Block]:
    held = techniques.by_key(sheet.techniques)
    if not held:
        return
    more = len(held) - _GLIMPSE
    names = [Text(technique.name) for technique in sheet.techniques[:_GLIMPSE]]
    listed = many((*names, fact("sheet-more", count=more) if more > 0 else None), "dots")
    yield fact("l5r-entry", what=fact("l5r-techniques"), text=listed)
    options = [Option(key, Text(t.name), techniques.summary(t)) for key, t in held.items()]
    yield Select(link("sheet-form", id_, "effect"), fact("l5r-pick-effect"), options)
    yield Select(link("sheet-form", id_, "technique"), fact("l5r-pick-technique"), options)


def _held(sheet: Sheet, key: str) -> Technique:
    found = techniques.by_key(sheet.techniques).get(key) if key else _NEW
    if found is None:
        raise StaleError("error-l5r-technique-gone")
    return found


def _with(sheet: Sheet, key: str, technique: Technique | None) -> Sheet:
    held = {**techniques.by_key(sheet.techniques), key: technique}
    return edits.with_techniques(sheet, filter(None, held.values()))


def _check(sheet: Sheet, key: str) -> list[Field]:
    held = _held(sheet, key)
    skills: dict[str, Item] = {s: s.fact for s in sorted(Skill, key=lambda s: -sheet.rank(s))}
    rings: dict[str, Item] = {_NONE: fact("l5r-any-ring"), **{r: r.fact for r in Ring}}
    tns: dict[str, Item] = {
        VIGILANCE: fact("l5r-technique-tn", tn=VIGILANCE),
        _NONE: fact("l5r-no-tn"),
        **{str(n): fact("l5r-tn", tn=n) for n in range(1, TOP_TN + 1)},
    }
    name = fact("l5r-field-technique", new=not key)
    return [
        Field("name", name, not key, limit=limits.NAME, default=held.name),
        Field("types", fact("intrigue-field-types"), options=techniques.type_options(held.types)),
        choice(
            "skill",
            fact("l5r-field-skill"),
            {_NONE: fact("l5r-no-skill"), **skills},
            held.skill or _NONE,
        ),
        choice("ring", fact("l5r-field-ring"), rings, held.ring or _NONE),
        choice("tn", fact("l5r-field-tn"), tns, str(held.tn or _NONE)),
    ]


def _with_check(sheet: Sheet, key: str, values: Values) -> Sheet:
    if key and not values["name"].strip():
        return _with(sheet, key, None)
    skill, ring, tn = values["skill"], values["ring"], values["tn"]
    changed = replace(
        _held(sheet, key),
        name=values["name"],
        types=techniques.read_types(values["types"]),
        skill=None if skill == _NONE else Skill(skill),
        ring=None if ring == _NONE else Ring(ring),
        tn=None if tn == _NONE else VIGILANCE if tn == VIGILANCE else int(tn),
    )
    return _with(sheet, key, changed)


def _effect(sheet: Sheet, key: str) -> list[Field]:
    held = _held(sheet, key)
    earns: dict[str, Item] = {k: fact("l5r-earns", momentum=k) for k in ("no", "yes")}
    spends = techniques.written(held.spends)
    return [
        Field("effect", fact("l5r-field-effect"), False, default=held.effect),
        choice("momentum", fact("l5r-field-momentum"), earns, "yes" if held.momentum else "no"),
        Field("spends", fact("l5r-field-spends"), False, limit=MOST_TEXT, default=spends),
    ]


def _with_effect(sheet: Sheet, key: str, values: Values) -> Sheet:
    changed = replace(
        _held(sheet, key),
        effect=values["effect"],
        momentum=values["momentum"] == "yes",
        spends=techniques.read_spends(values["spends"]),
    )
    return _with(sheet, key, changed)


TECHNIQUE_FORMS: dict[str, SheetForm[Sheet]] = {
    "add-technique": SheetForm(fact("l5r-add-technique"), _check, _with_check),
    "technique": SheetForm(fact("l5r-technique"), _check, _with_check),
    "effect": SheetForm(fact("l5r-effect-and-spends"), _effect, _with_effect),
}
