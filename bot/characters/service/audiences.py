"""Who may know a character's secrets, and who may read of a change to a sheet."""

from dataclasses import replace

from bot.characters.queries.characters import Entry
from bot.characters.queries.edits import EditRow
from bot.core.audience import Audience


def of_gm_notes(table_id: int, owner_id: int | None) -> Audience:
    """Return a character's own GMs. Where no GM is named, its owner stands in for one."""
    return Audience(table_id, table_id, stand_in=owner_id).only(gms=True)


def of_secrets(entry: Entry) -> Audience:
    """Return who may know what only a character knows: a PC's player, or an NPC's own GMs."""
    gms = of_gm_notes(entry.channel_id, entry.owner_id)
    return gms if entry.npc else gms.only(entry.owner_id)


def of_edit(row: EditRow, entry: Entry | None) -> Audience:
    """Return the audience of one row of an edit. An NPC's is for its own GMs."""
    owner_id = entry.owner_id if entry else None
    audience = Audience(row.table_id, row.channel_id, owner_id=owner_id)
    if row.seen == "maker":
        return audience.only(row.user_id)
    if entry and entry.npc:
        return replace(of_secrets(entry), channel_id=row.channel_id, owner_id=entry.owner_id)
    if row.seen == "owner":
        return audience.only(owner_id, gms=True)
    return audience.only(gms=True) if row.seen == "gms" else audience
