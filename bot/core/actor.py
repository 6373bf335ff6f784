"""Who is asking, and where."""

from dataclasses import dataclass, field, replace

from bot.core.games import Games
from bot.core.table import GM_USER, LANGUAGE, Table
from rules.core.errors import IllegalError


@dataclass(frozen=True, slots=True)
class Actor:
    user_id: int
    interaction_id: int
    guild_id: int | None
    """None in a DM, and in a server where only the user has installed the app."""
    channel_id: int
    table: Table
    """The table of the channel, or of a thread's parent."""
    games: Games
    roles: frozenset[int] = frozenset()
    manages_server: bool = False
    server_language: str = "en"
    language_guessed: bool = False
    """Discord names only a Community server's language. Elsewhere the user's own stands in."""
    in_private_thread: bool = False
    in_series: bool = False
    """The interaction makes several rolls, which share one message."""
    meddled: set[str] = field(default_factory=set, compare=False)
    """Others' PCs that a write may have changed unseen. The record says whether it did."""
    request: str = ""
    """What a second try at the same thing would be known by. Empty if nobody asked."""
    receipts: set[str] = field(default_factory=set, compare=False)
    """The request, once a write has stored its receipt. Answering spends it."""

    @property
    def guild(self) -> int:
        if self.guild_id is None:
            raise IllegalError("error-needs-server")
        return self.guild_id

    @property
    def table_language(self) -> str:
        return self.table.values().get(LANGUAGE, self.server_language)

    def in_play(self, language: str) -> "Actor":
        """Return the actor with a play's language in place of a guessed one.

        A guess would otherwise change with each tap.
        """
        return replace(self, server_language=language) if self.language_guessed else self

    def is_gm(self, channel_id: int | None = None) -> bool:
        """Return whether the actor is a GM of this channel, or of the one given."""
        return any(
            gm.target_id == self.user_id if gm.name == GM_USER else gm.target_id in self.roles
            for gm in self.table.gms(channel_id)
        )

    @property
    def may_lead(self) -> bool:
        """Return whether the actor may run a scene. Where no GM is named, anyone may."""
        return self.guild_id is not None and (self.is_gm() or not self.table.gms())

    def require_gm(self) -> None:
        if self.guild and not self.is_gm():
            raise IllegalError("error-gm-only" if self.table.gms() else "error-no-gm-named")
