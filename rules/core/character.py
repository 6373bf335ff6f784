"""What every game's sheet has."""

from msgspec import Struct

from rules.core.marks import Words


class Character(Struct, frozen=True, kw_only=True, tag_field="game"):
    """Each game's sheet extends this, with an explicit tag."""

    name: Words
    npc: bool = False
    pronouns: Words = ""
    portrait: Words = ""
    notes: Words = ""
    gm_notes: Words = ""
    """An NPC's, which only GMs ever see."""
