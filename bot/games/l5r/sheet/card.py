"""An L5R sheet, to read."""

from bot.services.characters import Stored
from bot.ui.card import Button, Card, mention
from bot.ui.router import link
from bot.ui.sheets import gm_notes, parts
from rules.core.facts import Fact, Item, Text, fact, lines, many
from rules.l5r import techniques
from rules.l5r.editing import Number, number_of
from rules.l5r.sheet import Sheet, show_conditions, show_demeanor
from rules.l5r.terms import Derived, Group, Ring, Stat, Trait


def heading(sheet: Sheet, owner: Item | None = None) -> Item:
    return parts.heading(sheet, _rated(sheet, Stat.SCHOOL_RANK), owner)


def card(stored: Stored[Sheet], page: int, editable: bool) -> Card:
    sheet, id_, owner = stored.sheet, stored.entry.id, stored.entry.owner_id
    pages = parts.paged(sections(sheet))
    page = max(1, min(page, len(pages)))
    actions = [
        Button(link("l5r-build", id_), fact("sheet-roll"), "primary"),
        Button(link("sheet-form", id_, "condition"), fact("sheet-mark")),
        Button(link("sheet-edit", id_), fact("sheet-edit")),
        gm_notes.button(stored),
        Button(link("l5r-unmask", id_), fact("l5r-unmask"), "bad") if sheet.may_unmask else None,
    ]
    return Card(
        [
            heading(sheet, mention(owner) if owner else None),
            *pages[page - 1],
            parts.page_note(page, len(pages)),
            *(actions if editable else ()),
            *parts.page_buttons(lambda n: link("sheet-show", id_, n), page, len(pages)),
        ]
    )


def _rated(sheet: Sheet, what: Number) -> Fact:
    return fact("l5r-rated", what=what, n=number_of(sheet, what))


def summary(sheet: Sheet) -> Item:
    return many((_rated(sheet, ring) for ring in Ring), "dots")


def preview(sheet: Sheet) -> list[parts.Section]:
    portrait = fact("small", text=Text(sheet.portrait)) if sheet.portrait else None
    return [(None, [lines(heading(sheet), portrait)]), *sections(sheet)]


def numbers(sheet: Sheet) -> list[Item]:
    vigilance = fact("l5r-rated", what=Derived.VIGILANCE, n=sheet.vigilance)
    demeanor = fact("l5r-entry", what=fact("l5r-demeanor"), text=show_demeanor(sheet.demeanor))
    rows = lines(
        fact("l5r-strong", text=summary(sheet)),
        many((_rated(sheet, Derived.FOCUS), vigilance), "dots"),
        many((_rated(sheet, stat) for stat in (Stat.HONOR, Stat.GLORY, Stat.STATUS)), "dots"),
        demeanor if sheet.demeanor else None,
    )
    return list(rows.items)


def condition(sheet: Sheet) -> list[Item]:
    tracks = (
        fact("l5r-track-strife", n=sheet.strife, of=sheet.composure),
        fact("l5r-track-fatigue", n=sheet.fatigue, of=sheet.endurance),
        fact("l5r-track-void", n=sheet.void_points, of=sheet.rings[Ring.VOID]),
    )
    held = [*show_conditions(sheet), *([fact("l5r-has-unmasked")] if sheet.unmasked else [])]
    return [*tracks, many(held, "dots")] if held else [*tracks]


def skills(sheet: Sheet) -> list[Item]:
    if sheet.npc:
        return [many((_rated(sheet, group) for group in Group), "dots")]
    known = {group: [_rated(sheet, s) for s in group.skills if sheet.rank(s)] for group in Group}
    return [fact("l5r-entry", what=g, text=many(ranks)) for g, ranks in known.items() if ranks]


def sections(sheet: Sheet) -> list[parts.Section]:
    motives = ((fact("l5r-ninjo"), sheet.ninjo), (fact("l5r-giri"), sheet.giri))
    traits = sorted(sheet.peculiarities, key=lambda p: list(Trait).index(p.kind))
    return [
        (None, numbers(sheet)),
        (fact("l5r-condition"), condition(sheet)),
        (fact("l5r-skills"), skills(sheet)),
        (fact("l5r-motives"), [fact("l5r-entry", what=w, text=Text(t)) for w, t in motives if t]),
        (
            fact("l5r-peculiarities"),
            [fact("l5r-entry", what=p.kind, text=Text(p.name)) for p in traits],
        ),
        (fact("l5r-techniques"), [row for t in sheet.techniques for row in techniques.rows(t)]),
        parts.notes(sheet),
    ]
