"""Where each running scene's talk has got to: its last message's id, and never any text."""

from dataclasses import dataclass

MOST_WATCHED = 20_000


@dataclass(slots=True)
class _Channel:
    active_at: float
    last_message: int = 0
    missed: bool = False
    """The bot was not listening before, so there may be a message that it has not heard of."""


class Chat:
    """The latest talk in each scene.

    This is kept in memory, because a write for each message would cost more than the game does.
    """

    def __init__(self) -> None:
        self._channels: dict[int, _Channel] = {}

    def watch(self, channel_id: int, now: float, *, missed: bool = False) -> None:
        channel = self._channels.pop(channel_id, None) or _Channel(now, missed=missed)
        self._channels[channel_id] = channel
        if len(self._channels) > MOST_WATCHED:
            del self._channels[next(iter(self._channels))]

    def lapsed(self) -> None:
        """Note that messages may have gone unheard in every scene."""
        for channel in self._channels.values():
            channel.missed = True

    def forget(self, channel_id: int) -> None:
        self._channels.pop(channel_id, None)

    def written(self, channel_id: int, message_id: int, now: float) -> None:
        """Note that someone has sent a message that is not one of the scene's own."""
        if channel := self._channels.get(channel_id):
            channel.active_at, channel.last_message = now, max(channel.last_message, message_id)

    def tapped(self, channel_id: int, last_message: int | None, now: float) -> None:
        """Note an interaction.

        Its channel names the last message, which makes up for any missed.
        """
        if channel := self._channels.get(channel_id):
            self.written(channel_id, (last_message or 0) if channel.missed else 0, now)
            channel.missed = False

    def last_message(self, channel_id: int) -> int:
        channel = self._channels.get(channel_id)
        return channel.last_message if channel else 0

    def active_at(self, channel_id: int) -> float:
        channel = self._channels.get(channel_id)
        return channel.active_at if channel else 0.0
