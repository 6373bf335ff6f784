"""Temeraire's rolls outside a ball: from the options of a command to a stored play."""

from dataclasses import dataclass, field
from typing import Literal

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.games.temeraire.services.giving import belongings
from bot.games.temeraire.services.house import house_of
from bot.services import characters
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters import list_items
from bot.services.plays import solos, stepping
from bot.services.plays.loaded import ROLLER
from bot.services.plays.stepping import Meanwhile, Stepped, Visibility
from bot.storage import characters as stored_characters
from bot.storage.characters import Stored
from bot.storage.plays import Seat
from rules.core.errors import IllegalError
from rules.core.facts import Text, fact
from rules.temeraire import equipment, resources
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
    """Bare dice need no sheet, and still use the one in play, so that a cost can be marked."""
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
    """Where a pool builder opens: at the character's best skill."""
    if roller is None:
        return {"dice": 2}
    sheet = roller.sheet
    if sheet.npc:
        return {"attribute": max(Attribute, key=lambda attribute: sheet.attributes[attribute])}
    return {"skill": best_skill(sheet)}


def _resource_key(sheet: Sheet, text: str) -> str:
    lost, names = equipment.lost(sheet), belongings(sheet)
    key = list_items.pick(names, text, fact("sheet-resources"))
    if key in lost:
        raise IllegalError("error-equipment-lost", equipment=names[key])
    if key not in resources.assets(sheet):
        raise IllegalError("error-resource-spent", resource=names[key])
    return key


async def _locked(
    conn: AsyncConnection, request: Request, cast: list[Stored[Sheet]]
) -> list[Stored[Sheet]]:
    """A roll changes a sheet at once only by spending a resource."""
    if not request.resource:
        return cast
    ids = [stored.entry.id for stored in cast]
    return list((await stored_characters.get(conn, Sheet, ids, lock=True)).values())


async def roll(
    app: App,
    actor: Actor,
    request: Request,
    visibility: Visibility | None = None,
    meanwhile: Meanwhile = None,
) -> Stepped:
    """With no `visibility`, an NPC's roll is private, because its dice give its sheet away."""
    solos.require_visibility(actor, visibility or "public")

    async def work(conn: AsyncConnection) -> Stepped:
        ready = await _prepare(conn, actor, request)
        state = Challenge(ready.attempt, house_of(actor.table), request.note, request.incomplete)
        cast = await _locked(conn, request, ready.cast)
        seen = visibility or ("private" if any(s.sheet.npc for s in cast) else "public")
        if request.incomplete and seen == "public":
            seen = "draft"
        return await stepping.begin(
            conn, app, actor, CHALLENGE, state, cast, seats=ready.seats, visibility=seen
        )

    return await stepping.transact(app, work, meanwhile)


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
            return await stepping.begin(
                conn, app, actor, BLOCK, Block(*parts), cast, seats=ready.seats
            )
        state = Competition(*parts)
        return await stepping.begin(conn, app, actor, COMPETITION, state, cast, seats=ready.seats)

    return await stepping.transact(app, work)


async def pool(app: App, actor: Actor, request: Request) -> tuple[Pool, dict[str, str]]:
    """The pool that a roll would have, and the names in it."""
    if request.incomplete:
        raise IllegalError("error-odds-of-what")
    async with app.db.read() as conn:
        ready = await _prepare(conn, actor, request)
    sheets = {stored.entry.id: stored.sheet for stored in ready.cast}
    options = ready.attempt.options
    roller, helper = sheets.get(ready.attempt.seat), sheets.get(options.helper or "")
    names = {seat: sheet.name for seat, sheet in sheets.items()}
    return build(options, roller, house_of(actor.table), helper), names
