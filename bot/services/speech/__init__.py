"""What people say in character: with `/say`, or in a post that is added to a scene's log."""

from bot.storage.speech import Said, Speech

__all__ = ["Said", "Speech"]
