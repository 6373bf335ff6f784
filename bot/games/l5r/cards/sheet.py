"""An L5R sheet to read, with its buttons for strife, fatigue, Void points and rolling."""

from collections.abc import Callable

from bot.characters import service as characters
from bot.characters.cards import forms, parts, portraits
from bot.characters.service import Changed, Id, Stored
from bot.chat.card import Button, Card, mention
from bot.chat.reply import Reply
from bot.chat.router import Press, link, route
from bot.games.l5r.service import checks
from bot.plays.cards import solo
from bot.plays.service import delivery
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Item, Text, Who, fact, lines, many
from rules.l5r import edits, techniques
from rules.l5r.edits import Number, number_of
from rules.l5r.fields import FIELDS
from rules.l5r.sheet import Sheet, after_scene, after_unmasking, show_conditions, show_demeanor
from rules.l5r.terms import Derived, Group, Ring, Stat, Trait

_SEAT = "marked"
_TRACKS = (Stat.STRIFE, Stat.FATIGUE, Stat.VOID_POINTS)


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
        forms.gm_notes_button(stored),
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
    # The school rank is in the heading.
    standing = [s for s in FIELDS.of("standing").shown(sheet) if s[0] != Stat.SCHOOL_RANK.fact]
    rows = lines(
        fact("l5r-strong", text=summary(sheet)),
        many((_rated(sheet, Derived.FOCUS), vigilance), "dots"),
        many((fact("l5r-rated", what=what, n=n) for what, n in standing), "dots"),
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
    motives = FIELDS.of("motives").shown(sheet)
    traits = sorted(sheet.peculiarities, key=lambda p: list(Trait).index(p.kind))
    return [
        (None, numbers(sheet)),
        (fact("l5r-condition"), condition(sheet)),
        (fact("l5r-skills"), skills(sheet)),
        (fact("l5r-motives"), [fact("l5r-entry", what=w, text=t) for w, t in motives]),
        (
            fact("l5r-peculiarities"),
            [fact("l5r-entry", what=p.kind, text=Text(p.name)) for p in traits],
        ),
        (fact("l5r-techniques"), [row for t in sheet.techniques for row in techniques.rows(t)]),
        parts.notes(sheet),
    ]


async def _change(
    reply: Reply, character: str | None, edit: Callable[[Sheet], Sheet], lead: Fact, why: Fact
) -> None:
    """Change a sheet, and tell everyone if it is a PC's. An NPC's stays behind the GM's screen."""
    changed = await characters.change(reply.app, reply.actor, Sheet, character, edit, why)
    sheet = changed.sheet
    moved = (
        fact("l5r-change", what=stat, before=before, after=after)
        for stat in _TRACKS
        if (before := edits.number_of(changed.before, stat))
        != (after := edits.number_of(sheet, stat))
    )
    blocks: list[Item] = [lead, many((*moved, *show_conditions(sheet)), "dots")]
    news = Card(blocks, "mixed" if show_conditions(sheet) else "neutral", {_SEAT: sheet.name})
    if reply.interaction.message and (reply.on_private_message or not sheet.npc):
        redrawn, public = card(changed, 1, True), not reply.on_private_message
        await reply.update(await portraits.beside(reply, changed, redrawn, public=public))
    quiet = sheet.npc or await _told_here(reply, changed)
    await (reply.private if quiet else reply.public)(news)


async def _told_here(reply: Reply, changed: Changed[Sheet]) -> bool:
    """Whether this channel's intrigue has already told of the guest's unmasking."""
    if changed.before.unmasked or not changed.sheet.unmasked:
        return False
    scene = await delivery.running_in(reply.app, reply.actor.channel_id)
    if scene is None or scene.conflict.gathering(scene.play.state):
        return False
    return changed.entry.id in scene.guests


async def mark(
    reply: Reply, character: str | None, stat: Stat, amount: int | None, to: int | None
) -> None:
    """Move a track by an amount, stopping at its ends, or to a value. With neither, add 1."""
    if amount is not None and to is not None:
        raise IllegalError("error-l5r-amount-or-to")

    def edit(sheet: Sheet) -> Sheet:
        now, (low, high) = edits.number_of(sheet, stat), edits.bounds(sheet, stat)
        value = max(low, min(high, now + (1 if amount is None else amount))) if to is None else to
        if value == now:
            raise IllegalError("error-l5r-unmoved", name=Text(sheet.name), what=stat, n=now)
        return edits.with_number(sheet, stat, value)

    await _change(reply, character, edit, fact("roll-who", who=Who(_SEAT)), fact("why-marked"))


async def unmask(reply: Reply, character: str | None) -> None:
    await _change(
        reply, character, after_unmasking, fact("l5r-unmasks", who=Who(_SEAT)), fact("why-unmasked")
    )


async def end_scene(reply: Reply, character: str | None) -> None:
    await _change(
        reply,
        await checks.outside_intrigues(reply.app, reply.actor, character),
        after_scene,
        fact("l5r-scene-ends", who=Who(_SEAT)),
        fact("why-scene-ended"),
    )


@route("l5r-unmask", "update")
async def unmask_from_card(reply: Reply, press: Press) -> None:
    await unmask(reply, Id(press.arguments[0]))


@route("l5r-build", "private")
async def build(reply: Reply, press: Press) -> None:
    request = checks.Request(character=Id(press.arguments[0]))
    await solo.show(reply, await checks.roll(reply.app, reply.actor, request, None))
