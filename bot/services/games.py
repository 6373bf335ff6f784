"""Every kind of play that the bot can store and step."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bot.services import l5r_npcs, npcs
from rules.core.character import Character
from rules.core.game import Conflict, Game
from rules.l5r.intrigue import INTRIGUE
from rules.l5r.sheet import Sheet as L5RSheet
from rules.l5r.solo import CHECK
from rules.temeraire.ball import BALL
from rules.temeraire.block import BLOCK
from rules.temeraire.challenge import CHALLENGE
from rules.temeraire.competition import COMPETITION
from rules.temeraire.devotion_trial import DEVOTION_TEST
from rules.temeraire.sheet import Sheet


@dataclass(frozen=True, slots=True)
class Kind:
    game: Game[Any, Any]
    sheet: type[Character]
    read_npc: Callable[[str], Character] | None = None
    """For a conflict: reads an NPC typed on one line."""


KINDS = {
    kind.game.kind: kind
    for kind in (
        Kind(CHALLENGE, Sheet),
        Kind(COMPETITION, Sheet),
        Kind(BLOCK, Sheet),
        Kind(DEVOTION_TEST, Sheet),
        Kind(BALL, Sheet, npcs.read_line),
        Kind(CHECK, L5RSheet),
        Kind(INTRIGUE, L5RSheet, l5r_npcs.read_line),
    )
}

CONFLICTS = [name for name, kind in KINDS.items() if isinstance(kind.game, Conflict)]
SOLOS = [name for name in KINDS if name not in CONFLICTS]
