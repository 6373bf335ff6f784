"""L5R's checks outside an intrigue: from the options of a command to a stored play."""

from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services import characters
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays import solos, stepping
from bot.services.plays.loaded import ROLLER
from bot.services.plays.stepping import Stepped, Visibility
from bot.storage.characters import Stored
from bot.storage.plays import Seat
from rules.core.errors import IllegalError
from rules.core.facts import Text
from rules.l5r.check import Assistant, Check
from rules.l5r.dice import MOST_ASSISTANTS
from rules.l5r.sheet import Sheet
from rules.l5r.solo import CHECK, LoneCheck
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

    @property
    def incomplete(self) -> bool:
        return self.ring is None and self.ring_dice is None

    @property
    def needs_sheet(self) -> bool:
        ring = self.ring is not None and self.ring_dice is None
        skill = self.skill is not None and self.skill_dice is None
        return ring or skill or self.character is not None


async def _roller(conn: AsyncConnection, actor: Actor, request: Request) -> Stored[Sheet] | None:
    """Bare numbers touch no sheet: they may be anyone's, and strife is marked without asking."""
    blank = request.incomplete and request.skill_dice is None and actor.guild_id
    if request.needs_sheet or (blank and await characters.playing(conn, actor, Sheet)):
        return await characters.resolve(conn, actor, Sheet, request.character, "change", lock=True)
    return None


def _check(request: Request, seat: str, sheet: Sheet | None) -> Check:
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
    )


async def roll(app: App, actor: Actor, request: Request, visibility: Visibility) -> Stepped:
    solos.require_visibility(actor, visibility)
    if request.skilled_help + request.unskilled_help > MOST_ASSISTANTS:
        raise IllegalError("error-l5r-assistants", most=MOST_ASSISTANTS)
    if request.hidden_tn and request.tn:
        raise IllegalError("error-l5r-hidden-tn")
    if request.stance and request.ring is None and request.ring_dice:
        raise IllegalError("error-l5r-stance")
    if request.incomplete and visibility == "public":
        visibility = "draft"

    async def work(conn: AsyncConnection) -> Stepped:
        roller = await _roller(conn, actor, request)
        seat, sheet = (roller.entry.id, roller.sheet) if roller else (ROLLER, None)
        state = LoneCheck(_check(request, seat, sheet), request.note, request.incomplete)
        cast, seats = ([roller], []) if roller else ([], [Seat(ROLLER, actor.user_id)])
        try:
            return await stepping.begin(
                conn, app, actor, CHECK, state, cast, seats=seats, visibility=visibility
            )
        except IllegalError as refusal:
            refusal.names = {seat: sheet.name} if sheet else {}
            raise

    return await stepping.transact(app, work)
