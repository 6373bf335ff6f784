"""L5R's checks and scenes outside an intrigue: from the options of a command to a stored play."""

from dataclasses import dataclass, replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters import service as characters
from bot.characters.queries.characters import Stored
from bot.characters.service import Id, lookup
from bot.core.actor import Actor
from bot.core.app import App
from bot.plays.queries import plays
from bot.plays.queries.plays import Seat
from bot.plays.service import actions, solos
from bot.plays.service.actions import Stepped, Visibility
from bot.plays.service.loaded import ROLLER
from rules.core.errors import IllegalError
from rules.core.facts import Item, Text, fact
from rules.l5r.check import Assistant, Check
from rules.l5r.dice import MOST_ASSISTANTS
from rules.l5r.sheet import Sheet
from rules.l5r.solo import CHECK, LoneCheck
from rules.l5r.techniques import Technique, by_key
from rules.l5r.terms import Ring, Skill

_USUAL_RING = 2


@dataclass(frozen=True, slots=True)
class Request:
    ring: Ring | None = None
    skill: Skill | None = None
    ring_dice: int | None = None
    skill_dice: int | None = None
    tn: int | None = None
    character: str | None = None
    void_point: bool = False
    note: Text | None = None
    skilled_help: int = 0
    unskilled_help: int = 0
    stance: bool = False
    hidden_tn: bool = False
    compromised: bool = False
    technique: str | None = None
    bonus_ring: int = 0
    bonus_skill: int = 0

    @property
    def incomplete(self) -> bool:
        return self.ring is None and self.ring_dice is None

    @property
    def needs_sheet(self) -> bool:
        ring = self.ring is not None and self.ring_dice is None
        skill = self.skill is not None and self.skill_dice is None
        return ring or skill or self.character is not None or self.technique is not None


async def _roller(conn: AsyncConnection, actor: Actor, request: Request) -> Stored[Sheet] | None:
    """Return the character who rolls, if any.

    Bare numbers touch no sheet: they may be anyone's, and strife is marked without asking.
    """
    blank = request.incomplete and request.skill_dice is None and actor.guild_id
    if request.needs_sheet or (blank and await characters.playing(conn, actor, Sheet)):
        return await characters.resolve(conn, actor, Sheet, request.character, "change", lock=True)
    return None


def technique_names(sheet: Sheet) -> dict[str, Item]:
    """Return the names of the techniques that can be rolled, by key."""
    return {key: Text(held.name) for key, held in by_key(sheet.techniques).items() if held.rolled}


def _technique(request: Request, sheet: Sheet | None) -> Technique | None:
    if request.technique is None or sheet is None:
        return None
    held = by_key(sheet.techniques)
    names = {key: Text(technique.name) for key, technique in held.items()}
    used = held[lookup.pick_entry(names, request.technique, fact("l5r-technique"))]
    if not used.rolled:
        raise IllegalError("error-l5r-no-check", name=Text(used.name))
    return used


def _filled(request: Request, used: Technique) -> Request:
    """Fill in a request from a technique. An option that was typed outranks the technique."""
    return replace(
        request,
        ring=request.ring or used.ring,
        skill=request.skill or used.skill,
        tn=None if request.hidden_tn else request.tn or used.number,
    )


def _check(request: Request, seat: str, sheet: Sheet | None, used: Technique | None) -> Check:
    ring, skill = request.ring, request.skill
    if sheet and request.incomplete:
        ring = sheet.best_ring
        skill = skill or (max(Skill, key=sheet.rank) if request.skill_dice is None else None)
    rated = sheet.rank(skill) if sheet and skill else 0
    helpers = [True] * request.skilled_help + [False] * request.unskilled_help
    return Check(
        seat,
        request.ring_dice or (sheet.rings[ring] if sheet and ring else _USUAL_RING),
        rated if request.skill_dice is None else request.skill_dice,
        ring,
        skill,
        request.tn,
        concealed=request.hidden_tn,
        void_point=request.void_point,
        assistants=[Assistant(None, skilled) for skilled in helpers],
        stance=request.stance,
        compromised=request.compromised or bool(sheet and sheet.compromised),
        bonus_dice=(request.bonus_ring, request.bonus_skill),
        technique=used,
    )


async def roll(app: App, actor: Actor, request: Request, visibility: Visibility | None) -> Stepped:
    """Start a check. By default it is public, unless it is an NPC's, whose dice show its sheet."""
    solos.require_visibility(actor, visibility or "public")
    if request.skilled_help + request.unskilled_help > MOST_ASSISTANTS:
        raise IllegalError("error-l5r-assistants", most=MOST_ASSISTANTS)
    if request.hidden_tn and request.tn:
        raise IllegalError("error-l5r-hidden-tn")
    if request.stance and request.ring is None and request.ring_dice:
        raise IllegalError("error-l5r-stance")

    async def work(conn: AsyncConnection) -> Stepped:
        roller = await _roller(conn, actor, request)
        seat, sheet = (roller.entry.id, roller.sheet) if roller else (ROLLER, None)
        used = _technique(request, sheet)
        asked = _filled(request, used) if used else request
        state = LoneCheck(_check(asked, seat, sheet, used), asked.note, asked.incomplete)
        seen = visibility or ("private" if sheet and sheet.npc else "public")
        if asked.incomplete and seen == "public":
            seen = "draft"
        cast, seats = ([roller], []) if roller else ([], [Seat(ROLLER, actor.user_id)])
        try:
            return await actions.begin(
                conn, app, actor, CHECK, state, cast, seats=seats, visibility=seen
            )
        except IllegalError as refusal:
            refusal.names = {seat: sheet.name} if sheet else {}
            raise

    return await actions.transact(app, work)


async def outside_intrigues(app: App, actor: Actor, character: str | None) -> Id:
    """Find the character, and refuse one who is in an intrigue, which ends its own scene."""
    async with app.db.read() as conn:
        stored = await characters.resolve(conn, actor, Sheet, character, "change")
        if await plays.conflicts_with(conn, stored.entry.id):
            raise IllegalError("error-l5r-in-intrigue", name=Text(stored.sheet.name))
    return Id(stored.entry.id)
