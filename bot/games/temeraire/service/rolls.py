"""Temeraire's rolls outside a scene: from the options of a command to a stored play."""

from dataclasses import dataclass, field
from typing import Literal

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters import service as characters
from bot.characters.queries import characters as stored_characters
from bot.characters.queries.characters import Stored
from bot.characters.service import Id, lookup
from bot.core.actor import Actor
from bot.core.app import App
from bot.games.temeraire.service.house_rules import house_of
from bot.games.temeraire.service.sheets import belongings
from bot.plays.queries.plays import Seat
from bot.plays.service import actions, solos
from bot.plays.service.actions import Stepped, Visibility
from bot.plays.service.loaded import ROLLER, opened
from rules.core.errors import IllegalError
from rules.core.facts import Text, Who, fact
from rules.core.text import fold
from rules.temeraire import resources
from rules.temeraire.attempt import Attempt
from rules.temeraire.block import BLOCK, Block
from rules.temeraire.challenge import CHALLENGE, Challenge
from rules.temeraire.competition import COMPETITION, Competition
from rules.temeraire.pool import Pool, PoolOptions, best_skill, build
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Attribute, Rank


@dataclass(frozen=True, slots=True)
class Request:
    """A pool as it was typed: names are not looked up yet."""

    options: PoolOptions = field(default_factory=PoolOptions)
    character: str | None = None
    resource: str | None = None
    helper: str | None = None
    note: Text | None = None

    @property
    def incomplete(self) -> bool:
        options = self.options
        return options.dice is None and not (options.skill or options.attribute)

    @property
    def needs_sheet(self) -> bool:
        from_sheet = self.options.dice is None and not self.incomplete
        return from_sheet or bool(self.character or self.resource)


@dataclass(frozen=True, slots=True)
class _Prepared:
    attempt: Attempt
    cast: list[Stored[Sheet]]
    seats: list[Seat]


async def _roller(conn: AsyncConnection, actor: Actor, request: Request) -> Stored[Sheet] | None:
    """Return the character who rolls, if any.

    Bare dice need no sheet, but still use the one in play, so that a cost can be marked.
    """
    if request.needs_sheet:
        return await characters.resolve(conn, actor, Sheet, request.character, "change")
    own = await characters.playing(conn, actor, Sheet) if actor.guild_id else []
    if len(own) > 1 and request.incomplete:
        return await characters.resolve(conn, actor, Sheet, None, "change")
    return own[0] if len(own) == 1 else None


async def _prepare(conn: AsyncConnection, actor: Actor, request: Request) -> _Prepared:
    roller = await _roller(conn, actor, request)
    options = replace(request.options, adjustable=True)
    cast = [roller] if roller else []
    if request.incomplete:
        options = replace(options, **_starting_point(roller))
    if roller and request.resource:
        options = replace(options, resource=_resource_key(roller.sheet, request.resource))
    if request.helper:
        helper = await characters.resolve(conn, actor, Sheet, request.helper, "see")
        if roller and helper.entry.id == roller.entry.id:
            raise IllegalError("error-help-self")
        if options.skill is None:
            raise IllegalError("error-helper-needs-skill")
        if helper.sheet.rank(options.skill).lent is Rank.UNTRAINED:
            name, rank = Text(helper.sheet.name), helper.sheet.rank(options.skill)
            raise IllegalError("error-lends-nothing", name=name, skill=options.skill, rank=rank)
        options = replace(options, helper=helper.entry.id)
        cast.append(helper)
    if roller:
        return _Prepared(Attempt(roller.entry.id, options), cast, [])
    return _Prepared(Attempt(ROLLER, options), cast, [Seat(ROLLER, actor.user_id)])


def _starting_point(roller: Stored[Sheet] | None) -> dict[str, object]:
    """Return the options that a pool builder opens with: the character's best skill."""
    if roller is None:
        return {"dice": 2}
    sheet = roller.sheet
    if sheet.npc:
        return {"attribute": max(Attribute, key=lambda attribute: sheet.attributes[attribute])}
    return {"skill": best_skill(sheet)}


def _resource_key(sheet: Sheet, text: str) -> str:
    lost, names = resources.lost_equipment(sheet), belongings(sheet)
    key = lookup.pick_entry(names, text, fact("sheet-resources"))
    if key in lost:
        raise IllegalError("error-equipment-lost", equipment=names[key])
    if key not in resources.assets(sheet):
        raise IllegalError("error-resource-spent", resource=names[key])
    return key


async def _locked(
    conn: AsyncConnection, request: Request, cast: list[Stored[Sheet]]
) -> list[Stored[Sheet]]:
    """Lock the cast if the roll spends a resource, which alone changes a sheet at once."""
    if not request.resource:
        return cast
    ids = [stored.entry.id for stored in cast]
    return list((await stored_characters.get(conn, Sheet, ids, lock=True)).values())


