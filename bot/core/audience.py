"""Who may see a record of play. Whatever lists, exports or announces one asks its audience."""

from dataclasses import dataclass, replace

from bot.core.actor import Actor


@dataclass(frozen=True, slots=True)
class Audience:
    table_id: int
    """The table whose GMs `gms` means."""
    channel_id: int
    """The channel or thread where the recorded thing happened."""
    hidden: bool = False
    gms: bool = False
    """Whether the table's GMs may see the record, though it is hidden."""
    users: frozenset[int | None] = frozenset()
    """The other users who may see the record, though it is hidden."""
    stand_in: int | None = None
    """The user who counts as a GM where none is named."""
    owner_id: int | None = None
    """The owner of the sheet that was changed, who may read of that anywhere."""

    def only(self, *users: int | None, gms: bool = False) -> "Audience":
        """Return the same place, hidden from all but these."""
        return replace(self, hidden=True, gms=gms, users=frozenset(users))

    def admits(self, actor: Actor) -> bool:
        """Return whether the record is no secret from the actor, wherever they are."""
        if not self.hidden or actor.user_id in self.users:
            return True
        stands_in = actor.user_id == self.stand_in and not actor.table.gms(self.table_id)
        return self.gms and (stands_in or actor.is_gm(self.table_id))

    def is_near(self, actor: Actor) -> bool:
        """Return whether this happened where the actor is.

        Whoever is in a thread can read its channel.
        """
        return self.channel_id in (actor.channel_id, actor.table.channel_id)

    def shown_to(self, actor: Actor) -> bool:
        """Return whether a private answer to the actor may list the record."""
        return self.admits(actor) and (self.is_near(actor) or actor.user_id == self.owner_id)

    def told_aloud(self, actor: Actor) -> bool:
        """Return whether a public message may tell of the record where the actor is."""
        return not self.hidden and self.is_near(actor)
