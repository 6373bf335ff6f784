"""L5R's part of the party's screen, and its call for a check."""

from dataclasses import replace
from functools import partial

from bot.characters.cards.forms import choice, count
from bot.chat.reply import Reply
from bot.core.table import Table
from bot.party.cards.views import Change, PartyViews, Values
from bot.party.service import calls
from bot.party.service.calls import Request
from bot.plays.cards import call_buttons
from rules.core.decisions import Field, Option
from rules.core.facts import Item, Text, Who, fact, lines, many
from rules.core.step import Step
from rules.l5r import call, edits
from rules.l5r.dice import TOP_TN
from rules.l5r.sheet import TOP_RING, Sheet, show_conditions
from rules.l5r.terms import Ring, Skill, Stat

_MOST_AT_ONCE = 20
_TRACKS: dict[str, Item] = {stat: stat.fact for stat in (Stat.STRIFE, Stat.FATIGUE)}
_VOID_FIELDS = (count("amount", Stat.VOID_POINTS.fact, 1, TOP_RING, 1),)
_OPEN_TNS = {str(tn): fact("l5r-tn", tn=tn) for tn in range(1, min(TOP_TN, 10) + 1)}


def crew(sheet: Sheet) -> str:
    """Return no crew's name, since samurai have no crews."""
    return ""


def _row(who: Item, sheet: Sheet) -> Item:
    tracks = (
        fact("party-l5r-track", what=Stat.STRIFE, n=sheet.strife, top=sheet.composure),
        fact("party-l5r-track", what=Stat.FATIGUE, n=sheet.fatigue, top=sheet.endurance),
        fact("party-l5r-track", what=Ring.VOID, n=sheet.void_points, top=sheet.rings[Ring.VOID]),
    )
    named = many((fact("roll-who", who=who), *show_conditions(sheet)), "dots")
    return lines(named, fact("small", text=many(tracks, "dots")))


def _motives(sheet: Sheet) -> list[Item]:
    held = (fact("l5r-ninjo"), sheet.ninjo), (fact("l5r-giri"), sheet.giri)
    return [fact("l5r-entry", what=what, text=Text(text)) for what, text in held if text]


def _move(step: Step[Sheet], seat: str, values: Values, table: Table, *, way: int) -> None:
    stat, sheet = Stat(values.get("track", Stat.VOID_POINTS)), step.sheets[seat]
    before, (low, high) = edits.number_of(sheet, stat), edits.bounds(sheet, stat)
    after = max(low, min(high, before + way * int(values["amount"])))
    sheet = step.sheets[seat] = edits.with_number(sheet, stat, after)
    moved = many(
        (fact("l5r-change", what=stat, before=before, after=after), *show_conditions(sheet))
    )
    step.tell(seat, fact("party-l5r-moved", who=Who(seat), change=moved))


async def call_for(
    reply: Reply, skill: Skill | None, tn: int | None, hidden: bool, request: Request
) -> None:
    make = partial(call.call, skill=skill, tn=tn, hidden=hidden)
    request = replace(request, discreet=hidden and tn is not None)
    made = await calls.start(reply.app, reply.actor, call.CALL, Sheet, crew, make, request)
    await call_buttons.show(reply, *made)


async def _call(reply: Reply, values: Values, request: Request) -> None:
    skill, (tn, _, hidden) = values["skill"], values["tn"].partition("-")
    await call_for(
        reply, Skill(skill) if skill else None, int(tn) if tn else None, bool(hidden), request
    )


_TRACK_FIELDS = (
    choice("track", fact("party-l5r-field-track"), _TRACKS, Stat.STRIFE),
    count("amount", fact("party-l5r-field-amount"), 1, _MOST_AT_ONCE, 1),
)

_TNS = (
    *(Option(tn, label) for tn, label in _OPEN_TNS.items()),
    *(
        Option(f"{tn}-hidden", many((fact("l5r-tn-hidden"), label), "dots"))
        for tn, label in _OPEN_TNS.items()
    ),
)


PARTY = PartyViews(
    title=fact("party-l5r"),
    row=_row,
    motives=fact("l5r-motives"),
    motives_of=_motives,
    crew=crew,
    changes={
        "mark": Change(fact("party-mark"), _TRACK_FIELDS, partial(_move, way=1)),
        "clear": Change(fact("party-clear"), _TRACK_FIELDS, partial(_move, way=-1)),
        "give": Change(fact("party-give"), _VOID_FIELDS, partial(_move, way=1)),
    },
    call_fields=(
        Field("skill", fact("call-field-skill"), False, tuple(Option(s, s.fact) for s in Skill)),
        Field("tn", fact("l5r-field-tn"), False, _TNS),
    ),
    call=_call,
)
