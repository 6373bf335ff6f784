"""What is shown below a newcomer's refusal, to put it right."""

from bot.services.characters import NoCharacterError, roster
from bot.ui import manifest
from bot.ui.card import Block
from bot.ui.respond import Reply
from bot.ui.welcome import offers
from rules.core.errors import RefusalError
from rules.core.facts import fact


async def no_character(reply: Reply, error: RefusalError) -> list[Block]:
    games, joining = await offers.games_here(reply), ""
    if isinstance(error, NoCharacterError):
        games = [game for game in manifest.known(reply.app) if game.sheet is error.game] or games
        joining = error.joining
    return [*offers.new_character(games, joining), offers.importing()]


async def not_called(reply: Reply, error: RefusalError) -> list[Block]:
    own = await roster.of_player(reply.app, reply.actor, reply.actor.user_id)
    return [] if own else await no_character(reply, error)


async def no_gm(reply: Reply, _error: RefusalError) -> list[Block]:
    return [offers.become_gm(reply) or fact("first-ask-for-gm")]


REMEDIES = {
    "error-no-character": no_character,
    "error-party-empty": no_character,
    "error-call-not-asked": not_called,
    "error-no-gm-named": no_gm,
}
"""By kind of refusal."""
