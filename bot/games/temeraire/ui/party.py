"""Temeraire's part of the party's screen, and its call for a roll."""

from functools import partial

from bot.games.temeraire.services.house import house_of
from bot.i18n.markdown import clip
from bot.services.party import calls
from bot.services.party.calls import Request
from bot.services.table import Table
from bot.ui.party.views import Change, PartyViews, Values
from bot.ui.plays import calling
from bot.ui.respond import Reply
from bot.ui.sheets.forms import choice, count
from rules.core import limits
from rules.core.decisions import Field, Option
from rules.core.errors import IllegalError
from rules.core.facts import Item, Text, Who, fact, lines, many
from rules.core.step import Step
from rules.temeraire import call, costs, editing, resources
from rules.temeraire.marker import Marker
from rules.temeraire.pool import PoolOptions
from rules.temeraire.sheet import TOP_DANGER, TOP_USES, Resource, Sheet, Track
from rules.temeraire.terms import Danger, Kind, Skill

_MOST_RESOURCES = 2
_RESOURCE_LETTERS = 32
"""With these, a PC's resources keep to one line of a phone."""


def crew(sheet: Sheet) -> str:
    return sheet.name if sheet.kind is Kind.DRAGON else sheet.crew


def _track(danger: Danger, track: Track) -> Item:
    return fact("party-track", danger=danger, level=track.level, boxes=track.boxes, size=track.size)


def _row(who: Item, sheet: Sheet) -> Item:
    marked = (_track(d, track) for d, track in sheet.dangers.items() if track.level or track.boxes)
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
        many((fact("roll-who", who=who), *marked), "dots"),
        fact("small", text=many((*shown, more), "dots")) if held else None,
    )


def _mark(step: Step[Sheet], seat: str, values: Values, table: Table, *, clear: bool) -> None:
    boxes, levels = int(values["boxes"]), int(values["levels"])
    if not boxes and not levels:
        raise IllegalError("error-sheet-no-amount")
    marker = Marker(step, seat, house_of(table))
    (marker.clear if clear else marker.mark)(seat, Danger(values["danger"]), boxes, levels)


def _give(step: Step[Sheet], seat: str, values: Values, table: Table) -> None:
    gained = Resource(values["name"], int(values["uses"]))
    step.sheets[seat] = editing.add_resource(step.sheets[seat], gained)
    uses = fact("resource-uses", uses=gained.uses)
    step.tell(seat, fact("benefit-resource", who=Who(seat), resource=Text(gained.name), uses=uses))


async def call_for(reply: Reply, called: PoolOptions, request: Request) -> None:
    make = partial(call.call, called=called, house=house_of(reply.actor.table))
    made = await calls.start(reply.app, reply.actor, call.CALL, Sheet, crew, make, request)
    await calling.show(reply, *made)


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
    crew=crew,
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
