"""Temeraire's part of the party's screen, and its call for a roll."""

from functools import partial

from bot.characters.cards.forms import choice, count
from bot.chat.reply import Reply
from bot.core.table import Table
from bot.games.temeraire.cards.sheet import devotion_line
from bot.games.temeraire.service.house_rules import house_of
from bot.games.temeraire.service.sheets import CREWS
from bot.i18n.markdown import clip
from bot.party.cards.views import Change, PartyViews, Values
from bot.party.service import calls
from bot.party.service.calls import Request
from bot.plays.cards import call_buttons
from rules.core import limits
from rules.core.decisions import Field, Option
from rules.core.errors import IllegalError
from rules.core.facts import Item, Text, Who, fact, lines, many
from rules.core.step import Step
from rules.temeraire import call, costs, edits, resources
from rules.temeraire.attempt import Cost
from rules.temeraire.dangers import Marker, boxes_of
from rules.temeraire.pool import PoolOptions
from rules.temeraire.sheet import TOP_DANGER, TOP_USES, Resource, Sheet, Track
from rules.temeraire.terms import Danger, DevotionKind, Skill

_MOST_RESOURCES = 2
_RESOURCE_LETTERS = 32
"""With this many letters and `_MOST_RESOURCES`, a PC's resources keep to one line of a phone."""


def _track(danger: Danger, track: Track) -> Item:
    boxes = boxes_of(track.boxes, track.size)
    return fact("party-track", danger=danger, level=track.level, boxes=boxes)


def _row(who: Item, sheet: Sheet) -> Item:
    marked = [_track(d, track) for d, track in sheet.dangers.items() if track.level or track.boxes]
    held = list(resources.usable(sheet).values())
    latest = held[-_MOST_RESOURCES:]
    # A short name leaves its spare letters to a long one.
    spare = sum(max(0, _RESOURCE_LETTERS // len(latest) - len(each.name)) for each in latest)
    shown = [
        fact(
            "party-resource",
            name=Text(clip(each.name, _RESOURCE_LETTERS // len(latest) + spare)),
            uses=each.uses,
        )
        for each in latest
    ]
    more = fact("party-more", count=len(held) - len(shown)) if held[_MOST_RESOURCES:] else None
    return lines(
        many((fact("roll-who", who=who), many(marked, "dots") if marked else None), "space"),
        fact("small", text=many((*shown, more), "dots")) if held else None,
    )


def _devotions(sheet: Sheet) -> list[Item]:
    held = sorted(sheet.devotions, key=lambda devotion: devotion.kind is not DevotionKind.DUTY)
    return [many((devotion.kind.fact, devotion_line(devotion)), "space") for devotion in held]


def _mark(step: Step[Sheet], seat: str, values: Values, table: Table, *, clear: bool) -> None:
    boxes, levels = int(values["boxes"]), int(values["levels"])
    if not boxes and not levels:
        raise IllegalError("error-sheet-no-amount")
    marker = Marker(step, seat, house_of(table))
    (marker.clear if clear else marker.mark)(seat, Danger(values["danger"]), boxes, levels)


def _give(step: Step[Sheet], seat: str, values: Values, table: Table) -> None:
    gained = Resource(values["name"], int(values["uses"]))
    step.sheets[seat] = edits.add_resource(step.sheets[seat], gained)
    uses = fact("resource-uses", uses=gained.uses)
    step.tell(seat, fact("benefit-resource", who=Who(seat), resource=Text(gained.name), uses=uses))


async def call_for(
    reply: Reply,
    called: PoolOptions,
    request: Request,
    cost: Cost | None = None,
    consequence: Cost | None = None,
) -> None:
    house = house_of(reply.actor.table)
    make = partial(call.call, called=called, house=house, cost=cost, consequence=consequence)
    made = await calls.start(reply.app, reply.actor, call.CALL, Sheet, CREWS.name, make, request)
    await call_buttons.show(reply, *made)


async def _call(reply: Reply, values: Values, request: Request) -> None:
    skill, odds = Skill(values["skill"]) if values["skill"] else None, values["odds"]
    called = PoolOptions(skill, formidable="formidable" in odds, favorable="favorable" in odds)
    await call_for(reply, called, request)


_TRACK = (
    Field("danger", fact("sheet-field-danger"), options=tuple(Option(d, d.fact) for d in Danger)),
    count("boxes", fact("sheet-field-boxes"), 0, costs.MOST_BOXES, 1),
    count("levels", fact("sheet-field-levels"), 0, TOP_DANGER, 0),
)
_GIFT = (
    Field("name", fact("sheet-field-resource"), limit=limits.NAME),
    Field("uses", fact("sheet-field-uses"), range=(1, TOP_USES), default="1"),
)
_ODDS: dict[str, Item] = {
    "ordinary": fact("call-ordinary"),
    "formidable": fact("toggle-formidable"),
    "favorable": fact("toggle-favorable"),
    "formidable-favorable": many((fact("toggle-formidable"), fact("toggle-favorable")), "dots"),
}

PARTY = PartyViews(
    title=fact("party-temeraire"),
    row=_row,
    motives=fact("party-devotions"),
    motives_of=_devotions,
    crew=CREWS.name,
    changes={
        "mark": Change(fact("party-mark"), _TRACK, partial(_mark, clear=False)),
        "clear": Change(fact("party-clear"), _TRACK, partial(_mark, clear=True)),
        "give": Change(fact("party-give"), _GIFT, _give),
    },
    call_fields=(
        Field("skill", fact("call-field-skill"), False, tuple(Option(s, s.fact) for s in Skill)),
        choice("odds", fact("call-field-odds"), _ODDS, "ordinary"),
    ),
    call=_call,
)
