"""Roll again."""

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.games.temeraire.services.house import house_of
from bot.services import characters
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters import Id
from bot.services.plays import stepping
from bot.services.plays.loaded import ROLLER, opened
from bot.services.plays.stepping import Stepped, Visibility
from bot.storage.plays import Seat
from rules.core.errors import IllegalError
from rules.core.facts import Who
from rules.temeraire import equipment
from rules.temeraire.attempt import Attempt
from rules.temeraire.challenge import CHALLENGE, Challenge
from rules.temeraire.sheet import Sheet


async def again(app: App, actor: Actor, play_id: str) -> Stepped:
    """The same pool, from the sheet as it is now.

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
        kit = equipment.held(cast[0].sheet) if cast else {}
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
        return await stepping.begin(
            conn, app, actor, CHALLENGE, fresh, cast, seats=seats, visibility=seen
        )

    return await stepping.transact(app, work)