async def roll(
    app: App, actor: Actor, request: Request, visibility: Visibility | None = None
) -> Stepped:
    """Start a challenge. By default an NPC's is private, because its dice give its sheet away."""
    solos.require_visibility(actor, visibility or "public")

    async def work(conn: AsyncConnection) -> Stepped:
        ready = await _prepare(conn, actor, request)
        state = Challenge(ready.attempt, house_of(actor.table), request.note, request.incomplete)
        cast = await _locked(conn, request, ready.cast)
        seen = visibility or ("private" if any(s.sheet.npc for s in cast) else "public")
        if request.incomplete and seen == "public":
            seen = "draft"
        return await actions.begin(
            conn, app, actor, CHALLENGE, state, cast, seats=ready.seats, visibility=seen
        )

    return await actions.transact(app, work)


async def oppose(
    app: App, actor: Actor, kind: Literal["competition", "block"], other: str, request: Request
) -> Stepped:
    async def work(conn: AsyncConnection) -> Stepped:
        ready = await _prepare(conn, actor, request)
        rival = await characters.resolve(conn, actor, Sheet, other, "see")
        if rival.entry.id == ready.attempt.seat:
            raise IllegalError("error-oppose-self")
        if any(stored.sheet.npc for stored in (rival, *ready.cast)):
            raise IllegalError("error-oppose-npc")
        skill = ready.attempt.options.skill if kind == "competition" else None
        options = PoolOptions(skill) if skill else replace(PoolOptions(), **_starting_point(rival))
        second = Attempt(rival.entry.id, options)
        parts = ready.attempt, second, house_of(actor.table), request.note, request.incomplete
        cast = await _locked(conn, request, [*ready.cast, rival])
        if kind == "block":
            return await actions.begin(
                conn, app, actor, BLOCK, Block(*parts), cast, seats=ready.seats
            )
        state = Competition(*parts)
        return await actions.begin(conn, app, actor, COMPETITION, state, cast, seats=ready.seats)

    return await actions.transact(app, work)


async def pool(app: App, actor: Actor, request: Request) -> tuple[Pool, dict[str, str]]:
    """Return the pool that a roll would have, and the names in it."""
    if request.incomplete:
        raise IllegalError("error-odds-of-what")
    async with app.db.read() as conn:
        ready = await _prepare(conn, actor, request)
    sheets = {stored.entry.id: stored.sheet for stored in ready.cast}
    options = ready.attempt.options
    roller, helper = sheets.get(ready.attempt.seat), sheets.get(options.helper or "")
    names = {seat: sheet.name for seat, sheet in sheets.items()}
    return build(options, roller, house_of(actor.table), helper), names


async def spending(app: App, actor: Actor, request: Request) -> Request | None:
    """Return the roll with a resource in place of its note, if the note names the roller's."""
    async with app.db.read() as conn:
        roller = await _roller(conn, actor, request)
    typed = fold(request.note.text) if request.note else ""
    held = resources.assets(roller.sheet).values() if roller else ()
    # The note may be a part of the name, or hold the name, as "with the spyglass" does.
    named = [
        name for name in held if _has_words(fold(name), typed) or _has_words(typed, fold(name))
    ]
    if not named:
        return None
    return Request(request.options, request.character, resource=max(named, key=len))


def _has_words(text: str, part: str) -> bool:
    return len(part) > 1 and (f" {part} " in f" {text} " if part.isascii() else part in text)


async def again(app: App, actor: Actor, play_id: str) -> Stepped:
    """Roll the same pool again, from the sheet as it is now.

    Help and resources were for one roll. A pool that had any opens without them, to be looked over.
    """

    async def work(conn: AsyncConnection) -> Stepped:
        async with opened(conn, actor, play_id) as old:
            state = old.play.state
            assert isinstance(state, Challenge)
            seat, options = state.attempt.seat, state.attempt.options
            if seat not in old.held(actor) and (seat == ROLLER or not old.is_gm(actor)):
                raise IllegalError("error-not-your-decision", who=Who(seat))
        character = None if seat == ROLLER else Id(seat)
        cast = (
            [await characters.resolve(conn, actor, Sheet, character, "change")] if character else []
        )
        kit = resources.equipment(cast[0].sheet) if cast else {}
        spent = options.resource is not None and options.resource not in kit
        building = bool(spent or options.helper or state.helpers)
        if building:
            asset = options.asset and not options.asset_lent
            favorable = options.favorable and not state.helpers
            options = replace(
                options,
                resource=None,
                helper=None,
                asset=asset,
                asset_lent=False,
                favorable=favorable,
            )
        seen: Visibility = "draft" if building else "public"
        if old.row.visibility == "gm":
            seen = "gm"
        elif old.row.visibility == "private" or any(stored.sheet.npc for stored in cast):
            seen = "private"
        fresh = Challenge(Attempt(seat, options), house_of(actor.table), building=building)
        seats = [] if cast else [Seat(ROLLER, actor.user_id)]
        return await actions.begin(
            conn, app, actor, CHALLENGE, fresh, cast, seats=seats, visibility=seen
        )

    return await actions.transact(app, work)
