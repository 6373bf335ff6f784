"""A Temeraire sheet, to read."""

from collections.abc import Iterable

from bot.characters.cards import forms, parts
from bot.characters.service import Stored
from bot.chat.card import Button, Card, Select, mention
from bot.chat.router import link
from rules.core.decisions import Option
from rules.core.facts import Item, Text, fact, lines, many
from rules.temeraire import dangers, resources
from rules.temeraire.fields import SERVICE
from rules.temeraire.sheet import TOP_BURDEN, Devotion, Resource, Sheet, Track
from rules.temeraire.terms import Attribute, Danger, DevotionKind, Kind, Rank


def card(stored: Stored[Sheet], page: int, editable: bool) -> Card:
    sheet, id_, owner = stored.sheet, stored.entry.id, stored.entry.owner_id
    pages = parts.paged(sections(sheet))
    page = max(1, min(page, len(pages)))
    heading = parts.heading(sheet, sheet.kind.fact, mention(owner) if owner else None)
    lost = [Option(key, Text(name)) for key, name in resources.lost_equipment(sheet).items()]
    actions = [
        Button(link("build", id_), fact("sheet-roll"), "primary"),
        Button(link("sheet-mark", id_), fact("sheet-mark")),
        Button(link("sheet-edit", id_), fact("sheet-edit")),
        forms.gm_notes_button(stored),
        Select(link("sheet-recover", id_), fact("sheet-recover"), lost) if lost else None,
    ]
    return Card(
        [
            heading,
            *pages[page - 1],
            parts.page_note(page, len(pages)),
            *(actions if editable else ()),
            *parts.page_buttons(lambda n: link("sheet-show", id_, n), page, len(pages)),
        ]
    )


def summary(sheet: Sheet) -> Item:
    return many((sheet.kind.fact if sheet.kind is Kind.DRAGON else None, _dice(sheet)), "dots")


def _dice(sheet: Sheet) -> Item:
    dice = (fact("pool-attribute", attribute=a, dice=sheet.attributes[a]) for a in Attribute)
    return many(dice, "dots")


def preview(sheet: Sheet) -> list[parts.Section]:
    """Return an import's preview, without untouched dangers, so that a cast list stays short."""
    portrait = fact("small", text=Text(sheet.portrait)) if sheet.portrait else None
    heading = lines(parts.heading(sheet, sheet.kind.fact), portrait)
    touched = [danger for danger in Danger if sheet.dangers[danger] != Track()]
    return [(None, [heading]), *sections(sheet, touched)]


def sections(sheet: Sheet, shown: Iterable[Danger] = Danger) -> list[parts.Section]:
    preference = None
    if sheet.guarantee is not None:
        preference = fact("sheet-preference", guarantee=sheet.guarantee)
    attributes = [_dice(sheet)] if sheet.npc else [attribute_line(sheet, a) for a in Attribute]
    return [
        (None, [lines(service_line(sheet), *attributes, preference)]),
        (fact("sheet-dangers"), [_danger_line(sheet, danger) for danger in shown]),
        (fact("sheet-duties"), _devotion_lines(sheet, DevotionKind.DUTY)),
        (fact("sheet-desires"), _devotion_lines(sheet, DevotionKind.DESIRE)),
        (fact("sheet-resources"), [resource_line(resource) for resource in sheet.resources]),
        (fact("sheet-equipment"), [fact("sheet-item", item=Text(i)) for i in sheet.equipment]),
        (
            fact("sheet-lost-equipment"),
            [fact("sheet-item", item=Text(i)) for i in sheet.lost_equipment],
        ),
        parts.notes(sheet),
    ]


def service_line(sheet: Sheet) -> Item | None:
    shown = [fact("service-field", label=label, text=text) for label, text in SERVICE.shown(sheet)]
    return many(shown, "dots") if shown else None


def attribute_line(sheet: Sheet, attribute: Attribute) -> Item:
    skills = many(
        fact("skill-at-rank", skill=skill, rank=sheet.rank(skill))
        for skill in attribute.skills
        if sheet.rank(skill) is not Rank.UNTRAINED
    )
    dice = fact("sheet-attribute", attribute=attribute, dice=sheet.attributes[attribute])
    return many((dice, skills), "dots")


def devotion_line(devotion: Devotion) -> Item:
    promised = None
    if devotion.text and devotion.promised_to:
        promised = fact("sheet-promised", to=Text(devotion.promised_to))
    return fact(
        "sheet-devotion",
        boxes=dangers.boxes_of(devotion.marked, devotion.level),
        text=many((devotion.label, promised), "space"),
        denied=devotion.denied,
    )


def resource_label(resource: Resource) -> Item:
    temporary = fact("sheet-temporary") if resource.temporary else None
    uses = many((fact("resource-uses", uses=resource.uses), temporary))
    return fact("sheet-resource", name=Text(resource.name), uses=uses)


def resource_line(resource: Resource) -> Item:
    return fact("sheet-item", item=resource_label(resource))


def burden_line(sheet: Sheet, kind: DevotionKind) -> Item | None:
    if not sheet.burden[kind]:
        return None
    return fact("sheet-burden", kind=kind, boxes=dangers.boxes_of(sheet.burden[kind], TOP_BURDEN))


def _danger_line(sheet: Sheet, danger: Danger) -> Item:
    track = sheet.dangers[danger]
    boxes = dangers.boxes_of(track.boxes, track.size)
    return fact("sheet-danger", danger=danger, level=track.level, boxes=boxes)


def _devotion_lines(sheet: Sheet, kind: DevotionKind) -> list[Item]:
    held = [devotion_line(devotion) for devotion in sheet.devotions if devotion.kind is kind]
    return list(lines(*held, burden_line(sheet, kind)).items)
