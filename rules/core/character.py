"""What every game's sheet has."""

from msgspec import Struct


class Character(Struct, frozen=True, kw_only=True, tag_field="game"):
    """Each game's sheet extends this, with an explicit tag."""

    name: str
    npc: bool = False
    pronouns: str = ""
    portrait: str = ""
    notes: str = ""
